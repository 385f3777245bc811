import { deflateSync, gzipSync } from 'node:zlib';
import { Budget } from '@rea/evidence-core';
import { flowFile } from '@rea/test-kit/flows';
import { refusal, visibleText } from '@rea/test-kit/format-contract';
import {
  base64Chunks,
  bytes,
  field,
  flowOfAnswer,
  frame,
  harOfAnswers,
  SAVED_AS,
  trailerFrame,
} from '@rea/test-kit/protobuf';
import { decodeSaved } from '@rea/test-kit/protobuf-capture';

const [WEB, TEXT] = ['application/grpc-web+proto', 'application/grpc-web-text'];
const DATA = frame(field(1, 7));
const LINE = 'Set-Cookie: sid=s3cret';
const LEAKY = bytes(DATA, trailerFrame('grpc-status: 0', LINE));

function expectExcluded({ record, body }: any, reason = 'transport-credential') {
  const [redaction] = record.redactions.filter(({ pointer }) => /\/(?:text|content|body)$/.test(pointer));
  expect(redaction).toMatchObject({ reason });
  const sidecar = record.binary_fields.find(({ pointer }) => pointer === redaction.pointer);
  expect(sidecar).toMatchObject({ state: 'redacted', content_base64: null, sha256: null, bytes: null });
  expect(body?.fields ?? []).toEqual([]);
  expect(visibleText(record)).not.toContain('s3cret');
}

describe.each(['har', 'saz', 'mitmproxy'] as const)('in %s a credential trailer excludes its body', (format) => {
  test.each<[string, any, object?]>([
    ['plain', { body: LEAKY, type: WEB }],
    ['under base64', { body: base64Chunks(LEAKY.subarray(0, 29), LEAKY.subarray(29)), type: TEXT }],
    ['after damaged base64', { body: bytes('AAAA!', base64Chunks(LEAKY)), type: TEXT }],
    ['compressed', { body: bytes(DATA, frame(gzipSync(LINE), 0x81)), type: WEB }],
    ['deflated', { body: frame(deflateSync(LINE), 0x81), type: WEB, headers: [['grpc-encoding', 'deflate']] }],
    ['under an HTTP coding', { body: gzipSync(LEAKY), type: WEB, headers: [['Content-Encoding', 'gzip']] }],
    ['cut short', { body: LEAKY.subarray(0, -3), type: WEB }],
    ['behind a false length', { body: bytes([0, 0, 0, 9, 9], LEAKY), type: WEB }],
    ['in a second trailer', { body: bytes(trailerFrame(), frame(gzipSync(LINE), 0x81)), type: WEB }],
    ['in native gRPC', { body: LEAKY, type: 'application/grpc' }],
    ['as userinfo', { body: trailerFrame('location: https://me:s3cret@app.test/'), type: WEB }],
    ['with a refused content type', { body: LEAKY, type: `${WEB}; a="b` }],
    ['with a second content type', { body: LEAKY, type: 'text/plain', headers: [['Content-Type', WEB]] }],
    ['with an excluded content type', { body: LEAKY, type: `${WEB}; t=acme` }, { declared: ['acme'] }],
    ['read as raw', { body: LEAKY, type: WEB }, { framing: 'raw' }],
    ['known only by its chosen framing', { body: LEAKY, type: null }, { framing: 'grpc-web' }],
    ['when another body is chosen', { body: LEAKY, type: WEB }, { body_pointers: [] }],
  ])('%s', async (_, answer, choices = {}) => {
    expectExcluded(await decodeSaved(SAVED_AS[format](answer), choices));
  });
});

test('a message that mentions a cookie is kept', async () => {
  const body = bytes(frame(field(1, 'fortune cookie: yes')), trailerFrame('grpc-status: 0'));

  expect((await decodeSaved({ body, type: WEB })).body.status).toBe('decoded');
});

test('a compressed trailer is unknown when it is clean, and excludes its body when it cannot be read', async () => {
  const clean = await decodeSaved({ body: frame(gzipSync('grpc-status: 0'), 0x81), type: WEB });
  const corrupt = await decodeSaved({ body: frame(gzipSync(LINE).subarray(0, -4), 0x81), type: WEB });

  expect(clean.body.frames).toMatchObject([{ kind: 'trailer', status: 'unknown' }]);
  expectExcluded(corrupt);
  expect(corrupt.body).toMatchObject({ reason: 'excluded', pointer: '/response/content/text', sha256: null });
});

test('a compressed trailer is found in grpc-web-text that a HAR stored as text', async () => {
  const har = harOfAnswers({ body: DATA, type: TEXT });
  har.log.entries[0].response.content = {
    size: 1,
    mimeType: TEXT,
    text: frame(gzipSync(LINE), 0x81).toString('base64'),
  };

  expect((await decodeSaved(har)).record.reported.response.content.text).toBeNull();
});

test("the copy in an edited flow's backup is checked too", async () => {
  const flow = flowOfAnswer({ body: DATA, type: null });
  flow.backup = flowOfAnswer({ body: LEAKY, type: null });
  const { record, body } = await decodeSaved(flowFile([flow]), { framing: 'grpc-web' });

  expect(body.status).toBe('decoded');
  expect(visibleText(record)).not.toContain('s3cret');
});

test.each([[[]], [['grpc-web']]])(
  'a declared value under the base64 layer excludes the body (also %j)',
  async (more) => {
    const body = base64Chunks(frame(field(1, 's3cret')));

    expectExcluded(
      await decodeSaved({ body, type: TEXT }, { declared: ['s3cret', ...more] }),
      'explicit-sensitive-value',
    );
  },
);

test('a decoded number that spells a declared value is left out', async () => {
  const { body, capture } = await decodeSaved(
    { body: bytes(field(1, 90210777), field(2, 5)) },
    { declared: ['90210777'] },
  );

  expect(body.fields).toMatchObject([{ number: 1, excluded: ['unsigned'] }, { unsigned: '5' }]);
  expect(JSON.stringify(capture)).not.toContain('90210777');
});

test.each(['saz', 'mitmproxy'] as const)('a %s body that cannot be checked is not published', async (format) => {
  const coded = (body: Buffer) => SAVED_AS[format]({ body, type: WEB, headers: [['Content-Encoding', 'gzip']] });
  const error = await refusal(decodeSaved(coded(gzipSync(DATA)), { declared: ['gzip'] }));

  expect(error).toMatchObject({ code: 'capability_unavailable', category: 'unavailable' });
  expect((await decodeSaved(coded(DATA), { declared: ['gzip'] })).body.reason).toBe('http-coding-unknown');
});

describe('a later failure keeps the checked capture', () => {
  const hidden = { body: bytes(DATA, frame(gzipSync(LINE), 0x81)), type: WEB };
  const large = { body: Buffer.alloc(40_000, 8) };

  test('of the schema', async () => {
    const schema = { descriptor_set_path: '/nowhere/acme.pb', message_type: 'a.B' };
    const decoded = await decodeSaved(hidden, { schema, declared: ['acme'] });

    expectExcluded(decoded);
    expect(decoded.failure?.code).toBe('invalid_request');
    expect(JSON.stringify(decoded.failure)).not.toContain('acme');
    expect(decoded.coverage).toEqual({ status: 'partial', selected_records: 1, inspected_records: 0 });
  });

  test('of the budget, with every record checked', async () => {
    const budget = new Budget('It', 'Ask for less.', 100_000);
    const { capture, failure, coverage } = await decodeSaved(harOfAnswers({ body: field(1, 1) }, large, hidden), {
      budget,
    });

    expect(failure?.code).toBe('resource_constraint');
    expect(coverage).toEqual({ status: 'partial', selected_records: 3, inspected_records: 1 });
    expect(capture.records.map((record) => 'protobuf' in record)).toEqual([true, false, false]);
    expectExcluded({ record: capture.records[2] });
  });

  test('by a cancellation between batches of fields', async () => {
    const controller = new AbortController();
    const budget = new Budget('It', 'Ask for less.');
    budget.charge = () => controller.abort();
    const { failure, body } = await decodeSaved(large, { budget, signal: controller.signal });

    expect([failure?.code, body]).toEqual(['cancelled', undefined]);
  });

  test('but a cancellation before the check publishes nothing', async () => {
    expect((await refusal(decodeSaved(hidden, { signal: AbortSignal.abort() }))).code).toBe('cancelled');
  });
});
