import { gzipSync } from 'node:zlib';
import { base64Chunks, bytes, field, frame, harOfAnswers, hex, SAVED_AS, trailerFrame } from '@rea/test-kit/protobuf';
import { decodeSaved } from '@rea/test-kit/protobuf-capture';
import { encodeFrame, FrameReader, isProtobufContentType } from '../index.ts';

const MESSAGE = field(1, 7);
const [GRPC, WEB, TEXT] = ['application/grpc', 'application/grpc-web+proto', 'application/grpc-web-text'];
const FORMATS = ['har', 'saz', 'mitmproxy'] as const;

describe('content types', () => {
  test('only protobuf ones are recognized', () => {
    const yes = [
      'application/protobuf',
      'Application/X-Protobuf; a=b',
      'application/vnd.google.protobuf',
      GRPC,
      WEB,
      TEXT,
    ];
    const no = ['application/json', 'application/grpc+json', 'application/protobuf+json', 'application/grpcx', null];

    expect([...yes, ...no].filter(isProtobufContentType)).toEqual(yes);
  });

  test.each([
    '; encoding=binary',
    '; ENCODING="Bin\\ary"',
    '; note="a;charset=utf-8"',
    ';; encoding=binary;encoding=binary',
  ])('the parameters %j are admitted', async (parameters) => {
    const { body } = await decodeSaved({ body: MESSAGE, type: `application/protobuf${parameters}` });

    expect(body.status).toBe('decoded');
  });

  test.each([
    '; charset=utf-8',
    '; version=1',
    '; encoding=base64',
    '; encoding=binary; encoding=json',
    '; a="b',
    '; a',
    '; a = b',
  ])('the parameters %j are refused, and stay visible under an explicit framing', async (parameters) => {
    const answer = { body: MESSAGE, type: `application/protobuf${parameters}` };
    const [refused, forced] = [await decodeSaved(answer), await decodeSaved(answer, { framing: 'raw' })];

    expect(refused.body).toMatchObject({ status: 'unknown', reason: 'mime-refused', fields: [] });
    expect(refused.record.binary_fields[0].state).toBe('retained');
    expect(refused.coverage.status).toBe('partial');
    expect(forced.body).toMatchObject({ status: 'decoded', framing_basis: 'explicit' });
    expect(forced.record.limitations.join()).toContain('content type has');
  });

  test.each(FORMATS)('repeated headers must agree in %s', async (format) => {
    const withSecond = (type: string) =>
      decodeSaved(SAVED_AS[format]({ body: MESSAGE, headers: [['content-type', type]] }));

    expect((await withSecond('application/x-protobuf; encoding=binary')).body.status).toBe('decoded');
    expect((await withSecond('application/json')).body.reason).toBe('mime-conflict');
  });

  test('an excluded mimeType is unknown even beside a visible header, until a framing is chosen', async () => {
    const har = harOfAnswers({ body: MESSAGE });
    har.log.entries[0].response.content.mimeType += '; tenant=acme';
    const automatic = await decodeSaved(har, { declared: ['acme'] });

    expect(automatic.body).toMatchObject({ status: 'unknown', reason: 'mime-unknown' });
    expect(automatic.coverage.status).toBe('partial');
    expect((await decodeSaved(har, { declared: ['acme'], framing: 'raw' })).body.status).toBe('decoded');
  });

  test('a body of another type has no facts, and needs a framing when it has no type', async () => {
    const other = await decodeSaved({ body: MESSAGE, type: 'image/png' });

    expect(other.record).not.toHaveProperty('protobuf');
    expect(other.coverage).toEqual({ status: 'complete', selected_records: 1, inspected_records: 1 });
    expect((await decodeSaved({ body: frame(MESSAGE), type: null }, { framing: 'grpc' })).body.fields).toHaveLength(1);
  });
});

describe('frames', () => {
  test.each(FORMATS)('compressed, plain and empty frames share a stream in %s', async (format) => {
    const stream = bytes(frame(MESSAGE), frame(''), frame([1, 2, 3], 1), frame(MESSAGE));
    const { body, record } = await decodeSaved(SAVED_AS[format]({ body: stream, type: GRPC }));

    expect(body.frames.map(({ offset, status }) => [offset, status])).toEqual([
      [0, 'decoded'],
      [7, 'decoded'],
      [12, 'unknown'],
      [20, 'decoded'],
    ]);
    expect(body.fields).toMatchObject([
      { frame_index: 0, offset: 5 },
      { frame_index: 3, offset: 25 },
    ]);
    expect(body.status).toBe('partial');
    expect(record.binary_fields).toContainEqual(
      expect.objectContaining({ pointer: body.pointer, sha256: body.sha256 }),
    );
  });

  test.each([
    [GRPC, trailerFrame('grpc-status: 0'), 'invalid-frame-flag', 7],
    [WEB, frame('', 2), 'invalid-frame-flag', 7],
    [WEB, hex('000000'), 'truncated-frame-header', 7],
    [GRPC, hex('00 ffffffff 0801'), 'truncated-frame', 7],
    [WEB, bytes(trailerFrame(), frame(MESSAGE)), 'data-after-trailer', 12],
  ])('%s keeps the frames before a fault (%#)', async (type, rest, reason, offset) => {
    const { body } = await decodeSaved({ body: bytes(frame(MESSAGE), rest), type });

    expect(body).toMatchObject({ status: 'partial', error: { reason, offset } });
    expect(body.fields[0].unsigned).toBe('7');
  });

  test('a malformed message does not hide the next frame', async () => {
    const { body } = await decodeSaved({ body: bytes(frame([0x08]), frame(MESSAGE)), type: GRPC });

    expect(body.frames).toMatchObject([{ status: 'partial', error: { offset: 5 } }, { status: 'decoded' }]);
  });

  test('base64 padding may split a frame header, and offsets count decoded bytes', async () => {
    const whole = bytes(frame(MESSAGE), trailerFrame('grpc-status: 0'));
    const { body } = await decodeSaved({
      body: base64Chunks(whole.subarray(0, 1), whole.subarray(1, 9), whole.subarray(9)),
      type: TEXT,
    });

    expect(body).toMatchObject({ status: 'decoded', offset_basis: 'base64-decoded-body', fields: [{ offset: 5 }] });
    expect(body.frames[1]).toMatchObject({
      kind: 'trailer',
      offset: 7,
      trailers: [{ name: 'grpc-status', value: '0' }],
    });
  });

  test.each(['!!!!', 'A===', 'AA=A', 'AA'])('the base64 %j ends a text body', async (rest) => {
    const { body } = await decodeSaved({ body: bytes(base64Chunks(frame(MESSAGE)), rest), type: TEXT });

    expect(body).toMatchObject({ error: { reason: 'invalid-base64', offset: 7 }, fields: [{ unsigned: '7' }] });
  });

  test('a trailer field that is not UTF-8 is left out, and the others stay', async () => {
    const block = bytes('a: café \r\nb: ', [0xff], '\r\nno colon\r\nc:\r\n');
    const { body } = await decodeSaved({ body: frame(block, 0x80), type: WEB });

    expect(body.frames[0]).toMatchObject({ status: 'partial', omitted_trailers: 2, length: block.length });
    expect(body.frames[0].trailers).toEqual([
      { name: 'a', value: 'café' },
      { name: 'c', value: '' },
    ]);
  });

  test('a frame that is written reads back', () => {
    expect(new FrameReader(encodeFrame(0x81, MESSAGE), 'grpc-web').next()).toMatchObject({
      start: 5,
      end: 7,
      compressed: true,
      trailer: true,
    });
  });
});

describe('bodies without plain bytes', () => {
  const headers: [string, string][] = [['Content-Encoding', 'gzip']];

  test.each(FORMATS)('an HTTP coding keeps a body unknown in %s', async (format) => {
    const { body } = await decodeSaved(SAVED_AS[format]({ body: gzipSync(MESSAGE), headers }));

    expect(body).toMatchObject({ status: 'unknown', reason: 'http-encoded', frames: [] });
  });

  test('a HAR body is decoded content, whatever its headers say', async () => {
    expect((await decodeSaved({ body: MESSAGE, headers: [['Content-Encoding', 'br']] })).body.status).toBe('decoded');
  });

  test.each(['saz', 'mitmproxy'] as const)('an excluded coding is not identity in %s', async (format) => {
    for (const declared of [['gzip'], ['Content-Encoding']]) {
      const { body } = await decodeSaved(SAVED_AS[format]({ body: MESSAGE, headers }), { declared, framing: 'raw' });

      expect(body.reason).toBe('http-coding-unknown');
    }
  });

  test('text is said to be lossy, and is not decoded', async () => {
    const har = harOfAnswers({ body: MESSAGE });
    har.log.entries[0].response.content = { size: 2, mimeType: 'application/x-protobuf', text: '\b\x07' };
    const { body, record } = await decodeSaved(har, { framing: 'raw' });

    expect(body).toMatchObject({ status: 'unknown', reason: 'no-body-bytes', sha256: null, fields: [] });
    expect(record.limitations.join()).toContain('lossy');
  });

  test('pointers choose bodies, and never make one of another field', async () => {
    const saved = SAVED_AS.mitmproxy({ body: MESSAGE });
    const chosen = await decodeSaved(saved, { body_pointers: ['/response/content'], framing: 'raw' });
    const foreign = await decodeSaved(saved, { body_pointers: ['/request/path'], framing: 'raw' });

    expect(chosen.record.protobuf.bodies).toMatchObject([{ side: 'response', status: 'decoded' }]);
    expect([foreign.body, foreign.coverage.status]).toEqual([undefined, 'partial']);
    expect((await decodeSaved(saved, { body_pointers: [] })).body).toBeUndefined();
  });
});
