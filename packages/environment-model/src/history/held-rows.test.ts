import { recording, START } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const at = (second: number) => new Date(START + 1000 * second).toISOString();
const member = (id: number, name: string, updated_at = at(-9000)) => ({
  id,
  name,
  updated_at,
  login: { id: 10 + id, handle: `${name}@club.test`, locked: false },
});
const members = ['ana', 'bo', 'cy'].map((name, index) => member(index + 1, name));
const logins = members.map(({ login }) => login);
const club = () => recording().get('/members', members).get('/logins', logins);

test('a create makes the row that its own row holds, anew each time', () => {
  const twin = twinOf(club().post('/members', { name: 'dee' }, member(4, 'dee', at(2)), { status: 201 }));

  const made = ['eve', 'flo'].map((name) => twin.post('/members', { name }).body.login);
  expect(made).toEqual([member(4, 'eve').login, member(5, 'flo').login]);
  expect(twin.get('/logins').body).toEqual([...logins, ...made]);
});

test('a held row takes the members that were sent for it, and works out its others', () => {
  const page = (id: number, title: string) => ({ id, text: { id: 20 + id, title, slug: title.toLowerCase() } });
  const pages = ['Home', 'News', 'Shop'].map((title, index) => page(index + 1, title));
  const twin = twinOf(
    recording()
      .get('/pages', pages)
      .get(
        '/texts',
        pages.map(({ text }) => text),
      )
      .post('/pages', { texts: [{ title: 'Gifts' }] }, page(4, 'Gifts'), { status: 201 }),
  );
  expect(twin.post('/pages', { texts: [{ title: 'Jams' }] }).body).toEqual(page(4, 'Jams'));
});

test('a write to a held row moves the clock of its holder', () => {
  const locked = { ...logins[0]!, locked: true };
  const twin = twinOf(
    club()
      .patch('/logins/11', { locked: true }, locked)
      .get('/members', members.with(0, { ...member(1, 'ana', at(2)), login: locked })),
  );

  twin.patch('/logins/12', { locked: true });
  const moved = twin.get('/members').body.map(({ updated_at }: any) => updated_at !== at(-9000));
  expect(moved).toEqual([false, true, false]);
});
