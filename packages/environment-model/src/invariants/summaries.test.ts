import { type Habit, inState, missesOf, pick, totalEstimate } from '@rea/test-kit/tracker';

const ratio = (part: number, whole: number) => (whole ? Math.round((100 * part) / whole) : 0);

test.each<[string, Habit['project']]>([
  [
    'the share of them that is done, and their mean',
    (tasks) => ({
      progress: ratio(inState(tasks, 'closed').length, tasks.length),
      avg_estimate: tasks.length ? ratio(totalEstimate(tasks), tasks.length) / 100 : null,
    }),
  ],
  [
    'the greatest, the earliest and the newest',
    (tasks) => ({
      max_estimate: tasks.length ? Math.max(...tasks.map(({ estimate }) => estimate)) : null,
      next_due: tasks.flatMap(({ due }) => due ?? []).sort()[0] ?? null,
      latest_task: tasks.length ? pick(tasks.at(-1)!, 'id', 'title') : null,
    }),
  ],
  [
    'those in any state but one, a sum over some, and whether there are any',
    (tasks) => ({
      unfinished: tasks.length - inState(tasks, 'closed').length,
      remaining: totalEstimate(inState(tasks, 'open')),
      can_delete: tasks.length === 0,
    }),
  ],
  [
    'the open ones, the last three, and the people in them',
    (tasks) => ({
      open_tasks: inState(tasks, 'open').map((task) => pick(task, 'id', 'title')),
      recent: tasks
        .toReversed()
        .slice(0, 3)
        .map((task) => pick(task, 'id', 'status')),
      people: [...new Set(tasks.flatMap(({ assignee_id }) => assignee_id ?? []))].sort(),
    }),
  ],
  [
    'what they leave of an allowance',
    (tasks, { id }) => ({ left: (id < 5 ? 100 + 7 * id : 0) - totalEstimate(tasks) }),
  ],
])('a parent sums up its children: %s', (_, project) => {
  expect(missesOf({ project })).toEqual([]);
});
