import { constants, deflateRawSync } from 'node:zlib';
import { readSaz, sazFormat } from '@rea/capture-saz';
import { bodyText } from '@rea/http-exchange';
import { httpMessage, sazFile, sazFrames, sazMetadata, type SazSession } from '@rea/test-kit/saz';
import { fixture } from '@rea/test-kit/scratch';

async function exchangeOf(session: SazSession, sensitiveValues?: string[]) {
  return sazFormat.toExchange((await readSaz(sazFile([session]), { sensitiveValues })).records[0]!)!;
}

test('a body carries its declared codings, and the pointer of its sidecar', async () => {
  const { records } = await readSaz(fixture('saz/library.saz'));
  const { body } = sazFormat.toExchange(records[1]!)!.response!;

  expect(body).toMatchObject({ pointer: '/response/body', codings: ['gzip', 'chunked'] });
  expect(JSON.parse(bodyText(body)!)).toHaveLength(2);
});

test.each([
  ['TLS', { metadata: sazMetadata({ https: true }) }, ['Host: a.test:8443'], 'https://a.test:8443/x'],
  ['no TLS', { metadata: sazMetadata() }, ['Host: a.test'], 'http://a.test/x'],
  ['pseudo-headers', {}, [':scheme: https', ':authority: a.test'], 'https://a.test/x'],
  ['no metadata', {}, ['Host: a.test'], '/x'],
  ['no host', { metadata: sazMetadata() }, [], '/x'],
])('a bare path with %s is a URL only as far as the session shows', async (_, session, headers, url) => {
  const { request, limitations } = await exchangeOf({ ...session, request: httpMessage('GET /x HTTP/1.1', headers) });

  expect(request?.url).toEqual({ state: 'present', value: url });
  expect(limitations).toHaveLength(url === '/x' ? 1 : 0);
});

test.each([
  ['2026-01-05T19:00:00.1000000+09:00', '2026-01-05T10:00:01.3505Z', true, 1250.5],
  ['2026-01-05T10:00:00', '0001-01-01T00:00:00', true, null],
  ['0001-01-01T00:00:00', '2026-01-05T10:00:00', false, null],
])('a session from %s to %s has its times', async (begin, done, known, duration_ms) => {
  const metadata = `<Session><SessionTimers ClientBeginRequest="${begin}" ClientDoneResponse="${done}" /></Session>`;

  expect(await exchangeOf({ metadata })).toMatchObject({ started: known ? begin : null, duration_ms });
});

test('an abort is an error only where no response came', async () => {
  const metadata = sazMetadata({ flags: { 'x-aborted-when': 'ReadingResponse' } });

  expect((await exchangeOf({ metadata })).error).toContain('ReadingResponse');
  expect((await exchangeOf({ metadata, response: httpMessage('HTTP/2 200 ') })).error).toBeNull();
});

test.each([
  ['its name', 'Content-Type', [{ name: null, value: 'text/plain' }]],
  ['its value', 'text/plain', [{ name: 'Content-Type', value: null }]],
  ['the whole list', 'headers', [{ name: null, value: null }]],
])('a content type is unknown, not absent, when %s is excluded', async (_, declared, headers) => {
  const response = httpMessage('HTTP/1.1 200 OK', ['Content-Type: text/plain']);

  expect((await exchangeOf({ response }, [declared])).response).toMatchObject({
    headers,
    content_type: { state: 'redacted' },
  });
});

test('a body is redacted when excluded, and absent when the message ends in its headers', async () => {
  const session = { request: 'GET / HTTP/1.1\r\nA: 1', response: httpMessage('HTTP/1.1 200 OK', [], 'private') };

  expect(await exchangeOf(session, ['private'])).toMatchObject({
    request: { body: { state: 'absent' } },
    response: { body: { state: 'redacted' }, size: null },
  });
});

describe('WebSocket messages', () => {
  const sent = (payload: string | Buffer, flags?: number) => ({ fromClient: true, payload, flags });
  const received = (payload: string | Buffer, flags?: number) => ({ fromClient: false, payload, flags });

  async function conversation(websocket: Buffer) {
    const exchange = await exchangeOf({ websocket });
    return [
      ...exchange.websocket.map(({ direction, body }) => `${direction} ${bodyText(body)}`),
      ...exchange.limitations,
    ];
  }

  test.each([0, 125, 126, 65536])('of %i bytes are unmasked', async (length) => {
    const { websocket } = await exchangeOf({ websocket: sazFrames([sent('x'.repeat(length), 0x82)]) });

    expect(websocket).toMatchObject([{ opcode: 2, time_ms: Date.UTC(2026, 0, 5, 10) }]);
    expect(bodyText(websocket[0]?.body)).toBe('x'.repeat(length));
  });

  test('are joined from their fragments, around control frames and the other direction', async () => {
    const frames = [sent('he', 0x01), sent('', 0x89), received('\r\n\r\n'), sent('l', 0x00), sent('lo', 0x80)];

    expect(await conversation(sazFrames(frames))).toEqual(['received \r\n\r\n', 'sent hello']);
  });

  test('are inflated with what came before them, and are unknown after one that is corrupt', async () => {
    const text = 'the same words again';
    const deflated = (options = {}) =>
      deflateRawSync(text, { finishFlush: constants.Z_SYNC_FLUSH, ...options }).subarray(0, -4);
    const payloads = [deflated(), deflated({ dictionary: Buffer.from(text) }), Buffer.from([0xff]), deflated()];

    expect(await conversation(sazFrames(payloads.map((payload) => received(payload, 0xc1))))).toEqual([
      `received ${text}`,
      `received ${text}`,
      'received null',
      'received null',
    ]);
  });

  test.each([
    ['a frame that is cut short', sazFrames([sent('one'), sent('second')]).subarray(0, -5)],
    ['a message that never ends', sazFrames([sent('one'), sent('sec', 0x01)])],
    ['an end with no start', sazFrames([sent('one'), sent('ond', 0x80)])],
    ['other text', Buffer.concat([sazFrames([sent('one')]), Buffer.from('other text')])],
  ])('stop at %s, and say so', async (_, bytes) => {
    expect(await conversation(bytes)).toEqual(['sent one', expect.stringContaining('are left out')]);
  });
});
