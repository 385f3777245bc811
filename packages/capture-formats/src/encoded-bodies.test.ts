import { deflateSync, gzipSync } from 'node:zlib';
import { collect } from '@rea/test-kit/format-contract';
import { base64Chunks, bytes, field, frame, harOfAnswers, SAVED_AS } from '@rea/test-kit/protobuf';
import { streamExchanges } from './index.ts';

const [WEB, TEXT] = ['application/grpc-web+proto', 'application/grpc-web-text'];
const LINE = 'set-cookie: sid=s3cret\r\n';
const LEAKY = bytes(frame(field(1, 7)), frame(gzipSync(LINE), 0x81));
const MESSAGE = frame(gzipSync(field(1, 'hunter2')), 1);

async function bodyState(file: Buffer, sensitiveValues: string[] = []) {
  const [exchange] = await collect(streamExchanges(file, { sensitiveValues }));
  return exchange!.response!.body.state;
}

function harWithText(mimeType: string, text: string, encoding?: string) {
  const har = harOfAnswers({ body: LEAKY, type: mimeType });
  har.log.entries[0].response.content = { size: 1, mimeType, text, encoding };
  return Buffer.from(JSON.stringify(har));
}

describe.each(['har', 'saz', 'mitmproxy'] as const)('a streamed %s body is excluded', (format) => {
  test.each<[string, any]>([
    ['compressed, under base64', { body: base64Chunks(LEAKY), type: TEXT }],
    ['deflated', { body: frame(deflateSync(LINE), 0x81), type: WEB, headers: [['grpc-encoding', 'deflate']] }],
    ['that cannot be inflated', { body: LEAKY.subarray(0, -4), type: WEB }],
    ['behind a false length', { body: bytes([0, 0, 0, 9, 9], frame(Buffer.from(LINE), 0x80)), type: WEB }],
  ])('for a trailer %s', async (_, answer) => {
    expect(await bodyState(SAVED_AS[format](answer))).toBe('redacted');
  });

  test.each<[string, any]>([
    ['an HTTP coding', { body: gzipSync('hunter2'), type: 'text/plain', headers: [['Content-Encoding', 'gzip']] }],
    ['frame compression', { body: MESSAGE, type: 'application/grpc' }],
    ['base64 and frame compression', { body: base64Chunks(MESSAGE), type: TEXT }],
  ])('for a declared value under %s', async (_, answer) => {
    const file = SAVED_AS[format](answer);

    expect([await bodyState(file, ['hunter2']), await bodyState(file, ['hunter3'])]).toEqual(['redacted', 'present']);
  });
});

test.each([
  ['grpc-web-text', harWithText(TEXT, LEAKY.toString('base64'))],
  ['Latin-1', harWithText(WEB, LEAKY.toString('latin1'))],
  ['base64 under an unknown encoding', harWithText(TEXT, LEAKY.toString('base64'), 'other')],
])('a compressed trailer is found in a HAR that stored %s as text', async (_, file) => {
  expect(await bodyState(file)).toBe('redacted');
});

test('a grpc-web-text message that mentions a cookie is kept', async () => {
  expect(await bodyState(harWithText(TEXT, frame(field(1, 'fortune cookie: yes')).toString('base64')))).toBe('present');
});
