import { idsOf } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const users = ['ada', 'ben', 'eva', 'tom', 'ivy'].map((name, index) => ({
  id: index + 1,
  name,
  email: `${name}@example.com`,
}));
const groups = ['Editors', 'Readers', 'Printers'].map((title, index) => ({ id: index + 11, title }));
const user = (id: number, ...held: number[]) => ({ ...users[id - 1], groups: held });
const group = (id: number, ...held: number[]) => ({ ...groups[id - 11], users: held });

describe('a user that lists its groups, and a group that lists its users', () => {
  const story = (editors = [1, 2, 4]) =>
    recording()
      .get('/users', users)
      .get('/groups', groups)
      .get('/users/1', user(1, 11, 12))
      .get('/users/2', user(2, 11))
      .get('/groups/11', group(11, ...editors))
      .get('/groups/12', group(12, 1, 3, 4))
      .patch('/users/2', { groups: [11, 13] }, user(2, 11, 13));

  test('a write to one list shows in the other', () => {
    const twin = twinOf(story());

    twin.patch('/users/1', { groups: [12] });

    expect(twin.get('/groups/11').body.users).toEqual([2, 4]);
    expect(twin.get('/groups/12').body.users).toEqual([1, 3, 4]);
  });

  test('a user that was never opened has the groups that list it, as a guess', () => {
    const twin = twinOf(story());

    expect(twin.get('/users/4')).toMatchObject({ body: user(4, 11, 12), source: 'guess' });
    expect(twin.get('/users/3')).toMatchObject({ body: user(3, 12), source: 'guess' });
    expect(twin.get('/users/1')).toMatchObject({ body: user(1, 11, 12), source: 'state' });
  });

  test('lists that contradict each other stay apart', () => {
    const twin = twinOf(story([2, 4]));

    twin.patch('/users/1', { groups: [11] });

    expect(twin.get('/users/1').body.groups).toEqual([11]);
    expect(twin.get('/groups/11').body.users).toEqual([2, 4]);
    expect(twin.get('/groups/12').body.users).toEqual([1, 3, 4]);
  });
});

test.each([
  ['its path', (id: number) => `/roles/${id}/users`],
  ['a term', (id: number) => `/users/assigned?role_id=${id}`],
])('a list of users that names a role in %s gives that role to users who were never opened', (_, usersOf) => {
  const [ada, ben, eva, tom] = users;
  const twin = twinOf(
    recording()
      .get('/users', users)
      .get('/roles', groups)
      .get('/users/1', { ...ada, roles: [11, 12] })
      .get('/users/2', { ...ben, roles: [11] })
      .get(usersOf(11), [ada, ben, tom])
      .get(usersOf(12), [ada, eva, tom]),
  );

  expect(twin.get('/users/4').body.roles).toEqual([11, 12]);
  expect(twin.get('/users/3').body.roles).toEqual([12]);
  expect(idsOf(twin.get(usersOf(12)).body)).toEqual([1, 3, 4]);
});
