import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const job = (id: number, state: string) => ({ id, title: `Job ${id}`, state });

test('a state, a range and a direction in the path name no collection', () => {
  const twin = twinOf(
    recording()
      .get('/jobs/waiting/0..10/asc', [job(1, 'waiting'), job(3, 'waiting')])
      .get('/jobs/failed/0..10/desc', [job(5, 'failed'), job(4, 'failed'), job(2, 'failed')])
      .delete('/job/4')
      .get('/jobs/failed/0..10/desc', [job(5, 'failed'), job(2, 'failed')]),
  );

  expect(twin.delete('/job/1').status).toBeLessThan(300);
  expect(twin.get('/jobs/waiting/0..10/asc').body).toEqual([job(3, 'waiting')]);
});

test('a PUT that answers with no row sets the member that its path names to the value that follows', () => {
  const done = { message: 'updated' };
  const twin = twinOf(
    recording()
      .get('/jobs', [job(1, 'waiting'), job(2, 'failed'), job(3, 'waiting')])
      .put('/jobs/1/state/complete', undefined, done)
      .put('/jobs/2/state/waiting', undefined, done)
      .get('/jobs', [job(1, 'complete'), job(2, 'waiting'), job(3, 'waiting')]),
  );

  expect(twin.put('/jobs/3/state/failed').body).toEqual(done);
  expect(twin.get('/jobs').body[2]).toEqual(job(3, 'failed'));
});
