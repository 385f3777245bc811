import { readSaz, sazFormat } from '@rea/capture-saz';
import { MIB } from '@rea/evidence-core';
import { readBody } from '@rea/http-exchange';
import { refusal, visibleText } from '@rea/test-kit/format-contract';
import { httpMessage, sazFile, type SazSession } from '@rea/test-kit/saz';
import fc from 'fast-check';

const latin1 = (text: string) => Buffer.from(text, 'latin1');
const read = async (session: SazSession): Promise<any> => (await readSaz(sazFile([session]))).records[0];
const storedBody = (record: any) => Buffer.from(record.binary_fields[0].content_base64, 'base64');

test('headers keep their order, case and duplicates, and the body ignores a false length', async () => {
  const record = await read({
    response: 'HTTP/1.1 200 All good\r\nA: 1\r\nContent-Length: 99\r\na:2 \r\n\r\nx\r\n\r\ny',
  });

  expect(record.reported.response).toEqual({
    http_version: 'HTTP/1.1',
    status: 200,
    status_text: 'All good',
    headers: [
      { name: 'A', value: '1' },
      { name: 'Content-Length', value: '99' },
      { name: 'a', value: '2' },
    ],
    body: null,
  });
  expect(storedBody(record).toString()).toBe('x\r\n\r\ny');
});

test.each([
  ['bare line feeds', 'GET /a HTTP/1.1\nA: 1\n\n', { headers: [{ name: 'A', value: '1' }] }],
  ['a byte order mark', '\uFEFF\r\nGET /a HTTP/1.1\r\n\r\n', { method: 'GET' }],
  ['spaces in its target', 'GET /a b HTTP/2\r\n\r\n', { target: '/a b', http_version: 'HTTP/2' }],
  ['a folded header', 'GET / HTTP/1.1\r\nA: 1\r\n\t2\r\n\r\n', { headers: [{ name: 'A', value: '1 2' }] }],
  ['a pseudo-header', 'GET / HTTP/2\r\n:path: /\r\n\r\n', { headers: [{ name: ':path', value: '/' }] }],
  ['UTF-8', 'GET /é HTTP/1.1\r\nA: à\r\n\r\n', { target: '/é', headers: [{ name: 'A', value: 'à' }] }],
])('a request with %s is read', async (_, request, reported) => {
  expect(await read({ request })).toMatchObject({ reported: { request: reported }, limitations: [] });
});

test.each([
  ['no start line', 'hello\r\n\r\n', { start_line: 'hello' }, 'is not HTTP'],
  [
    'a line without a colon',
    'GET / HTTP/1.1\r\nodd\r\n\r\n',
    { headers: [{ name: '', value: 'odd' }] },
    'without a colon',
  ],
  ['Latin-1', latin1('GET / HTTP/1.1\r\nA: \xe9\r\n\r\n'), { headers: [{ name: 'A', value: 'é' }] }, 'Latin-1'],
  ['no end of its headers', 'GET / HTTP/1.1\r\nA: 1', { headers: [{ name: 'A', value: '1' }] }, 'has no body'],
])('a request with %s is kept, with a limitation', async (_, request, reported, limitation) => {
  expect(await read({ request })).toMatchObject({
    reported: { request: reported },
    limitations: [expect.stringContaining(limitation)],
  });
});

test.each([
  ['megabytes of headers', [`A: ${'x'.repeat(MIB)}`]],
  ['thousands of headers', Array(2001).fill('A: 1')],
])('a request with %s is refused by its member', async (_, headers) => {
  expect(await refusal(read({ request: httpMessage('GET / HTTP/1.1', headers) }))).toMatchObject({
    code: 'resource_constraint',
    details: { member: 'raw/1_c.txt' },
  });
});

describe('for any message', () => {
  const field = fc.record(
    {
      name: fc.stringMatching(/^X-[A-Za-z-]{1,8}$/),
      value: fc.stringMatching(/^(?:[!-~é\u00a0](?:[ -~\t]{0,12}[!-~à])?)?$/),
    },
    { noNullPrototype: true },
  );
  const fields = fc.array(field, { maxLength: 6 });
  const lines = (list: { name: string; value: string }[]) => list.map(({ name, value }) => `${name}: ${value}`);
  const bytes = fc.oneof(fc.uint8Array({ minLength: 1 }), fc.stringMatching(/^[\r\n0a:]{1,12}$/).map(latin1));

  test('the fields and the stored body are those that were written', async () => {
    const roundTrip = fc.asyncProperty(fields, bytes, async (headers, body) => {
      const record = await read({ request: httpMessage('PUT /x HTTP/1.1', lines(headers), body) });

      expect(record.reported.request.headers).toEqual(headers);
      expect(storedBody(record).equals(body)).toBe(true);
    });
    await fc.assert(roundTrip, { seed: 21, numRuns: 120 });
  });

  test('a chunked body stays as stored, and gives back its chunks and trailers', async () => {
    const roundTrip = fc.asyncProperty(fc.array(bytes, { maxLength: 4 }), fields, async (chunks, trailers) => {
      const framed = chunks.flatMap((chunk) => [latin1(`${chunk.length.toString(16)}\r\n`), chunk, latin1('\r\n')]);
      const body = Buffer.concat([...framed, httpMessage('0', lines(trailers))]);
      const record = await read({ response: httpMessage('HTTP/1.1 200 OK', ['Transfer-Encoding: chunked'], body) });
      const { response } = sazFormat.toExchange(record)!;

      expect(storedBody(record)).toEqual(body);
      expect(response?.trailers).toEqual(trailers);
      expect(readBody(response!.body)).toMatchObject({ bytes: Buffer.concat(chunks) });
    });
    await fc.assert(roundTrip, { seed: 22, numRuns: 120 });
  });

  test('a head of any lines, in any order and with any line ends, shows no credential', async () => {
    const line = fc.constantFrom(
      ...['GET / HTTP/1.1', 'A: 1', ' folded', 'no colon', '\xff: \xfe', ':'],
      ...['Cookie: a=s3cret', 'authorization : Basic s3cret\xff', ' Cookie: a=s3cret', 'Authorization Bearer s3cret'],
      ...['GET http://u:s3cret@a.test/ HTTP/1.1', 'Referer: //u:s3cret@a.test/'],
    );
    const head = fc.array(fc.tuple(line, fc.constantFrom('\r\n', '\n', '\r', '\r\r\n')), {
      minLength: 1,
      maxLength: 5,
    });
    const noLeak = fc.asyncProperty(head, async (parts) => {
      expect(visibleText(await read({ request: latin1(parts.flat().join('')) }))).not.toContain('s3cret');
    });
    await fc.assert(noLeak, { seed: 23, numRuns: 400 });
  });
});
