import { truncateSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { startRea } from '@rea/test-kit/cli';
import { flowFile } from '@rea/test-kit/flows';
import { recording } from '@rea/test-kit/recording';
import { httpMessage, sazFile } from '@rea/test-kit/saz';
import { fixture, scratchFolder } from '@rea/test-kit/scratch';

const scratch = scratchFolder();
const MIB = 2 ** 20;

/** A command that would hold its whole input, or work on it for long, is killed and prints nothing. */
const CAPPED = { env: { NODE_OPTIONS: '--max-old-space-size=96' }, timeout: 45_000, killSignal: 'SIGKILL' } as const;

const sparse = (name: string, start: string, size: number) => (
  truncateSync(scratch.write(name, start), size),
  scratch.path(name)
);
const inHar = (entry: string) => `{"log":{"version":"1.2","entries":[${entry}]}}`;
const request = (...headers: string[]) => httpMessage('GET http://app.test/ HTTP/1.1', headers);

/** Gzip members can be concatenated, so a small file inflates to any size. */
function gzipBomb(start: string, filler: string, mebibytes: number) {
  return Buffer.concat([gzipSync(start), ...Array(mebibytes).fill(gzipSync(filler.repeat(MIB)))]);
}

function withBody(base64: string) {
  const har = recording()
    .get('/a', {}, { headers: { 'content-encoding': 'gzip' } })
    .har();
  Object.assign(har.log.entries[0].response.content, { text: base64, encoding: 'base64' });
  return har;
}

const summaryOf = (path: string) =>
  JSON.stringify({ source: { kind: 'evidence-file', path }, view: { kind: 'summary' } });
const deepList = (levels: number): unknown => (levels === 0 ? [] : [deepList(levels - 1)]);

test.each([
  ['a capture to inspect', () => ['inspect', sparse('large.har', '{"log":', 8192 * MIB)], /32 MiB/],
  [
    'a capture to inspect, once decompressed',
    () => ['inspect', scratch.write('bomb.har.gz', gzipBomb('{"log":{"entries":[', ' ', 4096))],
    /32 MiB/,
  ],
  [
    'a streamed capture, once decompressed',
    () => ['list', scratch.write('wide.har.gz', gzipBomb('{"log":{"entries":[{"a":"', 'x', 4096))],
    /256 MiB/,
  ],
  ['the nesting of a HAR', () => ['list', scratch.write('deep.har', inHar('['.repeat(10 * MIB)))], /64/],
  [
    'the nesting of a qlog',
    () => [
      'list',
      scratch.write('deep.qlog', `{"qlog_version":"0.3","traces":[{"events":[{"data":${'['.repeat(10 * MIB)}`),
    ],
    /64/,
  ],
  [
    'the nesting of a flow',
    () => ['list', scratch.write('deep.mitm', flowFile([{ version: 21, type: 'http', a: deepList(100) }]))],
    /64/,
  ],
  ['one flow', () => ['list', sparse('large.mitm', `${1024 * MIB}:7:version;`, 1025 * MIB)], /256 MiB/],
  [
    'one body, once decompressed',
    () => [
      'show',
      scratch.write('body.har', withBody(gzipBomb('', 'x', 4096).toString('base64'))),
      0,
      '--body',
      'response',
    ],
    /256 MiB/,
  ],
  [
    'the headers of a SAZ message',
    () => ['list', scratch.write('headers.saz', sazFile([{ request: request(...Array(3000).fill('a: b')) }]))],
    /2,?000/,
  ],
  [
    'the metadata of a SAZ session',
    () => [
      'list',
      scratch.write('metadata.saz', sazFile([{ request: request(), metadata: `<a>${' '.repeat(3 * MIB)}</a>` }])),
    ],
    /2 MiB/,
  ],
  [
    'a descriptor set',
    () => ['show', fixture('protobuf/grpc-native.mitm'), 0, '--protobuf-schema', sparse('large.pb', '', 1024 * MIB)],
    /32 MiB/,
  ],
  ['an Evidence file', () => ['inspect-analysis-view', summaryOf(sparse('large.json', '{', 8192 * MIB))], /256 MiB/],
])('past the limit on %s, the command stops within a small heap and names the limit', async (_, args, limit) => {
  const { status, stderr } = await startRea(args(), CAPPED).done;
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(limit) });
  expect(stderr).toMatch(/^error: .*\n.+\n$/);
});
