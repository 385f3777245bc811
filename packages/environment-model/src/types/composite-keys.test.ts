import { books, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const shops = ['Harbour', 'Market', 'Station'].map((name, index) => ({ id: index + 1, name }));
const stock = [
  [1, 1, 4],
  [1, 2, 7],
  [2, 1, 9],
  [2, 3, 2],
  [3, 2, 5],
].map(([book_id, shop_id, copies]) => ({ book_id: book_id!, shop_id: shop_id!, copies }));
const withStock = (id: number, rows = stock) => ({
  ...books[id - 1],
  stocks: rows
    .filter(({ book_id }) => book_id === id)
    .map(({ shop_id, copies }) => ({ copies, shop: shops[shop_id - 1] })),
});

test('a row of a join table goes by its two ids, also inside one of its ends', () => {
  const added = { book_id: 4, shop_id: 3, copies: 6 };
  const after = [{ ...stock[0]!, copies: 3 }, ...stock.slice(1, 3), stock[4]!, added];
  const twin = twinOf(
    library()
      .get('/shops', shops)
      .get('/stocks', stock)
      .get('/books/1?select=*,stocks', withStock(1))
      .get('/books/2?select=*,stocks', withStock(2))
      .post('/stocks', added, added)
      .patch('/stocks?book_id=eq.1&shop_id=eq.1', { copies: 3 }, [after[0]])
      .delete('/stocks?book_id=eq.2&shop_id=eq.3')
      .get('/stocks', after)
      .get('/books/2?select=*,stocks', withStock(2, after)),
  );

  const made = { book_id: 3, shop_id: 1, copies: 8 };
  const changed = { ...stock[4]!, copies: 1 };
  const left = [stock[0]!, stock[2]!, stock[3]!, changed, made];
  expect(twin.post('/stocks', made).body).toEqual(made);
  expect(twin.patch('/stocks?book_id=eq.3&shop_id=eq.2', { copies: 1 }).body).toEqual([changed]);
  twin.delete('/stocks?book_id=eq.1&shop_id=eq.2');
  expect(twin.get('/stocks').body).toEqual(left);
  expect(twin.get('/books/3?select=*,stocks').body).toEqual(withStock(3, left));
});

test('the versions of a named thing go by its name and their number', () => {
  const version = (name: string, number: number, note = `${name} no. ${number}`) => ({
    name,
    version: `${number}`,
    note,
  });
  const versions = [version('ranker', 1), version('ranker', 2), version('tagger', 1)];
  const edited = version('ranker', 1, 'Too slow');
  const twin = twinOf(
    recording()
      .get('/models/search', { models: ['ranker', 'tagger', 'spotter'].map((name) => ({ name, owner: 'lab' })) })
      .get('/model-versions/search', { model_versions: versions })
      .patch('/model-versions/update', edited, { model_version: edited })
      .post(
        '/model-versions/create',
        { name: 'spotter', note: 'First try' },
        { model_version: version('spotter', 1, 'First try') },
      )
      .get('/model-versions/search', {
        model_versions: [edited, ...versions.slice(1), version('spotter', 1, 'First try')],
      }),
  );

  twin.patch('/model-versions/update', version('tagger', 1, 'Retired'));
  twin.post('/model-versions/create', { name: 'ranker', note: 'Retrained' });

  expect(twin.get('/model-versions/search').body.model_versions).toEqual([
    ...versions.slice(0, 2),
    version('tagger', 1, 'Retired'),
    version('ranker', 3, 'Retrained'),
  ]);
});

test('a run whose name holds only under its job keeps the name that it is given', () => {
  const run = (job_id: string, run_id: string, state = 'done') => ({ run_id, job_id, state });
  const runs = ['backup', 'export'].flatMap((job) => ['monday', 'tuesday'].map((day) => run(job, day)));
  const made = run('backup', 'extra', 'queued');
  const twin = twinOf(
    recording()
      .get(
        '/jobs',
        ['backup', 'export'].map((job_id) => ({ job_id, owner: 'ops' })),
      )
      .get('/runs', runs)
      .get('/jobs/backup/runs/monday', runs[0])
      .post('/jobs/backup/runs', { run_id: 'extra' }, made)
      .get('/jobs/backup/runs/extra', made),
  );

  twin.post('/jobs/export/runs', { run_id: 'spare' });

  expect(twin.get('/jobs/export/runs/spare').body).toEqual(run('export', 'spare', 'queued'));
  expect(twin.get('/jobs/export/runs/monday').body).toEqual(runs[2]);
});
