import { ApiSurfaceAccumulator, projectApiSurface } from '@rea/api-surface';
import { ApiSurfaceSchema } from '@rea/api-surface/schemas';
import { Budget } from '@rea/evidence-core';
import { shapeIssues } from '@rea/evidence-core/schemas';
import { recording } from '@rea/test-kit/recording';

const visits = (...targets: string[]) => targets.reduce((story, target) => story.get(target, {}), recording()).build();
const groupsOf = (...targets: string[]) => projectApiSurface(visits(...targets)).result.groups;
const templatesOf = (...targets: string[]) => groupsOf(...targets).map((group) => group.path_template);
const numbered = (count: number, target: (n: number) => string) => Array.from({ length: count }, (_, n) => target(n));

describe('templates', () => {
  test.each([
    ['007', '{numeric}'],
    ['1'.repeat(32), '{numeric}'],
    ['0190B3C4-aaaa-0bbb-0ccc-123456789ABC', '{uuid}'],
    ['aF'.repeat(16), '{hex}'],
    ['2024-02-29', '{iso-date}'],
  ])('%s is %s', (segment, placeholder) => {
    expect(templatesOf(`/a/${segment}/b`)).toEqual([`/a/${placeholder}/b`]);
  });

  test.each(['v1', 'oauth2', 'x7Kq', '-1', '%31', '١٢', 'a'.repeat(31), '2023-02-29', '2024-13-01', '2024-04-00'])(
    '%s stays literal',
    (segment) => expect(templatesOf(`/a/${segment}`)).toEqual([`/a/${segment}`]),
  );

  test('the recorded path is read before dot segments are removed', () => {
    expect(templatesOf('/a/%2e%2e/admin', '/admin')).toEqual(['/a/%2e%2e/admin', '/admin']);
  });

  test('a literal spelled like a placeholder does not merge with it', () => {
    expect(groupsOf('/a/1', '/a/{numeric}').map((group) => group.templated_segments.length)).toEqual([0, 1]);
  });
});

test('a group cites its records and values, and copies no query or fragment', () => {
  const capture = recording()
    .get('/books/7?token=secret#top', {}, { contentType: 'Application/JSON; charset=utf-8' })
    .get('/books/3', 'gone', { status: 404, contentType: 'text/plain' })
    .get('/books/7', {});
  const { result } = projectApiSurface(capture.build());

  expect(result.groups).toEqual([
    {
      method: 'GET',
      origin: 'http://app.test',
      path_template: '/books/{numeric}',
      templated_segments: [{ segment_index: 1, rule: 'numeric', basis: 'inferred', observed_values: ['3', '7'] }],
      record_ordinals: [0, 1, 2],
      statuses: [200, 404],
      content_types: ['application/json', 'text/plain'],
      flags: ['mixed-statuses', 'mixed-content-types'],
    },
  ]);
  expect(shapeIssues(ApiSurfaceSchema, result)).toEqual([]);
});

test('groups sort by origin, template and method, under WHATWG origins', () => {
  const capture = recording().post('http://B.test:80/a', {}).get('http://b.test/a', {}).get('/z', {}).post('/b', {});

  expect(
    projectApiSurface(capture.build()).result.groups.map((g) => `${g.method} ${g.origin}${g.path_template}`),
  ).toEqual(['POST http://app.test/b', 'GET http://app.test/z', 'GET http://b.test/a', 'POST http://b.test/a']);
});

test('a missing status and an invalid type stay unknown', () => {
  const capture = recording().get('/a', {}, { status: 0, contentType: 'json' });

  expect(projectApiSurface(capture.build()).result.groups).toMatchObject([
    { statuses: [], content_types: [], flags: ['single-sample'] },
  ]);
});

test('query names are form-decoded, sorted by code point and cited once a record, in the order selected', () => {
  const parent = visits('/p?a+b=1&a+b=2&&%2B&=x&%F0%9F%98%80&%EF%BD%9E', '/p??q&a%20b');
  parent.exchanges.reverse();

  expect(
    projectApiSurface(parent, { include_query_parameter_names: true }).result.groups[0]!.query_parameter_names,
  ).toEqual([
    { name: '', record_ordinals: [0] },
    { name: '+', record_ordinals: [0] },
    { name: '?q', record_ordinals: [1] },
    { name: 'a b', record_ordinals: [1, 0] },
    { name: '～', record_ordinals: [0] },
    { name: '😀', record_ordinals: [0] },
  ]);
});

test('records without a usable request line are excluded, each with its reason', () => {
  const parent = visits('/a', '/a', '/a', 'https:host/path', 'data:text/plain,a', 'http://a\tb/', 'nonsense');
  parent.exchanges[0]!.request = null;
  parent.exchanges[1]!.request!.method = null;
  parent.exchanges[2]!.request!.url = { state: 'redacted' };

  expect(projectApiSurface(parent).result.records.excluded.map(({ reason }) => reason)).toEqual([
    'request-unavailable',
    'method-unavailable',
    'url-redacted',
    ...Array(4).fill('url-unparseable'),
  ]);
});

test('a page has 50 groups, and is inferred when a group on any page is templated', () => {
  const literals = numbered(51, (n) => `/p${n}`);
  const { result, confidence } = projectApiSurface(visits(...literals, '/z/1'));

  expect(result).toMatchObject({ templated_groups: 1, coverage: { examined: 50, total: 52, next_offset: 50 } });
  expect(confidence).toBe('inferred');
  expect(projectApiSurface(visits(...literals), { offset: 50 })).toMatchObject({
    result: { coverage: { examined: 1, exhausted: true } },
    confidence: 'derived',
  });
});

test('a subset says so, and limitations are carried over once', () => {
  const parent = { ...visits('/a', '/b'), total_records: 9, limitations: ['Cut short.'] };
  for (const exchange of parent.exchanges) exchange.limitations = ['Cut short.', 'No timings.'];
  const { records, limitations } = projectApiSurface(parent).result;

  expect(records).toMatchObject({ examined: 2, total: 9 });
  expect(limitations.slice(1)).toEqual([expect.stringContaining('2 of 9'), 'Cut short.', 'No timings.']);
});

describe('the budget', () => {
  const small = () => new Budget('The view', 'Select less.', 20_000);
  const refusal = expect.objectContaining({ code: 'resource_constraint' });

  test('refuses too many groups, and one URL too long to work on', () => {
    expect(() => projectApiSurface(visits(...numbered(30, (n) => `/p${n}`)), {}, small())).toThrow(refusal);
    expect(() => projectApiSurface(visits('/1'.repeat(400)), {}, small())).toThrow(refusal);
  });

  test('does not charge a repeated value again', () => {
    const parent = visits(...numbered(200, () => `/a/${'1'.repeat(100)}`));

    expect(projectApiSurface(parent, {}, small()).result.groups).toHaveLength(1);
  });

  test('holds any number of records when only samples are kept', () => {
    const surface = new ApiSurfaceAccumulator({ samples: 2, queryNames: true, budget: small() });
    for (const exchange of visits(...numbered(4000, (n) => (n % 2 ? `/a/${n}?q` : 'x'))).exchanges)
      surface.add(exchange);

    expect(surface.result()).toMatchObject({
      groups: [{ record_count: 2000, record_ordinals: [1, 3], templated_segments: [{ observed_values: ['1', '3'] }] }],
      limitations: [expect.stringContaining('1998 more')],
    });
  });
});
