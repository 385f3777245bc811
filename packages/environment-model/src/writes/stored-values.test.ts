import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('a patch of settings answers with only what was sent, although one recorded patch sent them all', () => {
  const settings = { language: 'en', theme: 'dark', rows: 25, sounds: true, zone: 'UTC' };
  const twin = twinOf(
    recording()
      .get('/settings', settings)
      .patch('/settings', { theme: 'light' }, { theme: 'light' })
      .patch('/settings', { ...settings, rows: 50 }, { ...settings, rows: 50 })
      .get('/settings', { ...settings, rows: 50 }),
  );

  expect(twin.patch('/settings', { language: 'fi', rows: 10 }).body).toEqual({ language: 'fi', rows: 10 });
  expect(twin.get('/settings').body).toEqual({ ...settings, language: 'fi', rows: 10 });
});

test('a dictionary with an empty member name is stored whole', () => {
  const host = (id: number, name: string, mounts: object) => ({ id, name, mounts });
  const twin = twinOf(
    recording()
      .get('/hosts', [host(1, 'alder', { '': 'root', logs: 'disk2' }), host(2, 'birch', { '': 'main' })])
      .patch('/hosts/1', { mounts: { '': 'spare', logs: 'disk3' } }, host(1, 'alder', { '': 'spare', logs: 'disk3' })),
  );
  const mounts = { '': 'fast', cache: 'disk4' };

  twin.patch('/hosts/2', { mounts });

  expect(twin.get('/hosts').body[1]).toEqual(host(2, 'birch', mounts));
});

test('a sequence keeps the zeros that pad its numbers', () => {
  const invoice = (id: number, number: string, payer: string) => ({ id, number, payer });
  const twin = twinOf(
    recording()
      .get('/invoices', [invoice(31, '0006', 'Ada'), invoice(32, '0007', 'Ben')])
      .post('/invoices', { payer: 'Eva' }, invoice(33, '0008', 'Eva')),
  );

  const numbers = ['Tom', 'Ivy', 'Max'].map((payer) => twin.post('/invoices', { payer }).body.number);

  expect(numbers).toEqual(['0008', '0009', '0010']);
});

test('the answer to a write shows the members that its row was sent with', () => {
  const sent = [
    { title: 'Soup' },
    { title: 'To the mill', step_count: 4200, route: 'river path' },
    { title: 'Stew' },
    { title: 'Round the pond', step_count: 1800, route: 'park' },
  ];
  const entries = sent.map((fields, index) => ({ id: index + 1, ...fields }));
  const story = recording().get('/entries', []);
  for (const [index, fields] of sent.entries()) story.post('/entries', fields, entries[index]);
  const twin = twinOf(story.get('/entries', entries));
  const ride = { title: 'By bicycle', route: 'coast road' };

  expect(twin.post('/entries', ride).body).toEqual({ id: 1, ...ride });
  expect(twin.post('/entries', { title: 'Tea' }).body).toEqual({ id: 2, title: 'Tea' });
});

test('a field that changes by itself is a guess in a new row', () => {
  const host = (id: number, name: string, load: number) => ({ id, name, load });
  const twin = twinOf(
    recording()
      .get('/hosts', [host(1, 'alder', 12), host(2, 'birch', 40)])
      .get('/hosts', [host(1, 'alder', 31), host(2, 'birch', 22)])
      .get('/hosts', [host(1, 'alder', 18), host(2, 'birch', 57)])
      .post('/hosts', { name: 'cedar' }, host(3, 'cedar', 0)),
  );

  expect(twin.post('/hosts', { name: 'hazel' })).toMatchObject({
    body: host(3, 'hazel', 0),
    source: 'guess',
    doubt: expect.stringContaining('load'),
  });
});
