import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const job = (id: number, name: string, state = 'failed') => ({
  id: `7c1e44a0b9d2f3${id}${id}`,
  name,
  state,
  retrycount: 0,
});
const JOBS = [job(1, 'mail'), job(2, 'mail'), job(3, 'backup'), job(4, 'backup'), job(5, 'export'), job(6, 'export')];
const QUEUES = ['mail', 'backup', 'export'];
const jobsOf = (queue: string) => JOBS.filter(({ name }) => name === queue);

function jobBoard() {
  const story = recording().get(
    '/api/queues',
    QUEUES.map((queue) => ({ queue, paused: false })),
  );
  for (const queue of QUEUES) story.get(`/api/jobs/${queue}`, jobsOf(queue));
  return story;
}

test('segments that each choose the rows which hold them are one parameter, and the rows one type', () => {
  const [first, , third, , fifth] = JOBS;
  const story = jobBoard();
  for (const one of [first!, third!]) {
    const retried = { ...one, state: 'waiting', retrycount: 1 };
    story
      .post(`/api/job/${one.id}/retry`, undefined, { success: true })
      .get(`/api/jobs/${one.name}`, [retried, jobsOf(one.name)[1]]);
  }
  const twin = twinOf(story);

  twin.post(`/api/job/${fifth!.id}/retry`);
  twin.post(`/api/job/${fifth!.id}/retry`);

  // Each recorded retry was its row's first, and a count goes on from there.
  expect(twin.get('/api/jobs/export').body).toEqual([{ ...fifth, state: 'waiting', retrycount: 2 }, JOBS[5]]);
});

test('beside an id, such segments stay routes of their own, and list one type', () => {
  const tasks = [1, 2, 3, 4].map((id) => ({ id, title: `Task ${id}`, status: id > 2 ? 'done' : 'open' }));
  const twin = twinOf(
    recording()
      .get('/tasks/open', tasks.slice(0, 2))
      .get('/tasks/done', tasks.slice(2))
      .get('/tasks/1', tasks[0])
      .delete('/tasks/2'),
  );
  twin.delete('/tasks/1');

  expect(twin.get('/tasks/3').body).toEqual(tasks[2]);
  expect(twin.get('/tasks/open').body).toEqual([tasks[1]]);
  expect(twin.get('/tasks/done').body).toEqual(tasks.slice(2));
});

test('a verb that empties a row deletes its children and leaves the row', () => {
  const twin = twinOf(jobBoard().post('/api/queue/mail/purge', undefined, { success: true }).get('/api/jobs/mail', []));

  expect(twin.post('/api/queue/backup/purge').body).toEqual({ success: true });
  expect(twin.get('/api/jobs/backup').body).toEqual([]);
  expect(twin.get('/api/jobs/export').body).toEqual(jobsOf('export'));
  expect(twin.get('/api/queues').body).toHaveLength(3);
});

test('such a verb deletes no children that no read showed to be gone', () => {
  const twin = twinOf(
    jobBoard().post('/api/queue/mail/flush', undefined, { success: true }).get('/api/jobs/backup', jobsOf('backup')),
  );

  expect(twin.post('/api/queue/backup/flush').source).toBe('guess');
  expect(twin.get('/api/jobs/backup').body).toEqual(jobsOf('backup'));
});

test('counts stay counts although a write that is not understood took some children', () => {
  const queues = (failed: number[]) => QUEUES.map((queue, index) => ({ queue, failed: failed[index] }));
  const jobs = [...JOBS, job(7, 'mail', 'done'), job(8, 'export')];
  const listed = (queue: string) => jobs.filter(({ name }) => name === queue);
  const story = recording().get('/api/queues', queues([2, 2, 3]));
  for (const queue of QUEUES) story.get(`/api/jobs/${queue}`, listed(queue));
  story
    .delete(`/api/job/${jobs[2]!.id}`)
    .get('/api/queues', queues([2, 1, 3]))
    .post('/api/queue/mail/clear', { which: 'unfinished' }, { success: true })
    .get('/api/jobs/mail', [jobs[6]])
    .get('/api/queues', queues([0, 1, 3]));
  const twin = twinOf(story);

  twin.delete(`/api/job/${jobs[4]!.id}`);

  expect(twin.get('/api/queues').body).toEqual(queues([2, 2, 2]));
});
