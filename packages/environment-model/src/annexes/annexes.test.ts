import { books, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('what a read shows of a row without its key is learned as its fields are', () => {
  const twin = twinOf(
    library()
      .get('/authors/1/stats', { books: 3, banner: 'By Jane Austen' })
      .get('/authors/2/stats', { books: 1, banner: 'By Frank Herbert' })
      .delete('/books/5')
      .get('/authors/1/stats', { books: 2, banner: 'By Jane Austen' }),
  );

  expect(twin.get('/authors/3/stats').body).toEqual({ books: 1, banner: 'By Italo Calvino' });
  twin.delete('/books/2');
  expect(twin.get('/authors/2/stats').body.books).toBe(0);
});

test('what comes beside a row belongs to that row', () => {
  const beside = (id: number, slug: string) => ({ meta: { slug }, book: books[id - 1] });
  const twin = twinOf(library().get('/pages/1', beside(1, 'emma')).get('/pages/2', beside(2, 'dune')));

  expect(twin.get('/pages/3').body).toEqual(beside(3, 'persuasion'));
});

test('one value under each key that was asked for belongs to that row', () => {
  const twin = twinOf(
    library()
      .get('/books/loans?ids=1,2,3', { data: { 1: 4, 2: 0, 3: 9 } })
      .get('/books/loans?ids=4,5', { data: { 4: 1, 5: 2 } }),
  );

  expect(twin.get('/books/loans?ids=3,4')).toMatchObject({ body: { data: { 3: 9, 4: 1 } }, source: 'state' });
});

test('a row that was never listed is guessed to have the part that all others had, and to take a silent write', () => {
  const twin = twinOf(
    recording()
      .get(
        '/books?author_id=1',
        books.filter(({ author_id }) => author_id === 1),
      )
      .get('/books/1/warnings', { data: [] })
      .get('/books/3/warnings', { data: [] })
      .get('/books/5', books[4])
      .put('/books/5', { title: 'Sanditon II' }, { data: [1] })
      .get('/books/5', { ...books[4], title: 'Sanditon II' }),
  );

  expect(twin.get('/books/2/warnings')).toMatchObject({ body: { data: [] }, source: 'guess' });
  expect(twin.put('/books/2', { title: 'Arrakis' })).toMatchObject({ body: { data: [1] }, source: 'guess' });
  expect(twin.get('/books/2').status).toBe(404);
});

test('an address below a row that answers with one of its fields reads and sets that field', () => {
  const alarm = (alarm_id: number, state: string) => ({ alarm_id, name: `Alarm ${alarm_id}`, state });
  const twin = twinOf(
    recording()
      .get('/alarms', [alarm(1, 'ringing'), alarm(2, 'quiet'), alarm(3, 'muted')])
      .get('/alarms/1/state', 'ringing')
      .get('/alarms/2', alarm(2, 'quiet'))
      .put('/alarms/2/state', 'ringing', 'ringing')
      .get('/alarms/2', alarm(2, 'ringing')),
  );

  expect(twin.get('/alarms/3/state')).toMatchObject({ body: 'muted', source: 'state' });
  expect(twin.put('/alarms/3/state', 'quiet').body).toBe('quiet');
  expect(twin.get('/alarms/3').body).toEqual(alarm(3, 'quiet'));
});
