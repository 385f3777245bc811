import { books, booksWithIds } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const OK = { status: 200 };

test('an answer that holds its JSON as text follows the state, and goes out as text', () => {
  const asText = (value: unknown) => ({ d: JSON.stringify(value) });
  const twin = twinOf(
    recording()
      .get('/books', asText(books))
      .get('/books?genre=novel', asText(booksWithIds(1, 3, 5)))
      .patch('/books/1', { title: 'Emma II' }, asText({ ...books[0], title: 'Emma II' })),
  );
  const renamed = { ...books[1], title: 'A "quoted" tale' };

  expect(twin.patch('/books/2', { title: renamed.title }).body).toEqual(asText(renamed));
  expect(twin.get('/books?genre=fantasy')).toMatchObject({ body: asText([renamed, books[3]]), source: 'state' });
});

test('JSON text that would be written otherwise stays as it came', () => {
  const spaced = { d: JSON.stringify(books, null, 1) };

  expect(twinOf(recording().get('/books', spaced)).model.routes.map(({ effect }) => effect)).toEqual(['recorded']);
});

test('procedures that go by `name` work on the table that an argument names', () => {
  const shelves = ['Hall', 'Attic', 'Study'].map((room, index) => ({ id: index + 1, room, width: 60 + index * 7 }));
  const call = (name: string, ...params: unknown[]) => ({ name, params: ['home.ts', ...params] });
  const result = (json: unknown) => ({ result: JSON.stringify({ json }) });
  const twin = twinOf(
    recording()
      .post('/rpc', call('getRecords', 'book', {}), result({ records: books }), OK)
      .post('/rpc', call('getRecords', 'shelf', {}), result({ records: shelves }), OK)
      .post('/rpc', call('updateRecord', 'shelf', 1, { room: 'Porch' }), result({ ...shelves[0], room: 'Porch' }), OK)
      .post(
        '/rpc',
        call('updateRecord', 'book', 1, { title: 'Emma II' }),
        result({ ...books[0], title: 'Emma II' }),
        OK,
      ),
  );

  twin.post('/rpc', call('updateRecord', 'shelf', 2, { room: 'Cellar' }));

  expect(twin.post('/rpc', call('getRecords', 'shelf', {})).body).toEqual(
    result({ records: shelves.with(1, { ...shelves[1]!, room: 'Cellar' }) }),
  );
  expect(twin.post('/rpc', call('getRecords', 'book', {})).body).toEqual(result({ records: books }));
});
