import { authors, books, idsOf, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('the number after a collection names the owner of a list or a new row, and the row of an update', () => {
  const prize = (id: number, name: string) => ({ id, name, author_id: 1 });
  const twin = twinOf(
    library()
      .get('/prizes/1', [])
      .post('/prizes/1', { name: 'Gold pen' }, prize(1, 'Gold pen'))
      .post('/prizes/1', { name: 'Silver pen' }, prize(2, 'Silver pen'))
      .put('/prizes/2', { name: 'Tin pen' }, prize(2, 'Tin pen'))
      .get('/prizes/1', [prize(1, 'Gold pen'), prize(2, 'Tin pen')]),
  );

  twin.post('/prizes/3', { name: 'Laurel' });
  twin.put('/prizes/1', { name: 'Wreath' });
  expect(twin.get('/prizes/3').body).toEqual([{ id: 1, name: 'Wreath', author_id: 3 }]);
});

test('a row that is sent whole to a list of another row is linked, and neither row changes', () => {
  const clubs = ['Mondays', 'Fridays'].map((name, index) => ({ id: index + 7, name, authors: [authors[index]] }));
  const joined = { ...clubs[0], authors: [authors[0], authors[2]] };
  const twin = twinOf(
    library()
      .get('/clubs', clubs)
      .post('/clubs/7/authors', authors[2], clubs[0])
      .get('/clubs', [joined, clubs[1]])
      .get('/clubs/7/nonAuthors', [authors[1]]),
  );

  twin.post('/clubs/8/authors', authors[0]);
  expect(twin.get('/clubs').body[1]).toEqual({ ...clubs[1], authors: [authors[1], authors[0]] });
  expect(idsOf(twin.get('/clubs/8/nonAuthors').body)).toEqual([3]);
});

test('a term may ask for the rows that its row holds', () => {
  const blurbs = books.map(({ id, title }) => ({ id: 40 + id, text: `All about ${title}`, locale: 'en' }));
  const twin = twinOf(
    recording()
      .get(
        '/books',
        books.map((book, index) => ({ ...book, blurb: blurbs[index] })),
      )
      .get('/blurbs?book_id=1', [blurbs[0]]),
  );
  expect(twin.get('/blurbs?book_id=4').body).toEqual([blurbs[3]]);
});

test('a row may be called as a route is', () => {
  const named = (...names: string[]) => names.map((name) => ({ name, replicas: name.length }));
  const twin = twinOf(
    recording()
      .get('/services', named('basket', 'mailer', 'search'))
      .get('/services/basket', named('basket')[0])
      .delete('/services/search')
      .get('/services', named('basket', 'mailer')),
  );

  twin.delete('/services/mailer');
  expect(twin.get('/services').body).toEqual(named('basket', 'search'));
});

test('a number in the references of a row that a write answers with is not the key of a new row', () => {
  const me = (...recentBookIds: number[]) => ({ id: 1, name: 'Ana', recentBookIds });
  const shelves = ['Top', 'Middle', 'Low'].map((label, at) => ({ id: at + 1, label }));
  const twin = twinOf(
    library()
      .get('/readers/1', me())
      .post('/readers/1/books/2/recent', {}, me(2))
      .get('/readers/1', me(2))
      .get('/shelves', shelves),
  );
  expect(twin.get('/shelves').body).toEqual(shelves);
});

test('a call that names what several rows belong to makes none of them', () => {
  const notes = ['First', 'Second', 'Third'].map((text, at) => ({ id: at + 1, text, url: '/posts/bread' }));
  const twin = twinOf(recording().post('/visits', { page: '/posts/bread' }, { ok: true }).get('/notes', notes));
  expect(twin.get('/notes').body).toEqual(notes);
});
