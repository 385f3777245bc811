import { find, type Habit, missesOf, remove } from '@rea/test-kit/tracker';

const NOTES = 'Pruning roses,Baking rye,Night trains,Tax season,Seed swap,Long walks,Old maps'.split(',');

/** Notes that say nothing of the bin that some of them are in. */
function withBin(bin: string): Habit {
  const binned = new Set<unknown>();
  return {
    start(app) {
      binned.clear();
      for (const title of NOTES) app.insert(app.extras, { title });
      binned.add(2).add(6);
    },
    routes: {
      'GET /notes': (app, { query }) => app.extras.filter(({ id }) => binned.has(id) === (query.deleted === 'true')),
      'GET /notes/trash': (app) => app.extras.filter(({ id }) => binned.has(id)),
      'DELETE /notes/trash': (app) => binned.forEach((id) => remove(app.extras, find(app.extras, id))),
      'DELETE /notes/*': (_, { path: [id] }) => void binned.add(Number(id)),
      'POST /notes/*/restore': (_, { path: [id] }) => void binned.delete(Number(id)),
    },
    act({ call, either }) {
      const look = () => ['/notes', bin].forEach((target) => call('GET', target));
      look();
      for (const [method = '', target = ''] of [
        ['DELETE', either('/notes/1', '/notes/4')],
        ['POST', either('/notes/2/restore', '/notes/6/restore')],
        ['DELETE', '/notes/trash'],
      ]) {
        call(method, target);
        look();
      }
    },
  };
}

test.each(['/notes/trash', '/notes?deleted=true'])('rows go to the bin at %s, come back, and are swept out', (bin) => {
  expect(missesOf(withBin(bin))).toEqual([]);
});
