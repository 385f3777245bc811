import { rea, reaJson } from '@rea/test-kit/cli';
import { flowFile, httpFlow } from '@rea/test-kit/flows';
import { qlogFile, sent, spelled, streamFrame } from '@rea/test-kit/qlog';
import { scratchFolder } from '@rea/test-kit/scratch';

const scratch = scratchFolder();
const peers = { client_conn: { peername: ['10.0.0.2', 50000] }, server_conn: { address: ['::1', 53] } };
const answer = (type: number, data: string) => ({ name: 'app.test', type, ttl: 60, data: Buffer.from(data, 'latin1') });
const questions = [{ name: 'app.test', type: 1 }];
const SHIFT_JIS_PAGE = Buffer.from('<meta charset="Shift_JIS">\x93\xfa\x96\x7b', 'latin1');

const flows = scratch.write(
  'mixed.mitm',
  flowFile([
    {
      ...{ type: 'tcp', ...peers },
      messages: [
        [true, Buffer.from('PING\x1b[2J\r\n'), 10],
        [false, Buffer.from('\xff\0pong', 'latin1'), 10.5],
        [true, Buffer.from('Cookie: sid=s3cret'), 11],
      ],
    },
    {
      ...{ type: 'dns', ...peers, request: { id: 7, query: true, questions } },
      response: {
        ...{ id: 7, query: false, response_code: 0, questions },
        answers: [
          answer(5, '\x03cdn\x04test\0'),
          answer(1, '\xc0\0\x02\x01'),
          answer(28, `\x20\x01${'\0'.repeat(13)}\x01`),
          answer(16, '\x03a=b'),
          answer(15, '\0\x0a\xc0\x0c'),
        ],
      },
    },
    { type: 'websocket', ...peers, messages: [] },
    httpFlow({ method: 'PROPPATCH', response: { content: SHIFT_JIS_PAGE } }),
  ]),
);

test('a TCP flow is shown message by message, with binary ones dumped', async () => {
  expect((await rea('show', flows, 0)).stdout.split('\n')).toEqual([
    ...['#0', 'TCP 10.0.0.2:50000 → [::1]:53', ''],
    ...['→ sent  10 B  +0 ms', 'PING\\u001b[2J', ''],
    ...['← received  6 B  +500 ms', expect.stringMatching(/^0000 {2}ff 00 70 6f 6e 67 +\.\.pong$/), ''],
    ...['→ sent  +1.0 s', '[The message is excluded.]', ''],
  ]);
  expect((await reaJson('show', flows, 0)).messages[1].body.base64).toBe('/wBwb25n');
});

test('a DNS flow is shown as its questions and records', async () => {
  const { messages } = await reaJson('show', flows, 1);

  expect(messages.flatMap(({ body }: any) => body.text.split('\n'))).toEqual([
    ...['query 7', 'question app.test A', 'response 7 NOERROR', 'question app.test A'],
    ...['CNAME cdn.test.', 'A 192.0.2.1', 'AAAA 2001::1', 'TXT "a=b"', 'MX \\# 4 000ac00c'].map(
      (record) => `answer app.test ${record} (TTL 60)`,
    ),
  ]);
});

test('a search reaches binary messages', async () => {
  expect(await reaJson('list', flows, '--search', 'pong', '--method', 'udp, tcp')).toMatchObject([{ ordinal: 0 }]);
});

test('a long method or flow type leaves the columns aligned', async () => {
  const lines = (await rea('list', flows)).stdout.trimEnd().split('\n');

  expect(lines.map((line) => line.lastIndexOf(' '))).toEqual(Array(5).fill(lines[0]!.lastIndexOf(' ')));
  expect(lines.join()).toMatch(/websocket.*PROPPATCH +200/);
});

test('a page is decoded in the charset that it names itself', async () => {
  expect((await reaJson('show', flows, 3)).response.body.text).toContain('日本');
});

test('a qlog event is shown with its exact numbers', async () => {
  const trace = scratch.write('large.qlog', qlogFile([sent(streamFrame(spelled('9007199254740993'), 1))]));

  expect((await rea('show', trace, 0)).stdout).toContain('"offset": 9007199254740993,');
});
