import { find, type Habit, missesOf, type Row } from '@rea/test-kit/tracker';

function withReviews(none: null | undefined, isSentInside: boolean, reviewer?: Row): Habit {
  const reviewed = (sent: Row | null, now: string) => (sent ? { ...sent, reviewed_at: now, reviewer } : none);
  return {
    start(app) {
      for (const id of [1, 5])
        find(app.tasks, id).review = reviewed({ text: `Good work on part ${id}`, verdict: 'pass' }, app.now());
    },
    task: ({ review }) => ({ review: review ?? none }),
    read: (sent, app) => ('review' in sent ? { review: reviewed(sent.review, app.now()) } : sent),
    routes: {
      'PUT /tasks/*/review': (app, { path: [id], body }) => app.changeTask(id, { review: reviewed(body, app.now()) }),
      'DELETE /tasks/*/review': (app, { path: [id] }) => app.changeTask(id, { review: none }),
    },
    act({ call, either }) {
      for (const [id, text, verdict] of either(
        [
          [6, 'Needs a second look', 'fail'],
          [8, 'Fine as it is', 'pass'],
        ],
        [
          [11, 'Ship it today', 'pass'],
          [12, 'The sums are off', 'fail'],
        ],
      )) {
        if (isSentInside) call('PATCH', `/tasks/${id}`, { review: { text, verdict } });
        else call('PUT', `/tasks/${id}/review`, { text, verdict });
      }
      call('DELETE', either('/tasks/1/review', '/tasks/5/review'));
    },
  };
}

test.each<[string, ...Parameters<typeof withReviews>]>([
  ['at an address of its own', null, false],
  ['where the others lack it', undefined, false],
  ['as a member of its row', null, true],
  ['with the caller in it', null, false, { id: 1, name: 'ada' }],
  ['with the caller in it, where the others lack it', undefined, false, { id: 1, name: 'ada' }],
])('an object that only some rows have is made, stamped and taken away: %s', (_, ...habit) => {
  expect(missesOf(withReviews(...habit))).toEqual([]);
});
