import { createHash } from 'node:crypto';
import { idsOf } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const randomId = (seed: string) => createHash('sha256').update(seed).digest('hex').slice(0, 24);

test('one address deletes rows of two types, each by its random id', () => {
  const feeds = ['News', 'Talks', 'Films'].map((label) => ({
    id: randomId(label),
    label,
    url: `https://example.com/${label}`,
    interval: 15,
  }));
  const rules = ['Weekly', 'Short', 'Rare'].map((match) => ({
    id: randomId(match),
    match,
    folder: `/srv/${match}`,
    paused: false,
  }));
  const twin = twinOf(
    recording()
      .get('/monitor/feeds', feeds)
      .get('/monitor/rules', rules)
      .delete(`/monitor/${feeds[0]!.id}`)
      .delete(`/monitor/${rules[0]!.id}`)
      .get('/monitor/feeds', feeds.slice(1))
      .get('/monitor/rules', rules.slice(1)),
  );

  twin.delete(`/monitor/${rules[1]!.id}`);
  twin.delete(`/monitor/${feeds[2]!.id}`);

  expect(twin.get('/monitor/feeds').body).toEqual(feeds.toSpliced(2, 1));
  expect(twin.get('/monitor/rules').body).toEqual(rules.toSpliced(1, 1));
});

test.each<[string, (folder: string) => [target: string, sent: unknown]]>([
  ['query', (folder) => [`/shares?folder=${folder}`, undefined]],
  ['body', (folder) => ['/shares', { folder }]],
])('a delete names its row by a field other than the key, in the %s', (_, naming) => {
  const shares = ['maps', 'scans', 'drafts'].map((folder, index) => ({
    id: index + 1,
    folder,
    quota: 10 * (index + 1),
  }));
  const twin = twinOf(
    recording()
      .get('/shares', shares)
      .call('DELETE', ...naming('maps'), { ok: true })
      .get('/shares', shares.slice(1)),
  );

  twin.delete(...naming('drafts'));

  expect(idsOf(twin.get('/shares').body)).toEqual([1, 2]);
});

test('a rename sends the old name and the new one', () => {
  const tags = (...names: string[]) => names.map((tag, index) => ({ tag, color: ['red', 'blue', 'green'][index] }));
  const twin = twinOf(
    recording()
      .get('/tags', tags('travel', 'poetry', 'history'))
      .post('/tags/rename', { oldName: 'travel', newName: 'journeys' }, { ok: true })
      .get('/tags', tags('journeys', 'poetry', 'history')),
  );

  twin.post('/tags/rename', { oldName: 'poetry', newName: 'verse' });

  expect(twin.get('/tags').body).toEqual(tags('travel', 'verse', 'history'));
});

test('bare names are rows where they come with a pager, inside a member', () => {
  const page = (...data: string[]) => ({ tags: { data, pagination: { page: 1, total: data.length } } });
  const twin = twinOf(
    recording()
      .get('/tags', page('history', 'poetry', 'travel'))
      .delete('/tags/poetry')
      .get('/tags', page('history', 'travel')),
  );

  twin.delete('/tags/history');

  expect(twin.get('/tags').body).toEqual(page('poetry', 'travel'));
});

test('a write makes no row by sharing one value with a row that was first listed after it', () => {
  const hosts = [
    { id: 1, name: 'alder', zone: 'north-wing', cores: 4 },
    { id: 2, name: 'birch', zone: 'south-wing', cores: 8 },
  ];
  const twin = twinOf(
    recording()
      .post('/notices', { zone: 'south-wing', text: 'Power is off at noon' }, { ok: true })
      .get('/hosts', hosts),
  );

  twin.post('/notices', { zone: 'east-wing', text: 'The lift is closed' });

  expect(twin.get('/hosts').body).toEqual(hosts);
});
