import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { OPERATIONS } from '@rea/operations';
import { CLI, rea, reaJson, startRea } from '@rea/test-kit/cli';
import { recording } from '@rea/test-kit/recording';
import { fixture, scratchFolder } from '@rea/test-kit/scratch';

const scratch = scratchFolder();
const sample = fixture('sample.har');

test.each([...OPERATIONS.flatMap((row) => row.command?.name ?? []), 'mcp'])(
  'the help of %s has an example',
  async (name) => {
    const { status, stdout } = await rea(name, '--help');
    expect(status).toBe(0);
    expect(stdout).toMatch(/Examples?:\n[^]*rea /);
  },
);

test('a mistyped command is a typed error that suggests the right one', async () => {
  const { status, stdout, stderr } = await rea('lst', sample);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('Did you mean list?');
});

test.each([
  [['list']],
  [['list', sample, '--limit', '1e3']],
  [['list', sample, '--status', 'bad']],
  [['inspect', sample, '--strict', '--tolerant']],
  [['inspect', sample, 'pcap']],
  [['inspect', sample, '--sensitive-value', '']],
])('with --json, the usage error of %j is JSON on stdout', async (args) => {
  expect(await reaJson(...args)).toMatchObject({
    code: 'invalid_request',
    category: 'invalid_input',
    message: expect.any(String),
    retryable: false,
    remediation: { action: expect.any(String) },
  });
});

test('a declared value arrives as typed, and swallows no other word', async () => {
  const capture = scratch.write(
    'typed.har',
    recording().get('/a', { n: '1e3' }).get('/b', { n: '1000' }).get('/c', { n: '--x' }).har(),
  );
  const { normalized_result } = await reaJson(
    'inspect',
    '--sensitive-value',
    '1e3',
    '--sensitive-value',
    '--x',
    capture,
    'har',
  );
  expect(normalized_result.records.map((record) => record.reported.response.content.text)).toEqual([
    null,
    '{"n":"1000"}',
    null,
  ]);
});

test('a usage error shows no declared value, nor what a mistyped option was given', async () => {
  const declared = await rea('inspect', sample, '--sensitive-value', 'hunter2', '--hunter2');
  const mistyped = await rea('inspect', sample, '--sensitive-valu=hunter2');
  expect([declared.status, mistyped.status]).toEqual([1, 1]);
  expect(declared.stderr + mistyped.stderr).not.toContain('hunter2');
});

test('paths may be relative', async () => {
  const { stdout } = await startRea(['inspect', 'sample.har', '--json'], { cwd: fixture('') }).done;
  expect(JSON.parse(stdout).subject).toMatchObject({ name: 'sample.har', local_path: sample });
});

test('a closed pipe ends the command quietly', async () => {
  const har = recording().get('/a', {}).har();
  har.log.entries = Array(20_000).fill(har.log.entries[0]);
  const { child, done } = startRea(['list', scratch.write('long.har', har)]);
  child.stdout!.once('data', () => child.stdout!.destroy());
  expect(await done).toMatchObject({ status: 0, stderr: '' });
});

(existsSync('/dev/full') ? test : test.skip)('a full disk under stdout is a typed error on stderr', async () => {
  const full = openSync('/dev/full', 'w');
  const { status, stderr } = await startRea(['inspect', sample, '--json'], { stdio: ['pipe', full, 'pipe'] }).done;
  closeSync(full);
  expect(status).toBe(1);
  expect(JSON.parse(stderr.split('\n')[0]!)).toMatchObject({
    code: 'resource_constraint',
    details: { system_code: 'ENOSPC' },
  });
});

describe('on a terminal', () => {
  const hasScript = spawnSync('script', ['--version']).status === 0;
  const onTerminal = (args: string, env = {}) =>
    spawnSync('script', ['-qec', `"${process.execPath}" "${CLI}" ${args}`, '/dev/null'], {
      encoding: 'utf8',
      env: { ...process.env, TERM: 'xterm', NO_COLOR: '', ...env },
    }).stdout;

  (hasScript ? test : test.skip)('output is coloured, unless NO_COLOR is set', async () => {
    expect(onTerminal(`list "${sample}"`)).toContain('\x1b[32m');
    expect(onTerminal(`list "${sample}"`, { NO_COLOR: '1' })).not.toContain('\x1b[32m');
    expect((await rea('list', sample)).stdout).not.toContain('\x1b');
  });

  (hasScript ? test : test.skip)("a body's escape sequences are shown as text", () => {
    const har = recording().get('/a', {}).har();
    har.log.entries[0].response.content.text = 'a\x1b]0;title\x07b';
    expect(onTerminal(`show "${scratch.write('escape.har', har)}" 0 --body response`)).toContain(
      'a\\u001b]0;title\\u0007b',
    );
  });
});
