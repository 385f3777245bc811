import { type Habit, missesOf, pick, type Row, sortedBy } from '@rea/test-kit/tracker';

const encoded = (value: unknown) => Buffer.from(JSON.stringify(value)).toString('base64');

test.each<[string, (row: Row, sort: string | undefined) => unknown]>([
  ['by their names', (row, sort) => pick(row, ...(sort ? [sort] : []), 'id')],
  ['as a list', (row, sort) => [...(sort ? [row[sort]] : []), row.id]],
])('the cursor of each row holds what the list is sorted by, and its key, %s', (_, held) => {
  const habit: Habit = {
    choose: (tasks, { sort }) => (sort ? sortedBy(tasks, (task) => task[sort]) : tasks),
    envelope: (shown, { sort }) => ({ edges: shown.map((node) => ({ node, cursor: encoded(held(node, sort)) })) }),
    queries: [['sort=title'], ['sort=estimate']],
  };

  expect(missesOf(habit)).toEqual([]);
});

test('a cursor is the key and the time of the first row of the next page', () => {
  const cursorAt = (id: number, time: string) => `limit=4&cursor[id]=${id}&cursor[created_at]=${time}`;
  const habit: Habit = {
    envelope(shown, query) {
      const from = Math.max(
        shown.findIndex(({ id }) => id === Number(query['cursor[id]'])),
        0,
      );
      const end = from + Number(query.limit ?? 100);
      return { items: shown.slice(from, end), nextCursor: shown[end] ? pick(shown[end], 'id', 'created_at') : null };
    },
    queries: [
      ['limit=4', cursorAt(5, '2025-12-28T10:05:00.000Z')],
      [cursorAt(9, '2025-12-29T10:09:00.000Z'), cursorAt(13, '2025-12-30T10:13:00.000Z')],
    ],
  };

  expect(missesOf(habit)).toEqual([]);
});
