import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { readBody } from '@rea/http-exchange';

const TEXT = Buffer.from('hello, body');
// One raw block, in a single-segment frame.
const ZSTD = Buffer.concat([
  Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, TEXT.length, (TEXT.length << 3) | 1, 0, 0]),
  TEXT,
]);

const read = (bytes: Buffer, codings: string[], limit?: number) =>
  readBody({ state: 'present', form: 'base64', data: bytes.toString('base64'), pointer: '', codings }, limit);
const chunked = (bytes: Buffer) =>
  Buffer.concat([Buffer.from(`${bytes.length.toString(16)};ext=1\r\n`), bytes, Buffer.from('\r\n0\r\n\r\n')]);

test.each([
  [['gzip'], gzipSync(TEXT)],
  [['deflate'], deflateSync(TEXT)],
  [['deflate'], deflateRawSync(TEXT)],
  [['br'], brotliCompressSync(TEXT)],
  [['zstd'], ZSTD],
  [['br', 'gzip', 'chunked'], chunked(gzipSync(brotliCompressSync(TEXT)))],
])('%j is undone', (codings, bytes) => {
  expect(read(bytes, codings)).toEqual({ state: 'present', bytes: TEXT, notes: [] });
});

test.each(['gzip', 'br', 'zstd', 'chunked'])(
  'a body that is falsely declared %s is given as stored, with a note',
  (coding) => {
    expect(read(TEXT, [coding])).toEqual({ state: 'present', bytes: TEXT, notes: [expect.stringContaining(coding)] });
  },
);

test('a corrupt body is opaque, not a prefix of itself', () => {
  expect(read(gzipSync(TEXT).subarray(0, -6), ['gzip'])).toMatchObject({
    state: 'opaque',
    reason: expect.stringContaining('corrupt'),
  });
});

test.each([
  ['gzip', gzipSync(TEXT)],
  ['zstd', ZSTD],
])('%s stops at the limit', (coding, bytes) => {
  expect(read(bytes, [coding], 5)).toMatchObject({ state: 'opaque', reason: expect.stringContaining('more than') });
});
