import { recording } from '@rea/test-kit/recording';
import { Answer, find, type Habit, inState, missesOf, pick, remove, sortedBy } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

const listingTasks: Habit['project'] = (tasks) => ({ tasks: tasks.map((task) => pick(task, 'id', 'title', 'status')) });

test('a write to a child may answer with its parent', () => {
  const routes: Habit['routes'] = {
    'POST /tasks': (app, { body }) => app.showProject(find(app.projects, app.makeTask(body).project_id)),
    'PATCH /tasks/*': (app, { path: [id], body }) =>
      app.showProject(find(app.projects, app.changeTask(id, body).project_id)),
    'DELETE /tasks/*': (app, { path: [id] }) =>
      app.showProject(find(app.projects, remove(app.tasks, find(app.tasks, id)).project_id)),
  };

  expect(missesOf({ project: listingTasks, routes })).toEqual([]);
});

test('a verb at the address of a parent may make, change or delete a child', () => {
  const habit: Habit = {
    project: listingTasks,
    routes: {
      'POST /projects/*/add-task': (app, { path: [id], body }) =>
        void app.makeTask({ ...body, project_id: Number(id) }),
      'POST /projects/*/update-task': (app, { body }) => void app.changeTask(body.task_id, pick(body, 'title')),
      'POST /projects/*/remove-task': (app, { body }) => void remove(app.tasks, find(app.tasks, body.task_id)),
    },
    act({ call, either, look }) {
      call('POST', either('/projects/3/add-task', '/projects/4/add-task'), {
        title: either('Plum jam', 'Apple butter'),
      });
      look();
      call('POST', '/projects/1/update-task', { task_id: 1, title: either('Rye meal', 'Dark rye') });
      look();
      call('POST', either('/projects/2/remove-task', '/projects/3/remove-task'), { task_id: either(6, 4) });
    },
  };

  expect(missesOf(habit)).toEqual([]);
});

test('a procedure may answer with the rows beside the one that it changed', () => {
  const habit: Habit = {
    routes: {
      'POST /updateTask': (app, { body: { id, ...fields } }) =>
        app.tasksOf(find(app.projects, app.changeTask(id, fields).project_id)),
    },
    act({ call, either }) {
      call('POST', '/updateTask', { id: either(11, 12), title: either('Almond milk', 'White tea') });
      call('POST', '/updateTask', { id: either(13, 14), title: either('Heather honey', 'Emmer flour') });
    },
  };

  expect(missesOf(habit)).toEqual([]);
});

describe('rows that do not name their parent', () => {
  const task = () => ({ project_id: undefined });

  test('are made in its list, move to another, and are counted by state', () => {
    const project: Habit['project'] = (tasks, own) => ({
      ...listingTasks(tasks, own),
      closed_count: inState(tasks, 'closed').length,
    });

    expect(missesOf({ task, project })).toEqual([]);
  });

  test('move between the lists at its address', () => {
    const habit: Habit = {
      task,
      routes: {
        'GET /projects/*/tasks': (app, { path: [id] }) => app.tasksOf(find(app.projects, id)).map(app.showTask),
      },
      reads: [1, 2, 3, 4].map((id) => `/projects/${id}/tasks`),
    };

    expect(missesOf(habit)).toEqual([]);
  });
});

test.each<[string, NonNullable<Habit['project']>]>([
  ['the newest first', (tasks, own) => listingTasks(tasks.toReversed(), own)],
  ['by their titles', (tasks) => ({ task_ids: sortedBy(tasks, ({ title }) => title).map(({ id }) => id) })],
])('a parent lists its children %s', (_, project) => {
  expect(missesOf({ project })).toEqual([]);
});

test('a row with a random id is the same under the parent that it moved to', () => {
  const [shelf, crate, bread, jam] = ['a', 'b', 'c', 'd'].map((letter) => `6b372eb19660d1212ab3de3${letter}`);
  const places = [
    { id: shelf, name: 'Shelf' },
    { id: crate, name: 'Crate' },
  ];
  const goods = (place_id?: string) => [{ id: bread, title: 'Rye bread', place_id }];
  const preserves = { id: jam, title: 'Plum jam', place_id: shelf };
  const twin = twinOf(
    recording()
      .get('/places', places)
      .get(`/places/${shelf}/goods`, [...goods(shelf), preserves])
      .get(`/places/${crate}/goods`, [])
      .post(`/goods/${bread}/move`, { place_id: crate }, { ok: true })
      .get(`/places/${shelf}/goods`, [preserves])
      .get(`/places/${crate}/goods`, goods(crate)),
  );

  twin.post(`/goods/${jam}/move`, { place_id: crate });
  expect(twin.get(`/places/${crate}/goods`).body).toEqual([{ ...preserves, place_id: crate }]);
});

test('a word in the path may be the last of the name of a list', () => {
  const basket = (id: number, ...items: [number, string][]) => ({
    id,
    name: `Basket ${id}`,
    basketItems: items.map(([id, label]) => ({ id, label })),
  });
  const twin = twinOf(
    recording()
      .get('/baskets', [basket(1, [1, 'Rye'], [2, 'Oats']), basket(2, [3, 'Figs'], [4, 'Tea'])])
      .put('/baskets/1/items/2', { label: 'Rolled oats' }, { ok: true })
      .get('/baskets', [basket(1, [1, 'Rye'], [2, 'Rolled oats']), basket(2, [3, 'Figs'], [4, 'Tea'])]),
  );

  twin.put('/baskets/2/items/4', { label: 'Green tea' });
  expect(twin.get('/baskets').body[1]).toEqual(basket(2, [3, 'Figs'], [4, 'Green tea']));
});

test('a switch that was turned off and on again does not hide what a write does', () => {
  const accounts = (...idle: string[]) => ['ada', 'ben', 'eva'].map((name) => ({ name, active: !idle.includes(name) }));
  const story = recording().get('/admin/all-accounts', accounts());
  for (const [name, active] of [
    ['ben', false],
    ['eva', false],
    ['ben', true],
  ])
    story.post('/admin/active-account', { name, active }, { ok: true });
  const twin = twinOf(story.get('/admin/all-accounts', accounts('eva')));

  twin.post('/admin/active-account', { name: 'ada', active: false });
  expect(twin.get('/admin/all-accounts').body).toEqual(accounts('ada'));
});

test('a row that is made of ids and amounts alone is known by them', () => {
  const habit: Habit = {
    start: (app) => [1, 2, 3].forEach((task_id) => app.insert(app.extras, { task_id, hours: task_id + 1 })),
    routes: {
      'GET /bookings': (app) => app.extras,
      'POST /bookings': (app, { body }) => new Answer(201, app.insert(app.extras, body) && undefined),
    },
    reads: ['/bookings'],
    act: ({ call, either }) => call('POST', '/bookings', either({ task_id: 5, hours: 7 }, { task_id: 8, hours: 2 })),
  };

  expect(missesOf(habit)).toEqual([]);
});

test('a list is a thing in the name of a procedure that has another verb', () => {
  const lists = ['Garden', 'Kitchen', 'Travel'].map((name, index) => ({ id: index + 1, name }));
  const { model } = twinOf(
    recording()
      .post('/rpc/list.list', {}, lists)
      .post('/rpc/list.get', { id: 2 }, lists[1])
      .post('/rpc/list.delete', { id: 3 }, { ok: true }),
  );

  expect(Object.keys(model.types)).toEqual(['list']);
});

test('a child that no read showed afterwards is taken to be made under its parent', () => {
  const cards = ['Sow beans', 'Bake rye', 'Pack bags'].map((title, index) => ({
    id: index + 1,
    title,
    board_id: 1 + (index % 2),
  }));
  const boards = [1, 2].map((id) => ({
    id,
    name: `Board ${id}`,
    cards: cards.filter(({ board_id }) => board_id === id),
  }));
  const twin = twinOf(recording().get('/boards', boards).post('/boards/1/cards', { title: 'Mow lawn' }, { ok: true }));

  twin.post('/boards/2/cards', { title: 'Make jam' });
  expect(twin.get('/boards').body[1].cards).toEqual([cards[1], { id: 4, title: 'Make jam', board_id: 2 }]);
});
