// Ordinary applications that come near a habit of bulk calls, lookups or procedures, and do not have it.
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const named = (...names: string[]) => names.map((name, at) => ({ id: at + 1, name }));

test('an automation stores the type of its action beside a list of ids', () => {
  const rule = (id: number, name: string, type: string, ...board_ids: number[]) => ({
    id,
    name,
    action: { type },
    board_ids,
  });
  const rules = [rule(1, 'Welcome', 'email', 1), rule(2, 'Escalate', 'webhook', 2, 3)];
  const made = [rule(3, 'Remind', 'email', 1, 2), rule(4, 'Mirror', 'webhook', 3)];
  const story = recording()
    .get('/boards', named('Sales', 'Support', 'Hiring'))
    .get('/automations', rules);
  for (const { id, ...sent } of made) story.post('/automations', sent, { id, ...sent }, { status: 201 });
  const twin = twinOf(story.get('/automations', [...rules, ...made]));

  twin.post('/automations', { name: 'Page', action: { type: 'sms' }, board_ids: [2] });

  expect(twin.get('/automations').body).toEqual([...rules, rule(3, 'Page', 'sms', 2)]);
});

test('a firewall rule stores its action beside a list of ports', () => {
  const rule = (id: number, name: string, action: string, ...ports: number[]) => ({ id, name, action, ports });
  const rules = [rule(1, 'Web', 'allow', 80, 443), rule(2, 'Telnet', 'deny', 23)];
  const made = [rule(3, 'Mail', 'deny', 25, 587), rule(4, 'Names', 'allow', 53)];
  const story = recording().get('/rules', rules);
  for (const { id, ...sent } of made) story.post('/rules', sent, { id }, { status: 201 });
  const twin = twinOf(story.get('/rules', [...rules, ...made]));

  twin.post('/rules', { name: 'Files', action: 'throttle', ports: [21] });

  expect(twin.get('/rules').body).toEqual([...rules, rule(3, 'Files', 'throttle', 21)]);
});

test('an edit of one rule stores the action that it sends beside a list of ports', () => {
  const rule = (id: number, name: string, action: string, ...ports: number[]) => ({ id, name, action, ports });
  const rules = [rule(1, 'Web', 'allow', 80, 443), rule(2, 'Telnet', 'deny', 23), rule(3, 'Mail', 'throttle', 25)];
  const edited = [rule(1, 'Web', 'deny', 80), rule(2, 'Telnet', 'allow', 23, 992)];
  const story = recording().get('/rules', rules);
  for (const { id, ...sent } of edited) story.put(`/rules/${id}`, sent, { ok: true });
  const twin = twinOf(story.get('/rules', [...edited, rules[2]]));

  twin.put('/rules/1', { name: 'Web', action: 'throttle', ports: [80] });

  expect(twin.get('/rules').body[0]).toEqual(rule(1, 'Web', 'throttle', 80));
});

test('a search compares by the operator that it sends with a list of ids', () => {
  const tasks = named('Paint', 'Sand', 'Varnish', 'Sweep').map((task) => ({ ...task, owner_id: 1 + (task.id % 2) }));
  const search = (op: string, ...ids: number[]) => ({ filter: { field: 'id', op, ids } });
  const twin = twinOf(
    recording()
      .get('/tasks', tasks)
      .post('/tasks/search', search('in', 1, 2), tasks.slice(0, 2))
      .post('/tasks/search', search('any', 3), tasks.slice(2, 3)),
  );

  expect(twin.post('/tasks/search', search('eq', 4)).body).toEqual([tasks[3]]);
});

test('a count of changed rows in a list of one is no id', () => {
  const notes = named('Milk', 'Eggs', 'Flour');
  const twin = twinOf(
    recording()
      .get('/notes', notes)
      .put('/notes/1', { name: 'Oat milk' }, { affected: [1] })
      .get('/notes', notes.with(0, { id: 1, name: 'Oat milk' })),
  );

  expect(twin.put('/notes/3', { name: 'Rye flour' }).body).toEqual({ affected: [1] });
});

test('a success of 1 is a flag, however many rows a bulk call deletes', () => {
  const notes = named('Milk', 'Eggs', 'Flour', 'Salt', 'Yeast');
  const twin = twinOf(
    recording()
      .get('/notes', notes)
      .post('/notes/delete', { ids: [5] }, { success: 1 })
      .get('/notes', notes.slice(0, 4)),
  );

  expect(twin.post('/notes/delete', { ids: [2, 3, 4] }).body).toEqual({ success: 1 });
});

describe('a delete that is sent a list beside its row', () => {
  const projects = named('Roof', 'Garden', 'Cellar');
  const tasks = ['Tiles', 'Gutter', 'Seeds', 'Hedge', 'Shelves', 'Pump'].map((title, at) => ({
    id: at + 11,
    title,
    project_id: 1 + (at >> 1),
  }));

  test('deletes its project, and not only the tasks that go with it', () => {
    const twin = twinOf(
      recording()
        .get('/projects', projects)
        .get('/tasks', tasks)
        .post('/projects/delete', { id: 3, task_ids: [15, 16] }, { ok: true })
        .get('/projects', projects.slice(0, 2))
        .get('/tasks', tasks.slice(0, 4)),
    );

    twin.post('/projects/delete', { id: 1, task_ids: [11, 12] });

    expect(twin.get('/projects').body).toEqual(projects.slice(1));
  });

  test('deletes its project when it moves the tasks elsewhere', () => {
    const twin = twinOf(
      recording()
        .get('/projects', projects)
        .get('/tasks', tasks)
        .post('/projects/3/delete', { task_ids: [15, 16], move_to: 2 }, { ok: true })
        .get('/projects', projects.slice(0, 2))
        .get(
          '/tasks',
          tasks.map((task) => (task.id > 14 ? { ...task, project_id: 2 } : task)),
        ),
    );

    twin.post('/projects/1/delete', { task_ids: [11, 12], move_to: 2 });

    expect(twin.get('/projects').body).toEqual(projects.slice(1));
  });
});

test('an action on a batch is no bulk call on its samples', () => {
  const batches = named('Monday', 'Tuesday', 'Friday').map((batch) => ({ ...batch, status: 'open' }));
  const samples = ['Soil', 'Water', 'Air', 'Clay'].map((label, at) => ({
    id: at + 1,
    label,
    batch_id: Math.max(at, 1),
    status: 'open',
  }));
  const closed = (row: object) => ({ ...row, status: 'closed' });
  const twin = twinOf(
    recording()
      .get('/batches', batches)
      .get('/samples', samples)
      .post('/batches/1/close', { id: 1 }, { ok: true })
      .get('/batches', [closed(batches[0]!), ...batches.slice(1)])
      .get(
        '/samples',
        samples.map((one) => (one.batch_id === 1 ? closed(one) : one)),
      ),
  );

  twin.post('/batches/2/close', { id: 2 });

  expect(twin.get('/batches').body[1]).toEqual(closed(batches[1]!));
});

test('a depth that filters comments does not embed their authors', () => {
  const users = named('Ann', 'Bob', 'Cy');
  const comments = ['First', 'Agreed', 'Second', 'Why'].map((text, at) => ({
    id: at + 11,
    text,
    depth: at % 2,
    author: 1 + (at % 3),
  }));
  const story = recording().get('/users', users).get('/comments?depth=0', [comments[0], comments[2]]);
  for (const one of comments) story.get(`/comments/${one.id}`, { ...one, author: users[one.author - 1] });
  const twin = twinOf(story);

  expect(twin.get('/comments?depth=1').body).toEqual([comments[1], comments[3]]);
});

test.each(['watch-list-remove', 'play-history-clear'])('%s does not delete its film', (word) => {
  const films = named('Alien', 'Brazil', 'Casablanca');
  const twin = twinOf(recording().get('/films', films).post(`/films/1/${word}`, {}, { ok: true }));

  twin.post(`/films/2/${word}`, {});

  expect(twin.get('/films').body).toEqual(films);
});

test('taking a film off a watch list keeps it', () => {
  const films = named('Alien', 'Brazil', 'Casablanca');
  const twin = twinOf(
    recording().get('/films', films).post('/films/watchListRemove', { id: 1 }, { ok: true }).get('/films/2', films[1]),
  );

  twin.post('/films/watchListRemove', { id: 2 });

  expect(twin.get('/films').body).toEqual(films);
});

test('a parcel is found by a tracking id that its order holds too', () => {
  const codes = [
    '7c9e6679-7425-40de-944b-e07fc1f90ae7',
    '16fd2706-8baf-433b-82eb-8c7fada847da',
    'f47ac10b-58cc-4372-a567-0e02b2c3d479',
  ];
  const parcels = codes.map((tracking_id, at) => ({ id: at + 1, tracking_id, weight: 300 + 45 * at }));
  const orders = codes.map((tracking_id, at) => ({ id: at + 51, tracking_id, total: 19 + 8 * at }));
  const twin = twinOf(
    recording().get('/orders', orders).get('/parcels', parcels).get(`/parcels/${codes[0]}`, parcels[0]),
  );

  expect(twin.get(`/parcels/${codes[1]}`).body).toEqual(parcels[1]);
});

test('a procedure that takes a user out of a team keeps the user', () => {
  const users = named('Ann', 'Bob', 'Cy').map((user) => ({ ...user, id: user.id + 10 }));
  const teams = named('Red', 'Blue');
  const twin = twinOf(
    recording()
      .get('/users', users)
      .get('/teams', teams)
      .get('/teams/1', teams[0])
      .post('/teams/1?action=removeUser', { userId: 13 }, { ok: true })
      .get('/teams', teams),
  );

  twin.post('/teams/1?action=removeUser', { userId: 12 });

  expect(twin.get('/users').body).toEqual(users);
  expect(twin.get('/teams').body).toEqual(teams);
});

test('a bookmark that is looked up by the ids of posts goes without its post', () => {
  const posts = named('Bread', 'Cheese', 'Apples', 'Figs').map((post) => ({ ...post, views: 40 + post.id }));
  const marks = ['Try on Sunday', 'For the party', 'Buy two'].map((note, at) => ({ id: at + 1, note }));
  const twin = twinOf(
    recording()
      .get('/posts', posts)
      .get('/posts/bookmarks?ids=1,2,3,4', marks)
      .delete('/posts/bookmarks/3', { ok: true }),
  );

  twin.delete('/posts/bookmarks/2');

  expect(twin.get('/posts').body).toEqual(posts);
});

test('a lookup by ids gives only the posts that have a bookmark', () => {
  const posts = named('Bread', 'Cheese', 'Apples', 'Figs').map((post) => ({ ...post, views: 40 + post.id }));
  const marks = ['Try on Sunday', 'For the party'].map((note, at) => ({ id: at + 1, note }));
  const twin = twinOf(recording().get('/posts', posts).get('/posts/bookmarks?ids=1,2', marks));

  expect(twin.get('/posts/bookmarks?ids=2,3').body).toEqual([marks[1]]);
});
