import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const POSTS = ['Rye', 'Oats', 'Spelt'].map((title, index) => ({
  id: index + 1,
  title,
  createdAt: `2025-03-0${index + 1}T08:00:00.000Z`,
  pinnedAt: index === 1 ? '2025-04-01T08:00:00.000Z' : null,
}));

const answer = (json: unknown, values?: unknown) => ({
  result: { data: { json, ...(values ? { meta: { values, v: 1 } } : {}) } },
});

const listOf = (posts: typeof POSTS) =>
  answer(
    posts,
    Object.fromEntries(
      posts.flatMap((post, index) =>
        (['createdAt', 'pinnedAt'] as const).flatMap((name) => (post[name] ? [[`${index}.${name}`, ['Date']]] : [])),
      ),
    ),
  );

const story = () =>
  recording()
    .get('/trpc/posts.list', listOf(POSTS))
    .post('/trpc/posts.delete', { json: { id: 3 } }, answer(null, ['undefined']))
    .get('/trpc/posts.list', listOf(POSTS.slice(0, 2)));

test("superjson's notes follow the rows that an answer has", () => {
  const twin = twinOf(story());

  expect(twin.post('/trpc/posts.delete', { json: { id: 1 } }).body).toEqual(answer(null, ['undefined']));
  expect(twin.get('/trpc/posts.list')).toMatchObject({ source: 'state' });
  expect(twin.get('/trpc/posts.list').body).toEqual(listOf(POSTS.slice(1)));
});

test('an answer without dates has no notes', () => {
  const twin = twinOf(story());
  for (const id of [1, 2, 3]) twin.post('/trpc/posts.delete', { json: { id } });

  expect(twin.get('/trpc/posts.list').body).toEqual(answer([]));
});

test('notes that say which objects are one and the same make the answer a guess', () => {
  const recorded = listOf(POSTS);
  Object.assign(recorded.result.data.meta!, { referentialEqualities: { '0.createdAt': ['1.pinnedAt'] } });

  expect(twinOf(recording().get('/trpc/posts.list', recorded)).get('/trpc/posts.list')).toMatchObject({
    source: 'guess',
    body: listOf(POSTS),
  });
});
