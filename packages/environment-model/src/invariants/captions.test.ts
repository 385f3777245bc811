import { authors, books } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test("a copy of a parent's slug follows the parent when that is renamed", () => {
  const book = (id: number, name: string) => ({ id, name, slug: name.toLowerCase().replaceAll(' ', '-') });
  const shelf = [book(1, 'Field Notes'), book(2, 'Sea Charts'), book(3, 'Old Recipes')];
  const page = (id: number, title: string, book_id: number) => ({
    id,
    title,
    book_id,
    book_slug: shelf[book_id - 1]!.slug,
  });
  const twin = twinOf(
    recording()
      .get('/books', shelf)
      .get('/pages', [page(11, 'Birds', 1), page(12, 'Tides', 2), page(13, 'Reefs', 2), page(14, 'Moths', 1)])
      .post('/pages', { title: 'Ferns', book_id: 1 }, page(15, 'Ferns', 1))
      .put('/books/3', { name: 'New Recipes' }, book(3, 'New Recipes')),
  );

  twin.put('/books/2', { name: 'Lake Charts' });

  expect(twin.get('/pages').body).toMatchObject(
    ['field-notes', 'lake-charts', 'lake-charts', 'field-notes'].map((book_slug) => ({ book_slug })),
  );
});

test.each<[string, (caption: string) => object]>([
  ['status_display', (status_display) => ({ status_display })],
  ['status_info.name', (name) => ({ status_info: { name } })],
])('a caption in `%s` follows the status', (_, captioned) => {
  const captions = ['Waiting', 'Under way', 'Finished'];
  const task = (id: number, title: string, status: number) => ({
    id,
    title,
    status,
    ...captioned(captions[status - 1]!),
  });
  const twin = twinOf(
    recording()
      .get('/tasks', [
        task(11, 'Buy flour', 1),
        task(12, 'Mend gate', 2),
        task(13, 'Paint shed', 1),
        task(14, 'Pick pears', 3),
      ])
      .patch('/tasks/12', { title: 'Mend fence', status: 2 }, task(12, 'Mend fence', 2)),
  );

  expect(twin.patch('/tasks/11', { status: 3 }).body).toEqual(task(11, 'Buy flour', 3));
});

test('an `entity_id` refers to the type whose rows have the names in `entity_name`', () => {
  const note = (id: number, text: string, entity_id: number) => ({
    id,
    text,
    entity_id,
    entity_name: books[entity_id - 1]!.title,
  });
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .get('/books', books)
      .get('/notes', [note(11, 'Torn cover', 2), note(12, 'Signed copy', 1), note(13, 'Water stain', 2)])
      .post('/notes', { text: 'Loose page', entity_id: 3 }, note(14, 'Loose page', 3)),
  );

  expect(twin.post('/notes', { text: 'Faded spine', entity_id: 4 }).body).toEqual(note(14, 'Faded spine', 4));
});
