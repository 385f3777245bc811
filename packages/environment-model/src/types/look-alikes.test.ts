import { authors, books, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const created = { status: 201 };

test.each([[null], [undefined]])('an empty list of rows may come as %s', (empty) => {
  const tags = ['old', 'rare'].map((name, index) => ({ id: index + 1, name }));
  const rows = books.map((book) => ({ ...book, tags: book.id % 2 ? tags.slice(0, book.id > 1 ? 2 : 1) : empty }));
  const twin = twinOf(recording().get('/tags', tags).get('/books', rows).get('/books/1', rows[0]).delete('/tags/2'));

  twin.delete('/tags/1');
  expect(twin.get('/books/1').body.tags).toBe(empty);
});

test('an id of nineteen digits is no time', () => {
  const owner = '1942821745501143655';
  const card = (id: string, name: string) => ({ id, name, creatorId: owner });
  const twin = twinOf(
    recording()
      .get('/cards', [card('1942821780724911914', 'Dig'), card('1942821927206784023', 'Sow')])
      .post('/cards', { name: 'Weed' }, card('1942852065931822702', 'Weed'), created),
  );

  expect(twin.post('/cards', { name: 'Prune' }).body.creatorId).toBe(owner);
});

test('the headings of a table are no row', () => {
  const labels = { id: 'Id', name: 'Name', country: 'Country' };
  const twin = twinOf(
    recording().get('/authors', { labels, result: authors }).get('/authors/1', { labels, id: 1, result: authors[0] }),
  );

  expect(Object.keys(twin.model.types)).toEqual(['author']);
  expect(twin.get('/authors/2').body).toEqual({ labels, id: 2, result: authors[1] });
});

test('the answer to a write may spell a time in a way of its own', () => {
  const loan = (id: number, due: string) => ({ id, reader: `Reader ${id}`, due });
  const loans = [loan(1, '2025-03-10T00:00:00'), loan(2, '2025-04-20T00:00:00')];
  const twin = twinOf(
    recording()
      .get('/loans', loans)
      .patch('/loans/1', { due: '2025-03-20T00:00:00' }, loan(1, 'Thu, 20 Mar 2025 00:00:00 GMT'))
      .get('/loans', loans.with(0, loan(1, '2025-03-20T00:00:00'))),
  );

  expect(twin.patch('/loans/2', { due: '2025-05-01T00:00:00' }).body.due).toBe('Thu, 01 May 2025 00:00:00 GMT');
  expect(twin.get('/loans').body[1].due).toBe('2025-05-01T00:00:00');
});

describe('two collections', () => {
  const id = (letter: string, index: number) => `${letter}7k2q9x4m${index}z8w3`;
  const folders = ['Money', 'Infra'].map((title, index) => ({ id: id('f', index), title, shared: true }));
  const boards = ['Refunds', 'Disks', 'Load'].map((title, index) => ({ id: id('b', index), title, tags: [] }));
  const story = () => recording().get('/folders', folders).get('/boards', boards);

  test('stay apart although one call answers with rows of both', () => {
    const pinned = (rows: { id: string; title: string }[]) => rows.map(({ id, title }) => ({ id, title }));
    const twin = twinOf(story().post('/pins/sync', {}, pinned([...folders, ...boards]).slice(1, 3)));

    expect(twin.model.routes.slice(0, 2).map(({ type }) => type)).toEqual(['folder', 'board']);
  });

  test('stay apart although one search finds both, under names of its own', () => {
    const hits = [
      ...folders.map((row) => ({ ...row, type: 'dash-dir' })),
      ...boards.map((row) => ({ ...row, type: 'dash-db' })),
    ];
    const twin = twinOf(
      story()
        .get('/search', hits)
        .get(`/folders/${folders[0]!.id}`, folders[0])
        .get(`/boards/${boards[0]!.id}`, boards[0])
        .delete(`/boards/${boards[2]!.id}`),
    );

    twin.delete(`/boards/${boards[1]!.id}`);
    expect(twin.get('/folders').body).toEqual(folders);
    expect(twin.get('/search').body).toEqual(hits.toSpliced(3, 1));
  });
});

test('a row is named by whichever member its kind has', () => {
  const entry = (id: number, data: Record<string, string>) => ({ id, data, preview: Object.values(data)[0] });
  const entries = [
    { name: 'Rye flour' },
    { question: 'Where is it?' },
    { name: 'Olive oil' },
    { question: 'How much?' },
  ].map((data, index) => entry(index + 1, data as never));
  const twin = twinOf(
    recording()
      .get('/entries', entries)
      .post('/entries', { data: { name: 'Plum jam' } }, entry(5, { name: 'Plum jam' }), created),
  );

  expect(twin.post('/entries', { data: { question: 'Is it fresh?' } }).body.preview).toBe('Is it fresh?');
});

test('links that were seen for one row only are guessed with the key of each other', () => {
  const links = (id: number) => [
    { rel: 'history', href: `/books/${id}/history` },
    { rel: 'self', id },
    { rel: 'help', href: '/help' },
    { rel: 'up', href: '/books' },
  ];
  const twin = twinOf(
    recording()
      .get('/books', books)
      .get('/books/2', { ...books[1], actions: links(2) }),
  );

  expect(twin.get('/books/4')).toMatchObject({ source: 'guess', body: { actions: links(4) } });
});

test('a documentId that is like the id is no key', () => {
  const id = (letter: string, index: number) => `${letter}7k2q9x4m${index}z8w3`;
  const documents = ['Welcome', 'Holidays', 'Expenses'].map((title, index) => ({ id: id('d', index), title }));
  const stars = [0, 2].map((index) => ({ id: id('s', index), documentId: id('d', index) }));
  const twin = twinOf(recording().get('/documents', documents).get('/stars', stars).delete(`/stars/${stars[0]!.id}`));

  twin.delete(`/stars/${stars[1]!.id}`);
  expect([twin.get('/stars').body, twin.get('/documents').body]).toEqual([stars.slice(0, 1), documents]);
});

test('an address may have a word of its own for a row without a title', () => {
  const page = (id: number, title: string) => ({
    id,
    title,
    url: `/doc/${title.toLowerCase().replace(' ', '-') || 'untitled'}-${id}`,
  });
  const pages = ['Sick leave', 'Rye bread', 'Plum jam', ''].map((title, index) => page(index + 11, title));
  const twin = twinOf(
    recording()
      .get('/pages', pages)
      .post('/pages', { title: '' }, page(15, ''), created)
      .patch('/pages/15', { title: 'Flat bread' }, page(15, 'Flat bread')),
  );

  expect(twin.patch('/pages/12', { title: 'Dark rye' }).body.url).toBe('/doc/dark-rye-12');
});

test('the options of a select box may come as names by key', () => {
  const options = Object.fromEntries(authors.map(({ id, name }) => [id, name]));
  const twin = twinOf(library().get('/authors/ids', options).delete('/authors/3'));

  twin.delete('/authors/2');
  expect(twin.get('/authors/ids').body).toEqual({ 1: 'Jane Austen', 3: 'Italo Calvino' });
});

test('a row may be read without its id', () => {
  const bare = ({ id: _, ...book }: (typeof books)[number]) => book;
  const twin = twinOf(recording().get('/books', books).get('/books/1', bare(books[0]!)));

  expect(twin.get('/books/4')).toMatchObject({ source: 'state', body: bare(books[3]!) });
});

test('a random value that the rows of another type hold is not made anew', () => {
  const groupId = '32569d20-8800-4f8a-aa8b-c5c33ecfc81a';
  const twin = twinOf(
    recording()
      .get(
        '/books',
        books.map((book) => ({ ...book, groupId })),
      )
      .get('/authors', authors)
      .post(
        '/authors',
        { name: 'Tove Jansson', country: 'FI' },
        { id: 4, name: 'Tove Jansson', country: 'FI', groupId },
        created,
      ),
  );

  expect(twin.post('/authors', { name: 'Iain Banks', country: 'GB' }).body.groupId).toBe(groupId);
});

test('a read may select members without the id', () => {
  const made = { id: 4, name: 'Tove Jansson', country: 'FI' };
  const recorded = recording();
  for (let turn = 0; turn < 60; turn++)
    recorded.get(`/authors/${1 + (turn % 2)}?select=name`, { name: authors[turn % 2]!.name });
  const twin = twinOf(
    recorded
      .get('/authors', authors)
      .post('/authors', { name: made.name, country: made.country }, made)
      .get('/authors/4', made)
      .get('/authors/4?select=name', { name: made.name }),
  );

  expect(twin.get('/authors/3?select=name').body).toEqual({ name: authors[2]!.name });
});
