import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const titles = ['Buy flour', 'Mend gate', 'Paint shed', 'Pick pears', 'Oil hinge', 'Sow beans', 'Stack wood'];

test('a count that was exact before the first write is kept, although a write of unseen effect spoils it later', () => {
  const projects = (...counts: number[]) =>
    ['Garden', 'Kitchen', 'Barn'].map((name, index) => ({ id: index + 1, name, task_count: counts[index] }));
  const tasks = [1, 1, 1, 2, 2, 3].map((project_id, index) => ({ id: index + 11, title: titles[index], project_id }));
  const twin = twinOf(
    recording()
      .get('/projects', projects(3, 2, 1))
      .get('/tasks', tasks)
      .post('/tasks', { title: 'Stack wood', project_id: 1 }, { id: 17, title: 'Stack wood', project_id: 1 })
      .post('/imports', { file: 'spring.csv' }, { ok: true })
      .get('/projects', projects(6, 7, 4))
      .get('/projects', projects(6, 7, 4)),
  );

  twin.post('/tasks', { title: 'Sweep loft', project_id: 3 });

  expect(twin.get('/projects').body).toEqual(projects(3, 2, 2));
});

test('a count has the condition that its name gives, although it only ever showed one value', () => {
  const projects = (...counts: number[]) =>
    ['Garden', 'Kitchen'].map((name, index) => ({ id: index + 1, name, open_count: counts[index] }));
  const tasks = ['open', 'closed', 'open', 'open', 'open', 'closed', 'closed'].map((status, index) => ({
    id: index + 11,
    title: titles[index],
    status,
    project_id: index < 3 ? 1 : 2,
  }));
  const twin = twinOf(
    recording()
      .get('/projects', projects(2, 2))
      .get('/tasks', tasks)
      .patch('/tasks/12', { title: 'Mend fence', status: 'closed' }, { ...tasks[1], title: 'Mend fence' }),
  );

  twin.patch('/tasks/11', { status: 'closed' });
  twin.patch('/tasks/16', { status: 'open' });

  expect(twin.get('/projects').body).toEqual(projects(1, 3));
});

test('a count is known by a `num` that is glued to its noun, although it only ever showed one value', () => {
  const shelves = (...counts: number[]) =>
    ['Fiction', 'Science'].map((name, index) => ({ id: index + 1, name, numbooks: counts[index] }));
  const books = ['Night Trains', 'Sea Charts', 'Field Notes', 'Pond Life'].map((title, index) => ({
    id: index + 11,
    title,
    shelf_id: index < 2 ? 1 : 2,
  }));
  const twin = twinOf(recording().get('/shelves', shelves(2, 2)).get('/books', books).delete('/books/14'));

  twin.delete('/books/11');

  expect(twin.get('/shelves').body).toEqual(shelves(1, 2));
});
