import { refusal, visibleText } from '@rea/test-kit/format-contract';
import { base64Content, type Edit, exchangeOf, literal, readEdited, recordOf } from '@rea/test-kit/har';

const SECRET = 'hunter2-5e3f';
const header =
  (name: unknown, value: unknown, side = 'request') =>
  (entry: any) =>
    entry[side].headers.push({ name, value });
const frame = (flags: number, text: string) => Buffer.from([flags, 0, 0, 0, text.length, ...Buffer.from(text)]);
const GRPC_WEB = Buffer.concat([frame(0, '\n\x01a'), frame(0x80, `set-cookie: sid=${SECRET}\r\n`)]);

describe('a known credential is excluded', () => {
  test.each<[string, Edit]>([
    ...['Authorization', 'proxy-authorization', 'COOKIE', 'Set-Cookie'].map((name): any => [
      name,
      header(name, SECRET),
    ]),
    ...['Location', 'Referer', 'Origin'].map((name): any => [name, header(name, `https://u:${SECRET}@a.test/`)]),
    [':authority', header(':authority', `u:${SECRET}@a.test`)],
    ['a list of values', header('Set-Cookie', [`a=${SECRET}`, 'b=2'], 'response')],
    ['a list of URLs', header('Location', [`https://u:${SECRET}@a.test/`], 'response')],
    ['an object for a value', header('Cookie', { type: 'longString', initial: SECRET })],
    ['an object for a name', header({ value: 'Cookie' }, SECRET)],
    ['values under another name', (entry) => entry.request.headers.push({ name: 'Cookie', values: [SECRET] })],
    ['a map of headers', (entry) => (entry.request.headers = { name: 'x', value: 'y', Authorization: SECRET })],
    ['pairs of headers', (entry) => (entry.request.headers = [['Authorization', SECRET]])],
    ['a cookie', (entry) => (entry.response.cookies = [{ name: 'sid', value: SECRET }])],
    ['a map of cookies', (entry) => (entry.request.cookies = { name: SECRET, sid: SECRET })],
    ['cookies as text', (entry) => (entry.request.cookies = [`sid=${SECRET}`])],
    [
      'a cookie without a name',
      (entry) => {
        header('Cookie', `a=1; ${SECRET}`)(entry);
        entry.request.cookies = [{ name: SECRET, value: '' }];
      },
    ],
    ['a redirect', (entry) => (entry.response.redirectURL = `//u:${SECRET}@a.test/`)],
    ['_full_url', (entry) => (entry._full_url = `http://u:${SECRET}@a.test/`)],
    ['_headers', (entry) => (entry._headers = { request: ['GET / HTTP/1.1', `Cookie: a=${SECRET}`] })],
    ['_request_headers', (entry) => (entry._request_headers = `Accept: */*\r\nauthorization:${SECRET}\r\n`)],
    ['_headersText', (entry) => (entry.request._headersText = `GET http://u:${SECRET}@a.test/ HTTP/1.1\r\n`)],
    ['_rawHeaders', (entry) => (entry.request._rawHeaders = ['Accept', '*/*', 'Cookie', SECRET])],
    ['headers as JSON text', (entry) => (entry._requestHeaders = JSON.stringify({ cookie: SECRET }))],
    ['_trailers', (entry) => (entry.response._trailers = [{ name: 'set-cookie', value: SECRET }])],
    [
      'a gRPC-web trailer stored as text',
      (entry) => (entry.response.content = { mimeType: 'application/grpc-web+proto', text: GRPC_WEB.toString() }),
    ],
    [
      'a gRPC-web trailer that only a header declares',
      (entry) => {
        entry.response.headers = [{ name: 'Content-Type', value: 'application/grpc-web' }];
        entry.response.content = base64Content(GRPC_WEB);
      },
    ],
  ])('from %s', async (_, edit) => {
    const record = await recordOf(edit);

    expect(visibleText(record)).not.toContain(SECRET);
    expect(record.redactions[0].reason).toBe('transport-credential');
  });

  test('from a grpc-web-text body, with its bytes and digest', async () => {
    const content = base64Content(GRPC_WEB.toString('base64'), 'application/grpc-web-text');
    const record = await recordOf((entry) => (entry.response.content = content));

    expect(record.reported.response.content.text).toBeNull();
    expect(record.binary_fields).toMatchObject([{ state: 'redacted', content_base64: null, sha256: null }]);
  });

  test('from each of many cookies, with their sidecars alone', async () => {
    const cookies = Array(5000).fill({ name: 'sid', value: literal('1.50'), _age: literal('1.0') });
    const { redactions, numeric_literals } = await recordOf((entry) => (entry.request.cookies = cookies));

    expect(redactions).toHaveLength(5000);
    expect(numeric_literals.map(({ literal }: any) => literal)).toEqual(Array(5000).fill('1.0'));
  });

  test('with its numeric literal', async () => {
    expect((await recordOf(header('Cookie', literal('12345678901234567890')))).numeric_literals).toEqual([]);
  });

  test('but its scheme, and its cookies’ names and attributes, are kept', async () => {
    const { request, response } = await exchangeOf((entry) => {
      header('Authorization', `Bearer ${SECRET}`)(entry);
      header('Set-Cookie', [`sid=${SECRET}; HttpOnly`, 'theme=dark'], 'response')(entry);
    });

    expect(request.headers[1]).toEqual({ name: 'Authorization', value: null, scheme: 'Bearer' });
    expect(response.headers[1].cookies).toEqual([
      { name: 'sid', attributes: ['HttpOnly'] },
      { name: 'theme', attributes: [] },
    ]);
  });

  test.each([
    [`HTTPS://u:${SECRET}@A.test:443/a/../b@c?d=%7e@`, 'HTTPS://A.test:443/a/../b@c?d=%7e@'],
    [`https:u:${SECRET}@a.test/`, null],
    [`https:///u:${SECRET}@a.test/`, null],
    ['https://a.test/@me?to=a@b.test', 'https://a.test/@me?to=a@b.test'],
  ])('from the URL %s, which is otherwise not rewritten', async (url, safe) => {
    expect((await recordOf((entry) => (entry.request.url = url))).reported.request.url).toBe(safe);
  });
});

describe('what is not known to be a credential', () => {
  test('is kept: extensions, the container, and a message that mentions a cookie', async () => {
    const lookalike = {
      url: 'https://u:p@a.test/',
      headers: [{ name: 'Cookie', value: 'a=1' }],
      ...base64Content('x'),
    };
    const { records, container } = await readEdited((entry, log) => {
      entry._note = log._request = lookalike;
      entry._headers = ['Accept: */*', 'Vary: Cookie'];
      entry.response.content = base64Content(frame(0, 'cookie: oatmeal'), 'application/grpc-web');
    });

    expect(records[0]).toMatchObject({ reported: { _note: lookalike }, redactions: [] });
    expect(container).toMatchObject({ reported: { log: { _request: lookalike } }, binary_fields: [] });
  });

  const warningsOf = async (edit: Edit, sensitiveValues?: string[]) =>
    (await readEdited(edit, { validation: 'tolerant', sensitiveValues })).limitations.filter((text) =>
      text.includes('rea sanitize'),
    );

  test.each<[string, Edit]>([
    ['/request/headers/1/value', header('X-Api-Key', SECRET)],
    ['/response/headers/1/value', header('Location', `/#access_token=${SECRET}`, 'response')],
    ['/request/url', (entry) => (entry.request.url += `?page=1&api_key=${SECRET}`)],
    ['/request/postData/text', (entry) => (entry.request.postData.text = `{"password": "${SECRET}"}`)],
    ['/request/postData/params/0/value', (entry) => (entry.request.postData.params = [{ name: 'pwd', value: SECRET }])],
    [
      '/response/content/text',
      (entry) => (entry.response.content = base64Content(`{"token":"${SECRET}"}`, 'text/json')),
    ],
    ['/log/pages/0/title', (_, log) => (log.pages = [{ title: `https://u:${SECRET}@a.test/` }])],
  ])('is warned of at %s, by pointer alone', async (pointer, edit) => {
    const [warning] = await warningsOf(edit);

    expect(warning).toContain(pointer);
    expect(warning).not.toContain(SECRET);
  });

  test('is warned of in one bounded sentence, which hides declared values', async () => {
    const many: Edit = (entry) => (entry.request.headers = Array(900).fill({ name: 'X-Token', value: SECRET }));

    expect(await warningsOf(many)).toEqual([expect.stringContaining('/4/value and 895 more.')]);
    expect(await warningsOf(many, ['headers'])).toEqual([expect.stringContaining('/log/entries/0/request, ')]);
  });

  test('is not warned of in ordinary traffic', async () => {
    expect(await warningsOf(header('Access-Control-Allow-Credentials', 'true', 'response'))).toEqual([]);
  });
});

describe('a declared value', () => {
  const sensitiveValues = [SECRET];
  const reason = 'explicit-sensitive-value';

  test('takes its whole field, in an entry and in the container', async () => {
    const edit: Edit = (entry, log) => (entry.comment = log.comment = `before ${SECRET} after`);
    const { records, container } = await readEdited(edit, { sensitiveValues });

    expect(records[0]).toMatchObject({ reported: { comment: null }, redactions: [{ pointer: '/comment', reason }] });
    expect(container.redactions).toEqual([{ pointer: '/log/comment', reason }]);
  });

  test.each<[string, Edit]>([
    ['a base64 body', (entry) => (entry.response.content = base64Content(`\0${SECRET}`))],
    ['a WebSocket message', (entry) => (entry._webSocketMessages = [{ opcode: 2, data: btoa(SECRET) }])],
  ])('is found in the bytes of %s', async (_, edit) => {
    const record = await recordOf(edit, { sensitiveValues });

    expect(record.binary_fields).toMatchObject([{ state: 'redacted', bytes: null, sha256: null }]);
    expect(JSON.stringify(record.reported)).not.toMatch(/aHVudGVy|AGh1bnRl/);
  });

  test('in a member name takes the member and its sidecars, and points to the parent', async () => {
    const record = await recordOf((entry) => (entry._x = { [SECRET]: literal('1.0'), y: 1 }), { sensitiveValues });

    expect(record.reported._x).toEqual({ y: 1 });
    expect(record.numeric_literals).toEqual([]);
    expect(record.redactions).toEqual([{ pointer: '/_x', reason, scope: 'property-name' }]);
  });

  test('in a numeric literal takes the literal', async () => {
    const edit: Edit = (entry) => (entry._id = literal('98765432109876543210'));

    expect(visibleText(await recordOf(edit, { sensitiveValues: ['8765432109'] }))).not.toContain('8765432109');
  });

  test('in a coordinate makes it unknown, and leaves the ordinal', async () => {
    const { records, container } = await readEdited(() => undefined, { sensitiveValues: ['entries'] });

    expect(records[0]).toMatchObject({ ordinal: 0, location: { kind: 'unknown' } });
    expect(container.records_pointer).toBeNull();
  });

  test('does not hide a fault below it, and leaves the error a real ancestor', async () => {
    const edit: Edit = (entry) => (entry.response.content.encoding = 'base64');
    const error = await refusal(readEdited(edit, { sensitiveValues: ['content'] }));

    expect(error).toMatchObject({ code: 'invalid_request', details: { pointer: '/log/entries/0/response' } });
    expect(JSON.stringify(error)).not.toContain('content');
  });

  test('that is the digest takes the digest', async () => {
    const { artifact } = await readEdited(() => undefined);
    const hidden = await readEdited(() => undefined, { sensitiveValues: [artifact.sha256!] });

    expect(hidden.artifact).toEqual({ ...artifact, sha256: null });
  });
});
