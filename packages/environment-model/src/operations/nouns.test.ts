import { authors, books, idsOf, library } from '@rea/test-kit/library';
import { Raw, recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('a picker lists the rows that are not tied to its own', () => {
  const teams = [1, 2].map((id) => ({ id, name: `Team ${id}` }));
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .get('/teams', teams)
      .get('/teams/1/authors/available', [authors[2]])
      .get('/teams/1/authors', authors.slice(0, 2))
      .get('/teams/2/authors', [authors[1]]),
  );

  expect(idsOf(twin.get('/teams/2/authors/available').body)).toEqual([1, 3]);
});

test('a procedure may answer with false where it fails', () => {
  const call = (method: string, params: object) => ({ jsonrpc: '2.0', id: 1, method, params });
  const result = (value: unknown) => ({ jsonrpc: '2.0', id: 1, result: value });
  const twin = twinOf(
    recording()
      .post('/rpc', call('getAllBooks', {}), result(books))
      .post('/rpc', call('removeBook', { book_id: 2 }), result(true))
      .post('/rpc', call('removeBook', { book_id: 66 }), result(false)),
  );

  expect([3, 3].map((book_id) => twin.post('/rpc', call('removeBook', { book_id })).body.result)).toEqual([
    true,
    false,
  ]);
  expect(idsOf(twin.post('/rpc', call('getAllBooks', {})).body.result)).toEqual([1, 2, 4, 5]);
});

describe('tables that a path names', () => {
  const items = ['Mug', 'Tray', 'Spoon'].map((label, index) => ({ id: index + 1, label, price: 4 + index }));
  const twin = twinOf(
    recording()
      .get(
        '/tables',
        ['books', 'items'].map((id) => ({ id, locked: false })),
      )
      .get('/tables/books/rows', books)
      .get('/tables/items/rows', items)
      .delete('/tables/books/rows/5'),
  );

  test('may be called anything, and take the writes that another did', () => {
    expect(twin.delete('/tables/items/rows/2').source).toBe('guess');
    expect(idsOf(twin.get('/tables/items/rows').body)).toEqual([1, 3]);
  });
});

test('a write that two collections took alike is lent to a third', () => {
  const shelves = [1, 2].map((id) => ({ id, label: `Shelf ${id}` }));
  const twin = twinOf(library().get('/shelves', shelves).delete('/books/5').delete('/authors/3'));

  expect(twin.delete('/shelves/1')).toMatchObject({ source: 'guess', status: 204 });
});

describe('rows that are listed apart from the parent under which they are written', () => {
  const kinds = ['memo', 'link'].map((id) => ({ id, title: id.toUpperCase() }));
  const entries = ['memo', 'link', 'memo'].map((kindId, index) => ({
    id: `k7x2q9m${index}w4z8`,
    kindId,
    text: `Text ${index}`,
  }));
  const story = () => recording().get('/kinds', kinds).get('/content', entries);
  const ok = new Raw('OK');

  test('are changed by a write that ends in their key', () => {
    const twin = twinOf(
      story()
        .post(`/kinds/memo/items/${entries[0]!.id}`, { text: 'Changed' }, ok, { contentType: 'text/plain' })
        .get('/content', entries.with(0, { ...entries[0]!, text: 'Changed' })),
    );

    twin.post(`/kinds/link/items/${entries[1]!.id}`, { text: 'Moved' });
    expect(twin.get('/content').body).toContainEqual({ ...entries[1], text: 'Moved' });
  });

  test('are deleted by a call that lists their keys', () => {
    const twin = twinOf(story().post('/kinds/all/bulk_delete', [entries[0]!.id]).get('/content', entries.slice(1)));

    twin.post('/kinds/all/bulk_delete', [entries[2]!.id]);
    expect([twin.get('/content').body, twin.get('/kinds').body]).toEqual([entries.slice(0, 2), kinds]);
  });
});

test('a summary follows the rows in the figures that it can explain', () => {
  const stats = (book_count: number, uptime: number) => ({ book_count, author_count: 3, uptime });
  const twin = twinOf(
    library().get('/stats', stats(5, 17)).delete('/books/5').get('/stats', stats(4, 23)).delete('/authors/3'),
  );

  twin.delete('/books/2');
  twin.delete('/books/4');
  expect(twin.get('/stats')).toMatchObject({ source: 'guess', body: { book_count: 3 } });
});
