import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const EXPERIMENTS = ['loaf-sorter', 'demand-forecast', 'route-planner'];
const HOSTS = ['oak', 'birch', 'elm', 'ash'];
const STATES = ['COMPLETED', 'COMPLETED', 'FAILED', 'COMPLETED', 'INTERRUPTED'];
const TAGS = [['baseline'], [], ['tuned', 'keep'], ['quick']];

async function start(site: Site): Promise<void> {
  await startMongo(site);
  const cwd = join(site.installed, 'node_modules/omniboard');
  const env = { PORT: String(site.port), NODE_ENV: 'production' };
  site.serve(process.execPath, [ON_LOOPBACK, 'dist/index.js', '--mu', `${mongoUrl(site)}/sacred`], { cwd, env });
  await site.answers('/sacred/api/v1/Runs/count');
}

function seed(_: Client, site: Site): Promise<void> {
  const runs = Array.from({ length: 14 }, (_run, index) => ({
    _id: index + 1,
    format: 'MongoObserver-0.7.0',
    command: 'train',
    experiment: {
      name: EXPERIMENTS[index % 3],
      base_dir: '/experiments',
      sources: [],
      dependencies: [],
      repositories: [],
    },
    host: { hostname: HOSTS[index % 4], python_version: '3.11.2' },
    config: { epochs: 5 + ((index * 7) % 30), rate: [0.1, 0.01, 0.05, 0.002][index % 4], seed: 1000 + index * 83 },
    status: STATES[index % 5],
    result: ((index * 37) % 100) / 100,
    start_time: Date.UTC(2026, 3, 1 + index, 9),
    heartbeat: Date.UTC(2026, 3, 1 + index, 10, (index * 13) % 60),
    omniboard: { tags: TAGS[index % 4] },
    info: {},
    meta: {},
    artifacts: [],
    resources: [],
    captured_out: '',
  }));
  const program = `for (const run of ${JSON.stringify(runs)}) {
    const heartbeat = new Date(run.heartbeat);
    db.runs.insert(Object.assign(run, { start_time: new Date(run.start_time), heartbeat, stop_time: heartbeat }));
  }`;
  execFileSync(join(site.installed, 'mongodb/bin/mongo'), [`${mongoUrl(site)}/sacred`, '--eval', program]);
  return Promise.resolve();
}

const inRow = (id: number, selector: string): string =>
  `.fixedDataTableRowLayout_rowWrapper:has(:text-is("${id}")) ${selector}`;

/** Typing opens a list of choices, whose own box is too small to be clicked. */
async function pick(user: User, box: string, choice: string): Promise<void> {
  await user.page.locator(box).first().fill(choice, { force: true });
  await user.look();
  await user.click(user.page.locator('[id*=-option-]').getByText(choice, { exact: true }));
}

async function filter(user: User, column: string, value: string): Promise<void> {
  await pick(user, 'input[id^=react-select] >> nth=0', column);
  await pick(user, 'input[id^=react-select] >> nth=2', value);
  await user.choose('button', 'Add Filter');
  await user.click('a.is-delete');
}

interface Choices {
  runs: [opened: number, noted: number, tagged: number, removed: number];
  note: string;
  tag: string;
  sorts: string[];
  filters: Record<string, string>;
}

async function visit(user: User, { runs, note, tag, sorts, filters }: Choices): Promise<void> {
  for (const id of [runs[0], runs[0]]) await user.click(inRow(id, '[test-attr^=cell-row_expander]'));
  await user.click(inRow(runs[1], '[test-attr=edit-button]'));
  await user.fill('textarea', note);
  await user.click('.editable-submit');
  await user.page.locator(inRow(runs[2], 'input[id^=react-select]')).fill(tag, { force: true });
  await user.press('Enter');
  await user.click(inRow(runs[3], '[test-attr^=cell-row_selection]'));
  await user.choose('button', /Delete/);
  await user.choose('button', /Delete/);
  for (const column of sorts) await user.click(`[test-attr=header-sort-${column}]`);
  for (const [column, value] of Object.entries(filters)) await filter(user, column, value);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    runs: [12, 9, 13, 7],
    note: 'Best so far',
    tag: 'rerun',
    sorts: ['hostname', 'result', 'start_time'],
    filters: { Hostname: 'oak', 'Experiment Name': 'route-planner' },
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    runs: [11, 8, 10, 14],
    note: 'Ran out of memory',
    tag: 'shelved',
    sorts: ['result', 'result', 'start_time', 'hostname'],
    filters: { 'Experiment Name': 'loaf-sorter', Hostname: 'elm' },
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Omniboard',
    version: '2.16.1',
    api_style:
      'MongoDB queries in the URL, fields chosen by dotted path, separate counts and distinct values, and PUT that merges nested fields.',
  },
  port: 18910,
  scored: /\/api\/v1\/(?:Runs|SourceFilesCount|Metrics)/,
  enter: (user) => user.open('/'),
  start,
  seed,
  learn,
  probe,
};
