import { authors, books, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

type Call = [method: string, target: string, body?: unknown];

/** Records a write that changes some books, and sends the twin one like it. */
function afterLike(write: (ids: number[], value: any) => Call, field: string, values: [unknown, unknown], count = 1) {
  const changed = (ids: number[], value: unknown) =>
    books.map((book) => (ids.includes(book.id) ? { ...book, [field]: value } : book));
  const [recorded, asked] = [[1, 3].slice(0, count), [5, 3].slice(0, count)];
  const [method, target, body] = write(recorded, values[0]);
  const twin = twinOf(library().call(method, target, body, undefined).get('/books', changed(recorded, values[0])));
  const [, otherTarget, otherBody] = write(asked, values[1]);
  twin.call(method)(otherTarget, otherBody);
  return { listed: twin.get('/books').body, expected: changed(asked, values[1]) };
}

test.each<[string, string, [unknown, unknown], (ids: number[], value: any) => Call]>([
  [
    'a new name in the path',
    'title',
    ['Emma II', 'The Watsons'],
    ([id], to) => ['PUT', `/books/${id}/rename/${encodeURIComponent(to)}`],
  ],
  ['a number in the path', 'year', [18, 27], ([id], to) => ['PUT', `/books/${id}/year/${to}`]],
  ['a parent after its child', 'author_id', [2, 3], ([id], to) => ['PUT', `/books/${id}/author/${to}`]],
  ['a child after its parent', 'author_id', [2, 3], ([id], to) => ['PUT', `/authors/${to}/books/${id}`]],
  [
    'a value inside an operation',
    'title',
    ['Emma II', 'The Watsons'],
    ([id], set) => ['PATCH', `/books/${id}`, { title: { set } }],
  ],
  [
    'a row that a condition names',
    'title',
    ['Emma II', 'The Watsons'],
    ([eq], title) => ['POST', '/books/update', { filter: { id: { eq } }, update: { title } }],
  ],
  [
    'a flag that lets go of a parent',
    'author_id',
    [null, null],
    ([id]) => ['PATCH', `/books/${id}`, { author: { disconnect: true } }],
  ],
])('a write may send %s', (_, field, values, write) => {
  const { listed, expected } = afterLike(write, field, values);

  expect(listed).toEqual(expected);
});

test.each<[string, (ids: number[], value: any) => Call]>([
  ['a condition', (ids, genre) => ['POST', '/books/updateMany', { where: { id: { in: ids } }, data: { genre } }]],
  ['a text', (ids, genre) => ['POST', '/books/update', { selected: ids.join(), genre }]],
])('a write may name several rows in %s', (_, write) => {
  const { listed, expected } = afterLike(write, 'genre', ['classic', 'fragment'], 2);

  expect(listed).toEqual(expected);
});

test('a parent that was named in a way that is not understood is a guess', () => {
  const twin = twinOf(
    library().patch('/books/1', { 'author@odata.bind': 'authors(2)' }, { ...books[0], author_id: 2 }),
  );

  expect(twin.patch('/books/3', { 'author@odata.bind': 'authors(3)' }).source).toBe('guess');
});

test('an answer may have a member for each row that was written', () => {
  const twin = twinOf(library().post('/books/delete', { ids: [1, 2] }, { 1: true, 2: true }));

  expect(twin.post('/books/delete', { ids: [3, 5] }).body).toEqual({ 3: true, 5: true });
});

test('rows that are made together may share a parent that is sent beside them', () => {
  const made = ['Ulysses', 'Orlando'].map((title, index) => ({
    id: 6 + index,
    title,
    year: 1922,
    genre: 'novel',
    author_id: 3,
  }));
  const sent = (author_id: number) => ({
    author_id,
    rows: made.map(({ title, year, genre }) => ({ title, year, genre })),
  });
  const twin = twinOf(
    library()
      .post('/books/import', sent(3), { created: 2 })
      .get('/books', [...books, ...made]),
  );

  twin.post('/books/import', sent(2));
  expect(twin.get('/books').body.slice(5)).toEqual(made.map((book) => ({ ...book, author_id: 2 })));
});

test('a write to a tag may add it to several rows', () => {
  const tags = [11, 12].map((id) => ({ id, name: `Tag ${id}` }));
  const tagged = (...ids: number[]) =>
    authors.map((author) => ({ ...author, tag_ids: ids.includes(author.id) ? [11, 12] : [11] }));
  const twin = twinOf(
    recording()
      .get('/tags', tags)
      .get('/authors', tagged())
      .post('/tags/12/authors', { ids: [1] }, { ok: true })
      .post('/tags/12/authors', { ids: [2] }, { ok: true })
      .get('/authors', tagged(1, 2)),
  );

  twin.post('/tags/12/authors', { ids: [2, 3] });
  twin.post('/tags/12/authors', { ids: [1] });
  expect(twin.get('/authors').body).toEqual(tagged(1, 2, 3));
});

test('a copy may name its original in an argument', () => {
  const twin = twinOf(
    library().post('/books/duplicate', { id: 2 }, { ...books[1], id: 6, title: 'Dune (copy)' }, { status: 201 }),
  );

  expect(twin.post('/books/duplicate', { id: 1 }).body).toEqual({ ...books[0], id: 6, title: 'Emma (copy)' });
});

test('a write to a join table that no read shows ties or unties two rows, and deletes neither', () => {
  const tags = [11, 12].map((id) => ({ id, name: `Tag ${id}` }));
  const tagged = (bare: number) =>
    authors.map((author) => ({ ...author, tags: author.id === bare ? tags.slice(1) : tags }));
  const twin = twinOf(
    recording()
      .get('/tags', tags)
      .get('/authors', tagged(0))
      .delete('/author_tags?author_id=eq.1&tag_id=eq.11')
      .get('/authors', tagged(1)),
  );

  twin.delete('/author_tags?author_id=eq.3&tag_id=eq.11');
  expect([twin.get('/authors').body, twin.get('/tags').body]).toEqual([tagged(3), tags]);
});

test('a save may take a list of ids that is empty for a new row', () => {
  const save = (ids: number[], values: object) => ({ args: [ids, values] });
  const made = { id: 4, name: 'Tove Jansson', country: 'FI' };
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .post('/authors/save', save([], { name: made.name, country: 'FI' }), [made])
      .post('/authors/save', save([3], { country: 'CU' }), [{ ...authors[2], country: 'CU' }]),
  );

  expect(twin.post('/authors/save', save([1], { country: 'UK' })).body).toEqual([{ ...authors[0], country: 'UK' }]);
});

test.each<[string, (verb: string, tag: string) => object]>([
  ['inside the member', (verb, tag) => ({ tags: { [verb]: tag } })],
  ['around the member', (verb, tag) => ({ [verb]: { tags: tag } })],
])('a verb %s changes a plain list', (_, change) => {
  const tagged = books.map((book) => ({ ...book, tags: ['old'] }));
  const twin = twinOf(
    recording()
      .get('/books', tagged)
      .put('/books/3', { tags: [] }, { ...tagged[2], tags: [] })
      .put('/books/1', change('$push', 'rare'), { ...tagged[0], tags: ['old', 'rare'] }),
  );

  expect(twin.put('/books/2', change('$push', 'signed')).body.tags).toEqual(['old', 'signed']);
  expect(twin.put('/books/2', change('$pull', 'old')).body.tags).toEqual(['signed']);
});
