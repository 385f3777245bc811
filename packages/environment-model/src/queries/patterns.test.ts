import { booksWithIds, idsOf, library } from '@rea/test-kit/library';
import { twinOf } from '@rea/test-kit/twin';

const asking = (name: string, pattern: string) => `/books?${name}=${encodeURIComponent(pattern)}`;

test.each([
  ['%s%n', [3, 5]],
  ['%o%i%s%', [4]],
  ['p%s%', [3]],
  ['%n%s%', []],
])('a wildcard may stand inside the pattern %s', (pattern, ids) => {
  const twin = twinOf(library().get(asking('title[like]', '%un%'), booksWithIds(2)));

  expect(idsOf(twin.get(asking('title[like]', pattern)).body)).toEqual(ids);
});

describe('a regular expression', () => {
  const twin = twinOf(library().get(asking('title[$regex]', 'on'), booksWithIds(3, 5)));

  test.each([
    ['^Dun$', []],
    ['^Dune$', [2]],
    ['^S.*on$', [5]],
    ['^Em|ics$', [1, 4]],
    ['Emma\\|Dune', []],
  ])('%s is read with its anchors, gaps and alternatives', (pattern, ids) => {
    const { body, source } = twin.get(asking('title[$regex]', pattern));

    expect([idsOf(body), source]).toEqual([ids, 'state']);
  });

  test.each(['[DE]m+a', '(Du|Em)', 'D.ne', '\\w{4}'])('%s is more than the twin reads, and it says so', (pattern) => {
    expect(twin.get(asking('title[$regex]', pattern))).toMatchObject({
      source: 'guess',
      doubt: expect.stringContaining('regular expression'),
    });
  });
});

test('a sign that the front end escapes is sought as itself', () => {
  const rows = [
    { id: 1, name: 'rea 1.0' },
    { id: 2, name: 'rea 1.5 (beta)' },
    { id: 3, name: 'rea 105' },
  ];
  const twin = twinOf(library().get('/builds', rows).get('/builds?name[$regex]=beta', [rows[1]]));

  expect(idsOf(twin.get(`/builds?name[$regex]=${encodeURIComponent('1\\.5\\ \\(')}`).body)).toEqual([2]);
});
