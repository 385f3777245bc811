import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { text } from 'node:stream/consumers';
import { captureScenario, scenarioRecording } from '@rea/browser-scenario';
import { ScenarioResultSchema } from '@rea/browser-scenario/schemas';
import { evidenceIdOf } from '@rea/evidence-core';
import { shapeIssues } from '@rea/evidence-core/schemas';
import { BROWSER_PATH, browserTest } from '@rea/test-kit/browser';
import { scratchFolder } from '@rea/test-kit/scratch';

const PASSWORD = 'côrrect horse/&"battery';
const TOKEN = 'f3a9c1d27b6e4058aa11';
const scratch = scratchFolder();

async function listen(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const site = { url: `http://127.0.0.1:${(server.address() as any).port}`, connections: 0, server };
  server.on('connection', () => site.connections++);
  return site;
}

const loginPage = (elsewhere: string) => `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<img src="${elsewhere}/pixel"><img src="/away">
<input id="password"><select><option>low<option value="2">high</select>
<script>
  new WebSocket('${elsewhere.replace('http', 'ws')}');
  const post = (url, body, headers) => fetch(url, { method: 'POST', body, headers }).then((answer) => answer.text());
  password.onkeydown = async ({ key }) => {
    if (key !== 'Enter') return;
    const { value } = password;
    await fetch('/api/unread');
    await post('/api/find?' + new URLSearchParams({ value }), '');
    await post('/api/bytes', new Uint8Array([255, ...new TextEncoder().encode(value)]));
    const zipped = await new Response(new Blob([value]).stream().pipeThrough(new CompressionStream('gzip'))).bytes();
    await post('/api/zipped', zipped, { 'content-encoding': 'gzip' });
    const level = document.querySelector('select').value;
    sessionStorage.token = JSON.parse(await post('/api/login', JSON.stringify({ password: value, level }))).token;
    location = '/home';
  };
</script>`;

const HOME_PAGE = `<!doctype html><link rel="icon" href="data:,"><button>Delete</button><p>one<p>two<script>
  const headers = { authorization: 'Bearer ' + sessionStorage.token };
  document.querySelector('button').onclick = () => confirm('Sure?') && fetch('/api/notes/1?t=' + sessionStorage.token, { method: 'DELETE', headers });
</script>`;

let app: Awaited<ReturnType<typeof listen>>;
let elsewhere: typeof app;
let loggedInWith: string;

beforeAll(async () => {
  elsewhere = await listen((_request, response) => response.end());
  app = await listen(async (request, response) => {
    const body = await text(request);
    const page = (html: string) =>
      response.writeHead(200, { 'content-type': 'text/html', 'x-served': 'yes' }).end(html);
    if (request.url === '/') return page(loginPage(elsewhere.url));
    if (request.url === '/home') return page(HOME_PAGE);
    if (request.url === '/away') return response.writeHead(302, { location: `${elsewhere.url}/redirected` }).end();
    if (request.method === 'DELETE') return response.writeHead(204).end();
    if (request.url !== '/api/login')
      return response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' }).end('{}');
    loggedInWith = JSON.parse(body).password;
    response.writeHead(200, { 'content-type': 'application/json', 'set-cookie': `sid=${TOKEN}; Path=/; HttpOnly` });
    response.end(JSON.stringify({ token: TOKEN }));
  });
});

afterAll(() => [app, elsewhere].forEach(({ server }) => server.close()));

/** An environment whose browser notes its process id, and a test of whether that process still runs. */
function watchedBrowser(name: string) {
  const path = scratch.write(name, `#!/bin/sh\necho $$ > "$0.pid"\nexec "${BROWSER_PATH}" "$@"\n`);
  chmodSync(path, 0o755);
  const isRunning = () => {
    const pid = Number(readFileSync(`${path}.pid`, 'utf8'));
    try {
      return process.kill(pid, 0);
    } catch {
      return false;
    }
  };
  return { env: { ...process.env, REA_BROWSER: path }, isRunning };
}

const failureOf = (scenario: any, options?: object) => captureScenario(scenario, options).catch((error) => error);

browserTest('a visit is recorded without its secrets, and reaches no other origin', async () => {
  const evidence = await captureScenario(
    {
      start_url: app.url,
      steps: [
        { action: 'select', selector: 'select', value: 'high' },
        { action: 'fill', selector: '#password', secret: 'APP_PASSWORD' },
        { action: 'press', key: 'Enter' },
        { action: 'wait_for', selector: 'p' },
        { action: 'click', selector: 'text=Delete' },
      ],
    },
    { env: { ...process.env, APP_PASSWORD: PASSWORD } },
  );
  const result = evidence.normalized_result;
  const at = (path: string) => result.transactions.find(({ request }) => request.url.startsWith(app.url + path))!;

  expect(loggedInWith).toBe(PASSWORD);
  expect(shapeIssues(ScenarioResultSchema, result)).toEqual([]);
  expect(evidence.evidence_id).toBe(evidenceIdOf(JSON.parse(JSON.stringify(evidence))));
  expect(JSON.stringify(evidence)).not.toMatch(new RegExp(`horse|battery|${TOKEN}`));

  expect(at('/api/login')).toMatchObject({
    request: { body: { data: '{"password":"[REDACTED:APP_PASSWORD]","level":"2"}' } },
    response: { body: { data: '{"token":"[REDACTED:credential]"}' } },
  });
  expect(at('/api/login').response!.headers).toContainEqual({
    name: 'set-cookie',
    value: null,
    cookies: [{ name: 'sid', attributes: ['Path=/', 'HttpOnly'] }],
  });
  expect(at('/api/unread').response!.body).toMatchObject({ data: '{}' });
  expect(at('/api/bytes').request.body).toEqual({ state: 'redacted' });
  expect(at('/api/zipped').request.body).toMatchObject({ data: '[REDACTED:APP_PASSWORD]' });
  expect(at('/api/find').request).toMatchObject({ url: `${app.url}/api/find?value=[REDACTED:APP_PASSWORD]` });
  expect(at('/home').response!.body).toMatchObject({ data: HOME_PAGE });
  expect(at('/api/notes/1')).toMatchObject({ step: 5, failure: null, response: { status: 204, body: { data: '' } } });
  expect(at('/api/notes/1').request.headers).toContainEqual({
    name: expect.stringMatching(/^authorization$/i),
    value: null,
    scheme: 'Bearer',
  });

  expect(elsewhere.connections).toBe(0);
  expect(result.blocked).toEqual([{ origin: elsewhere.url, requests: 3 }]);

  const { exchanges } = scenarioRecording(evidence);
  expect(exchanges.at(-1)!.request!.url).toMatchObject({ value: `${app.url}/api/notes/1?t=[REDACTED:credential]` });
  expect(exchanges[result.transactions.indexOf(at('/api/find'))]!.request!.url).toEqual({ state: 'redacted' });
});

browserTest('a failed step is named, keeps what was recorded, and ends the browser', async () => {
  const { env, isRunning } = watchedBrowser('failing');
  const error = await failureOf(
    {
      start_url: app.url,
      allowed_origins: [elsewhere.url],
      keep: { response_bodies: 'api', header_values: ['X-Served'] },
      steps: [
        { action: 'goto', url: '/home' },
        { action: 'click', selector: '#missing', timeout_ms: 50 },
      ],
    },
    { env },
  );

  expect(error).toMatchObject({
    code: 'provider_timeout',
    message: 'Step 2 (click #missing) failed: it did not finish within 50 ms.',
    details: { pointer: '/steps/1', step: 2, selector: '#missing' },
  });
  const { stopped_at_step, blocked, transactions } = error.details.partial_evidence.normalized_result;
  expect({ stopped_at_step, blocked }).toEqual({ stopped_at_step: 2, blocked: [] });
  expect(elsewhere.connections).toBeGreaterThan(0);
  const { response } = transactions.at(-1);
  expect(response.body).toEqual({ state: 'not-selected' });
  expect(response.headers.flatMap(({ value }: any) => value ?? [])).toEqual(['text/html', 'yes']);
  expect(isRunning()).toBe(false);
});

browserTest('an interrupt ends a waiting step and the browser', async () => {
  const { env, isRunning } = watchedBrowser('interrupted');
  const controller = new AbortController();
  const error = await failureOf(
    { start_url: `${app.url}/home`, steps: [{ action: 'wait_for', selector: '#never', timeout_ms: 600_000 }] },
    {
      env,
      signal: controller.signal,
      onStep: (step: number) => step === 1 && setTimeout(() => controller.abort(), 50),
    },
  );

  expect(error.code).toBe('cancelled');
  expect(error.details.partial_evidence.normalized_result.transactions).toHaveLength(1);
  expect(isRunning()).toBe(false);
});

describe('before a browser starts', () => {
  const env = { REA_BROWSER: scratch.path('no-browser'), SHORT: 'abc' };
  const start_url = 'http://127.0.0.1:3000';

  test.each([
    [{ steps: [{ action: 'hover', selector: 'a' }] }, '/steps/0/action'],
    [{ steps: [{ action: 'click' }] }, '/steps/0/selector'],
    [{ steps: [{ action: 'fill', selector: 'a' }] }, '/steps/0'],
    [{ steps: [{ action: 'goto', url: '//127.0.0.1:3001/' }] }, '/steps/0/url'],
    [{ start_url: 'file:///notes.html' }, '/start_url'],
    [{ start_url: 'http://ann:hunter-two@127.0.0.1:3000' }, '/start_url'],
    [{ allowed_origins: ['http://*.app.test'] }, '/allowed_origins/0'],
    [{ allowed_origins: ['http://app.test/api'] }, '/allowed_origins/0'],
    [{ keep: { bodies: true } }, '/keep/bodies'],
  ])('%j is refused at %s', async (change, pointer) => {
    const error = await failureOf({ start_url, steps: [], ...change }, { env });
    expect(error).toMatchObject({ code: 'invalid_request', details: { pointer } });
    expect(JSON.stringify(error)).not.toContain('hunter-two');
  });

  test.each(['UNSET', 'SHORT', 'constructor'])('the unusable secret %s is named', async (variable) => {
    const error = await failureOf({ start_url, steps: [], secrets: [variable] }, { env });
    expect(error).toMatchObject({ code: 'configuration_invalid', details: { variable } });
  });

  test('a missing browser says how to get one', async () => {
    expect(await failureOf({ start_url, steps: [] }, { env })).toMatchObject({
      code: 'capability_unavailable',
      remediation: { action: expect.stringContaining('apt install chromium') },
    });
  });
});
