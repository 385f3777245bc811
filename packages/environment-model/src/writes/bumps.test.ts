import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const network = (id: number, name: string, revision_number: number) => ({ id, name, revision_number });
const subnet = (id: number, network_id: number, label: string) => ({ id, network_id, label });

test("a write to a child raises its parent's revision", () => {
  const twin = twinOf(
    recording()
      .get('/networks', [network(1, 'Office', 4), network(2, 'Shop', 9)])
      .get('/subnets', [subnet(1, 1, 'Desks'), subnet(2, 2, 'Tills')])
      .post('/subnets', { network_id: 1, label: 'Guests' }, subnet(3, 1, 'Guests'), { status: 201 })
      .get('/networks/1', network(1, 'Office', 5))
      .delete('/subnets/1')
      .get('/networks/1', network(1, 'Office', 6)),
  );

  twin.post('/subnets', { network_id: 2, label: 'Scales' });
  twin.delete('/subnets/2');
  expect(twin.get('/networks').body).toEqual([network(1, 'Office', 4), network(2, 'Shop', 11)]);
});

test("a write to a child adds to its parent's log, which counts from one for each parent", () => {
  const task = (id: number, project_id: number, title: string) => ({ id, project_id, title });
  const entry = (id: number, project_id: number, number: number, text: string, at: string) => ({
    id,
    project_id,
    number,
    text,
    at,
  });
  const old = [
    entry(1, 1, 1, 'Added Dig', '2025-03-01T08:00:00Z'),
    entry(2, 2, 1, 'Added Sow', '2025-03-02T08:00:00Z'),
  ];
  const added = [
    entry(3, 1, 2, 'Added Weed', '2026-01-05T10:00:03Z'),
    entry(4, 1, 3, 'Added Water', '2026-01-05T10:00:05Z'),
  ];
  const twin = twinOf(
    recording()
      .get('/projects', [
        { id: 1, name: 'Garden' },
        { id: 2, name: 'Field' },
      ])
      .get('/tasks', [task(1, 1, 'Dig'), task(2, 2, 'Sow')])
      .get('/entries', old)
      .post('/tasks', { project_id: 1, title: 'Weed' }, task(3, 1, 'Weed'), { status: 201 })
      .get('/tasks/3', task(3, 1, 'Weed'))
      .post('/tasks', { project_id: 1, title: 'Water' }, task(4, 1, 'Water'), { status: 201 })
      .get('/entries', [...old, ...added]),
  );

  twin.post('/tasks', { project_id: 2, title: 'Reap' });
  expect(twin.get('/entries').body).toEqual([...old, entry(3, 2, 2, 'Added Reap', expect.stringMatching(/^2026/))]);
});
