// Recordings that only look like a habit which the learner knows.
import { recording } from '@rea/test-kit/recording';
import { twinOf, type Served } from '@rea/test-kit/twin';

const ok = { ok: true };
const titles = ['Sow beans', 'Bake rye', 'Pack bags', 'Mow lawn', 'Fix gate', 'Call vet', 'Dig pond', 'Oil saw'];
const named = (...names: string[]) => names.map((name, index) => ({ id: index + 1, name }));
const shows = ({ body }: Served, wanted: unknown) => expect(body).toEqual(wanted);

test('a filtered list after a bulk update does not show that the other rows are gone', () => {
  const rows = titles
    .slice(0, 7)
    .map((title, index) => ({ id: index + 1, title, status: 'open', project_id: index < 4 ? 1 : 2 }));
  const done = (row: any) => ({ ...row, status: 'done' });
  const twin = twinOf(
    recording()
      .get('/projects', named('Garden', 'Kitchen'))
      .get('/projects/2/tasks', rows.slice(4))
      .get('/projects/1/tasks', rows.slice(0, 4))
      .patch(
        '/projects/1/tasks',
        [
          { id: 1, status: 'done' },
          { id: 2, status: 'done' },
        ],
        ok,
      )
      .get('/projects/1/tasks?status=done', rows.slice(0, 2).map(done)),
  );
  twin.patch('/projects/2/tasks', [{ id: 5, status: 'done' }]);
  shows(twin.get('/projects/2/tasks'), [done(rows[4]), rows[5], rows[6]]);
});

test.each(['post', 'query', 'archive'])(
  'a row that another write removed (%s) was not removed by a bulk update',
  (how) => {
    const rows = titles.slice(0, 4).map((title, index) => ({ id: index + 1, title, hours: index + 10 }));
    const story = recording().get('/tasks', rows);
    if (how === 'post') story.post('/tasks/4/delete', {}, ok);
    else if (how === 'query') story.delete('/tasks?id=4', ok);
    else story.post('/tasks/4/archive', {}, ok);
    const twin = twinOf(
      story
        .patch(
          '/tasks',
          [1, 2, 3].map((id) => ({ id, hours: id + 20 })),
          ok,
        )
        .get(
          '/tasks',
          rows.slice(0, 3).map((row) => ({ ...row, hours: row.id + 20 })),
        ),
    );
    twin.patch('/tasks', [{ id: 2, hours: 7 }]);
    shows(twin.get('/tasks'), [rows[0], { ...rows[1], hours: 7 }, rows[2], rows[3]]);
  },
);

test.each(['query', 'body'])(
  'a list that is saved whole for the parent in its %s leaves the rows of other parents',
  (how) => {
    const rows = titles.slice(0, 6).map((title, index) => ({ id: index + 1, title, recipe_id: index < 3 ? 1 : 2 }));
    const args = (id: number, steps: any[]) =>
      (how === 'query' ? [`/steps?recipe_id=${id}`, steps] : ['/steps', { recipe_id: id, steps }]) as [string, unknown];
    const now = [{ ...rows[0], title: 'Stir well' }, rows[2]];
    const twin = twinOf(
      recording()
        .get('/recipes', named('Bread', 'Rice'))
        .get('/steps?recipe_id=2', rows.slice(3))
        .get('/steps?recipe_id=1', rows.slice(0, 3))
        .put(...args(1, now), ok)
        .get('/steps?recipe_id=1', now)
        .get('/steps?recipe_id=2', rows.slice(3)),
    );
    twin.put(...args(2, [rows[3], rows[4]]));
    shows(twin.get('/steps?recipe_id=1'), rows.slice(0, 3));
  },
);

test('users outlive a team that listed them', () => {
  const users = named('Ada Lind', 'Ben Roth', 'Eva Moss', 'Ivo Park').map((row) => ({ ...row, id: row.id + 10 }));
  const teams = (...lists: number[][]) =>
    lists.map((member_ids, index) => ({
      id: index + 1,
      name: ['Red', 'Blue', 'Green'][index],
      members: member_ids.map((id) => users[id - 11]),
    }));
  const twin = twinOf(
    recording()
      .get('/users', users)
      .get('/teams', teams([11, 12], [13, 14], []))
      .post('/users/12/move', { team_id: 2 }, ok)
      .get('/teams', teams([11], [12, 13, 14], []))
      .delete('/teams/3')
      .get('/teams', teams([11], [12, 13, 14])),
  );
  twin.delete('/teams/1');
  shows(twin.get('/users'), users);
});

test('a list that leaves out the parent of every row does not make roots of them', () => {
  const rows = titles.slice(0, 6).map((title, index) => ({ id: index + 1, title }));
  const full = (index: number, parent_id: number) => ({
    ...rows[index],
    body: `About ${rows[index].title} at length`,
    parent_id,
  });
  const twin = twinOf(
    recording()
      .get('/pages', rows)
      .patch('/pages/5', { title: 'Fix door' }, { ...full(4, 1), title: 'Fix door' })
      .get('/pages/3', full(2, 1))
      .get('/pages/4', full(3, 2)),
  );
  twin.patch('/pages/3', { title: 'Pack tent' });
  shows(twin.get('/pages/3'), { ...full(2, 1), title: 'Pack tent' });
  shows(twin.get('/pages/4'), full(3, 2));
});

test('an action may be called constructor', () => {
  const drivers = named('Ada Lind', 'Ben Roth', 'Eva Moss');
  const twin = twinOf(
    recording().get('/drivers', drivers).post('/drivers/1/constructor', {}, drivers[0]).get('/drivers', drivers),
  );
  shows(twin.get('/drivers'), drivers);
});

test('two tables that tie the same two types stay apart', () => {
  const likes = [
    [1, 1],
    [2, 1],
    [2, 3],
  ].map(([user_id, post_id], index) => ({ id: index + 1, user_id, post_id }));
  const marks = [
    [1, 2],
    [3, 3],
  ].map(([user_id, post_id], index) => ({ id: index + 101, user_id, post_id }));
  const made = { id: 4, user_id: 3, post_id: 2 };
  const twin = twinOf(
    recording()
      .get('/users', named('Ada', 'Ben', 'Eva'))
      .get(
        '/posts',
        titles.slice(0, 3).map((title, index) => ({ id: index + 1, title })),
      )
      .get('/likes', likes)
      .get('/bookmarks', marks)
      .post('/likes', { user_id: 3, post_id: 2 }, made)
      .get('/likes', [...likes, made]),
  );
  twin.post('/likes', { user_id: 1, post_id: 3 });
  shows(twin.get('/likes'), [...likes, { id: 4, user_id: 1, post_id: 3 }]);
  shows(twin.get('/bookmarks'), marks);
});

test('a row of two ids that calls go on to name is no receipt of a tie', () => {
  const order = (id: number, customer_id: number, product_id: number, quantity: number, status = 'new') => ({
    id,
    customer_id,
    product_id,
    quantity,
    status,
  });
  const twin = twinOf(
    recording()
      .get('/customers', named('Ada', 'Ben', 'Eva'))
      .get('/products', named('Rye', 'Oats', 'Figs'))
      .post('/orders', { customer_id: 1, product_id: 2, quantity: 5 }, order(41, 1, 2, 5))
      .post('/orders', { customer_id: 2, product_id: 3, quantity: 7 }, order(42, 2, 3, 7))
      .post('/orders/41/cancel', {}, order(41, 1, 2, 5, 'cancelled')),
  );
  shows(twin.post('/orders', { customer_id: 3, product_id: 1, quantity: 9 }), order(41, 3, 1, 9));
  shows(twin.post('/orders', { customer_id: 2, product_id: 1, quantity: 4 }), order(42, 2, 1, 4));
  shows(twin.post('/orders/42/cancel', {}), order(42, 2, 1, 4, 'cancelled'));
});

test('items that list texts under the same name are no tree', () => {
  const holders = [1, 2].map((id) => ({
    id,
    name: `Menu ${id}`,
    items: [1, 2].map((place) => ({
      id: id * 10 + place,
      name: titles[id * 2 + place],
      price: id + place,
      items: place === 1 ? ['salt', 'oil'] : ['rye'],
    })),
  }));
  const made = { id: 3, name: 'Brunch', items: [] };
  const twin = twinOf(
    recording()
      .get('/menus', holders)
      .post('/menus', { name: 'Brunch' }, made)
      .get('/menus', [...holders, made]),
  );
  twin.post('/menus', { name: 'Supper' });
  shows(twin.get('/menus'), [...holders, { ...made, name: 'Supper' }]);
});

test('a parent may store the id of one child that it is sent', () => {
  const questions = titles
    .slice(0, 3)
    .map((title, index) => ({ id: index + 1, title, status: 'open', accepted_answer_id: null as number | null }));
  const answers = titles
    .slice(3)
    .map((text, index) => ({ id: index + 11, text, question_id: 1 + (index % 3), accepted: false }));
  const solved = (index: number, id: number) => ({ ...questions[index], status: 'solved', accepted_answer_id: id });
  const twin = twinOf(
    recording()
      .get('/questions', questions)
      .get('/answers', answers)
      .post('/questions/1/accept', { answer_id: 14 }, solved(0, 14))
      .get('/questions', questions.with(0, solved(0, 14)))
      .get('/answers', answers.with(3, { ...answers[3], accepted: true })),
  );
  expect(twin.post('/questions/2/accept', { answer_id: 12 }).body.accepted_answer_id).toBe(12);
  shows(twin.get('/answers'), answers.with(1, { ...answers[1], accepted: true }));
});

test('a change to the row that was first already says nothing of the order', () => {
  const tasks = (urgent: number) =>
    [4, 1, 5, 2, 3].map((id) => ({ id, title: titles[id - 1], note: id === urgent ? 'Urgent now' : 'none' }));
  const twin = twinOf(
    recording().get('/tasks', tasks(0)).patch(`/tasks/4`, { note: 'Urgent now' }, tasks(4)[0]).get('/tasks', tasks(4)),
  );
  twin.patch('/tasks/2', { note: 'Urgent now' });
  shows(twin.get('/tasks'), tasks(2));
});

test('a row is deleted, whatever state the answer shows, where a later list of that state lacks it', () => {
  const rows = ['active', 'active', 'cancelled', 'active', 'active'].map((status, index) => ({
    id: index + 1,
    title: titles[index],
    status,
  }));
  const twin = twinOf(
    recording()
      .get('/bookings', rows)
      .delete('/bookings/2', { ...rows[1], status: 'cancelled' })
      .get('/bookings', rows.toSpliced(1, 1)),
  );
  twin.delete('/bookings/4');
  shows(twin.get('/bookings'), rows.toSpliced(3, 1));
});

test('rows below another that count on by themselves are of a type of their own', () => {
  const categories = named('Bread', 'Fruit', 'Tea');
  const below = named('Rye', 'Spelt', 'Figs').map((row) => ({ ...row, id: row.id + 20 }));
  const twin = twinOf(
    recording()
      .get('/categories', categories)
      .get('/categories/1/subcategories', below.slice(0, 2))
      .get('/categories/2/subcategories', below.slice(2))
      .post('/categories', { name: 'Nuts' }, { id: 4, name: 'Nuts' })
      .post('/categories/2/subcategories', { name: 'Pears' }, { id: 24, name: 'Pears' })
      .get('/categories', [...categories, { id: 4, name: 'Nuts' }]),
  );
  twin.post('/categories/1/subcategories', { name: 'Oats' });
  twin.post('/categories', { name: 'Milk' });
  shows(twin.get('/categories'), [...categories, { id: 4, name: 'Milk' }]);
  shows(twin.get('/categories/1/subcategories'), [...below.slice(0, 2), { id: 24, name: 'Oats' }]);
});

test('like sections of a document are no rows because another collection has one of their names', () => {
  const settings = (email: boolean, push: boolean) => ({
    email: { enabled: email, digest: 'daily' },
    sms: { enabled: false, digest: 'never' },
    push: { enabled: push, digest: 'weekly' },
  });
  const twin = twinOf(
    recording()
      .get('/settings', settings(true, true))
      .patch('/settings', { email: { enabled: false } }, settings(false, true))
      .get('/settings', settings(false, true))
      .get('/channels', [
        { id: 1, name: 'slack' },
        { id: 2, name: 'pager' },
      ])
      .post('/channels', { name: 'email' }, { id: 3, name: 'email' }),
  );
  twin.patch('/settings', { push: { enabled: false } });
  shows(twin.get('/settings'), settings(true, false));
});

test.each([{}, { steps: null }, { step: [{ id: 4 }] }, undefined])(
  'a request without its list deletes nothing: %j',
  (body) => {
    const rows = titles.slice(0, 4).map((title, index) => ({ id: index + 1, title }));
    const now = [{ id: 1, title: 'Stir well' }, rows[2]];
    const twin = twinOf(recording().get('/steps', rows).put('/steps', { steps: now }, ok).get('/steps', now));
    twin.put('/steps', body);
    shows(twin.get('/steps'), rows);
  },
);

test('a short page after a bulk update does not show that the other rows are gone', () => {
  const rows = titles.map((title, index) => ({ id: index + 1, title, status: 'open', project_id: index < 5 ? 1 : 2 }));
  const done = (row: any) => ({ ...row, status: 'done' });
  const twin = twinOf(
    recording()
      .get('/projects', named('Garden', 'Kitchen'))
      .get('/projects/2/tasks', rows.slice(5))
      .get('/projects/1/tasks', rows.slice(0, 5))
      .patch(
        '/projects/1/tasks',
        [
          { id: 1, status: 'done' },
          { id: 2, status: 'done' },
        ],
        ok,
      )
      .get('/projects/1/tasks?limit=2', rows.slice(0, 2).map(done)),
  );
  twin.patch('/projects/2/tasks', [{ id: 6, status: 'done' }]);
  shows(twin.get('/projects/2/tasks'), [done(rows[5]), rows[6], rows[7]]);
});

test('a label made for one task outlives it', () => {
  const labels = named('rust', 'baking', 'travel', 'garden').map((row) => ({ ...row, id: row.id + 10 }));
  const posts = (...lists: number[][]) =>
    lists.map((ids, index) => ({ id: index + 1, title: titles[index], labels: ids.map((id) => labels[id]) }));
  const twin = twinOf(
    recording()
      .get('/labels', labels.slice(0, 3))
      .get('/tasks', posts([0], [1], [2], []))
      .post('/labels', { name: 'garden', task_id: 1 }, labels[3])
      .get('/tasks', posts([0, 3], [1], [2], []))
      .delete('/tasks/4')
      .get('/tasks', posts([0, 3], [1], [2]))
      .get('/labels', labels),
  );
  twin.delete('/tasks/2');
  shows(twin.get('/labels'), labels.slice(0, 3));
});

test.each([
  ['likes', 'bookmarks'],
  ['watchers', 'assignments'],
])('%s and %s stay apart although their ids are random', (one, other) => {
  const id = (made: number) => `6b372eb19660d1212ab3de${(((made * 37) % 200) + 16).toString(16)}`;
  const likes = [
    [1, 1],
    [2, 1],
    [2, 3],
  ].map(([user_id, post_id], index) => ({ id: id(index), user_id, post_id }));
  const marks = [
    [1, 2],
    [3, 3],
  ].map(([user_id, post_id], index) => ({ id: id(index + 10), user_id, post_id }));
  const made = { id: id(30), user_id: 3, post_id: 2 };
  const twin = twinOf(
    recording()
      .get('/users', named('Ada', 'Ben', 'Eva'))
      .get(
        '/posts',
        titles.slice(0, 3).map((title, index) => ({ id: index + 1, title })),
      )
      .get(`/${one}`, likes)
      .get(`/${other}`, marks)
      .post(`/${one}`, { user_id: 3, post_id: 2 }, made)
      .get(`/${one}`, [...likes, made]),
  );
  twin.post(`/${one}`, { user_id: 1, post_id: 3 });
  shows(twin.get(`/${other}`), marks);
});

test('items that have an empty list of the same name are no tree', () => {
  const holders = [1, 2].map((id) => ({
    id,
    name: `List ${id}`,
    owner: 'ada',
    items: [1, 2].map((place) => ({ id: id * 10 + place, title: titles[id * 2 + place], done: false, items: [] })),
  }));
  const made = { id: 3, name: 'Brunch', owner: 'ada', items: [] };
  const twin = twinOf(
    recording()
      .get('/lists', holders)
      .post('/lists', { name: 'Brunch' }, made)
      .get('/lists', [...holders, made]),
  );
  twin.post('/lists', { name: 'Supper' });
  shows(twin.get('/lists'), [...holders, { ...made, name: 'Supper' }]);
});
