import { authors, books, booksWithIds } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test("the items of a row's inner list are not shared with another row's of the same id", () => {
  const board = (id: number, title: string) => ({ id, name: `Board ${id}`, panels: [{ id: 1, title }] });
  const twin = twinOf(
    recording()
      .get('/boards', [board(1, 'Orders'), board(2, 'Stock')])
      .get('/boards/1', board(1, 'Orders')),
  );

  expect(twin.get('/boards/2').body).toEqual(board(2, 'Stock'));
});

test('an answer that only repeats the query adds no row', () => {
  const twin = twinOf(recording().get('/authors', authors).get('/authors/new?name=Jane+copy', { name: 'Jane copy' }));

  expect(twin.get('/authors')).toMatchObject({ source: 'state', body: authors });
});

test('a write that sends a whole collection replaces it', () => {
  const node = (id: string, name: string) => ({ id, type: 'inject', name });
  const [a, b, c] = [
    node('a1b2c3d4e5f60718', 'Tick'),
    node('b1b2c3d4e5f60719', 'Log'),
    node('c1b2c3d4e5f60710', 'Mail'),
  ];
  const twin = twinOf(
    recording()
      .get('/flows', { flows: [a, b], rev: '9f2c4e6a8b0d1f3e' })
      .post('/flows', { flows: [a, c], rev: '9f2c4e6a8b0d1f3e' }, { rev: '1a2b3c4d5e6f7a8b' })
      .get('/flows', { flows: [a, c], rev: '1a2b3c4d5e6f7a8b' }),
  );

  const sent = [{ ...b, name: 'Print' }, node('d1b2c3d4e5f60711', 'Sleep')];
  const { rev } = twin.post('/flows', { flows: sent, rev: '9f2c4e6a8b0d1f3e' }).body;
  expect(twin.get('/flows').body).toEqual({ flows: sent, rev });
});

test('rows that are keyed by ids which they do not hold', () => {
  const [a, b, c] = ['-Nx4Kq8ZpT2vB7mYc1dE', '-Nx4Kq9AbC3wD8nZe2fG', '-Nx4KqAHiJ4xK9oAg3hI'];
  const twin = twinOf(
    recording()
      .get('/todos.json', { [a]: { text: 'Sweep', done: false }, [b]: { text: 'Dust', done: true } })
      .post('/todos.json', { text: 'Mop', done: false }, { name: c })
      .patch(`/todos/${a}.json`, { done: true }, { done: true })
      .delete(`/todos/${b}.json`, null)
      .get('/todos.json', { [a]: { text: 'Sweep', done: true }, [c]: { text: 'Mop', done: false } }),
  );

  const { name } = twin.post('/todos.json', { text: 'Wax', done: false }).body;
  twin.patch(`/todos/${b}.json`, { done: false });
  twin.delete(`/todos/${a}.json`);
  expect(twin.get('/todos.json').body).toEqual({
    [b]: { text: 'Dust', done: false },
    [name]: { text: 'Wax', done: false },
  });
});

test('hits wrap their documents, beside a total in an object', () => {
  const hit = ({ id, ...source }: (typeof books)[number]) => ({
    _index: 'books',
    _id: String(id),
    _score: 1,
    _source: source,
  });
  const hits = (...ids: number[]) => ({
    took: ids.length,
    hits: { total: { value: ids.length, relation: 'eq' }, hits: booksWithIds(...ids).map(hit) },
  });
  const twin = twinOf(
    recording()
      .post('/books/_search', { query: { match_all: {} } }, hits(1, 2, 3, 4, 5))
      .post('/books/_search', { query: { bool: { filter: [{ term: { genre: 'fantasy' } }] } } }, hits(2, 4))
      .post('/books/_search', { query: { range: { year: { gte: 1900 } } } }, hits(2, 4, 5))
      .delete('/books/_doc/5', { _index: 'books', _id: '5', result: 'deleted' })
      .post('/books/_search', { query: { match_all: {} } }, hits(1, 2, 3, 4)),
  );

  twin.delete('/books/_doc/1');
  expect(
    twin.post('/books/_search', { query: { bool: { filter: [{ term: { genre: 'novel' } }] } } }).body.hits,
  ).toEqual(hits(3, 5).hits);
  expect(twin.post('/books/_search', { query: { range: { year: { gte: 1950 } } } }).body.hits).toEqual(hits(2, 4).hits);
});

test("a team's members are added by a body, and listed as rows of a link", () => {
  const member = (userId: number) => ({ teamId: 1, userId, name: authors[userId - 1]!.name, permission: 0 });
  const team = (memberCount: number) => ({ id: 1, name: 'Classics', memberCount });
  const twin = twinOf(
    recording()
      .get('/users', authors)
      .get('/teams', [team(1), { id: 2, name: 'Modern', memberCount: 0 }])
      .get('/teams/1/members', [member(1)])
      .get('/teams/2/members', [])
      .post('/teams/1/members', { userId: 2 }, { message: 'Member added' })
      .get('/teams/1/members', [member(1), member(2)])
      .delete('/teams/1/members/1', { message: 'Member removed' })
      .get('/teams/1/members', [member(2)]),
  );

  twin.post('/teams/2/members', { userId: 1 });
  twin.post('/teams/2/members', { userId: 3 });
  twin.delete('/teams/2/members/1');
  expect(twin.get('/teams/2/members').body).toEqual([{ ...member(3), teamId: 2 }]);
  expect(twin.get('/teams/1/members').body).toEqual([member(1)]);
});

test('objects under namespaces, with their names in a header', () => {
  const map = (namespace: string, name: string, uid: string, colour: string) => ({
    metadata: { name, namespace, uid: `${uid}0000000-1111-4222-8333-444444444444`, labels: { app: name } },
    data: { colour },
  });
  const [a, b, c] = [map('dev', 'web', 'a', 'red'), map('dev', 'jobs', 'b', 'blue'), map('live', 'web', 'c', 'green')];
  const at = (namespace: string) => `/api/v1/namespaces/${namespace}/configmaps`;
  const twin = twinOf(
    recording()
      .get('/api/v1/namespaces', {
        kind: 'NamespaceList',
        items: ['dev', 'live'].map((name, n) => ({
          metadata: { name, uid: `${n}e000000-1111-4222-8333-444444444444` },
        })),
      })
      .get(at('dev'), { kind: 'ConfigMapList', items: [b, a] })
      .get(at('live'), { kind: 'ConfigMapList', items: [c] })
      .get(`${at('dev')}/web`, { kind: 'ConfigMap', ...a })
      .get(`${at('dev')}?labelSelector=app%3Djobs`, { kind: 'ConfigMapList', items: [b] })
      .delete(`${at('dev')}/jobs`, { kind: 'Status', status: 'Success' })
      .get(at('dev'), { kind: 'ConfigMapList', items: [a] }),
  );

  expect(twin.get(`${at('live')}/web`).body).toEqual({ kind: 'ConfigMap', ...c });
  expect(twin.get(`${at('dev')}?labelSelector=app%3Dweb`).body.items).toEqual([a]);
  twin.delete(`${at('live')}/web`);
  expect([twin.get(at('live')).body.items, twin.get(at('dev')).body.items]).toEqual([[], [b, a]]);
});

test('the id of a call is no key, and is new in each answer', () => {
  const answer = (call: number, data: object) => ({ request_id: `4d525a7d-145e-4647-821d-fa6762c9650${call}`, data });
  const twin = twinOf(recording().get('/books', answer(1, books)).get('/books/1', answer(2, books[0]!)));
  const { body, source } = twin.get('/books/2');

  expect([source, body.data]).toEqual(['state', books[1]]);
  expect(body.request_id).not.toMatch(/^4d525a7d/);
});

test('a row that a list gives under its id is the one that its own address gives without it', () => {
  const [a, b, c] = [
    'b325b4f6-f6cf-4cbf-9cd3-7d59d7ae1239',
    '8dff6334-1d1b-4e93-a577-672c7bbd68c7',
    'd8773b57-1c2a-47c0-bd6b-82869cab68fe',
  ];
  const mark = (name: string, depth: number) => ({ name, depth, source: 'chart' });
  const twin = twinOf(
    recording()
      .get('/marks', { [a]: mark('Seal rock', 3), [b]: mark('Fuel dock', 5) })
      .get(`/marks/${a}`, mark('Seal rock', 3))
      .post('/marks', { name: 'Kelp bed', depth: 9 }, { state: 'COMPLETED', statusCode: 201, id: c })
      .put(`/marks/${a}`, { name: 'Seal reef' }, { state: 'COMPLETED', statusCode: 200, message: a })
      .get('/marks', { [a]: mark('Seal reef', 3), [b]: mark('Fuel dock', 5), [c]: mark('Kelp bed', 9) }),
  );

  const { id } = twin.post('/marks', { name: 'Gull rock', depth: 2 }).body;
  expect(twin.put(`/marks/${b}`, { name: 'Old dock' }).body).toEqual({
    state: 'COMPLETED',
    statusCode: 200,
    message: b,
  });
  expect([id, b].map((key) => twin.get(`/marks/${key}`).body)).toEqual([mark('Gull rock', 2), mark('Old dock', 5)]);
});

test('a map of rows comes in the order of a list of its keys, deeper in the envelope', () => {
  const page = (...ids: number[]) => ({
    search: { total: ids.length, ids },
    rows: Object.fromEntries(ids.map((id) => [id, { title: books[id - 1]!.title, year: books[id - 1]!.year }])),
  });
  const twin = twinOf(
    recording()
      .get('/shelf', page(1, 2, 3, 4, 5))
      .get('/shelf?sort=title', page(4, 2, 1, 3, 5)),
  );

  expect(twin.get('/shelf?sort=year').body).toEqual(page(1, 3, 5, 4, 2));
});

test("a parent's id beside its children makes no row of the envelope", () => {
  const [tag, other] = ['975b0d58-b02b-4dc7-b76e-e7c56c09237d', 'e0240822-32d0-468e-a9e1-59a9ac2c2b2a'];
  const twin = twinOf(
    recording()
      .get('/tags', [
        { id: tag, name: 'Classic' },
        { id: other, name: 'Modern' },
      ])
      .get(`/tags/${tag}/books`, { id: tag, books: booksWithIds(1, 3, 5) })
      .get(`/tags/${tag}/books?limit=2`, { id: tag, books: booksWithIds(1, 3) }),
  );

  expect(twin.get(`/tags/${tag}/books?limit=1`).body).toEqual({ id: tag, books: booksWithIds(1) });
});

test("a write's answer is of a list's type although the write changed the only member that they share", () => {
  const row = (id: number, label: string) => ({ id, label });
  const twin = twinOf(
    recording()
      .get('/views/grid', [row(1, 'Mills'), row(2, 'Dairy')])
      .patch('/tables/cells', { id: 1, label: 'Alps' }, row(1, 'Alps'))
      .get('/views/grid', [row(1, 'Alps'), row(2, 'Dairy')]),
  );

  twin.patch('/tables/cells', { id: 2, label: 'Farm' });
  expect(twin.get('/views/grid').body).toEqual([row(1, 'Mills'), row(2, 'Farm')]);
});

test('a write may answer with the stored row, where reads embed its parent and spell its times out', () => {
  const day = (id: number) => `2025-12-0${id} 08:00:00`;
  const read = ({ author_id, id, title }: (typeof books)[number]) => ({
    id,
    title,
    author: authors[author_id - 1],
    added: { at: day(id), weekday: 'Monday' },
  });
  const twin = twinOf(
    recording()
      .get('/books', books.map(read))
      .patch('/books/2', { title: 'Dune II' }, { id: 2, title: 'Dune II', author_id: 2, added: day(2) })
      .patch('/books/1', { title: 'Emma II' }, { id: 1, title: 'Emma II', author_id: 1, added: day(1) }),
  );

  expect(twin.patch('/books/4', { title: 'Tales' }).body).toEqual({
    id: 4,
    title: 'Tales',
    author_id: 3,
    added: day(4),
  });
  expect(twin.get('/books').body[3]).toEqual(read({ ...books[3]!, title: 'Tales' }));
});

test('a member that embeds rows in one answer may count them in another', () => {
  const counted = (...counts: number[]) => authors.map((one, index) => ({ ...one, books: [{ count: counts[index] }] }));
  const twin = twinOf(
    recording()
      .get('/books', books)
      .get('/authors', counted(3, 1, 1))
      .get('/authors/1', { ...authors[0], books: booksWithIds(1, 3, 5) })
      .delete('/books/5')
      .get('/authors', counted(2, 1, 1)),
  );

  twin.delete('/books/2');
  expect(twin.get('/authors').body).toEqual(counted(3, 0, 1));
});
test('a random text that each listed row has of its own is its key, whatever it is called', () => {
  const alerts = ['1884dc9157e56710', '390ab44c223765d9', '2eacf5e07906bc60'].map((fingerprint, at) => ({
    fingerprint,
    host: ['ash', 'elm', 'ash'][at],
  }));
  const twin = twinOf(recording().get('/alerts', alerts).get('/alerts?host=ash', [alerts[0], alerts[2]]));
  expect(twin.get('/alerts?host=elm')).toMatchObject({ source: 'state', body: [alerts[1]] });
});

test('a unique id is the key wherever it is shown, also beside a name', () => {
  const projects = ['shop', 'library', 'fleet'].map((projectName, index) => ({
    projectName,
    uniqueId: `2ec1029${index}-cd1c-4c5f-8166-985c2e53926${index}`,
  }));
  const twin = twinOf(
    recording()
      .get('/projects', projects)
      .get(
        '/statistics',
        projects.map((project) => ({ ...project, size: 92 })),
      )
      .delete(`/projects/${projects[0]!.uniqueId}`),
  );

  expect(Object.values(twin.model.types).map(({ key }) => key)).toEqual(['uniqueId']);
});

test('the id by which a row is asked for outranks one that only its store gave it', () => {
  const sites = ['kIchlbIE', 'nyu2uJ4I', 'FMHnv8Q7'].map((siteId, index) => ({
    siteId,
    title: ['Shop', 'Intranet', 'Partners'][index],
  }));
  const stored = { ...sites[0], path: '/shop', _id: 'EKMtrpNt' };
  const twin = twinOf(recording().get('/sites', sites).get('/sites/kIchlbIE', stored).delete('/sites/kIchlbIE'));

  twin.delete('/sites/nyu2uJ4I');
  expect(twin.get('/sites').body).toEqual([sites[0], sites[2]]);
});
