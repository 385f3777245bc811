import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

/** The long delays keep the seeded workers and tasks as they are, with no worker running. */
const SETTINGS = `[scheduler]
retry_delay = 864000
remove_delay = 864000
worker_disconnect_delay = 864000
disable_persist = 864000
retry_count = 2

[resources]
database = 4
network = 2
printer = 1
`;
const WORKERS = ['night-batch', 'day-batch', 'reports'];
const STEPS = [
  { family: 'Fetch', resources: { network: 1 } },
  { family: 'Clean', resources: {} },
  { family: 'Load', resources: { database: 1 } },
  { family: 'Report', resources: { printer: 1 } },
];
/** Each source's steps are done up to one, which is left in the given state. */
const SOURCES: [name: string, reached: number, status: string][] = [
  ['sales', 3, 'DONE'],
  ['stock', 1, 'FAILED'],
  ['staff', 2, 'RUNNING'],
  ['waste', 0, 'DISABLED'],
  ['energy', 2, 'FAILED'],
  ['orders', 0, 'RUNNING'],
  ['prices', 3, 'FAILED'],
  ['returns', 1, 'DISABLED'],
  ['visits', 0, 'FAILED'],
  ['fleet', 1, 'PENDING'],
];

async function start(site: Site): Promise<void> {
  writeFileSync(join(site.data, 'luigi.cfg'), SETTINGS);
  const flags = ['--address=127.0.0.1', `--port=${site.port}`, `--state-path=${join(site.data, 'state.pickle')}`];
  site.serve(join(site.installed, 'bin/luigid'), flags);
  await site.answers('/static/visualiser/index.html');
}

/** Makes the calls that workers make as they schedule and run tasks. */
async function seed(client: Client): Promise<void> {
  const call = (method: string, data: object): Promise<unknown> =>
    client.send('GET', `/api/${method}?data=${encodeURIComponent(JSON.stringify(data))}`);
  for (const [at, worker] of WORKERS.entries()) {
    const first_task = `Report_${SOURCES[at]?.[0]}`;
    await call('add_worker', {
      worker,
      info: { host: `node-${at + 1}`, username: 'etl', workers: 2 + at, first_task },
    });
  }
  for (const [at, [source, reached, status]] of SOURCES.entries()) {
    const worker = WORKERS[at % WORKERS.length];
    for (const [step, { family, resources }] of STEPS.entries()) {
      const task_id = `${family}_${source}`;
      const deps = step ? [`${STEPS[step - 1]?.family}_${source}`] : [];
      // The scheduler hands a worker its most urgent task.
      const priority = step === reached && status === 'RUNNING' ? 10 + at : at % 4;
      await call('add_task', { worker, task_id, family, deps, resources, priority, params: { source } });
      if (step > reached) continue;
      const report = (outcome: string, expl?: string): Promise<unknown> =>
        call('add_task', { worker, task_id, resources, status: outcome, expl: expl && JSON.stringify(expl) });
      const failures = { FAILED: 1, DISABLED: 2 }[status] ?? 0;
      if (step < reached || status === 'DONE') await report('DONE');
      else if (status === 'RUNNING') await call('get_work', { worker, host: 'node-1' });
      for (let count = 0; step === reached && count < failures; count++) {
        await report('PENDING');
        await report('FAILED', `ValueError: bad row ${7 + at * 13} in ${source}.csv`);
      }
    }
  }
}

async function enter(user: User): Promise<void> {
  await user.open('/static/visualiser/index.html');
  await user.select('[name=taskTable_length]', '50');
}

const row = (family: string, source: string): string =>
  `#taskTable tr:has-text("${family}"):has-text("source=${source}")`;
const showTab = (user: User, name: string): Promise<void> => user.click(`.js-nav-link:text-is("${name}")`);

async function reload(user: User): Promise<void> {
  await user.open('about:blank');
  await enter(user);
}

async function showError(user: User, task: string): Promise<void> {
  await user.click(`${task} .showError`);
  await user.click('#errorModal .modal-footer button');
}

async function search(user: User, ...texts: string[]): Promise<void> {
  await user.click('#serverSideCheckbox');
  for (const text of texts) {
    await user.fill('#taskTable_filter input', text);
    await user.press('Enter');
  }
}

async function showGraph(user: User, id: string): Promise<void> {
  await user.fill('#js-task-id', id);
  await user.press('Enter');
}

async function setAmount(user: User, kind: 'Workers' | 'Resources', name: string, amount: string): Promise<void> {
  const entry = `a[data-target="#set${kind}Modal"]:is([data-worker="${name}"], [data-resource="${name}"])`;
  await user.click(`.btn-group:has(${entry}) .dropdown-toggle`);
  await user.click(entry);
  await user.fill(`#set${kind}Input`, amount);
  await user.click(`#set${kind}Button`);
}

async function disableWorker(user: User, name: string): Promise<void> {
  await user.click(`.btn-disable-worker[data-worker="${name}"]`);
  await user.click('#disableWorkerButton');
}

async function learn(user: User): Promise<void> {
  await showError(user, row('Clean', 'stock'));
  await showError(user, row('Fetch', 'waste'));
  await user.click(`${row('Clean', 'stock')} .forgiveFailures`);
  await user.click(`${row('Report', 'prices')} .markAsDone`);
  await user.click(`${row('Fetch', 'waste')} .re-enable-button`);
  await reload(user);
  await search(user, 'energy', 'Load', 'zebra');
  await showTab(user, 'Dependency Graph');
  for (const id of ['Report_stock', 'Load_visits', 'Report_nothing', 'Clean_staff']) await showGraph(user, id);
  await user.click('#invertCheckbox');
  await showTab(user, 'Workers');
  await setAmount(user, 'Workers', 'reports', '6');
  await disableWorker(user, 'day-batch');
  await showTab(user, 'Resources');
  await setAmount(user, 'Resources', 'database', '7');
  await reload(user);
}

async function probe(user: User): Promise<void> {
  await showError(user, row('Load', 'energy'));
  await showError(user, row('Clean', 'returns'));
  await user.click(`${row('Fetch', 'visits')} .forgiveFailures`);
  await user.click(`${row('Load', 'energy')} .markAsDone`);
  await user.click(`${row('Clean', 'returns')} .re-enable-button`);
  await reload(user);
  await search(user, 'Report', 'orders');
  await showTab(user, 'Dependency Graph');
  for (const id of ['Report_energy', 'Load_returns', 'Load_rent', 'Fetch_fleet']) await showGraph(user, id);
  await user.click('#invertCheckbox');
  await showTab(user, 'Workers');
  await setAmount(user, 'Workers', 'night-batch', '5');
  await showTab(user, 'Resources');
  await setAmount(user, 'Resources', 'network', '3');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Luigi',
    version: '3.8.0',
    api_style:
      'RPC by GET, writes included, with the arguments as JSON in one parameter, and tasks in maps by id with one list for each state.',
  },
  port: 19315,
  scored: /\/api\/(?!is_pause|has_task)/,
  start,
  seed,
  enter,
  learn,
  probe,
};
