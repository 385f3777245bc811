import { relationalEngine } from '@rea/environment-engine';
import { idsOf } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const users = ['ada', 'ben', 'eva', 'tom'].map((name, index) => ({
  id: index + 11,
  name,
  email: `${name}@example.com`,
}));

test('a new team gets a membership for each of the leaders that were sent', () => {
  const member = (id: number, teamId: number, userId: number, role = 'leader') => ({ id, teamId, userId, role });
  const members = [member(21, 1, 11), member(22, 1, 12, 'member'), member(23, 2, 13, 'member')];
  const twin = twinOf(
    recording()
      .get('/users', users)
      .get('/teams', [
        { id: 1, name: 'Bakers' },
        { id: 2, name: 'Millers' },
      ])
      .get('/memberships', members)
      .post('/teams', { name: 'Brewers', teamLeaders: [12, 14] }, { id: 3, name: 'Brewers' })
      .get('/memberships', [...members, member(24, 3, 12), member(25, 3, 14)]),
  );

  twin.post('/teams', { name: 'Coopers', teamLeaders: [11, 13, 14] });
  twin.post('/teams', { name: 'Potters', teamLeaders: [] });

  expect(twin.get('/memberships').body).toEqual([...members, member(24, 3, 11), member(25, 3, 13), member(26, 3, 14)]);
});

test.each(['fork', 'duplicate'])('`/%s` copies the children of a row with it', (verb) => {
  const boards = [
    { id: 1, name: 'Garden' },
    { id: 2, name: 'Kitchen' },
  ];
  const cardsOf = (board_id: number, first: number, titles: string[]) =>
    titles.map((title, index) => ({ id: first + index, title, board_id }));
  const [garden, kitchen] = [
    ['Sow beans', 'Pick pears'],
    ['Buy flour', 'Oil pans', 'Fix tap'],
  ];
  const cards = [...cardsOf(1, 11, garden), ...cardsOf(2, 13, kitchen)];
  const twin = twinOf(
    recording()
      .get('/boards', boards)
      .get('/cards', cards)
      .post(`/boards/1/${verb}`, undefined, { id: 3, name: 'Garden' }, { status: 201 })
      .get('/boards', [...boards, { id: 3, name: 'Garden' }])
      .get('/cards', [...cards, ...cardsOf(3, 16, garden)]),
  );

  twin.post(`/boards/2/${verb}`);

  expect(twin.get('/cards').body).toEqual([...cards, ...cardsOf(3, 16, kitchen)]);
});

describe('a group that is made with the ids of hosts', () => {
  const hosts = (...groups: number[]) =>
    ['alder', 'birch', 'cedar', 'hazel'].map((name, index) => ({ id: index + 11, name, group_id: groups[index] }));
  const story = () =>
    recording()
      .get('/groups', [
        { id: 1, title: 'Office' },
        { id: 2, title: 'Depot' },
      ])
      .get('/hosts', hosts(1, 1, 2, 2))
      .post('/groups', { title: 'Lab', hosts: [11, 13] }, { id: 3, title: 'Lab' })
      .get('/hosts', hosts(3, 1, 3, 2));

  test('takes those hosts from the groups that they were in', () => {
    const twin = twinOf(story());

    twin.post('/groups', { title: 'Attic', hosts: [12, 13, 14] });

    expect(twin.get('/hosts').body).toEqual(hosts(1, 3, 3, 3));
  });

  test('a call that only moves hosts to a group is no guess, although it changes nothing in the group', () => {
    const twin = twinOf(
      story()
        .put('/groups/2', { hosts: [12, 14] }, { id: 2, title: 'Depot' })
        .get('/hosts', hosts(3, 2, 3, 2)),
    );

    expect(twin.put('/groups/1', { hosts: [11, 12, 13] }).source).toBe('state');
    expect(twin.get('/hosts').body).toEqual(hosts(1, 1, 1, 2));
  });

  test.each([
    ['type', { type: 'printer', via: 'group_id' }],
    ['via', { type: 'host', via: 'name' }],
  ])('is refused in a model that adopts by a wrong `%s`', (member, adopted) => {
    const { model } = twinOf(story());
    const index = model.routes.findIndex(({ effect }) => effect === 'create');
    model.routes[index]!.write!.adopts = [{ ...adopted, at: '/body/hosts' }];

    expect(() => relationalEngine(model)).toThrow(
      expect.objectContaining({
        code: 'invalid_request',
        details: { pointer: `/routes/${index}/write/adopts/0/${member}` },
      }),
    );
  });
});

test('keys count on from the first row that was made, although it came with another', () => {
  const column = (id: number, title: string, board_id: number) => ({ id, title, board_id });
  const columns = [column(11, 'Seeds', 1), column(12, 'Tools', 1), column(13, 'Pantry', 2)];
  const twin = twinOf(
    recording()
      .get('/boards', [
        { id: 1, name: 'Garden' },
        { id: 2, name: 'Kitchen' },
      ])
      .get('/columns', columns)
      .post('/boards', { name: 'Barn' }, { id: 3, name: 'Barn' })
      .get('/columns', [...columns, column(40, 'Inbox', 3)])
      .post('/columns', { title: 'Hay', board_id: 3 }, column(41, 'Hay', 3)),
  );

  twin.post('/boards', { name: 'Loft' });
  twin.post('/columns', { title: 'Boxes', board_id: 1 });

  expect(idsOf(twin.get('/columns').body)).toEqual([11, 12, 13, 40, 41]);
});
