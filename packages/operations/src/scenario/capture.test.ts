import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { browserTest } from '@rea/test-kit/browser';
import { reaJson, startRea } from '@rea/test-kit/cli';
import { connectMcp } from '@rea/test-kit/mcp';
import { scratchFolder } from '@rea/test-kit/scratch';
import { EMAIL, PASSWORD, startTodoApp } from '@rea/test-kit/todo-app';

const scratch = scratchFolder();
let app: Awaited<ReturnType<typeof startTodoApp>>;

beforeAll(async () => (app = await startTodoApp()));
afterAll(() => app.close());

const login = (...more: object[]) => ({
  start_url: app.url,
  steps: [
    { action: 'fill', selector: '#email', value: EMAIL },
    { action: 'fill', selector: '#password', secret: 'TODO_PASSWORD' },
    { action: 'click', selector: '#log-in' },
    { action: 'wait_for', selector: '#todos li' },
    ...more,
  ],
});

browserTest('an interrupted command keeps what it recorded, which the everyday commands read', async () => {
  const scenario = scratch.write('stuck.json', login({ action: 'wait_for', selector: '#never', timeout_ms: 600_000 }));
  const issued = app.tokens.length;
  const { child, done } = startRea(['capture-browser-scenario', scenario], { env: { TODO_PASSWORD: PASSWORD } });
  while (app.tokens.length === issued && child.exitCode === null) await sleep(20);
  child.kill('SIGINT');

  expect((await done).status).toBe(130);
  expect(existsSync(scratch.path('stuck.evidence.json'))).toBe(false);
  const rows = await reaJson('list', scratch.path('stuck.evidence.partial.json'));
  expect(rows[0]).toMatchObject({ method: 'GET', url: `${app.url}/`, status: 200 });
});

browserTest('the tool records a login, and its Evidence is a parent for the views', async () => {
  const mcp = await connectMcp({ TODO_PASSWORD: PASSWORD, ...(process.env as Record<string, string>) });
  try {
    const evidence_output = scratch.path('login.json');
    const summary = await mcp.call('capture_browser_scenario', {
      scenario: login(),
      evidence_output,
      detail: 'summary',
    });
    const source = { kind: 'retained-evidence', evidence_id: summary.normalized_result.parent_evidence_id };

    for (const kind of ['environment-manifest', 'environment-state', 'environment-coverage']) {
      const view = await mcp.call('inspect_analysis_view', { source, view: { kind } });
      expect(view.normalized_result).toMatchObject({ kind, parent_operation: 'capture_browser_scenario' });
    }
    const saved = readFileSync(evidence_output, 'utf8');
    expect(saved).toContain('[REDACTED:TODO_PASSWORD]');
    for (const secret of [PASSWORD, ...app.tokens]) expect(saved).not.toContain(secret);
  } finally {
    await mcp.close();
  }
});

test('an output that cannot be written is refused before the visit', async () => {
  const scenario = scratch.write('plain.json', login());
  for (const output of [scenario, scratch.path('missing/visit.json')]) {
    expect(await reaJson('capture-browser-scenario', scenario, '-o', output)).toMatchObject({
      code: 'invalid_request',
      details: { path: output },
    });
  }
});
