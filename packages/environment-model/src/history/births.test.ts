import { idsOf } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('a row with a number above that of the first one made was not there at the start', () => {
  const tasks = ['Buy flour', 'Mend gate', 'Paint shed', 'Pick pears'].map((title, index) => ({
    id: index + 1,
    title,
  }));
  const twin = twinOf(
    recording()
      .get('/tasks/1', tasks[0])
      .post('/tasks', { title: 'Paint shed' }, tasks[2])
      .post('/imports', { file: 'spring.csv' }, { ok: true })
      .get('/tasks', tasks),
  );

  expect(idsOf(twin.get('/tasks').body)).toEqual([1, 2]);
});
