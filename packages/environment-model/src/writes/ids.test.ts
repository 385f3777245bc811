import { relationalEngine } from '@rea/environment-engine';
import { recording } from '@rea/test-kit/recording';
import type { Row } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

test.each([
  ['ObjectId', (n: number) => `6b372eb19660d1212ab3de3${n}`],
  ['ULID', (n: number) => `01MB7R1Y${n}KNCCHXJ002FA3471K`],
  ['UUID', (n: number) => `019b7a1${n}-4f2e-7c31-9a5d-3e8f0b6c2d47`],
])('new rows come last by an id that begins with the time: %s', (_, idOf) => {
  const rows = ['Leeds', 'Bath', 'York', 'Hull'].map((city, index) => ({ id: idOf(index), city }));
  const twin = twinOf(
    recording()
      .get('/shops?sort=-id', rows.slice(0, 3).reverse())
      .post('/shops', { city: 'Hull' }, rows[3], { status: 201 })
      .get('/shops?sort=-id', rows.toReversed()),
  );
  const cities = Array.from({ length: 40 }, (_, index) => `Town ${index}`);

  const ids = cities.map((city) => twin.post('/shops', { city }).body.id);
  expect(ids.map((id) => id.replace(/\w/g, 'x'))).toEqual(cities.map(() => idOf(0).replace(/\w/g, 'x')));
  expect(
    twin
      .get('/shops?sort=-id')
      .body.slice(0, 40)
      .map(({ city }: Row) => city),
  ).toEqual(cities.toReversed());
});

test('a random id that ends in digits starts no sequence', () => {
  const rows = ['mWxg2jgyTa', 'L5DNLxNXbp', 'y0WrenNAOq', 'KLOrPkV130'].map((id, index) => ({ id, size: index * 7 }));
  const twin = twinOf(
    recording()
      .get('/devices', rows.slice(0, 3))
      .post('/devices', { size: 21 }, rows[3], { status: 201 })
      .get('/devices', rows),
  );

  twin.post('/devices', { size: 1 });
  expect(twin.post('/devices', { size: 2 }).body.id).not.toMatch(/^KLOrPkV/);
});

test('ids too long for a number still differ, and rise', () => {
  const ids = ['1874523901234567171', '1874523955234561029', '1874524011834563590', '1874529301234569217'];
  const rows = ids.map((id, index) => ({ id, size: index * 7 }));
  const twin = twinOf(
    recording()
      .get('/devices', rows.slice(0, 3))
      .post('/devices', { size: 21 }, rows[3], { status: 201 })
      .get('/devices', rows),
  );

  const made = [1, 2, 3].map((size) => twin.post('/devices', { size }).body.id);
  expect(made).toEqual(Array(3).fill(expect.stringMatching(/^1874\d{15}$/)));
  expect(twin.get('/devices').body.map(({ id }: Row) => id)).toEqual([...ids.slice(0, 3), ...made]);
  expect(made.toSorted()).toEqual(made);
});

test('a stored id that reads as an endless number does not spoil the next', () => {
  const rows = [1, 2, 3].map((id) => ({ id, size: id * 7 }));
  const { model } = twinOf(
    recording().get('/devices', rows.slice(0, 2)).post('/devices', { size: 21 }, rows[2], { status: 201 }),
  );
  model.state.device![0]!.fields.id = '1e9992';
  const engine = relationalEngine(model);

  const call = {
    method: 'POST',
    path: '/devices',
    query: '',
    headers: { 'content-type': 'application/json' },
    body: '{"size":1}',
  };
  expect(engine.answer(engine.initialState, call, { now_ms: 0, seed: 1 })).toMatchObject({
    answer: { body: { id: 3 } },
  });
});

test('a client may number the rows that it posts', () => {
  const room = (id: number, name: string) => ({ id, name });
  const twin = twinOf(
    recording()
      .get('/rooms', [room(101, 'Oak'), room(102, 'Elm'), room(207, 'Fir')])
      .get('/rooms/101', room(101, 'Oak'))
      .post('/rooms', room(340, 'Ash'), { ok: true })
      .patch('/rooms/340', { name: 'Alder' }, room(340, 'Alder')),
  );

  expect(twin.get('/rooms')).toMatchObject({ source: 'state', body: { length: 3 } });
  twin.post('/rooms', room(512, 'Yew'));
  expect(twin.get('/rooms/512').body).toEqual(room(512, 'Yew'));
});

test('ids that did not rise from one create to the next are a guess', () => {
  const story = recording().get('/seats', []);
  const seats = [14, 6, 4].map((id, at) => ({ id, guest: ['Ana', 'Bo', 'Cyrus'][at] }));
  for (const seat of seats) story.post('/seats', { guest: seat.guest }, seat, { status: 201 });
  expect(twinOf(story.get('/seats', seats)).post('/seats', { guest: 'Dee' }).source).toBe('guess');
});
