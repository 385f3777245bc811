import { createHash } from 'node:crypto';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('a key may stand in a member that holds two ids', () => {
  const run = (flowId: string, number: number, state: string) => ({
    execution: { flowId, runId: `7c0de0f${number}-5d1b-4c52-9a51-0d6f1e2a3b4c` },
    state,
  });
  const [pack, ship, bill] = [run('pack-1', 1, 'open'), run('ship-2', 2, 'open'), run('bill-3', 3, 'open')];
  const twin = twinOf(
    recording()
      .get('/flows', { executions: [pack, ship, bill] })
      .get('/flows/pack-1', pack)
      .get('/flows/bill-3', bill),
  );

  expect(twin.get('/flows/ship-2').body).toEqual(ship);
});

test('a file is known by its path, though its id is the digest of its text', () => {
  const file = (path: string, text: string) => ({ id: createHash('sha256').update(text).digest('hex'), path, text });
  const twin = twinOf(
    recording()
      .get('/files', [file('jam.md', 'Plums'), file('pie.md', 'Apples')])
      .put('/files/jam.md', { text: 'Figs' }, file('jam.md', 'Figs'))
      .get('/files', [file('jam.md', 'Figs'), file('pie.md', 'Apples')]),
  );

  twin.put('/files/pie.md', { text: 'Pears' });
  expect(twin.get('/files').body).toEqual([file('jam.md', 'Plums'), file('pie.md', 'Pears')]);
});

test('an answer that holds the key that was asked for and only nulls is no row', () => {
  const page = (slug: string, title: string | null) => ({ slug, title, body: title && `On ${title}` });
  const twin = twinOf(
    recording()
      .get('/pages', [page('jam', 'Jam'), page('pie', 'Pie')])
      .get('/pages/jam', page('jam', 'Jam'))
      .get('/pages/tart', page('tart', null)),
  );

  expect(Object.values(twin.model.state).flat()).toHaveLength(2);
});

test('rows that a bare list names are the documents under those names', () => {
  const rule = (access: string, days: number) => ({ data: { access, days } });
  const names = (...keys: string[]) => ({ data: { keys } });
  const twin = twinOf(
    recording()
      .get('/rules', names('baker', 'driver', 'owner'))
      .get('/rules/baker', rule('read', 3))
      .get('/rules/driver', rule('write', 5))
      .get('/rules/owner', rule('all', 9))
      .put('/rules/baker', { access: 'none', days: 1 })
      .get('/rules/baker', rule('none', 1))
      .delete('/rules/owner')
      .get('/rules', names('baker', 'driver')),
  );

  twin.put('/rules/owner', { access: 'read', days: 2 });
  twin.delete('/rules/driver');
  expect(twin.get('/rules/owner').body).toEqual(rule('read', 2));
  expect(twin.get('/rules').body).toEqual(names('baker', 'owner'));
});

test('children that differ from one parent to the next are of one type', () => {
  const step = (id: number, plan_id: number, more: object) => ({ id, plan_id, name: `Step ${id}`, ...more });
  const [wait, mail] = [
    { seconds: 5, reason: 'Cool', retries: 2, unit: 's' },
    { to: 'Desk', subject: 'Done', copies: 1, urgent: true },
  ];
  const { model } = twinOf(
    recording()
      .get('/plans', [
        { id: 1, name: 'Bake' },
        { id: 2, name: 'Tell' },
      ])
      .get('/plans/1/steps', [step(1, 1, wait), step(2, 1, wait)])
      .get('/plans/2/steps', [step(3, 2, mail), step(4, 2, mail)]),
  );

  expect(Object.keys(model.types)).toEqual(['plan', 'step']);
});

test('a path may say by which member it names its row', () => {
  const site = (id: number, slug: string) => ({ id, slug, name: slug.toUpperCase() });
  const [shop, blog] = [site(1, 'shop'), site(2, 'blog')];
  const twin = twinOf(recording().get('/sites', [shop, blog]).get('/sites/1', shop).get('/sites/slug:shop', shop));

  expect([twin.get('/sites/slug:blog').body, twin.get('/sites/2').body]).toEqual([blog, blog]);
});

test('a number of any name is the key, when paths go by it', () => {
  const mock = (port: number, name: string) => ({ port, name, calls: 0 });
  const mocks = [mock(4510, 'Bank'), mock(4513, 'Post'), mock(4516, 'Maps')];
  const twin = twinOf(recording().get('/mocks', mocks).get('/mocks/4510', mocks[0]).get('/mocks/4513', mocks[1]));

  expect(twin.get('/mocks/4516')).toMatchObject({ source: 'state', body: mocks[2] });
});

test('a token that only the answer to its create shows stays out of the reads', () => {
  const key = (id: number, name: string, token = '****') => ({ id, name, token });
  const twin = twinOf(
    recording()
      .get('/keys', [key(1, 'Till')])
      .post('/keys', { name: 'Rota' }, key(2, 'Rota', 'k3x9q7w2m5z8b4n6'), { status: 201 })
      .delete('/keys/1')
      .get('/keys', [key(2, 'Rota')]),
  );

  expect(twin.post('/keys', { name: 'Stock' }).body.token).toMatch(/^\w{16}$/);
  expect(twin.get('/keys').body).toEqual([key(1, 'Till'), key(2, 'Stock')]);
});

test('a list of bare names gains and loses them', () => {
  const twin = twinOf(
    recording()
      .get('/scopes', { scopes: ['orders', 'stock', 'reports'] })
      .post('/scopes', { scope: 'returns' })
      .delete('/scopes/stock')
      .get('/scopes', { scopes: ['orders', 'reports', 'returns'] }),
  );

  twin.post('/scopes', { scope: 'sensors' });
  twin.delete('/scopes/orders');
  expect(twin.get('/scopes').body).toEqual({ scopes: ['stock', 'reports', 'sensors'] });
});

test('a read that asks for an earlier version of a row says nothing of what the row holds now', () => {
  const page = (text: string, version: number) => ({ id: 1, text, version });
  const twin = twinOf(
    recording()
      .get('/pages/1', page('Draft', 1))
      .put('/pages/1', { text: 'Final' }, page('Final', 2))
      .get('/pages/1', page('Final', 2))
      .get('/pages/1?version=1', page('Draft', 1)),
  );

  twin.put('/pages/1', { text: 'Other' });
  expect(twin.get('/pages/1')).toMatchObject({ source: 'state', body: page('Other', 2) });
  expect(twin.get('/pages/1?version=1').source).not.toBe('state');
});
