import { recording } from '@rea/test-kit/recording';
import { type Habit, missesOf, type Row } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

type Turn = [task: number, isMarked: boolean];

const RECORDED: Turn[] = [
  [4, true],
  [1, true],
  [5, false],
];
const LATER: Turn[] = [
  [6, true],
  [2, false],
  [12, true],
  [6, false],
];

/** A tracker in which the first user marks tasks. `marks` has those tasks' ids. */
function withMarks(habit: (marks: number[]) => Habit, write: (turn: Turn) => [string, string, unknown?]): Habit {
  const marks: number[] = [];
  const mark = (id: unknown, isMarked = !marks.includes(Number(id))) =>
    void marks.splice(0, Infinity, ...(isMarked ? [Number(id)] : []), ...marks.filter((other) => other !== Number(id)));
  const own = habit(marks);
  return {
    ...own,
    start: () => void marks.splice(0, Infinity, 9, 2, 5),
    routes: {
      ...own.routes,
      'POST /tasks/*/like': (_, { path: [id] }) => mark(id),
      'PUT /tasks/*/like': (_, { path: [id], body }) => mark(id, body.liked),
    },
    act({ call, either, look }) {
      for (const turn of either(RECORDED, LATER)) {
        call(...write(turn));
        look();
      }
    },
  };
}

const toggling = ([task]: Turn): [string, string] => ['POST', `/tasks/${task}/like`];
const setting = ([task, liked]: Turn): [string, string, Row] => ['PUT', `/tasks/${task}/like`, { liked }];

test('a list of favourites follows the marks that no member shows', () => {
  const habit = (marks: number[]): Habit => ({
    routes: { 'GET /me/likes': (app) => app.tasks.filter(({ id }) => marks.includes(id)) },
    reads: ['/me/likes'],
  });

  expect(missesOf(withMarks(habit, toggling))).toEqual([]);
});

test.each([
  ['a toggle', toggling],
  ['a flag that is sent', setting],
])('the caller joins and leaves a list of people by %s', (_, write) => {
  const habit = (marks: number[]): Habit => ({
    task: ({ id }) => ({ liked_by: [...(id % 2 && id < 15 ? [3] : []), ...(marks.includes(id) ? [1] : [])] }),
  });

  expect(missesOf(withMarks(habit, write))).toEqual([]);
});

test('a list may lead with the row that was marked last', () => {
  const posts = (...liked: number[]) =>
    ['Rye', 'Oats', 'Figs', 'Tea', 'Jam', 'Salt'].map((title, index) => ({
      id: index + 1,
      title,
      liked: liked.includes(index + 1),
    }));
  const listed = (...ids: number[]) => ids.map((id) => posts(...ids)[id - 1]);
  const twin = twinOf(
    recording()
      .get('/posts', posts(2, 5, 4))
      .get('/me/likes', listed(2, 5, 4))
      .post('/posts/3/like', undefined, posts(3)[2])
      .get('/me/likes', listed(3, 2, 5, 4)),
  );

  for (const id of [1, 6]) twin.post(`/posts/${id}/like`);
  expect(twin.get('/me/likes').body).toEqual(listed(6, 1, 2, 5, 4));
});
