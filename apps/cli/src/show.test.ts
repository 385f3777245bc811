import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { rea, reaJson } from '@rea/test-kit/cli';
import { Raw, recording } from '@rea/test-kit/recording';
import { fixture, scratchFolder } from '@rea/test-kit/scratch';

const scratch = scratchFolder();
const BINARY = Buffer.from([0, 255, 27, 128]);

const har = recording()
  .post(
    '/login',
    new Raw('user=ada+l&next=%2Fhome'),
    new Raw('{"id":12345678901234567890,"a":{},"s":"x, [y]: \\"z\\""}'),
    {
      requestContentType: 'application/x-www-form-urlencoded',
      requestHeaders: { Authorization: 'Basic c2VjcmV0' },
      headers: { 'Set-Cookie': 'sid=s3cr3t; HttpOnly' },
    },
  )
  .get('/logo', new Raw(gzipSync(BINARY).toString('base64')), { headers: { 'content-encoding': 'gzip' } })
  .har();
har.log.entries[1].response.content.encoding = 'base64';
const capture = scratch.write('show.har', har);

test('an exchange is readable: forms decoded, JSON indented with its numbers exact, credentials excluded', async () => {
  const { stdout } = await rea('show', capture, 0);
  expect(stdout).toContain('user = ada l\nnext = /home');
  expect(stdout).toContain('{\n  "id": 12345678901234567890,\n  "a": {},\n  "s": "x, [y]: \\"z\\""\n}');
  expect(stdout).toContain('Authorization: Basic [excluded]');
  expect(stdout).toContain('Set-Cookie: sid=[excluded]; HttpOnly');
  expect(stdout).not.toMatch(/s3cr3t|c2VjcmV0/);
});

test('--body writes only the bytes, with their coding undone', async () => {
  expect((await rea('show', capture, 1, '--body', 'response')).bytes).toEqual(BINARY);
  expect((await reaJson('show', capture, 1)).response.body).toEqual({
    state: 'present',
    bytes: 4,
    base64: BINARY.toString('base64'),
  });
});

test('a body that was not recorded is an error, not an empty body', async () => {
  expect(await rea('show', capture, 1, '--body', 'request')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('does not hold'),
  });
});

test('an ordinal past the end says how many records there are', async () => {
  expect(await reaJson('show', capture, 2)).toMatchObject({ code: 'invalid_request', details: { total_records: 2 } });
});

test('WebSocket messages are printed with their direction', async () => {
  const path = fixture('har-quirks/blocked-websocket-and-data-url.har');
  const [{ ordinal }] = await reaJson('list', path, '--status', '101');
  expect((await rea('show', path, ordinal)).stdout).toMatch(/→ sent text [^]*← received/);
});

describe('--curl', () => {
  const folder = scratchFolder().folder;

  /** What a shell passes to curl, with curl replaced by a function that only prints it. */
  async function shellPasses(story) {
    const { stdout } = await rea('show', scratch.write('curl.har', story.har()), 0, '--curl');
    const printed = execFileSync('sh', ['-c', `curl() { printf '%s\\0' "$@"; cat; }\n${stdout}`], {
      cwd: folder,
      input: '',
    });
    const args = printed.toString().split('\0');
    return { stdout, stdin: args.pop(), args };
  }

  test('captured text reaches curl as text, and runs nothing', async () => {
    const trick = `'; touch a; $(touch b) \`touch c\` "\\`;
    const requestHeaders = { 'x-note': trick, '@/etc/passwd': 'x', 'x-split': 'a\r\nx-injected: 1' };
    const { args } = await shellPasses(
      recording().post(`/p?q=${trick}\n`, new Raw(`@${trick}\n`), {}, { requestHeaders }),
    );
    expect(readdirSync(folder)).toEqual([]);
    expect(args).toEqual(expect.arrayContaining([`x-note: ${trick}`, '--data-raw', `@${trick}\n`]));
    expect(args[args.indexOf('--url') + 1]).toBe(`http://app.test/p?q=${trick.replaceAll(' ', '%20')}%0A`);
    expect(args.join()).not.toMatch(/passwd|injected/);
  });

  test('a body with control characters goes through base64', async () => {
    const { stdout, stdin } = await shellPasses(recording().post('/p', new Raw('a\x1b[2J\r\nb'), {}));
    expect([stdin, stdout.includes('\x1b')]).toEqual(['a\x1b[2J\r\nb', false]);
  });

  test('a URL that is not HTTP gives no command', async () => {
    const path = scratch.write('local.har', recording().get('file:///notes.txt', {}).har());
    expect((await reaJson('show', path, 0, '--curl')).code).toBe('unsupported_target');
  });
});
