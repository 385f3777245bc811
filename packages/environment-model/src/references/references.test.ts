import { describeEntities } from '@rea/environment-engine';
import { authors, books, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const relationsOf = (story: Parameters<typeof twinOf>[0], type: string) =>
  describeEntities(twinOf(story).model).find(({ name }) => name === type)?.relations;

test('a field that is named for a type and holds its keys is a reference', () => {
  expect(relationsOf(library(), 'book')).toEqual([{ field: 'author_id', type: 'author', many: false, hidden: false }]);
});

test('one number under a plural name is not a reference', () => {
  const counted = authors.map((author) => ({ ...author, open_books: author.id }));

  expect(relationsOf(recording().get('/authors', counted).get('/books', books), 'author')).toEqual([]);
});

test('a list of embedded rows keeps the order that it always had', () => {
  const [austen, herbert, calvino] = authors;
  const prize = (id: number, ...winners: unknown[]) => ({ id, name: `Prize ${id}`, winners });
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .get('/prizes', [prize(1, herbert, austen), prize(2, calvino, austen), prize(3, herbert, calvino)])
      .patch('/prizes/1', { winners: [2] }, prize(1, herbert)),
  );

  expect(twin.patch('/prizes/2', { winners: [1, 2, 3] }).body.winners).toEqual([herbert, calvino, austen]);
});
