import { authors, books } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('a dictionary that no row is without starts empty', () => {
  const jobs = [{ day: 1 }, { region: 'south' }, { size: 'large', hour: 3 }].map((parameters, index) => ({
    id: index + 1,
    name: `Job ${index}`,
    parameters,
  }));
  const sent = { name: 'Backup', parameters: { shelf: 'cold' } };
  const twin = twinOf(
    recording()
      .get('/jobs', jobs)
      .post('/jobs', sent, { id: 4, ...sent }),
  );

  expect(twin.post('/jobs', { name: 'Report' }).body).toEqual({ id: 4, name: 'Report', parameters: {} });
});

test('a sent key is repeated beside the row that it brings, although one create shows only a small number', () => {
  const shown = (id: number, title: string, author: number) => ({
    id,
    params: { title, author_id: String(author) },
    populated: { author_id: authors[author - 1] },
  });
  const listed = books.map(({ id, title, author_id }) => ({
    id,
    title,
    populated: { author_id: authors[author_id - 1] },
  }));
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .get('/books', listed)
      .post('/books', { title: 'Marcovaldo', author_id: '3' }, shown(6, 'Marcovaldo', 3)),
  );

  expect(twin.post('/books', { title: 'Messiah', author_id: '2' }).body).toEqual(shown(6, 'Messiah', 2));
});

test('a flag that is named for updating is stored, although it was only sent back as it was', () => {
  const feeds = [false, true].map((autoUpdate, index) => ({ id: index + 1, name: `Feed ${index}`, autoUpdate }));
  const saved = { name: 'News', autoUpdate: false };
  const twin = twinOf(
    recording()
      .get('/feeds', feeds)
      .patch('/feeds/1', saved, { id: 1, ...saved }),
  );

  expect(twin.patch('/feeds/1', { autoUpdate: true }).body.autoUpdate).toBe(true);
});

test('a time that the form sends along with a flag is stored as it is sent', () => {
  const [draft, live] = [
    { id: 1, title: 'Bean poles', published: false, publishedAt: null },
    { id: 2, title: 'Pond life', published: true, publishedAt: '2024-03-07T00:00:00.000Z' },
  ];
  const [first, second] = [
    { ...draft, published: true, publishedAt: '2026-01-05T10:00:01.000Z' },
    { ...live, title: 'Pond life II' },
  ];
  const twin = twinOf(
    recording()
      .get('/posts', [draft, live, { ...draft, id: 3, title: 'Rye' }, { ...live, id: 4, title: 'Oats' }])
      .put('/posts/1', first, first)
      .put('/posts/2', second, second),
  );

  expect(twin.model.types.post?.derived).toEqual({});
  expect(twin.put('/posts/4', { ...live, id: 4 }).body).toEqual({ ...live, id: 4 });
});

test('a tag that is made by its name gets its slug, although no call made one by itself', () => {
  const tags = ['Baking', 'Gardens', 'Travel'].map((name, index) => ({
    id: index + 1,
    name,
    slug: name.toLowerCase(),
  }));
  const twin = twinOf(
    recording()
      .get('/tags', tags)
      .get('/posts', [{ id: 1, title: 'Rye', tags: [tags[1]] }])
      .post('/posts', { title: 'Oats', tags: [{ name: 'Baking' }] }, { id: 2, title: 'Oats', tags: [tags[0]] }),
  );

  const { body } = twin.post('/posts', { title: 'Hills', tags: [{ name: 'Walking' }] });
  expect(body.tags).toEqual([{ id: 4, name: 'Walking', slug: 'walking' }]);
});
