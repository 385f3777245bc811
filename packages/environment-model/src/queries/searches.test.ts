import { idsOf } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const links = (
  [
    ['Night trains', ['travel'], true, false, false],
    ['Rye bread', ['cooking'], false, true, false],
    ['Alpine huts', ['travel', 'hiking'], false, false, false],
    ['Plum jam', ['cooking'], true, true, false],
    ['Old ferries', ['travel'], true, true, true],
    ['Boot care', ['hiking'], true, false, false],
    ['Bean soup', ['cooking'], false, true, true],
  ] as const
).map(([title, tags, unread, shared, is_archived], index) => ({
  id: index + 1,
  url: `https://example.com/${title.toLowerCase().replace(' ', '-')}`,
  title,
  tags,
  unread,
  shared,
  is_archived,
}));
const linksWith = (...ids: number[]) => ids.map((id) => links[id - 1]);
const search = (text: string) => `/links?q=${encodeURIComponent(text)}`;

test('`#` before a word in a search asks for a tag', () => {
  const twin = twinOf(
    recording()
      .get('/links', links)
      .get(search('bread'), linksWith(2))
      .get(search('#travel'), linksWith(1, 3, 5)),
  );

  expect(idsOf(twin.get(search('#hiking')).body)).toEqual([3, 6]);
  expect(idsOf(twin.get(search('#cooking jam')).body)).toEqual([4]);
});

test('`!` before a word in a search asks for a flag', () => {
  const twin = twinOf(
    recording()
      .get('/links', links)
      .get(search('bread'), linksWith(2))
      .get(search('!unread'), linksWith(1, 4, 5, 6)),
  );

  expect(idsOf(twin.get(search('!shared')).body)).toEqual([2, 4, 5, 7]);
  expect(idsOf(twin.get(search('!unread jam')).body)).toEqual([4]);
});

test('a search for a flag still leaves out the rows that its list always does', () => {
  const twin = twinOf(
    recording()
      .get('/links', linksWith(1, 2, 3, 4, 6))
      .get('/links/archived', linksWith(5, 7))
      .get(search('bread'), linksWith(2))
      .get(search('!unread'), linksWith(1, 4, 6)),
  );

  expect(idsOf(twin.get(search('!shared')).body)).toEqual([2, 4]);
  expect(idsOf(twin.get(search('!unread')).body)).toEqual([1, 4, 6]);
  expect(idsOf(twin.get(search('!unread care')).body)).toEqual([6]);
});

test('`=~` asks for a part of a text, although only `=` was recorded', () => {
  const twin = twinOf(
    recording()
      .get('/links', links)
      .get(search('title=Plum jam'), linksWith(4))
      .get(search('unread=false'), linksWith(2, 3, 7)),
  );

  expect(idsOf(twin.get(search('title=~in')).body)).toEqual([1, 3]);
  expect(idsOf(twin.get(search('title=~"m j"')).body)).toEqual([4]);
});

test('a filter is read although it was escaped twice', () => {
  const asking = (text: string) => search(encodeURIComponent(text));
  const twin = twinOf(recording().get('/links', links).get(asking('title=~ea'), linksWith(2, 7)));

  expect(idsOf(twin.get(asking('title=~in')).body)).toEqual([1, 3]);
  expect(idsOf(twin.get(asking('url=~plum')).body)).toEqual([4]);
});

test('a check of an address gives the row that has it, or null', () => {
  const check = (url: string) => `/links/check?url=${encodeURIComponent(url)}`;
  const twin = twinOf(
    recording()
      .get('/links', links)
      .get(check(links[1]!.url), { link: links[1] })
      .get(check('https://example.com/new'), { link: null }),
  );

  expect(twin.get(check(links[3]!.url)).body).toEqual({ link: links[3] });
  expect(twin.get(check('https://example.com/other')).body).toEqual({ link: null });
});
