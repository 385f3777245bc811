import { books, booksWithIds, idsOf } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('an envelope with a code, and procedures in the path', () => {
  const ok = (data: unknown) => ({ code: 200, msg: 'success', data });
  const page = (rows: object[], total = rows.length) => ok({ records: rows, total, current: 1 });
  const twin = twinOf(
    recording()
      .post('/book/page', { current: 1, size: 10 }, page(books))
      .post('/book/page', { current: 1, size: 10, title: 'un' }, page(booksWithIds(2)))
      .get('/book/detail?id=2', ok(books[1]))
      .get('/book/detail?id=99', { code: 404, msg: 'No such book', data: null })
      .post('/book/save', { title: 'Lady Susan', year: 1871, genre: 'novel', author_id: 1 }, ok(true))
      .post('/book/save', { ...books[0], year: 1816 }, ok(true))
      .get('/book/delete?id=5', ok(true))
      .post(
        '/book/page',
        { current: 1, size: 10 },
        page([
          { ...books[0], year: 1816 },
          ...booksWithIds(2, 3, 4),
          { id: 6, title: 'Lady Susan', year: 1871, genre: 'novel', author_id: 1 },
        ]),
      ),
  );

  twin.post('/book/save', { ...books[2], year: 1818 });
  twin.get('/book/delete?id=1');
  twin.post('/book/save', { title: 'Juvenilia', year: 1793, genre: 'novel', author_id: 1 });
  expect(twin.get('/book/detail?id=3').body).toEqual(ok({ ...books[2], year: 1818 }));
  expect(twin.get('/book/detail?id=77').body).toEqual({ code: 404, msg: 'No such book', data: null });
  expect(idsOf(twin.post('/book/page', { current: 1, size: 10 }).body.data.records)).toEqual([2, 3, 4, 5, 6]);
});

describe('a procedure that is polled', () => {
  const [almanac, bells, charts] = ['a5370fe988082256', '5317426ca20ec025', '89426b25a6654611'];
  const job = (name: string, label: string) => ({
    name,
    label,
    ...Object.fromEntries([...'abcdefghijkl'].map((letter) => [`rate_${letter}`, 0])),
  });
  const jobs = { [almanac]: job('Almanac', 'books'), [bells]: job('Bells', 'sound'), [charts]: job('Charts', 'data') };
  const call = (method: string, ...params: unknown[]) => ({ method, params, id: 0 });

  function polling() {
    const story = recording();
    let id = 0;
    const add = (sent: object, result: unknown) => story.post('/json', { ...sent, id: ++id }, { result, id });
    for (let turn = 0; turn < 4; turn++) add(call('update_screen'), { jobs });
    add(call('get_job', almanac), jobs[almanac]);
    add(call('set_label', bells, 'evening'), null);
    add(call('update_screen'), { jobs: { ...jobs, [bells]: job('Bells', 'evening') } });
    return twinOf(story);
  }

  test('is a read whatever it is called, and follows a write whose arguments are an id and a word', () => {
    const twin = polling();

    twin.post('/json', call('set_label', charts, 'maps'));
    expect(twin.post('/json', call('update_screen')).body.result.jobs).toEqual({
      ...jobs,
      [charts]: job('Charts', 'maps'),
    });
  });

  test('shows the rows that another gives one by one, without their keys', () => {
    expect(polling().post('/json', call('get_job', charts)).body.result).toEqual(jobs[charts]);
  });
});

test("a procedure's first argument may be the command, and a cache buster beside it means nothing", () => {
  const group = (id: number, name: string, priority = 0) => ({ id, name, priority });
  const edit = (nocache: number, ...params: unknown[]) => ({ nocache, method: 'editqueue', params });
  const twin = twinOf(
    recording()
      .get('/rpc/groups', { result: [group(1, 'Atlas'), group(2, 'Tides'), group(3, 'Birds')] })
      .post('/rpc', edit(1767607201000, 'GroupSetName', 'Maps', [1]), { result: true })
      .get('/rpc/groups', { result: [group(1, 'Maps'), group(2, 'Tides'), group(3, 'Birds')] })
      .post('/rpc', edit(1767607203000, 'GroupSetPriority', '50', [2]), { result: true })
      .get('/rpc/groups', { result: [group(1, 'Maps'), group(2, 'Tides', 50), group(3, 'Birds')] }),
  );

  twin.post('/rpc', edit(1767607209000, 'GroupSetName', 'Owls', [3]));
  twin.post('/rpc', edit(1767607210000, 'GroupSetPriority', '-20', [3]));
  expect(twin.get('/rpc/groups').body.result[2]).toEqual(group(3, 'Owls', -20));
});
