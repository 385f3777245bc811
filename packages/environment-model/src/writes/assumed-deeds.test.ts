import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const users = ['ada', 'ben', 'eva'].map((name, index) => ({ id: index + 1, name }));
const notes = ['Pruning roses', 'Baking rye', 'Night trains', 'Tax season'].map((title, index) => ({
  id: index + 1,
  title,
  status: index === 3 ? 'published' : 'draft',
  is_archived: index === 2,
  liked: index === 2,
  likes_count: 5 - index,
  pin_code: 4711,
  assignee_id: 1 + (index % 2),
}));

function after(method: string, action: string, recorded?: unknown, sent = recorded) {
  const story = recording().get('/users', users).get('/notes', notes);
  story.call(method, action.replace('*', '1'), recorded, { ok: true });
  const twin = twinOf(story);
  return (id: number) => {
    twin.call(method)(action.replace('*', String(id)), sent);
    return twin.get('/notes');
  };
}

test.each<[string, string, number, object]>([
  ['POST', '/notes/*/archive', 2, { is_archived: true }],
  ['POST', '/notes/*/restore', 3, { is_archived: false }],
  ['POST', '/notes/*/publish', 2, { status: 'published' }],
  ['POST', '/notes/*/unpublish', 4, { status: 'draft' }],
  ['POST', '/notes/*/like', 2, { liked: true, likes_count: 5 }],
  ['DELETE', '/notes/*/like', 3, { liked: false, likes_count: 2 }],
  ['POST', '/notes/*/unassign', 2, { assignee_id: null }],
  ['POST', '/notes/*/pin', 2, {}],
])('%s %s, whose effect no read showed, is guessed to do what it is called', (method, action, id, changed) => {
  const { body, source } = after(method, action)(id);

  expect(body[id - 1]).toEqual({ ...notes[id - 1], ...changed });
  expect(source).toBe('guess');
});

test('an action that is called for a reference takes the row that it is sent', () => {
  expect(after('POST', '/notes/*/assign', { user_id: 2 }, { user_id: 3 })(2).body[1].assignee_id).toBe(3);
});

test('a delete that answers with a state in which other rows are listed only puts its row in that state', () => {
  const twin = twinOf(
    recording()
      .get('/notes', notes)
      .delete('/notes/1', { ...notes[0], is_archived: true }),
  );

  twin.delete('/notes/2');
  expect(twin.get('/notes').body[1]).toEqual({ ...notes[1], is_archived: true });
});

test('a reference that the delete of its row cleared does not hide that a write had set it', () => {
  const twin = twinOf(
    recording()
      .get('/users', users)
      .get('/notes', notes)
      .patch('/notes/1', { assignee_id: 3 }, { ok: true })
      .delete('/users/3')
      .get('/notes', [{ ...notes[0], assignee_id: null }, ...notes.slice(1)]),
  );

  twin.patch('/notes/2', { assignee_id: 1 });
  expect(twin.get('/notes').body[1].assignee_id).toBe(1);
});

test('the list below a collection that is called for a state holds rows of that collection', () => {
  const [kept, archived] = [false, true].map((wanted) => notes.filter(({ is_archived }) => is_archived === wanted));
  const twin = twinOf(
    recording()
      .get('/notes', kept)
      .get('/notes/archived', archived)
      .patch('/notes/1', { is_archived: true }, { ...notes[0], is_archived: true }),
  );

  twin.patch('/notes/2', { is_archived: true });
  expect(twin.get('/notes/archived').body).toEqual([{ ...notes[1], is_archived: true }, notes[2]]);
});
