import { authors, books } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { type Habit, inState, missesOf, type Row, STATES, totalEstimate } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

interface Page {
  items: Row[];
  number: number;
  size: number;
  pages: number;
  total: number;
}

function paged(envelope: (page: Page, app: any) => unknown): Habit {
  return {
    envelope(shown, query, app) {
      const [number, size] = [Number(query.page ?? 1), Number(query.size ?? 20)];
      const items = shown.slice((number - 1) * size, number * size);
      return envelope({ items, number, size, pages: Math.ceil(shown.length / size), total: shown.length }, app);
    },
    queries: [
      ['page=1&size=5', 'page=2&size=5', 'page=3&size=5'],
      ['page=2&size=4', 'page=1&size=6'],
    ],
  };
}

test('a pager has an item for each page, between the previous and the next', () => {
  const habit = paged(({ items, number, pages, total }) => {
    const item = (page: number, label: string) => ({
      url: page >= 1 && page <= pages ? `/tasks?page=${page}` : null,
      label,
      active: label === `${number}`,
    });
    const numbered = Array.from({ length: pages }, (_, index) => item(index + 1, `${index + 1}`));
    return { items, total, links: [item(number - 1, 'Previous'), ...numbered, item(number + 1, 'Next')] };
  });

  expect(missesOf(habit)).toEqual([]);
});

test('an envelope tells its first and last keys and how many remain, and brings the rows that they refer to', () => {
  const habit = paged(({ items, number, size, total }, { users }) => ({
    items,
    first_id: items[0]!.id,
    last_id: items.at(-1)!.id,
    remaining: Math.max(total - number * size, 0),
    users: users.filter(({ id }: Row) => items.some(({ assignee_id }) => assignee_id === id)),
  }));

  expect(missesOf(habit)).toEqual([]);
});

test.each([undefined, null])('an empty list may be %s, and a blank term may not be repeated', (none) => {
  const habit: Habit = {
    choose: (tasks, { q = '' }) => tasks.filter(({ title }) => title.includes(q)),
    envelope: (items, { q }) => ({ items: items.length > 0 ? items : none, total: items.length, q: q || undefined }),
    queries: [
      ['q=flour', 'q=none', 'q='],
      ['q=tea', 'q=nothing', 'q='],
    ],
  };

  expect(missesOf(habit)).toEqual([]);
});

test('one answer holds the rows of each state, and another the newest few beside counts', () => {
  const routes: Habit['routes'] = {
    'GET /board': ({ tasks }) => Object.fromEntries(STATES.map((state) => [state, inState(tasks, state)])),
    'GET /dashboard': ({ tasks, projects }) => ({ projects: projects.length, recent: tasks.toReversed().slice(0, 5) }),
  };

  expect(missesOf({ routes, reads: ['/board', '/dashboard'] })).toEqual([]);
});

test('the figures at an address below a row are of its children', () => {
  const routes: Habit['routes'] = {
    'GET /projects/*/stats': (app, { path: [id] }) => {
      const tasks = app.tasksOf({ id: Number(id) });
      return { total: tasks.length, closed: inState(tasks, 'closed').length, estimate: totalEstimate(tasks) };
    },
  };

  expect(missesOf({ routes, reads: ['/projects/1/stats', '/projects/2/stats'] })).toEqual([]);
});

test('a form brings every row to choose from, and asks whether a name is free', () => {
  const habit: Habit = {
    routes: {
      'GET /tasks/*/edit': ({ tasks, projects }, { path: [id] }) => ({
        data: tasks.find((task) => `${task.id}` === id),
        choices: projects,
      }),
      'GET /projects/check': ({ projects }, { query }) => ({ free: !projects.some(({ name }) => name === query.name) }),
    },
    act({ call, either }) {
      call('GET', either('/tasks/2/edit', '/tasks/5/edit'));
      for (const name of either(['Alps', 'Casa Verde'], ['Alps', 'Zed Works']))
        call('GET', `/projects/check?name=${name}`);
    },
  };

  expect(missesOf(habit)).toEqual([]);
});

test('a menu shows the rows of a type under other names, and a search box suggests their titles', () => {
  const habit: Habit = {
    routes: {
      'GET /menu': (app) =>
        app.projects.map((project) => ({ id: project.id, text: project.name, badge: app.tasksOf(project).length })),
      'GET /suggest': ({ tasks }, { query }) =>
        tasks.map(({ title }) => title).filter((title) => title.includes(query.term)),
    },
    reads: ['/menu'],
    act: ({ call, either }) =>
      either(['flour', 'oil'], ['tea']).forEach((term) => call('GET', `/suggest?term=${term}`)),
  };

  expect(missesOf(habit)).toEqual([]);
});

test('a link lacks the prefix that the application is mounted under, and puts its page last', () => {
  const rows = Array.from({ length: 9 }, (_, index) => ({ id: index + 1, title: `Volume ${index + 1}` }));
  const page = (number: number, size: number) => ({
    data: rows.slice(size * number - size, size * number),
    total: 9,
    next: size * number < 9 ? `/books?limit=${size}&page=${number + 1}` : null,
  });
  const twin = twinOf(
    recording()
      .get('/api/books', page(1, 5))
      .get('/api/books?page=2', page(2, 5))
      .get('/api/books?page=2&limit=2', page(2, 2)),
  );

  expect(twin.get('/api/books?page=2&limit=3').body).toEqual(page(2, 3));
});

test('a figure that comes boxed with its type goes by the name of its box', () => {
  const boxed = (value: number) => ({ $numberInt: String(value) });
  const twin = twinOf(
    recording().get('/books?limit=9&skip=0', { items: books, count: boxed(5), from: boxed(1), to: boxed(5) }),
  );

  expect(twin.get('/books?limit=2&skip=1').body).toMatchObject({ count: boxed(5), from: boxed(2), to: boxed(3) });
});

test('a link to the page itself may encode the star of a pattern', () => {
  const page = (query: string, items: object[]) => ({ items, self: `http://app.test/books?${query}` });
  const twin = twinOf(
    recording()
      .get('/books?limit=9', page('limit=9', books))
      .get('/books?title=Em*', page('title=Em%2A', books.slice(0, 1))),
  );

  expect(twin.get('/books?title=*un*').body.self).toBe('http://app.test/books?title=%2Aun%2A');
});

test.each([
  ['under a parent', '/authors/1/books?limit=2', '/authors/1/books'],
  ['with a filter', '/books?genre=novel&limit=2', '/books'],
])('a total %s moves with the writes, although only the first page was seen', (_, list, collection) => {
  const items = [books[0], books[2]];
  const sent = { title: 'Lady Susan', year: 1871, genre: 'novel', author_id: 1 };
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .get(list, { items, total: 13 })
      .post(collection, sent, { id: 20, ...sent })
      .get(list, { items, total: 14 }),
  );

  twin.post(collection, sent);
  twin.post(collection, { ...sent, title: 'The Watsons' });
  expect(twin.get(list)).toMatchObject({ body: { items, total: 15 }, source: 'guess' });
});
