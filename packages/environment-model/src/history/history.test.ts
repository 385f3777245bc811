import { authors, books, booksWithIds, idsOf, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('the twin starts where the recording did, with its writes undone', () => {
  const kim = { id: 6, title: 'Kim', year: 1901, genre: 'novel', author_id: 2 };
  const { id: _, ...sent } = kim;
  const story = library()
    .post('/books', sent, kim)
    .patch('/books/2', { year: 2000 }, { ...books[1], year: 2000 })
    .delete('/books/3');

  expect(twinOf(story).get('/books')).toMatchObject({ source: 'state', body: books });
});

test('a cell that a write replaced before any read is a guess', () => {
  const dune = { ...books[1], year: 2000 };
  const twin = twinOf(
    recording()
      .patch('/books/2', { year: 2000 }, dune)
      .get('/books', books.with(1, dune as never))
      .get('/books/1', books[0]),
  );

  expect([twin.get('/books/2').source, twin.get('/books/3').source]).toEqual(['guess', 'state']);
});

test('a delete takes its children with it, when it was seen to', () => {
  const twin = twinOf(
    library()
      .delete('/authors/2')
      .get('/books', booksWithIds(1, 3, 4, 5)),
  );

  twin.delete('/authors/1');
  expect(twin.get('/books')).toMatchObject({ source: 'state', body: booksWithIds(2, 4) });
});

test('a delete clears the reference, when it was seen to', () => {
  const twin = twinOf(
    library()
      .delete('/authors/2')
      .get('/books/2', { ...books[1], author_id: null }),
  );

  twin.delete('/authors/3');
  expect(twin.get('/books/4').body.author_id).toBeNull();
});

test('children whose fate was never shown are in doubt after a delete', () => {
  const twin = twinOf(library().delete('/authors/2'));

  twin.delete('/authors/1');
  expect(twin.get('/books').source).toBe('guess');
  expect(idsOf(twin.get('/authors').body)).toEqual(idsOf(authors.slice(1)));
});

test('a read marks its row', () => {
  const mails = (...read: number[]) =>
    [1, 2, 3].map((id) => ({ id, subject: `Order ${id}00`, read: read.includes(id) }));
  const twin = twinOf(
    recording()
      .get('/mails', mails())
      .get('/mails/1', { id: 1, subject: 'Order 100' })
      .get('/mails', mails(1))
      .get('/mails/2', { id: 2, subject: 'Order 200' })
      .get('/mails', mails(1, 2)),
  );

  twin.get('/mails/3');
  expect(twin.get('/mails').body).toEqual(mails(3));
});

test('a count of the rows that hold a name survives its renaming', () => {
  const link = (id: number, ...tags: string[]) => ({ id, title: `Link ${id}`, tags });
  const tag = (name: string, occurrences: number) => ({ name, occurrences });
  const twin = twinOf(
    recording()
      .get('/links', [link(1, 'bread', 'law'), link(2, 'bread', 'tools'), link(3, 'bread', 'tools')])
      .get('/tags', [tag('bread', 3), tag('law', 1), tag('tools', 2)])
      .put('/tags/tools', { name: 'ware' }, tag('ware', 2))
      .get('/tags', [tag('bread', 3), tag('law', 1), tag('ware', 2)])
      .delete('/links/3'),
  );

  twin.delete('/links/2');
  expect(twin.get('/tags').body).toEqual([tag('bread', 2), tag('law', 1), tag('tools', 1)]);
});

test('a cell that was first shown after a write set it starts blank, as most do', () => {
  const shelved = (id: number, shelf: string | null) => ({ ...books[id - 1], shelf });
  const twin = twinOf(
    recording()
      .patch('/books/2', { shelf: 'attic' }, shelved(2, 'attic'))
      .get(
        '/books',
        books.map(({ id }) => shelved(id, id === 2 ? 'attic' : null)),
      )
      .get('/books/1', shelved(1, null)),
  );

  expect(twin.get('/books/2')).toMatchObject({ source: 'guess', body: shelved(2, null) });
});

test('a row that a write named, and that the full list had lacked, is not there at the start', () => {
  const labels = ['urgent', 'later', 'home'].map((name, index) => ({ id: index + 11, name }));
  const garden = { id: 14, name: 'garden' };
  const task = (id: number, ...held: object[]) => ({ id, title: `Task ${id}`, labels: held });
  const twin = twinOf(
    recording()
      .get('/labels', labels)
      .get('/tasks', [task(1, labels[0]!), task(2, labels[1]!, labels[2]!), task(3)])
      .patch('/tasks/3', { labels: ['garden'] }, task(3, garden)),
  );

  expect(twin.get('/labels')).toMatchObject({ source: 'state', body: labels });
  twin.patch('/tasks/1', { labels: ['shed'] });
  expect(twin.get('/labels').body).toEqual([...labels, { id: 14, name: 'shed' }]);
});
