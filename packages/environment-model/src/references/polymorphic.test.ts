import { Answer, find, type Habit, missesOf, remove, type Row } from '@rea/test-kit/tracker';

const NOTES: [string, number, string][] = [
  ['Task', 1, 'Ask for a sample'],
  ['Project', 1, 'Pays late'],
  ['Task', 2, 'Out of stock'],
  ['Project', 2, 'New contact'],
  ['Project', 3, 'Closed in May'],
  ['Task', 3, 'Keep it cold'],
  ['Task', 1, 'Sample came'],
];

test('notes that belong to a task or to a project are listed and counted under the one that they name', () => {
  let notes: Row[] = [];
  const notesOn = (kind: string, id: unknown) =>
    notes.filter(({ notable_type, notable_id }) => notable_type === kind && notable_id === Number(id));
  const habit: Habit = {
    start(app) {
      notes = app.extras;
      for (const [notable_type, notable_id, text] of NOTES) app.insert(notes, { notable_type, notable_id, text });
    },
    task: ({ id }) => ({ notes_count: notesOn('Task', id).length }),
    project: (_, { id }) => ({ notes_count: notesOn('Project', id).length }),
    routes: {
      'GET /notes': () => notes,
      'GET /tasks/*/notes': (_, { path: [id] }) => notesOn('Task', id),
      'GET /projects/*/notes': (_, { path: [id] }) => notesOn('Project', id),
      'POST /notes': (app, { body }) => new Answer(201, app.insert(notes, body)),
      'DELETE /notes/*': (_, { path: [id] }) => void remove(notes, find(notes, id)),
    },
    reads: ['/notes', '/tasks/1/notes', '/projects/1/notes'],
    act({ call, either }) {
      const id = either(2, 3);
      call('POST', '/notes', { notable_type: 'Task', notable_id: id, text: either('Back in stock', 'Thawed') });
      call('POST', '/notes', { notable_type: 'Project', notable_id: id + 1, text: either('Reopened', 'Moved') });
      call('DELETE', either('/notes/2', '/notes/7'));
      for (const kind of ['tasks', 'projects']) for (const one of [id, id + 1]) call('GET', `/${kind}/${one}/notes`);
    },
  };

  expect(missesOf(habit)).toEqual([]);
});
