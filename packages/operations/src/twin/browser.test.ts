import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { browserTest, launchBrowser } from '@rea/test-kit/browser';
import { rea, startRea } from '@rea/test-kit/cli';
import { fixture, scratchFolder } from '@rea/test-kit/scratch';
import { PASSWORD, startTodoApp, todoPage } from '@rea/test-kit/todo-app';
import { agentClient, closeAfterEach, httpClient, startServing } from '@rea/test-kit/twin-clients';
import type { Browser } from 'playwright-core';

const scratch = scratchFolder();
const closing = closeAfterEach();
const MINUTES = 180_000;

/** Nothing that it types or touches was recorded. */
async function workWithNewData(browser: Browser, url: string) {
  const todos = todoPage(await browser.newPage());
  await todos.logIn(url, 'any password');
  await todos.add('Sand the bench', 'low');
  await todos.add('Paint the bench');
  await todos.add('Sit on it');
  await todos.rename('Paint the bench', 'Varnish the bench');
  await todos.toggle('Sand the bench');
  await todos.remove('Sit on it');
  await todos.remove('Return library books');
  expect(await todos.titles()).toEqual(['Water the ferns', 'Oil the gate', 'Sand the bench', 'Varnish the bench']);
  expect(await todos.count()).toBe('4 items');
  await todos.show('done');
  expect(await todos.titles()).toEqual(['Sand the bench']);
  await todos.logOut();
}

browserTest(
  'a front end that was recorded in Chromium, and an agent, both work against its twin',
  async () => {
    const [app, browser] = await Promise.all([closing(startTodoApp()), closing(launchBrowser())]);
    const recorded = await browser.newContext({ recordHar: { path: scratch.path('todo.har') } });
    const todos = todoPage(await recorded.newPage());
    await todos.logIn(app.url);
    await todos.add('Buy twine', 'high');
    await todos.rename('Buy twine', 'Buy string');
    await todos.toggle('Water the ferns');
    await todos.remove('Oil the gate');
    await todos.show('open');
    await todos.logOut();
    await recorded.close();
    await app.close();

    const twin = await closing(startServing(['serve', scratch.path('todo.har'), '--mcp-port', 0, '--json']));
    await workWithNewData(browser, twin.url);

    const { mcp_url, operations } = JSON.parse(twin.stdout);
    const agent = await closing(agentClient(mcp_url, { 'rea-session': 'agent' }));
    const [create, update, remove] = ['POST /api/todos', 'PATCH /api/todos/{', 'DELETE /api/todos/{'].map((route) =>
      operations.find(({ method, path_template }) => `${method} ${path_template}`.startsWith(route)),
    );
    const list = async () => (await httpClient(twin.url, { 'rea-session': 'agent' }).get('/api/todos')).body;
    const { body: added } = await agent.call(create.name, { body: { title: 'Mend the fence', priority: 'low' } });
    await agent.call(update.name, { [update.path_parameters[0]]: added.id, body: { done: true } });
    await agent.call(remove.name, { [remove.path_parameters[0]]: 1 });
    const changed = await list();
    expect(changed).toMatchObject([{ id: 2 }, { id: 3 }, { id: 4, title: 'Mend the fence', done: true }]);

    const { result: saved } = await agent.rpc('data/get');
    await agent.rpc('data/reset');
    expect(await list()).toMatchObject([{ id: 1 }, { id: 2 }, { id: 3 }]);
    await agent.rpc('data/add', saved);
    expect(await list()).toEqual(changed);
  },
  MINUTES,
);

browserTest(
  'a scenario with a login becomes a bundle that runs the same front end, and holds no secret',
  async () => {
    const app = await closing(startTodoApp());
    const steps = JSON.parse(readFileSync(fixture('todo-app/scenario.json'), 'utf8'));
    const scenario = scratch.write('scenario.json', { ...steps, start_url: app.url });
    const [visit, bundle] = [scratch.path('visit.json'), scratch.path('todo-twin')];
    const recording = startRea(['capture-browser-scenario', scenario, '-o', visit], {
      env: { TODO_PASSWORD: PASSWORD },
    });
    expect(await recording.done).toMatchObject({ status: 0 });
    expect(await rea('environment-build', visit, bundle)).toMatchObject({ status: 0, stderr: '' });
    await app.close();

    const files = readdirSync(bundle, { recursive: true, encoding: 'utf8' }).map((file) => join(bundle, file));
    const stored = [visit, ...files]
      .filter((file) => statSync(file).isFile())
      .map((file) => readFileSync(file, 'latin1'));
    expect(app.tokens).toHaveLength(1);
    for (const secret of [PASSWORD, encodeURIComponent(PASSWORD), ...app.tokens]) {
      expect(stored.filter((text) => text.includes(secret))).toEqual([]);
    }

    const [twin, browser] = await Promise.all([closing(startServing(['serve', bundle])), closing(launchBrowser())]);
    await workWithNewData(browser, twin.url);
  },
  MINUTES,
);
