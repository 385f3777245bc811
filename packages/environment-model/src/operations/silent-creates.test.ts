import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('a copy whose answer names no row is the one that the list gains', () => {
  const sites = ['Bakery', 'Choir', 'Museum'].map((name, index) => ({
    id: `5be0c7a41d93f2e${index}`,
    name,
    theme: `theme-${index}`,
  }));
  const copy = { ...sites[1], id: '90aa17c3e5b8d4f6', name: 'Choir copy' };
  const twin = twinOf(
    recording()
      .get('/api/sites', sites)
      .post(`/api/sites/duplicate?siteId=${sites[1]!.id}`, undefined, { message: 'Duplicated' })
      .get('/api/sites', [...sites, copy]),
  );

  twin.post(`/api/sites/duplicate?siteId=${sites[2]!.id}`);

  expect(twin.get('/api/sites').body).toContainEqual({ id: expect.any(String), name: 'Museum copy', theme: 'theme-2' });
});

test('a list that is named for the collection makes a row for each item, and its links name the parent that was asked for', () => {
  const notes = ['Buy flour', 'Call the mill'].map((text, index) => {
    const id = `5be0c7a41d93f2e${index}`;
    return { id, href: `/boards/kitchen/notes/${id}`, text };
  });
  const twin = twinOf(
    recording()
      .get(
        '/boards',
        [{ name: 'kitchen' }, { name: 'garden' }].map((board, size) => ({ ...board, size })),
      )
      .post(
        '/boards/kitchen/notes',
        { notes: notes.map(({ text }) => ({ text })) },
        { made: notes.map(({ href }) => href) },
        { status: 201 },
      )
      .get('/boards/kitchen/notes', notes),
  );
  const texts = ['Oil the shears', 'Plant bulbs', 'Rake leaves'];

  const { made } = twin.post('/boards/garden/notes', { notes: texts.map((text) => ({ text })) }).body;

  const { body: listed } = twin.get('/boards/garden/notes');
  expect(listed).toEqual(texts.map((text, index) => ({ id: expect.any(String), href: made[index], text })));
  expect(made).toEqual(listed.map(({ id }: { id: string }) => `/boards/garden/notes/${id}`));
});

test('an invitation is the row that its list gained, and not the person whom it embeds', () => {
  const person = (id: string, username: string) => ({ id, username, name: `${username} sample` });
  const [edith, chen, dara] = [
    person('jA09knVa8m', 'edith'),
    person('4nM9L1JmZa', 'chen'),
    person('LDjVRYOQqE', 'dara'),
  ];
  const invitations = [
    { id: '4jNkREMx7W', role: 10, invitor: edith, invitee: chen },
    { id: 'VKNQOYk0ba', role: 10, invitor: edith, invitee: dara },
  ];
  const twin = twinOf(
    recording()
      .get('/members', [edith, person('kgQVpq98e0', 'bruno')])
      .get('/invitations', [])
      .post('/invitations', { user: 'chen', role: 10 }, { status: 'okay' })
      .get('/invitations', invitations.slice(0, 1))
      .post('/invitations', { user: 'dara', role: 10 }, { status: 'okay' })
      .get('/invitations', invitations),
  );

  twin.post('/invitations', { user: 'dara', role: 50 });

  expect(twin.get('/invitations').body).toMatchObject([{ role: 50, invitor: edith, invitee: dara }]);
});
