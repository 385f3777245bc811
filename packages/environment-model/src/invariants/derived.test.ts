import { createHash } from 'node:crypto';
import { authors } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { find, type Habit, missesOf } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

test.each<[string, Habit['task']]>([
  [
    'a text cut short, and its words counted',
    ({ notes }) => ({
      excerpt: notes.length > 30 ? `${notes.slice(0, 30)}...` : notes,
      word_count: notes.split(' ').filter(Boolean).length,
    }),
  ],
  [
    'a text that is made only from one that is there',
    ({ notes, title }) => ({
      notes_html: notes && `<p>${notes}</p>`,
      label: notes || title,
      search_text: `${title} ${notes}`.toLowerCase(),
    }),
  ],
  [
    'the names of the rows that it refers to',
    (task, app) => ({
      tag_names: app.tagsOf(task).map(({ name }) => name),
      caption: app
        .tagsOf(task)
        .map(({ name }) => name)
        .join(', '),
    }),
  ],
  [
    'a number at a rate, and whether it is past a bound',
    ({ estimate }) => ({ cost: estimate * 75, big: estimate >= 8 }),
  ],
  [
    'a date that is spelled for people, and an id in base64',
    ({ id, due }) => ({
      due_text: due && due.split('-').reverse().join('/'),
      cursor: btoa(`Task:${id}`),
    }),
  ],
  [
    'custom fields',
    ({ estimate, priority }) => ({
      custom_fields: [
        { name: 'Estimate', value: String(estimate) },
        { name: 'Priority', value: priority },
      ],
    }),
  ],
])('a row shows %s', (_, task) => {
  expect(missesOf({ task })).toEqual([]);
});

test('a time moves only when its state does, and another is set only once', () => {
  const stamped: Habit = {
    made: (task, app) =>
      Object.assign(task, { status_changed_at: app.now(), started_at: task.status === 'open' ? null : app.now() }),
    changed(task, before, app) {
      if (task.status !== before.status) task.status_changed_at = app.now();
      task.started_at = task.status === 'open' ? null : (task.started_at ?? app.now());
    },
  };

  expect(missesOf(stamped)).toEqual([]);
});

test('a path and a depth follow down a tree', () => {
  const line = (folders: any[], { parent_id, name }: any): string[] => [
    ...(parent_id ? line(folders, find(folders, parent_id)) : []),
    name,
  ];
  const shown = (folders: any[], folder: any) => ({
    ...folder,
    path: line(folders, folder).join('/'),
    depth: line(folders, folder).length - 1,
  });
  const tree: Habit = {
    start: (app) =>
      [null, 1, 2, 1, null, 5].forEach((parent_id, index) =>
        app.insert(app.extras, { name: `Shelf ${'ABCDEF'[index]}`, parent_id }),
      ),
    routes: {
      'GET /folders': ({ extras }) => extras.map((folder) => shown(extras, folder)),
      'POST /folders': (app, { body }) => shown(app.extras, app.insert(app.extras, body)),
      'PATCH /folders/*': ({ extras }, { path: [id], body }) => shown(extras, Object.assign(find(extras, id), body)),
    },
    reads: ['/folders'],
    act({ call, either }) {
      call('POST', '/folders', either({ name: 'Oats', parent_id: 3 }, { name: 'Barley', parent_id: 4 }));
      call('PATCH', either('/folders/2', '/folders/1'), { name: either('Grain', 'Food') });
    },
  };

  expect(missesOf(tree)).toEqual([]);
});

test('a flag that one row gets is lost by the others', () => {
  const habit: Habit = {
    start: ({ projects }) => (projects[0]!.is_default = true),
    project: (_, { is_default = false }) => ({ is_default }),
    routes: {
      'POST /projects/*/prefer': (app, { path: [id] }) => {
        for (const project of app.projects) project.is_default = String(project.id) === id;
        return app.showProject(find(app.projects, id));
      },
    },
    act: ({ call, either }) => call('POST', either('/projects/2/prefer', '/projects/3/prefer')),
  };

  expect(missesOf(habit)).toEqual([]);
});

test("a file's name and folder are pieces of its path", () => {
  const file = (id: number, path: string) => ({
    id,
    path,
    name: path.split('/').at(-1),
    folder: path.split('/').slice(0, -1).join('/'),
  });
  const twin = twinOf(
    recording()
      .get('/files', [file(1, 'notes/rye.txt'), file(2, 'notes/old/oat.txt'), file(3, 'bills/may.pdf')])
      .post('/files', { path: 'bills/june.pdf' }, file(4, 'bills/june.pdf')),
  );

  expect(twin.post('/files', { path: 'maps/north/mill.png' }).body).toEqual(file(4, 'maps/north/mill.png'));
});

test('a name may be a title with underscores for its spaces', () => {
  const page = (id: number, title: string) => ({ id, title, page_key: title.replaceAll(' ', '_') });
  const twin = twinOf(
    recording()
      .get('/pages', [page(1, 'Main Page'), page(2, 'Rye Bread'), page(3, 'List of Mills')])
      .post('/pages', { title: 'Sour Dough' }, page(4, 'Sour Dough')),
  );

  expect(twin.post('/pages', { title: 'Oats & Barley' }).body).toEqual(page(4, 'Oats & Barley'));
});

test("a member that is named for its parent's follows it, although only one parent's rows were seen", () => {
  const shown = (id: number, title: string) => ({ id, title, author_id: 1, author_name: 'Jane Austen' });
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .get('/authors/1/books', [shown(1, 'Emma'), shown(2, 'Persuasion')])
      .post('/authors/1/books', { title: 'Sanditon' }, shown(3, 'Sanditon')),
  );

  expect(twin.post('/authors/2/books', { title: 'Dune' }).body.author_name).toBe('Frank Herbert');
});

test('a member is made of one that only the opened rows showed', () => {
  const member = (id: number, name: string) => ({
    id,
    name,
    email: `${name.toLowerCase()}@example.com`,
    avatar: `/avatars/${createHash('md5').update(`${name.toLowerCase()}@example.com`).digest('hex')}.png`,
  });
  const members = ['Editor', 'Owner', 'Guest', 'Clerk', 'Buyer', 'Cook'].map((name, index) => member(index + 1, name));
  const listed = members.map(({ email: _, ...rest }) => rest);
  const [driver, porter] = [member(7, 'Driver'), member(7, 'Porter')];
  const twin = twinOf(
    recording()
      .get('/members', listed)
      .get('/members/1', members[0])
      .get('/members/2', members[1])
      .post('/members', { name: driver.name, email: driver.email }, { id: 7 })
      .get('/members/7', driver)
      .patch('/members/2', { name: 'Keeper' }, { id: 2 })
      .get('/members/2', { ...members[1], name: 'Keeper' }),
  );

  twin.post('/members', { name: porter.name, email: porter.email });
  expect(twin.get('/members/7').body).toEqual(porter);
  twin.patch('/members/5', { name: 'Seller' });
  expect(twin.get('/members').body[4]).toEqual({ ...listed[4], name: 'Seller' });
});
