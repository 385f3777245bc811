import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const role = (name: string, title: string) => ({ name, title, hidden: false });
const [baker, driver] = [role('baker', 'Baker'), role('driver', 'Driver')];
const since = (day: number) => `2025-12-0${day}T08:00:00.000Z`;
const held = (one: typeof baker, userId: number, createdAt: unknown) => ({
  ...one,
  membership: { createdAt, roleName: one.name, userId },
});
const ada = { id: 1, nickname: 'Ada', roles: [held(baker, 1, since(1))] };
const ben = { id: 2, nickname: 'Ben', roles: [held(baker, 2, since(2)), held(driver, 2, since(3))] };

const staff = () =>
  recording()
    .get('/roles', [baker, driver])
    .get('/users', [ada, ben])
    .get('/users/1', ada)
    .patch('/roles/driver', { title: 'Carter' }, role('driver', 'Carter'))
    .patch(
      '/users/1',
      { roles: ['driver'] },
      { ...ada, roles: [held(role('driver', 'Carter'), 1, '2026-01-05T10:00:04.000Z')] },
    );

test('rows that are embedded by name, each with its row of a join table, follow a write and keep that row', () => {
  const twin = twinOf(staff());

  twin.patch('/roles/baker', { title: 'Head baker' });
  expect(twin.get('/users/2')).toMatchObject({
    source: 'state',
    body: { roles: [held(role('baker', 'Head baker'), 2, since(2)), held(driver, 2, since(3))] },
  });
});

test('the join row of a tie that was never seen is a guess', () => {
  const twin = twinOf(staff().post('/users', { nickname: 'Cy', roles: [] }, { id: 3, nickname: 'Cy', roles: [] }));

  expect(twin.post('/users', { nickname: 'Di', roles: ['baker'] })).toMatchObject({
    source: 'guess',
    body: { roles: [held(baker, 3, expect.stringMatching(/^2026-/))] },
  });
});
