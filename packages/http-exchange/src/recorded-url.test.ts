import { parseRecordedUrl, withoutUserinfo } from '@rea/http-exchange';

test.each([
  ['HTTPS://Example.com:443/a/%2e%2e/b?x=1#top', { origin: 'https://example.com', path: '/a/%2e%2e/b', query: 'x=1' }],
  ['http://[::1]:8080?a', { origin: 'http://[::1]:8080', path: '/', query: 'a' }],
  ['https:example.com/a', undefined],
  ['https:///example.com/a', undefined],
  ['https://exa\tmple.com/a', undefined],
  ['data:text/plain,a', undefined],
  ['file:///a', undefined],
])('%j is read as it was recorded', (url, parts) => {
  expect(parseRecordedUrl(url)).toEqual(parts);
});

test.each([
  ['HTTP://ada:p@ss@Example.com:80/a/../b?c=d@e', 'HTTP://Example.com:80/a/../b?c=d@e'],
  ['//ada:pass@example.com/a', '//example.com/a'],
  ['https://example.com/@ada?mail=a@b.c', 'https://example.com/@ada?mail=a@b.c'],
  ['/users/a@b.c', '/users/a@b.c'],
  ['https:ada:pass@example.com/', null],
  ['https:///ada:pass@example.com/', null],
  ['https:\\\\ada:pass@example.com/', null],
  ['https:ada:pass@example.com:99999/', null],
])('%j loses its userinfo and nothing else, or is excluded whole', (url, safe) => {
  expect(withoutUserinfo(url)).toBe(safe);
});
