import { books, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { Answer, type Habit, missesOf, STATES } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

const refusal = (member: string, text: string) => new Answer(422, { errors: { [member]: text } });

test('a value is refused for its size, its length or its choice, and not only when it is the recorded one', () => {
  const habit: Habit = {
    routes: {
      'PUT /tasks/*': (app, { path: [id], body }) => {
        if (body.estimate < 0) return refusal('estimate', 'must be positive');
        if (body.title.length > 40) return refusal('title', 'is too long (at most 40 characters)');
        return STATES.includes(body.status) ? app.changeTask(id, body) : refusal('status', 'is not in the list');
      },
    },
    act({ call, either }) {
      const put = (fields: object) =>
        call('PUT', '/tasks/1', { title: 'Oats', estimate: 3, status: 'open', ...fields });
      put({ title: either('Oats', 'x'.repeat(40)) });
      put({ estimate: either(-1, -5) });
      put({ title: 'x'.repeat(either(50, 41)) });
      put({ status: either('bogus', 'other') });
    },
  };

  expect(missesOf(habit)).toEqual([]);
});

test('an address is refused for its form, and a name for being taken in another case', () => {
  const habit: Habit = {
    routes: {
      'POST /users': (app, { body }) => {
        if (!body.email.includes('@')) return refusal('email', 'is not valid');
        return app.users.some(({ name }) => name === body.name.toLowerCase())
          ? refusal('name', 'exists')
          : new Answer(201, app.insert(app.users, body));
      },
    },
    reads: ['/users'],
    act({ call, either }) {
      call(
        'POST',
        '/users',
        either({ name: 'nia', email: 'nia@example.com' }, { name: 'raj', email: 'raj@example.com' }),
      );
      call('POST', '/users', either({ name: 'kai', email: 'kai' }, { name: 'lea', email: 'lea.example.com' }));
      call('POST', '/users', either({ name: 'Ada', email: 'a@example.com' }, { name: 'BEN', email: 'b@example.com' }));
    },
  };

  expect(missesOf(habit)).toEqual([]);
});

test('a choice that the refusal names is taken, though no row holds it', () => {
  const refusal = { error: "genre must be one of 'novel', 'fantasy', 'poetry'" };
  const twin = twinOf(
    library()
      .patch('/books/1', { genre: 'fantasy' }, { ...books[0], genre: 'fantasy' })
      .patch('/books/1', { genre: 'soup' }, refusal, { status: 400 }),
  );

  expect(twin.patch('/books/2', { genre: 'poetry' }).status).toBe(200);
  expect(twin.patch('/books/2', { genre: 'stew' }).status).toBe(400);
});

test('a list that must hold something is refused when it is empty', () => {
  const refusal = { message: 'tags should have at least 1 items' };
  const first = { id: 1, title: 'Bread', tags: ['baking'] };
  const twin = twinOf(
    recording()
      .get('/notes', [])
      .post('/notes', { title: 'Bread', tags: ['baking'] }, first, { status: 201 })
      .post('/notes', { title: 'Jam', tags: [] }, refusal, { status: 422 })
      .get('/notes', [first]),
  );
  expect(twin.post('/notes', { title: 'Soup', tags: [] })).toMatchObject({ status: 422, body: refusal });
  expect(twin.post('/notes', { title: 'Soup', tags: ['lunch'] }).status).toBe(201);
});

test('a bound may be on a member inside an object, and a name that repeats is no choice', () => {
  const refusal = { message: 'The name "mailer" is fine, but spec.replicas must be at least 0' };
  const services = [1, 2, 3, 4, 5, 6].map((id) => ({
    id,
    name: id % 2 ? 'basket' : 'search',
    spec: { replicas: id, ports: [{ number: 80 }], [`zone${id}`]: true },
  }));
  const made = { id: 7, name: 'basket', spec: { replicas: 2 } };
  const twin = twinOf(
    recording()
      .get('/services', services)
      .post('/services', { name: 'basket', spec: made.spec }, made, { status: 201 })
      .post('/services', { name: 'mailer', spec: { replicas: -5 } }, refusal, { status: 422 })
      .get('/services', [...services, made]),
  );
  const statusOf = (name: string, replicas: number) => twin.post('/services', { name, spec: { replicas } }).status;
  expect([statusOf('reviews', 1), statusOf('basket', -1)]).toEqual([201, 422]);
});
