import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

/** A twin that saw one post made with this title and slug. */
function after(title: string, slug: string) {
  const posts = ['First Post', 'Second Post'].map((name, at) => ({
    id: at + 1,
    title: name,
    slug: name.toLowerCase().replace(' ', '-'),
  }));
  const made = { id: 3, title, slug };
  return twinOf(
    recording()
      .get('/posts', posts)
      .post('/posts', { title }, made, { status: 201 })
      .get('/posts', [...posts, made]),
  );
}

test.each([
  ['Salt & Pepper', 'salt-and-pepper', 'Fish & Chips', 'fish-and-chips'],
  ['Salt & Pepper', 'salt-pepper', 'Fish & Chips', 'fish-chips'],
  ['Crème Fraîche', 'creme-fraiche', 'Café Noir', 'cafe-noir'],
  ['Crème Fraîche', 'crme-frache', 'Café Noir', 'caf-noir'],
])('where %s became %s, %s becomes %s', (seen, seenSlug, title, slug) => {
  expect(after(seen, seenSlug).post('/posts', { title })).toMatchObject({ source: 'state', body: { slug } });
});

test('a slug is a guess when its text has a kind of character that no recorded one had', () => {
  const sources = ['Plain Words', 'Fish & Chips', 'Café Noir'].map(
    (title) => after('Salt & Pepper', 'salt-pepper').post('/posts', { title }).source,
  );
  expect(sources).toEqual(['state', 'state', 'guess']);
});
