import { recording } from '@rea/test-kit/recording';
import { find, type Habit, missesOf, pick, type Row } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

const renameTag: Pick<Habit, 'routes' | 'act'> = {
  routes: { 'PATCH /tags/*': (app, { path: [id], body }) => Object.assign(find(app.tags, id), body) },
  act: ({ call, either }) => call('PATCH', either('/tags/1', '/tags/3'), { name: either('pressing', 'natural') }),
};

test('a tag that shows when each task got it is still that tag', () => {
  const since = (task: Row, tag: Row) => `2025-03-${10 + task.id}T0${tag.id}:00:00.000Z`;
  const misses = missesOf({
    ...renameTag,
    task: (task, app) => ({
      tag_ids: undefined,
      tags: app.tagsOf(task).map((tag) => ({ ...tag, kind: 'label', tagged_at: since(task, tag) })),
    }),
  }) as any[];
  const withoutTimes = (body: unknown) => JSON.stringify(body).replace(/"tagged_at":"[^"]*"/g, '');

  // When a new tie was made is a guess.
  expect(misses.filter(({ doubt, wanted, given }) => !doubt || withoutTimes(wanted) !== withoutTimes(given))).toEqual(
    [],
  );
});

test.each<[string, Habit]>([
  [
    'its times are spelled otherwise than at its own address',
    {
      start: ({ projects }) =>
        projects.forEach((project) => (project.edited_at = `2025-03-1${project.id}T08:00:00.12345${project.id}Z`)),
      project: (_, { edited_at = null }) => ({ edited_at }),
      task(task, app) {
        const project = app.showProject(find(app.projects, task.project_id));
        return { project: { ...project, edited_at: project.edited_at?.replace('Z', '+00:00') ?? null } };
      },
    },
  ],
  [
    'it comes beside its key, and only with a switch of its name',
    {
      routes: {
        'GET /tasks/*': (app, { path: [id], query }) => {
          const task = find(app.tasks, id);
          return { ...task, project_detail: query.project_detail && find(app.projects, task.project_id) };
        },
      },
      act: ({ call, either }) => call('GET', `/tasks/${either(3, 6)}?project_detail=true`),
    },
  ],
  [
    'its counts come back with a form',
    {
      project: (tasks) => ({ _count: { tasks: tasks.length } }),
      routes: {
        'PUT /projects/*': (app, { path: [id], body }) =>
          app.showProject(Object.assign(find(app.projects, id), pick(body, 'name'))),
      },
      act: ({ call, either }) => call('PUT', '/projects/4', { name: either('Docks', 'Piers'), _count: { tasks: 2 } }),
    },
  ],
])('a related row is shown as it is now: %s', (_, habit) => {
  expect(missesOf(habit)).toEqual([]);
});

test('a sender who may be an agent or a customer does not make one type of the two', () => {
  const agents = ['Ada Marsh', 'Ben Okafor', 'Cleo Varga'].map((name, index) => ({
    id: index + 1,
    name,
    role: 'agent',
  }));
  const contacts = ['Mira Holt', 'Wes Calder', 'Ivo Reed', 'Uma Frost'].map((name, index) => ({
    id: index + 1,
    name,
    city: 'Graz',
  }));
  const senders = [
    ...agents.map((one) => ({ ...one, type: 'user' })),
    ...contacts.map((one) => ({ ...one, type: 'contact' })),
  ];
  const twin = twinOf(
    recording()
      .get(
        '/messages',
        senders.map((sender, index) => ({ id: index + 20, text: `Message ${index}`, sender })),
      )
      .get('/agents', agents)
      .get('/contacts', contacts)
      .patch('/contacts/1', { name: 'Mira Stone' }, { ...contacts[0], name: 'Mira Stone' }),
  );

  twin.patch('/contacts/2', { name: 'Wes Birch' });

  expect(twin.get('/agents').body).toEqual(agents);
  expect(twin.get('/contacts').body[1]).toEqual({ ...contacts[1], name: 'Wes Birch' });
});

test('the nodes of a drawing belong to the drawing, also where each repeats its id', () => {
  const node = (id: string, text: string) => ({ id, data: { id, text } });
  const graph = (...nodes: object[]) => ({ nodes, zoom: 1 });
  const flows = ['Intake', 'Triage'].map((name, index) => ({
    id: index + 1,
    name,
    graph: graph(node(`ask-x${index}k2p`, name)),
  }));
  const drawn = graph(node('ask-x0k2p', 'Hello'), node('say-q7m3z', 'Bye'));
  const twin = twinOf(
    recording()
      .get('/flows', flows)
      .patch('/flows/1', { graph: drawn }, { ...flows[0], graph: drawn }),
  );
  const redrawn = graph(node('ask-x1k2p', 'Sort it'), node('end-b5n8w', 'Done'));

  expect(twin.patch('/flows/2', { graph: redrawn })).toMatchObject({ source: 'state', body: { graph: redrawn } });
});

test('a member that only a stand-in for the root lacks is not lent to the places that never show it', () => {
  const folders = ['Sales', 'Stock', 'Staff'].map((name, index) => ({ id: index + 1, name, slug: name.toLowerCase() }));
  const cards = folders.map((folder) => ({ id: folder.id + 10, title: `${folder.name} report`, folder }));
  const story = recording().get('/folders/0', { id: 0, name: 'Root', slug: 'root' });
  for (const folder of folders) story.get(`/folders/${folder.id}`, { ...folder, can_write: true });

  expect(twinOf(story.get('/cards', cards)).get('/cards')).toMatchObject({ source: 'state', body: cards });
  expect(twinOf(story).get('/cards').body[0].folder).toEqual(folders[0]);
});

test('a member that a term brings to listed rows stays out of the embedded rows that came without it', () => {
  const folder = (id: number) => ({ id, name: ['Fiction', 'Science', 'Travel'][id - 1], color: `#a0b0c${id}` });
  const withRights = (id: number) => ({ ...folder(id), rights: id === 2 ? 'read' : 'write' });
  const note = (id: number, title: string, home: number) => ({ id, title, folder: folder(home) });
  const notes = [note(11, 'Birds', 1), note(12, 'Tides', 2), note(13, 'Reefs', 2)];
  const twin = twinOf(
    recording()
      .get('/folders', [1, 2, 3].map(folder))
      .get('/folders?include=rights', [1, 2, 3].map(withRights))
      .get('/notes', notes)
      .get('/notes/11?include=rights', { ...notes[0], rights: 'write' })
      .get('/notes/12?include=rights', { ...notes[1], rights: 'read' }),
  );

  expect(twin.get('/notes/13?include=rights').body.folder).toEqual(folder(2));
  expect(twin.get('/folders?include=rights').body).toEqual([1, 2, 3].map(withRights));
});
