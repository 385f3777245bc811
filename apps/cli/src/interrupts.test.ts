import { appendFileSync, existsSync, mkdirSync, readdirSync, readlinkSync } from 'node:fs';
import { startRea } from '@rea/test-kit/cli';
import { until } from '@rea/test-kit/processes';
import { recording } from '@rea/test-kit/recording';
import { fixture, scratchFolder } from '@rea/test-kit/scratch';

const scratch = scratchFolder();
const { log } = recording()
  .get('/api/notes', [{ id: 1, text: 'x'.repeat(2000) }])
  .har();
const long = JSON.stringify({ log: { ...log, entries: Array(20_000).fill(log.entries[0]) } });
const capture = scratch.write('long.har', long);

// Whether a process is reading the capture shows only in /proc.
const onLinux = existsSync('/proc/self/fd') ? describe : describe.skip;

function hasOpen(pid: number, path: string) {
  try {
    return readdirSync(`/proc/${pid}/fd`).some((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`) === path);
  } catch {
    return false;
  }
}

/** Starts a command in an empty folder, and does something once it is reading. */
async function whileReading(name: string, args: (string | number)[], path: string, act: (child) => void) {
  const cwd = scratch.path(name);
  mkdirSync(cwd);
  const { child, done } = startRea([...args, '--json'], { cwd, env: { TMPDIR: cwd } });
  await until(() => hasOpen(child.pid!, path));
  act(child);
  const { status, stdout, stderr } = await done;
  return { status, code: JSON.parse(stderr || stdout).code, left: readdirSync(cwd) };
}

onLinux('a long command', () => {
  test.each([
    ['list', capture, '--search', 'absent'],
    ['show', capture, 19_999],
    ['api', capture, '--openapi', 'api.json'],
    ['sanitize', capture, '-o', 'safe.har'],
    ['report', capture, '-o', 'report.html'],
    ['serve', capture, '--port', 0],
    ['check', capture, fixture('sample.har')],
    ['environment-build', capture, 'bundle'],
  ])('%s ends at an interrupt with 130, and leaves no file', async (...args) => {
    const ended = await whileReading(String(args[0]), args, capture, (child) => child.kill('SIGINT'));
    expect(ended).toEqual({ status: 130, code: 'cancelled', left: [] });
  });

  test('notices that its capture changes, and leaves no file', async () => {
    const path = scratch.write('growing.har', long);
    const ended = await whileReading('growing', ['sanitize', path, '-o', 'safe.har'], path, () =>
      appendFileSync(path, ' '),
    );
    expect(ended).toEqual({ status: 1, code: 'artifact_changed', left: [] });
  });
});

test('a twin that is interrupted stops serving, and exits with 130', async () => {
  const { child, printed, done } = startRea(['serve', fixture('sample.har'), '--port', 0, '--json']);
  const { url } = JSON.parse((await until(() => printed().stdout.endsWith('\n') && printed().stdout)) as string);
  expect((await fetch(`${url}/api/books`)).status).toBe(200);
  child.kill('SIGINT');
  expect(await done).toMatchObject({ status: 130, stderr: '' });
});
