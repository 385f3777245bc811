import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const boards = [
  { id: 1, name: 'Kitchen', code: 'KIT', currency: 'EUR', private: true, status: 'open' },
  { id: 2, name: 'Garden', code: 'GAR', currency: 'USD', private: false, status: 'closed' },
  { id: 3, name: 'Attic', code: 'ATT', currency: 'GBP', private: false, status: 'closed' },
];
const TITLES = ['Buy salt', 'Mow lawn', 'Fix tap', 'Sweep up', 'Prune roses', 'Wash pans', 'Oil hinges'];

/** A twin whose older cards are on `homes`, and whose two recorded cards were made on the first board. */
function twinWith(homes: number[], more: (board: (typeof boards)[0], id: number) => object) {
  const cards = [...homes, 1, 1].map((board_id, at) => ({
    id: at + 1,
    title: TITLES[at],
    board_id,
    ...more(boards[board_id - 1]!, at + 1),
  }));
  const story = recording().get('/boards', boards).get('/cards', cards.slice(0, -2));
  for (const card of cards.slice(-2)) story.post('/cards', { title: card.title, board_id: 1 }, card);
  return twinOf(story.get('/cards', cards));
}

test('what every new row repeated of its one parent is guessed to follow another, and is settled for that one', () => {
  const twin = twinWith([1, 1, 1, 1, 1], ({ code, currency }, id) => ({
    currency,
    url: `/b/${code.toLowerCase()}/cards/${id}`,
  }));

  expect(twin.post('/cards', { title: 'Boil eggs', board_id: 1 })).toMatchObject({
    source: 'state',
    body: { currency: 'EUR', url: '/b/kit/cards/6' },
  });
  expect(twin.post('/cards', { title: 'Rake', board_id: 2 })).toMatchObject({
    source: 'guess',
    body: { currency: 'USD', url: '/b/gar/cards/7' },
  });
});

test('the rows of other parents settle that a flag follows the parent', () => {
  const twin = twinWith([1, 2, 1, 3, 2], (board) => ({ private: board.private }));

  expect(twin.post('/cards', { title: 'Rake', board_id: 2 })).toMatchObject({
    source: 'state',
    body: { private: false },
  });
});

test('a state that the parent has too, or a value that other parents’ rows share, stays fixed', () => {
  expect(
    twinWith([1, 1, 1, 1, 1], () => ({ status: 'open' })).post('/cards', { title: 'Rake', board_id: 2 }),
  ).toMatchObject({
    source: 'state',
    body: { status: 'open' },
  });
  expect(
    twinWith([1, 2, 1, 3, 2], () => ({ currency: 'EUR' })).post('/cards', { title: 'Rake', board_id: 2 }),
  ).toMatchObject({
    source: 'state',
    body: { currency: 'EUR' },
  });
});

test('a receipt that names the one parent is guessed to name another', () => {
  const cards = [1, 2, 1].map((board_id, at) => ({ id: at + 1, title: TITLES[at], board_id }));
  const twin = twinOf(
    recording()
      .get('/boards', boards)
      .get('/cards', cards)
      .delete('/cards/3', { ok: true, message: 'Taken off Kitchen' })
      .get('/cards', cards.slice(0, 2)),
  );

  expect(twin.delete('/cards/2')).toMatchObject({ source: 'guess', body: { message: 'Taken off Garden' } });
});

describe('a column of the card’s own board', () => {
  const columns = boards.flatMap(({ id }) =>
    ['To do', 'Doing', 'Done'].map((name, at) => ({ id: 3 * id + at + 8, name, board_id: id })),
  );
  const card = (id: number, board_id: number, column_id: number) => ({
    id,
    title: TITLES[id - 1],
    board_id,
    column_id,
  });
  const cards = [card(1, 1, 12), card(2, 2, 16), card(3, 1, 13), card(4, 3, 17)];
  const visit = () => recording().get('/boards', boards).get('/columns', columns).get('/cards', cards);
  const making = (...made: typeof cards) =>
    made
      .reduce((story, one) => story.post('/cards', { title: one.title, board_id: one.board_id }, one), visit())
      .get('/cards', [...cards, ...made]);

  test.each([
    ['guess', [card(5, 1, 11), card(6, 1, 11)]],
    ['state', [card(5, 1, 11), card(6, 3, 17)]],
  ])('takes a new card, as a %s', (source, made) => {
    expect(twinOf(making(...made)).post('/cards', { title: 'Rake', board_id: 2 })).toMatchObject({
      source,
      body: { column_id: 14 },
    });
  });

  test('takes a finished card, by its name', () => {
    const done = card(1, 1, 13);
    const twin = twinOf(
      visit()
        .post('/cards/1/finish', undefined, done)
        .get('/cards', [done, ...cards.slice(1)]),
    );

    expect(twin.post('/cards/4/finish').body).toEqual(card(4, 3, 19));
  });
});
