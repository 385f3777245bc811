import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const form = (id: number, extra: object) => ({ id, name: `Form ${id}`, ...extra });

function twinAfter(old: object, sent: object, stored: object) {
  return twinOf(
    recording()
      .get('/forms', [form(1, old), form(2, old)])
      .post('/forms', { name: 'Form 3', ...sent }, form(3, stored)),
  );
}

test('objects in a list gain the members that the application adds, and lose those that it drops', () => {
  const twin = twinAfter(
    { steps: [] },
    { steps: [{ text: 'Knead', editing: true }] },
    { steps: [{ text: 'Knead', done: false }] },
  );

  const steps = [
    { text: 'Proof', editing: false },
    { text: 'Bake', done: true },
  ];
  expect(twin.post('/forms', { name: 'Rye', steps })).toMatchObject({ source: 'state' });
  expect(twin.get('/forms').body.at(-1).steps).toEqual([
    { text: 'Proof', done: false },
    { text: 'Bake', done: true },
  ]);
});

test('the lists inside an object are sorted', () => {
  const twin = twinAfter(
    { rights: {} },
    { rights: { log: ['read', 'create'] } },
    { rights: { log: ['create', 'read'] } },
  );

  expect(twin.post('/forms', { name: 'Rye', rights: { disk: ['update', 'delete'] } }).body.rights).toEqual({
    disk: ['delete', 'update'],
  });
});

test('a member that is stored in a form which no rule gives is kept as it was sent, and is a guess', () => {
  const twin = twinAfter({ script: '' }, { script: 'print(  "rye"  )' }, { script: "print('rye');" });

  expect(twin.post('/forms', { name: 'Rye', script: 'print("oat");' })).toMatchObject({
    source: 'guess',
    body: { script: 'print("oat");' },
  });
});

test('a list that is kept sorted stays so when items are added to it', () => {
  const twin = twinOf(
    recording()
      .get('/forms', [form(1, { labels: ['oven'] }), form(2, { labels: ['mill'] })])
      .put('/forms/1', { labels: 'van,flour' }, form(1, { labels: ['flour', 'van'] }))
      .put('/forms/2', { add_labels: 'bread' }, form(2, { labels: ['bread', 'mill'] })),
  );

  expect(twin.put('/forms/1', { add_labels: 'salt,crust' }).body.labels).toEqual(['crust', 'oven', 'salt']);
});

test("an object that a create makes holds the new row's own values and the time", () => {
  const row = (id: number, key: string, at: string) => form(id, { key, stats: { key, at, runs: 0 } });
  const old = row(1, 'j3yyh4etgj2', '2025-12-01T08:00:00.000Z');
  const twin = twinOf(
    recording()
      .get('/forms', [old])
      .post('/forms', { name: 'Form 2' }, row(2, 'qh1aqo7rc5d', '2026-01-05T10:00:01.000Z'))
      .put('/forms/1', old, old),
  );

  const { key, stats } = twin.post('/forms', { name: 'Rye' }).body;
  expect(stats).toEqual({ key, at: expect.not.stringContaining('10:00:01'), runs: 0 });
});

test('one write does not settle that an action always leaves the same amount', () => {
  const twin = twinOf(
    recording()
      .get(
        '/forms',
        [11, 250, 37, 90].map((size, index) => form(index + 1, { size })),
      )
      .post('/forms/1/pack', undefined, form(1, { size: 434 })),
  );

  expect(twin.post('/forms/2/pack').source).toBe('guess');
});

test('the members of an object are stored each in its field, where the object is not', () => {
  const user = (id: number, name: string, city: string, phone: string) => ({ id, name, city, phone });
  const twin = twinOf(
    recording()
      .get('/users', [user(1, 'Ada', 'Leeds', '0113'), user(2, 'Ben', 'Bath', '01225')])
      .patch('/users/1', { name: 'Ida', contact: { city: 'York', phone: '01904' } }, user(1, 'Ida', 'York', '01904')),
  );

  expect(twin.patch('/users/2', { contact: { city: 'Hull' } }).body).toEqual(user(2, 'Ben', 'Hull', '01225'));
});

test('a member that all creates took from one parent is copied from any other', () => {
  const shop = (id: number, currency: string) => ({ id, name: `Shop ${id}`, currency });
  const sale = (id: number, shop_id: number, currency: string) => ({ id, shop_id, note: `Sale ${id}`, currency });
  const twin = twinOf(
    recording()
      .get('/shops', [shop(1, 'EUR'), shop(2, 'GBP'), shop(3, 'CHF')])
      .get('/sales', [sale(1, 1, 'USD'), sale(2, 2, 'GBP'), sale(3, 3, 'CHF')])
      .post('/sales', { shop_id: 1, note: 'Sale 4' }, sale(4, 1, 'EUR'), { status: 201 })
      .post('/sales', { shop_id: 1, note: 'Sale 5' }, sale(5, 1, 'EUR'), { status: 201 }),
  );

  expect(twin.post('/sales', { shop_id: 3, note: 'Sale 4' }).body).toEqual(sale(4, 3, 'CHF'));
});

test('a time that is spelled as JavaScript prints a date is stamped in that spelling', () => {
  const spelled = (day: string) => `${day} GMT+0000 (Coordinated Universal Time)`;
  const app = (id: number, name: string, day: string) => ({ id, name, createdAt: spelled(day) });
  const twin = twinOf(
    recording()
      .get('/apps', [app(1, 'Till', 'Sat Mar 01 2025 08:00:00')])
      .post('/apps', { name: 'Rota' }, app(2, 'Rota', 'Mon Jan 05 2026 10:00:01'), { status: 201 }),
  );

  expect(twin.post('/apps', { name: 'Stock' }).body).toEqual(app(2, 'Stock', 'Mon Jan 05 2026 10:00:02'));
});
