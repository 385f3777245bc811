import { createHash } from 'node:crypto';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const hashOf = (seed: unknown) => createHash('sha256').update(String(seed)).digest('hex');
const uuidOf = (seed: unknown) => hashOf(seed).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-a$4-$5');

test('rows that go by a second random id are those that show it beside their own', () => {
  const short = (name: string, city: string) => ({ uid: hashOf(name).slice(0, 20), name, city, active: true });
  const full = (name: string, city: string) => ({ uuid: uuidOf(city), ...short(name, city) });
  const people = [full('Ada', 'Leeds'), full('Ben', 'Turin'), full('Eva', 'Ghent')];
  const twin = twinOf(
    recording()
      .get('/people', people)
      .get(`/people/${people[0]!.uuid}`, people[0])
      .get('/directory', [short('Ada', 'Leeds'), short('Ben', 'Turin'), short('Eva', 'Ghent')])
      .patch(`/people/${people[0]!.uuid}`, { city: 'Porto' }, { ...people[0], city: 'Porto' }),
  );

  twin.patch(`/people/${people[1]!.uuid}`, { city: 'Basel' });

  expect(twin.get('/directory').body).toEqual([short('Ada', 'Leeds'), short('Ben', 'Basel'), short('Eva', 'Ghent')]);
});

test('a `type` in a body names no table where one list shows rows of several', () => {
  const mail = { name: 'Office', type: 'mail', address: 'desk@example.com', subject: 'Alert' };
  const hook = { name: 'Pager', type: 'hook', url: 'https://example.com/in', retries: 3 };
  const channels = [
    { id: 1, ...mail },
    { id: 2, ...hook },
  ];
  const [night, audit] = [
    { ...mail, name: 'Night desk' },
    { ...hook, name: 'Audit' },
  ];
  const twin = twinOf(
    recording()
      .get('/channels', channels)
      .post('/channels', night, [{ id: 3, ...night }])
      .post('/channels', audit, [{ id: 4, ...audit }])
      .get('/channels', [...channels, { id: 3, ...night }, { id: 4, ...audit }]),
  );
  const added = [
    { ...hook, name: 'Backup' },
    { name: 'Porter', type: 'bell' },
  ];

  for (const sent of added) twin.post('/channels', sent);

  expect(twin.get('/channels').body).toMatchObject([...channels, ...added]);
});

test('`/cards/deleted` lists cards', () => {
  const cards = ['Sow beans', 'Pick pears', 'Buy flour'].map((title, index) => ({ id: index + 1, title }));
  const twin = twinOf(recording().get('/cards/deleted', cards).get('/cards/2', cards[1]));

  expect(Object.keys(twin.model.types)).toEqual(['card']);
  expect(twin.get('/cards/3').body).toEqual(cards[2]);
});

describe('ids that look random, but that each type counts through', () => {
  const idOf = (count: number) => hashOf(count).slice(0, 16);
  const client = (count: number, name: string, city: string) => ({
    id: idOf(count),
    number: `000${count}`,
    name,
    notes: `Met in ${city}`,
    city,
    phone: `555-010${count}`,
    country: 'NL',
  });
  const product = (count: number, name: string, price: number) => ({
    id: idOf(count),
    name,
    notes: `Keep the ${name} dry`,
    price,
    unit: 'kg',
  });
  const clients = [client(1, 'Ada', 'Leeds'), client(2, 'Ben', 'Turin'), client(3, 'Eva', 'Ghent')];
  const products = [product(1, 'Flour', 4), product(2, 'Honey', 9), product(3, 'Salt', 2)];
  const story = (shown: object[] = clients) => recording().get('/clients', shown).get('/products', products);
  const invoices = [40, 25, 90, 65].map((amount, index) => ({
    id: idOf(index + 1),
    amount,
    paid: amount < 50,
    currency: 'EUR',
  }));

  test('do not make rows of two collections one', () => {
    const twin = twinOf(
      story()
        .get('/invoices', invoices)
        .delete(`/invoices/${idOf(4)}`)
        .get('/invoices', invoices.slice(0, 3)),
    );

    twin.delete(`/invoices/${idOf(2)}`);

    expect(twin.get('/invoices').body).toEqual(invoices.toSpliced(1, 1));
    expect(twin.get('/clients').body).toEqual(clients);
  });

  test('do not make a row the first of its own children', () => {
    const contact = (count: number, email: string) => ({
      id: idOf(count),
      email,
      primary: true,
      created: `2025-03-0${count}`,
    });
    const held = clients.map((row, index) => ({
      ...row,
      created: `2025-03-0${index + 1}`,
      contacts: [contact(index + 1, `${row.name.toLowerCase()}@example.com`)],
    }));
    const twin = twinOf(
      story(held)
        .delete(`/clients/${idOf(3)}`)
        .get('/clients', held.slice(0, 2)),
    );

    twin.delete(`/clients/${idOf(1)}`);

    expect(twin.get('/clients').body).toEqual(held.slice(1));
    expect(Object.keys(twin.model.types).sort()).toEqual(['client', 'contact', 'product']);
  });
});

test('a new row stays in its own collection, although a row of another has its id and its number', () => {
  const client = (id: number, name: string, city: string) => ({ id, number: `N-000${id}`, name, city, country: 'NL' });
  const clients = [client(1, 'Ada', 'Leeds'), client(2, 'Ben', 'Turin')];
  const invoices = [
    { id: 3, number: 'N-0003', amount: 40, paid: true, currency: 'EUR' },
    { id: 4, number: 'N-0004', amount: 25, paid: false, currency: 'EUR' },
  ];
  const twin = twinOf(
    recording()
      .get('/clients', clients)
      .get('/invoices', invoices)
      .post('/clients', { name: 'Tom', city: 'Porto' }, client(3, 'Tom', 'Porto')),
  );

  twin.post('/clients', { name: 'Ivy', city: 'Basel' });

  expect(twin.get('/clients').body).toMatchObject([...clients, { name: 'Ivy', city: 'Basel' }]);
  expect(twin.get('/invoices').body).toEqual(invoices);
});

test('a member that names the card which holds a label stays null where a board holds it', () => {
  const label = (id: number, cardId: number | null) => ({ id, title: ['Urgent', 'Later', 'Blocked'][id - 21], cardId });
  const card = (id: number, title: string, ...held: number[]) => ({
    id,
    title,
    labels: held.map((key) => label(key, id)),
  });
  const board = { id: 1, name: 'Garden', labels: [21, 22, 23].map((id) => label(id, null)) };
  const cards = [card(11, 'Sow beans', 21, 22), card(12, 'Pick pears', 21), card(13, 'Mend gate', 22, 23)];
  const twin = twinOf(
    recording()
      .get('/boards/1', board)
      .get('/cards', cards)
      .patch('/boards/1', { name: 'Orchard' }, { ...board, name: 'Orchard' }),
  );

  twin.patch('/boards/1', { name: 'Meadow' });

  expect(twin.get('/boards/1').body).toEqual({ ...board, name: 'Meadow' });
  expect(twin.get('/cards').body).toEqual(cards);
});

test('a list whose built-in rows lack the id of its stored ones goes by their names', () => {
  const builtIn = [
    { name: 'admin', rights: ['all'] },
    { name: 'guest', rights: ['read'] },
  ];
  const role = (name: string, ...rights: string[]) => ({ _id: hashOf(name).slice(0, 24), name, rights });
  const [editor, printer] = [role('editor', 'read', 'write'), role('printer', 'print')];
  const twin = twinOf(
    recording()
      .get('/roles', [...builtIn, editor])
      .post('/roles', { name: 'printer', rights: ['print'] }, printer)
      .get('/roles', [...builtIn, editor, printer]),
  );

  twin.post('/roles', { name: 'binder', rights: ['bind'] });

  expect(twin.get('/roles').body).toEqual([
    ...builtIn,
    editor,
    { _id: expect.any(String), name: 'binder', rights: ['bind'] },
  ]);
});

test("the connection in a database driver's result is no row", () => {
  const meals = ['Soup', 'Stew', 'Salad'].map((name, index) => ({
    _id: hashOf(name).slice(0, 24),
    name,
    grams: 200 + 50 * index,
  }));
  const result = (id: number) => ({
    result: { n: 1, ok: 1 },
    connection: { id, host: 'db', port: 27017 },
    modifiedCount: 1,
    matchedCount: 1,
  });
  const weighing = (index: number, grams: number) => ({ ...meals[index]!, grams });
  const twin = twinOf(
    recording()
      .get('/meals', meals)
      .put('/meals', weighing(0, 220), result(1))
      .put('/meals', weighing(1, 270), result(2))
      .get('/meals', [weighing(0, 220), weighing(1, 270), meals[2]]),
  );

  expect(twin.put('/meals', weighing(2, 330)).body).toMatchObject({ modifiedCount: 1 });
  expect(twin.get('/meals').body).toEqual(meals.with(2, weighing(2, 330)));
});

test('a write at another address that answers with only a name makes the row which a list then gains', () => {
  const users = [
    { username: 'ada', level: 10 },
    { username: 'ben', level: 5 },
  ];
  const twin = twinOf(
    recording()
      .get('/auth/users', users)
      .post('/auth/register', { username: 'eva', level: 5 }, { username: 'eva' })
      .get('/auth/users', [...users, { username: 'eva', level: 5 }]),
  );

  expect(twin.post('/auth/register', { username: 'tom', level: 10 }).body).toEqual({ username: 'tom' });
  expect(twin.get('/auth/users').body).toEqual([...users, { username: 'tom', level: 10 }]);
});
