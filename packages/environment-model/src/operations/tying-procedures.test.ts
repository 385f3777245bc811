import { idsOf } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const users = ['ada', 'ben', 'eva', 'tom'].map((name, index) => ({
  id: index + 1,
  name,
  email: `${name}@example.com`,
}));
const roles = ['Editor', 'Reader', 'Printer'].map((title, index) => ({ id: index + 11, title }));
const usersWith = (...ids: number[]) => ids.map((id) => users[id - 1]);
const rolesWith = (...ids: number[]) => ids.map((id) => roles[id - 11]);
const listed = () => recording().get('/users', users).get('/roles', roles);
const done = { success: true };

describe('procedures that name both ends of a tie', () => {
  const story = () =>
    listed()
      .get('/users/byRole?roleId=11', usersWith(1))
      .get('/users/byRole?roleId=12', usersWith(1, 4))
      .get('/users/byRole?roleId=13', usersWith(2, 3))
      .post('/users/addSysUserRole', { roleId: 11, userIdList: [2, 3] }, done)
      .get('/users/byRole?roleId=11', usersWith(1, 2, 3))
      .delete('/users/deleteUserRole?roleId=11&userId=2', done)
      .get('/users/byRole?roleId=11', usersWith(1, 3));

  test('one ties each of a list of users to a role', () => {
    const twin = twinOf(story());

    twin.post('/users/addSysUserRole', { roleId: 12, userIdList: [2, 3] });

    expect(idsOf(twin.get('/users/byRole?roleId=12').body)).toEqual([1, 2, 3, 4]);
    expect(idsOf(twin.get('/users/byRole?roleId=11').body)).toEqual([1]);
  });

  test('one deletes the tie, and neither of its ends', () => {
    const twin = twinOf(story());

    twin.delete('/users/deleteUserRole?roleId=12&userId=1');

    expect(idsOf(twin.get('/users/byRole?roleId=12').body)).toEqual([4]);
    expect(idsOf(twin.get('/users/byRole?roleId=11').body)).toEqual([1]);
    expect(twin.get('/users').body).toEqual(users);
    expect(twin.get('/roles').body).toEqual(roles);
  });
});

test('a tie that no row shows is the same from both ends, where a term names each', () => {
  const twin = twinOf(
    listed()
      .get('/users/byRole?roleId=11', usersWith(1, 2))
      .get('/users/byRole?roleId=12', usersWith(1, 3, 4))
      .get('/roles/byUser?userId=1', rolesWith(11, 12))
      .get('/roles/byUser?userId=2', rolesWith(11)),
  );

  expect(idsOf(twin.get('/roles/byUser?userId=3').body)).toEqual([12]);
  expect(idsOf(twin.get('/users/byRole?roleId=11').body)).toEqual([1, 2]);
});

test('ids that are joined by commas set the list which a term asks for', () => {
  const twin = twinOf(
    listed()
      .get('/roles/byUser?userid=1', rolesWith(11, 12))
      .get('/roles/byUser?userid=2', rolesWith(11))
      .put('/users/edit', { ...users[1], selectedroles: '12,13' }, done)
      .get('/roles/byUser?userid=2', rolesWith(12, 13))
      .get('/users', users),
  );

  twin.put('/users/edit', { ...users[0], selectedroles: '11,13' });

  expect(idsOf(twin.get('/roles/byUser?userid=1').body)).toEqual([11, 13]);
  expect(idsOf(twin.get('/roles/byUser?userid=2').body)).toEqual([11]);
});
