import { idsOf } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const job = (id: number, queue = 'mail') => ({ id, name: `${queue} ${id}` });

test('rows that show no state have that of the tab which lists them, and actions move them', () => {
  const twin = twinOf(
    recording()
      .get('/jobs?status=waiting', [job(1), job(2)])
      .get('/jobs?status=failed', [job(3), job(4), job(5)])
      .post('/jobs/3/retry', undefined)
      .get('/jobs?status=waiting', [job(1), job(2), job(3)]),
  );

  twin.post('/jobs/5/retry');
  expect(idsOf(twin.get('/jobs?status=waiting').body)).toEqual([1, 2, 5]);
  expect(idsOf(twin.get('/jobs?status=failed').body)).toEqual([3, 4]);
});

test('ids that are counted apart under each value of a term name different rows', () => {
  const jobs = (queue: string, ...ids: number[]) => ids.map((id) => job(id, queue));
  const twin = twinOf(
    recording()
      .get('/jobs?queueName=mail', jobs('mail', 1, 2, 3))
      .get('/jobs?queueName=print', jobs('print', 1, 2, 3))
      .post('/jobs/remove', { queueName: 'mail', jobId: 2 }, job(2, 'mail'))
      .post('/jobs/add', { queueName: 'mail', name: 'mail 4' }, job(4, 'mail'))
      .get('/jobs?queueName=mail', jobs('mail', 1, 3, 4)),
  );

  expect(twin.post('/jobs/remove', { queueName: 'print', jobId: 1 }).body).toEqual(job(1, 'print'));
  twin.post('/jobs/add', { queueName: 'print', name: 'print 4' });
  expect(twin.get('/jobs?queueName=print').body).toEqual(jobs('print', 2, 3, 4));
  expect(twin.get('/jobs?queueName=mail').body).toEqual(jobs('mail', 1, 2, 3));
});
