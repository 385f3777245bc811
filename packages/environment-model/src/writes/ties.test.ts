import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const tags = ['travel', 'poetry', 'history', 'cooking'].map((name, index) => ({ id: index + 11, name }));
const titles = ['Emma', 'Dune', 'Persuasion'];

test('calls that are named for a list add to it and take from it, although no read came between them', () => {
  const users = ['ada', 'ben', 'eva', 'tom'].map((username, index) => ({ pk: index + 11, username }));
  const groups = [
    { pk: 1, name: 'Editors', users: [11, 12] },
    { pk: 2, name: 'Readers', users: [12, 13] },
  ];
  const twin = twinOf(
    recording()
      .get('/users/', users)
      .get('/groups/', groups)
      .post('/groups/1/add_user/', { pk: 14 })
      .post('/groups/1/remove_user/', { pk: 14 })
      .get('/groups/', groups),
  );

  twin.post('/groups/2/add_user/', { pk: 11 });
  twin.post('/groups/1/remove_user/', { pk: 12 });

  expect(twin.get('/groups/').body).toMatchObject([{ users: [11] }, { users: [12, 13, 11] }]);
});

test('the members `add` and `remove` change the list that the address names', () => {
  const book = (id: number, ...held: number[]) => ({ id, title: titles[id - 1], tags: held });
  const twin = twinOf(
    recording()
      .get('/tags', tags)
      .get('/books', [book(1, 11, 12), book(2, 12, 13), book(3)])
      .post('/books/1/tags', { add: [13], remove: [] })
      .post('/books/1/tags', { add: [14], remove: [11] })
      .get('/books', [book(1, 12, 13, 14), book(2, 12, 13), book(3)]),
  );

  twin.post('/books/2/tags', { add: [11], remove: [13] });

  expect(twin.get('/books').body).toEqual([book(1, 11, 12), book(2, 12, 11), book(3)]);
});

test('an item that is sent as `{tagName}` is the tag of that name', () => {
  const book = (id: number, ...held: number[]) => ({
    id,
    title: titles[id - 1],
    tags: held.map((key) => tags[key - 11]),
  });
  const twin = twinOf(
    recording()
      .get('/tags', tags)
      .get('/books', [book(1, 11), book(2, 12, 13), book(3)])
      .patch('/books/1', { tags: [{ tagName: 'history' }, { tagName: 'cooking' }] }, book(1, 13, 14)),
  );

  expect(twin.patch('/books/3', { tags: [{ tagName: 'travel' }, { tagName: 'poetry' }] }).body).toEqual(
    book(3, 11, 12),
  );
});

test('`tag_names` refers to tags by their names, and a new name makes a tag', () => {
  const book = (id: number, ...tag_names: string[]) => ({ id, title: titles[id - 1], tag_names });
  const twin = twinOf(
    recording()
      .get('/tags', tags)
      .get('/books', [book(1, 'travel'), book(2, 'poetry', 'history')])
      .post('/books', { title: 'Persuasion', tag_names: ['poetry', 'sailing'] }, book(3, 'poetry', 'sailing'))
      .get('/tags', [...tags, { id: 15, name: 'sailing' }]),
  );

  const made = twin.post('/books', { title: 'Sanditon', tag_names: ['chess', 'travel'] });

  expect(made.body.tag_names).toEqual(['chess', 'travel']);
  expect(twin.get('/tags').body).toEqual([...tags, { id: 15, name: 'chess' }]);
});
