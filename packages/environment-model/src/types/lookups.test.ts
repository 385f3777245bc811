import { authors, books, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('a flag that is looked up for the ids of some rows is a member of those rows', () => {
  const status = (ids: number[], liked: number[]) => ({ result: ids.map((id) => ({ id, value: liked.includes(id) })) });
  const twin = twinOf(
    library()
      .get('/books/favorite_status?q=1,2,3,4,5', status([1, 2, 3, 4, 5], []))
      .post('/books/2/favorites', undefined, { result: 'OK' })
      .get('/books/favorite_status?q=5,2,1', status([5, 2, 1], [2])),
  );

  twin.post('/books/4/favorites');

  expect(twin.get('/books/favorite_status?q=4,2').body).toEqual(status([4, 2], [4]));
});

test('a reference is bare at depth zero, and embedded at any other or at none', () => {
  const book = (at: number, deep: boolean) => {
    const { author_id, ...own } = books[at]!;
    return { ...own, author: deep ? authors[author_id - 1] : author_id };
  };
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .get(
        '/books?depth=0',
        books.map((_, at) => book(at, false)),
      )
      .get('/books/1?depth=0', book(0, false))
      .get('/books/2?depth=1', book(1, true))
      .get('/books/3', book(2, true)),
  );

  expect(twin.get('/books/4').body).toEqual(book(3, true));
  expect(twin.get('/books/4?depth=0').body).toEqual(book(3, false));
  expect(twin.get('/books').body[4]).toEqual(book(4, true));
});

test('the first versions of some pages have their numbers and their times, and are no pages', () => {
  const stamp = (id: number) => ({ createdAt: `2025-03-0${id}T10:00:00.12${id}Z` });
  const pages = books.map(({ id, title }) => ({ id, title, ...stamp(id) }));
  const version = (id: number, parent: number) => ({ id, parent, latest: true, ...stamp(id) });
  const twin = twinOf(
    recording()
      .get('/pages', pages)
      .get('/pages/versions', [...pages.map(({ id }) => version(id, id)), version(6, 2)]),
  );

  expect(Object.keys(twin.model.types).sort()).toEqual(['page', 'version']);
});

test('a note that most answers carry comes with a list whose first answer lacked it', () => {
  const noted = (result: unknown) => ({ result, columns: { id: 'Id' } });
  const twin = twinOf(
    recording()
      .get('/books?keys=none', { result: books })
      .get('/books', noted(books))
      .get('/books?genre=novel', noted(books.filter(({ genre }) => genre === 'novel')))
      .get('/authors', noted(authors))
      .get('/authors/1', noted(authors[0]))
      .get('/books/1', noted(books[0]))
      .get('/books/2', noted(books[1])),
  );

  expect(twin.get('/books?genre=fantasy').body).toEqual(noted([books[1], books[3]]));
});
