import { existsSync } from 'node:fs';
import { rea, reaJson, startRea } from '@rea/test-kit/cli';
import { EMMA, libraryStory } from '@rea/test-kit/library-story';
import { connectMcp } from '@rea/test-kit/mcp';
import { recording } from '@rea/test-kit/recording';
import { scratchFolder } from '@rea/test-kit/scratch';
import { closeAfterEach, httpClient, startServing } from '@rea/test-kit/twin-clients';

const scratch = scratchFolder();
const closing = closeAfterEach();
const capture = scratch.write('library.har', libraryStory().har());
const second = recording().get('/api/books/1', EMMA).get('/api/authors', []).get('/api/loans', []);
const probe = scratch.write('probe.har', second.har());

test('rea serve says what it serves, takes its options, and ends at an interrupt', async () => {
  const env = { AGENTENV_CONTROL_TOKEN: 's3cret', MCP_PORT: '0' };
  const twin = await closing(startServing(['serve', capture, '--cors'], env));
  expect(twin.stdout).toMatch(
    /MCP +http:.*\/mcp\n[^]*Stateful: 5 operations\n[^]*Replayed: 1 operation\n +POST +\/api\/login/,
  );

  const { get } = httpClient(twin.url);
  expect((await get('/api/books', { origin: 'http://localhost:5173' })).source).toBe('state');
  expect((await get('/__rea/state')).status).toBe(401);
  expect(await reaJson('serve', capture, '--port', new URL(twin.url).port)).toMatchObject({
    code: 'capability_unavailable',
  });
  expect(await twin.close()).toMatchObject({ status: 130, stderr: '' });
});

test('rea check gives each difference, then the score', async () => {
  const { stdout } = await rea('check', capture, probe);
  expect(stdout).toMatch(
    /#1 GET \/api\/authors \[refused\]\n {2}\/status: recorded 200, served 501[^]*1 of 3 calls correctly/,
  );
});

test('rea environment-build names its folder, and writes nothing in a dry run', async () => {
  const build = (...args: string[]) =>
    startRea(['environment-build', capture, '--name', 'lib', ...args], { cwd: scratch.folder }).done;
  expect((await build('--dry-run', '--format-rules-only')).stdout).toMatch(/Stateful[^]*Nothing was written/);
  expect(existsSync(scratch.path('lib-twin'))).toBe(false);
  expect((await build()).status).toBe(0);
  expect(existsSync(scratch.path('lib-twin/manifest.json'))).toBe(true);
});

test('an agent builds a bundle and checks it, a page at a time', async () => {
  const { call } = await closing(connectMcp());
  const directory = scratch.path('by-agent');
  expect((await call('export_environment_bundle', { capture_path: capture })).error.details.pointer).toBe('/directory');
  expect(await call('export_environment_bundle', { capture_path: capture, directory })).toMatchObject({
    directory,
    coverage: { total_operations: 6 },
  });
  expect(await call('check_twin', { capture_path: directory, probe_path: probe, limit: 1 })).toMatchObject({
    right: 1,
    wrong: [{ ordinal: 1 }],
    coverage: { total: 2, next_offset: 1 },
  });
});
