import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const idsOf = (rows: { id: number }[]) => rows.map(({ id }) => id);

test('a sort by a time in words does not cost the sort by other fields', () => {
  const ages = ['2 days ago', 'an hour ago', '9 minutes ago', 'now'];
  const boards = ['Sales', 'Energy', 'Waste', 'Fleet'].map((title, index) => ({
    id: index + 1,
    title,
    changed: ages[index],
    views: [5, 9, 1, 7][index],
  }));
  const inOrder = (...ids: number[]) => ids.map((id) => boards[id - 1]);
  const twin = twinOf(
    recording()
      .get('/boards?sort=changed&direction=desc', inOrder(4, 3, 2, 1))
      .get('/boards?sort=changed&direction=desc&limit=3', inOrder(4, 3, 2))
      .get('/boards?sort=changed&direction=desc&limit=2', inOrder(4, 3))
      .get('/boards?sort=title&direction=asc', inOrder(2, 4, 1, 3)),
  );

  expect(idsOf(twin.get('/boards?sort=title&direction=desc').body)).toEqual([3, 1, 4, 2]);
  expect(idsOf(twin.get('/boards?sort=views&direction=asc').body)).toEqual([3, 1, 4, 2]);
  expect(idsOf(twin.get('/boards?sort=changed&direction=asc').body)).toEqual([1, 2, 3, 4]);
});

test('one list in an odd order does not cost a term its choices', () => {
  const products = [1, 2, 3, 4, 5, 6].map((id) => ({
    id,
    name: `Product ${id}`,
    status: id % 2 ? 'listed' : 'retired',
  }));
  const inOrder = (...ids: number[]) => ids.map((id) => products[id - 1]);
  const twin = twinOf(
    recording()
      .get('/products?scope=all', products)
      .get('/products?scope=all&limit=2', inOrder(1, 2))
      .get('/products?scope=all&limit=3', inOrder(1, 2, 3))
      .get('/products?scope=all&limit=4', inOrder(1, 2, 4, 3))
      .get('/products?scope=retired', inOrder(2, 4, 6)),
  );

  expect(idsOf(twin.get('/products?scope=listed').body)).toEqual([1, 3, 5]);
  expect(idsOf(twin.get('/products?scope=all&limit=5').body)).toEqual([1, 2, 3, 4, 5]);
});

test('one list in an odd order does not cost the order that the others and the last one follow', () => {
  const shops = ['Mill', 'Dairy', 'Orchard', 'Bakery'].map((name, index) => ({ id: index + 1, name }));
  const inOrder = (...ids: number[]) => ids.map((id) => [...shops, { id: 5, name: 'Winery' }][id - 1]);
  const twin = twinOf(
    recording()
      .get('/shops', inOrder(4, 2, 1, 3))
      .get('/shops?limit=3', inOrder(4, 2, 1))
      .get('/shops?limit=4', inOrder(4, 1, 2, 3))
      .post('/shops', { name: 'Winery' }, inOrder(5)[0])
      .get('/shops', inOrder(4, 2, 1, 3, 5)),
  );

  twin.post('/shops', { name: 'Cannery' });

  expect(idsOf(twin.get('/shops').body)).toEqual([4, 5, 2, 1, 3]);
});

test('rows come along only when asked for, although the one list that asked came in an odd order', () => {
  const rooms = [1, 2].map((id) => ({ id: `5be0c7a41d93f2e${id}`, name: `Room ${id}`, seats: 40 * id }));
  const talks = [1, 2, 3, 4].map((id) => ({ id, title: `Talk ${id}`, room_id: rooms[id % 2]!.id }));
  const twin = twinOf(
    recording()
      .get('/talks', { data: talks, included: [] })
      .get('/talks?limit=4', { data: talks, included: [] })
      .get('/talks?limit=2', { data: talks.slice(0, 2), included: [] })
      .get('/talks?include=room', { data: [talks[1], talks[0], talks[2], talks[3]], included: rooms.toReversed() }),
  );

  expect(twin.get('/talks?limit=1').body).toEqual({ data: [talks[0]], included: [] });
  expect(twin.get('/talks?limit=1&include=room').body).toEqual({ data: [talks[0]], included: [rooms[1]] });
});

test('a list has no standing filter that one of its rows was seen to fail', () => {
  const rooms = (...busy: boolean[]) =>
    busy.map((one, index) => ({ id: index + 1, name: `Room ${index + 1}`, busy: one }));
  const twin = twinOf(
    recording()
      .get('/rooms', rooms(false, false, false))
      .post('/ping', { from: 'hall' }, { ok: true })
      .get('/rooms', rooms(false, false, true))
      .post('/ping', { from: 'yard' }, { ok: true })
      .get('/rooms', rooms(false, false)),
  );

  expect(twin.model.routes.find(({ path }) => path === '/rooms')?.listing?.filter).toBeUndefined();
});

test('a part of a row that is not there yet is answered as recorded, and the row itself is not', () => {
  const field = (name: string) => ({ name, note: `About ${name}` });
  const twin = twinOf(
    recording()
      .get('/fields', [field('region'), field('tenant')])
      .get('/fields/region', field('region'))
      .get('/fields/region/uses', { count: 2, screens: 'checkout' })
      .get('/fields/device/uses', { count: 0, screens: '' })
      .post('/fields', field('device'), field('device'), { status: 201 })
      .get('/fields', [field('region'), field('tenant'), field('device')]),
  );

  expect(twin.get('/fields/tier/uses')).toMatchObject({ status: 200, body: { count: 0, screens: '' } });
  expect(twin.get('/fields/tier').status).toBe(404);
});

test('a limit on a row’s children is not their count', () => {
  const queue = (id: number) => ({ id, name: `Queue ${id}`, max_messages_size: 4096 });
  const message = (id: number) => ({ id, queue_id: 1, text: `Message ${id}` });
  const twin = twinOf(
    recording()
      .get('/queues', [queue(1), queue(2)])
      .get('/queues/1/messages', [message(1)])
      .post('/queues/1/messages', { text: 'Message 2' }, message(2)),
  );

  twin.post('/queues/2/messages', { text: 'Message 1' });

  expect(twin.get('/queues').body).toEqual([queue(1), queue(2)]);
});

test('a wildcard lifts a filter that has a word among its ids', () => {
  const tickets = [1, 5, 2, 5, 1, 2].map((status_id, index) => ({ id: index + 1, title: `T${index}`, status_id }));
  const inOrder = (...ids: number[]) => ids.map((id) => tickets[id - 1]);
  const twin = twinOf(
    recording()
      .get('/tickets?status_id=*', tickets)
      .get('/tickets?status_id=*&limit=2', inOrder(1, 2))
      .get('/tickets?status_id=2', inOrder(3, 6))
      .get('/tickets?status_id=closed', inOrder(2, 4)),
  );

  expect(twin.get('/tickets?status_id=closed&limit=1')).toMatchObject({ body: inOrder(2), source: 'state' });
  expect(twin.get('/tickets?status_id=*&limit=3')).toMatchObject({ body: inOrder(1, 2, 3), source: 'state' });
  expect(idsOf(twin.get('/tickets?status_id=1').body)).toEqual([1, 5]);
});

test('the rows with a flag and those without it are all the rows', () => {
  const posts = ['Rye', 'Ponds', 'Oats', 'Quince'].map((title, index) => ({
    id: index + 1,
    title,
    published: index < 3,
  }));
  const story = () =>
    recording().get('/posts?published=true', posts.slice(0, 3)).get('/posts?title=Rye', posts.slice(0, 1));

  expect(twinOf(story()).get('/posts?title=Oats').source).toBe('guess');
  const told = twinOf(story().get('/posts?published=false', posts.slice(3)));
  expect(told.get('/posts?title=Oats')).toMatchObject({ body: [posts[2]], source: 'state' });
});

test('a term of no known name that one value shows to filter may as well search', () => {
  const leads = ['Harbour Kitchen', 'Harbour Orders', 'Mill Kitchen', 'Mill Orders'].map((name, index) => ({
    id: index + 1,
    name,
    company: name.split(' ')[0],
  }));
  const twin = twinOf(recording().get('/leads', leads).get('/leads?needle=Harbour', leads.slice(0, 2)));

  expect(twin.get('/leads?needle=Mill')).toMatchObject({ body: leads.slice(2), source: 'state' });
  expect(twin.get('/leads?needle=Kitchen').doubt).toBe('the recording does not settle what needle means');
});
