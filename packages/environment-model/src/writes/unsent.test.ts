import { recording, START } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const at = (seconds: number) => new Date(START + 1000 * seconds).toISOString();
const LONG_AGO = '2020-03-04T05:06:07.000Z';

test('a member that a create leaves out of its answer is not cleared by the update that shows it as null', () => {
  const note = (id: number, text: string, topic: string | null) => ({ id, text, topic, pinned: false });
  const twin = twinOf(
    recording()
      .get('/notes', [note(1, 'Buy flour', 'baking'), note(2, 'Call home', null)])
      .post('/notes', { text: 'Feed the starter', topic: 'baking' }, note(3, 'Feed the starter', 'baking'))
      .post('/notes', { text: 'Mend the gate' }, { id: 4, text: 'Mend the gate', pinned: false })
      .put('/notes/4', { pinned: true }, { ...note(4, 'Mend the gate', null), pinned: true }),
  );

  expect(twin.put('/notes/1', { pinned: true }).body).toEqual({ ...note(1, 'Buy flour', 'baking'), pinned: true });
});

test('a text that the first answers withhold is stored as it was sent', () => {
  const comment = (id: number, nick: string) => ({ id, nick, status: 'shown' });
  const mailed = (id: number, nick: string) => ({ ...comment(id, nick), mail: `${nick}@post.test` });
  const twin = twinOf(
    recording()
      .get('/comments', [comment(1, 'omar')])
      .post('/comments', { nick: 'noor', mail: 'noor@post.test' }, comment(2, 'noor'))
      .get('/comments', [comment(1, 'omar'), comment(2, 'noor')])
      .put('/comments/2', { status: 'shown' }, mailed(2, 'noor'))
      .get('/comments', [mailed(1, 'omar'), mailed(2, 'noor')]),
  );

  twin.post('/comments', { nick: 'ines', mail: 'ines@mail.test' });

  expect(twin.put('/comments/2', { status: 'shown' }).body.mail).toBe('ines@mail.test');
});

test('a text that no answer gives back is not taken for a flag', () => {
  const comments = [
    { id: 1, nick: 'omar', mail: 'hidden@post.test' },
    { id: 2, nick: 'wanda' },
  ];
  const twin = twinOf(
    recording()
      .get('/comments', comments)
      .post('/comments', { nick: 'noor', mail: 'noor@post.test' }, { id: 3, nick: 'noor' })
      .get('/comments', [...comments, { id: 3, nick: 'noor' }]),
  );

  expect(twin.post('/comments', { nick: 'ines', mail: 'ines@mail.test' }).body).toEqual({ id: 3, nick: 'ines' });
  expect(twin.get('/comments').body.at(-1)).toEqual({ id: 3, nick: 'ines' });
});

test('a member that the application fills in is not made of itself', () => {
  const content = (title: string) => [{ locale: 'en', title }];
  const twin = twinOf(
    recording()
      .get('/sections', [
        { id: 1, content: content('Findings') },
        { id: 2, content: content('Sources') },
      ])
      .post('/sections', {}, { id: 3, content: content('New section') }),
  );

  expect(twin.post('/sections', {}).body).toEqual({ id: 3, content: content('New section') });
});

test('a stamp that a create replaced with its own time is not stored from the request', () => {
  const page = (id: number, title: string, creationDate: string) => ({ id, title, creationDate });
  const twin = twinOf(
    recording()
      .get('/pages', [page(1, 'Welcome', LONG_AGO), page(2, 'Prices', LONG_AGO)])
      .post('/pages', { title: 'Welcome back', creationDate: at(-90) }, page(3, 'Welcome back', at(1))),
  );

  const { creationDate } = twin.post('/pages', { title: 'Contact', creationDate: at(-80) }).body;

  expect(Date.parse(creationDate)).toBeGreaterThan(START);
});

test('a stamp that a create sent blank is still stored from an update', () => {
  const page = (id: number, createdAt: string) => ({ id, title: `Page ${id}`, createdAt });
  const twin = twinOf(
    recording()
      .get('/pages', [page(1, LONG_AGO)])
      .post('/pages', { title: 'Page 2', createdAt: null }, page(2, at(1)))
      .patch('/pages/1', page(1, LONG_AGO), page(1, LONG_AGO)),
  );

  expect(twin.patch('/pages/1', page(1, at(-500))).body).toEqual(page(1, at(-500)));
});

test('a number that would be a time years after the write is not stamped', () => {
  const zone = (id: number, name: string, edited_serial: number) => ({ id, name, edited_serial });
  const twin = twinOf(
    recording()
      .get('/zones', [zone(1, 'mill', 2026010501), zone(2, 'dairy', 2026010307)])
      .patch('/zones/1', { name: 'windmill' }, zone(1, 'windmill', 2026010502)),
  );

  expect(twin.patch('/zones/2', { name: 'creamery' }).body).toEqual(zone(2, 'creamery', 2026010308));
});

test('a stamp is known as one when its words are run together', () => {
  const rows = [1, 2, 3].map((id) => ({ id, name: `Shelf ${id}`, createdat: at(-100 * id) }));
  const twin = twinOf(recording().get('/shelves', rows).post('/shelves', { name: 'Attic' }, { id: 4 }));

  twin.post('/shelves', { name: 'Cellar' });

  const made = twin.get('/shelves').body.find(({ name }: { name: string }) => name === 'Cellar');
  expect(Date.parse(made.createdat)).toBeGreaterThan(START);
});
