import { books, booksWithIds, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('a route that does not reproduce its recording gives guesses, and says where it differs', () => {
  const twin = twinOf(
    library()
      .delete('/books/5')
      .get('/books/2', { ...books[1], genre: 'epic' }),
  );

  expect(twin.get('/books/3')).toMatchObject({
    source: 'guess',
    doubt: 'the model does not reproduce record 4, at /genre',
  });
});

test('a call that the model gets wrong is left to its recording, until a write changes the type', () => {
  const twin = twinOf(
    library()
      .get('/books?shelf=17', booksWithIds(4, 1, 5))
      .delete('/books/5'),
  );

  expect(twin.get('/books?shelf=17').source).toBe('replay');
  twin.delete('/books/1');
  expect(twin.get('/books?shelf=17').source).toBe('guess');
});

test('rows that nothing writes, and that the model gets wrong, are answered by the argument that chose them', () => {
  const columns = (...keys: string[]) => keys.map((key, at) => ({ key, width: 10 * keys.length + at, editable: true }));
  const [ofTasks, ofPeople] = [columns('id', 'title', 'hours', 'owner'), columns('id', 'name', 'owner')];
  const twin = twinOf(
    recording()
      .get('/columns?table=tasks&row=1', ofTasks)
      .get('/columns?table=people&row=2', ofPeople)
      .get('/columns?table=tasks&row=3', ofTasks),
  );
  expect(twin.get('/columns?table=people&row=9')).toMatchObject({ source: 'guess', body: ofPeople });
  expect(twin.get('/columns?table=tasks&row=9').body).toEqual(ofTasks);
});

test('a guessed write does not excuse a list that the model then gets wrong', () => {
  const tasks = (...stages: string[]) =>
    stages.map((stage, index) => ({ id: index + 1, title: `Task ${index + 1}`, stage }));
  const twin = twinOf(
    recording()
      .get('/tasks', tasks('planned', 'planned'))
      .patch('/tasks/1', { stage: 'done' }, tasks('done')[0])
      .post('/tasks/1/remind', undefined, { sent: true })
      .post('/scheduler/tick', undefined, { ok: true })
      .get('/tasks', tasks('done', 'started')),
  );

  twin.patch('/tasks/1', { stage: 'done' });

  expect(twin.get('/tasks')).toMatchObject({ source: 'guess', doubt: expect.stringContaining('record 4') });
});
