import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const post = (id: number, title: string) => ({
  id,
  title,
  slug: `${title.toLowerCase()}-${id}`,
  words: 100 * id,
  draft: false,
});
const POSTS = [post(1, 'Rye'), post(2, 'Spelt'), post(3, 'Plums')];
const summary = ({ title, slug, words }: (typeof POSTS)[number]) => ({ title, slug, words });

test('a summary that shows no ids lists the rows that have its names', () => {
  const twin = twinOf(
    recording()
      .get('/api/dashboard/recent', POSTS.map(summary))
      .get('/api/posts', POSTS)
      .delete('/api/posts/1')
      .get('/api/posts', POSTS.slice(1)),
  );

  twin.delete('/api/posts/2');

  expect(twin.get('/api/dashboard/recent').body).toEqual([POSTS[0]!, POSTS[2]!].map(summary));
});

test('a list of other things with the same names stays apart', () => {
  const redirects = POSTS.map(({ slug }, index) => ({ slug, hits: index, target: `https://old.test/${index}` }));
  const twin = twinOf(
    recording()
      .get('/api/redirects', redirects)
      .get('/api/posts', POSTS)
      .delete('/api/posts/1')
      .get('/api/posts', POSTS.slice(1)),
  );

  expect(Object.keys(twin.model.types).sort()).toEqual(['post', 'redirect']);
});

test('a check that a title is free is no part of the row that later gets the title', () => {
  const twin = twinOf(
    recording()
      .get('/api/posts', POSTS)
      .get('/api/posts/check-title?title=Seeded', { exists: false })
      .post('/api/posts', { title: 'Seeded' }, post(4, 'Seeded'))
      .get('/api/posts', [...POSTS, post(4, 'Seeded')]),
  );

  expect(twin.get('/api/posts/check-title?title=Quinces').body).toEqual({ exists: false });
  expect(twin.get('/api/posts/check-title?title=Plums').body).toEqual({ exists: true });
});
