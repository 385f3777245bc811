import { find, type Habit, missesOf, remove, type Row } from '@rea/test-kit/tracker';

const lineOf = (line: Row): Row => ({ ...line, amount: (line.quantity * line.price).toFixed(2) });

function billOf(lines: Row[]): Row {
  return {
    lines: lines.map(lineOf),
    total: lines.reduce((sum, line) => sum + line.quantity * line.price, 0).toFixed(2),
  };
}

test('amounts that are spelled as text are multiplied and summed, also in the answer to a single delete', () => {
  const habit: Habit = {
    start: (app) =>
      ['3.50', '12.99', '6.75', '2.10'].forEach((price, index) =>
        app.insert(app.extras, { label: `Crate ${index}`, quantity: 2 + ((index * 3) % 4), price }),
      ),
    routes: {
      'GET /lines': (app) => billOf(app.extras),
      'POST /lines': (app, { body }) => app.insert(app.extras, body) && billOf(app.extras),
      'DELETE /lines/*': (app, { path: [id] }) => remove(app.extras, find(app.extras, id)) && billOf(app.extras),
    },
    reads: ['/lines'],
    act({ call, either }) {
      for (const [label, quantity, price] of either(
        [
          ['Figs', 7, '8.49'],
          ['Dates', 3, '1.15'],
          ['Plums', 9, '0.55'],
        ],
        [['Tea', 6, '4.80']],
      ))
        call('POST', '/lines', { label, quantity, price });
      call('DELETE', either('/lines/2', '/lines/3'));
    },
  };

  expect(missesOf(habit)).toEqual([]);
});
