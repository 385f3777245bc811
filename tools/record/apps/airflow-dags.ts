import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';
import { application as airflow } from './airflow.ts';

const DAGS = ['billing', 'fleet', 'orders', 'stock'].flatMap((system) => [`${system}_export`, `${system}_report`]);
const DAYS = ['2025-03-03', '2025-03-04', '2025-03-05', '2025-03-06'];
const DEFINITIONS = `
from airflow.sdk import DAG, BaseOperator

for name in ${JSON.stringify(DAGS)}:
    with DAG(name, schedule=None, tags=name.split('_'), description='The daily ' + name.replace('_', ' ')) as dag:
        BaseOperator(task_id='fetch') >> BaseOperator(task_id='publish')
    globals()[name] = dag
`;

/** No scheduler runs, so a run keeps the state that it is given. */
async function seed(client: Client, site: Site): Promise<void> {
  await airflow.seed?.(client, site);
  mkdirSync(join(site.data, 'dags'), { recursive: true });
  writeFileSync(join(site.data, 'dags/bakery.py'), DEFINITIONS);
  const env = {
    PATH: `${join(site.installed, 'bin')}:${process.env.PATH}`,
    AIRFLOW_HOME: site.data,
    AIRFLOW__DATABASE__SQL_ALCHEMY_CONN: `sqlite:///${join(site.data, 'airflow.db')}`,
    AIRFLOW__CORE__LOAD_EXAMPLES: 'False',
  };
  await promisify(execFile)('airflow', ['dags', 'reserialize'], { env });
  for (const [index, dag] of DAGS.entries()) {
    const path = `/api/v2/dags/${dag}`;
    await client.send('PATCH', path, { is_paused: index % 4 === 3 });
    for (const [place, day] of DAYS.entries()) {
      await client.send('POST', `${path}/dagRuns`, { dag_run_id: `daily_${day}`, logical_date: `${day}T06:00:00Z` });
      await client.send('PATCH', `${path}/dagRuns/daily_${day}`, { state: place % 2 ? 'failed' : 'success' });
    }
  }
}

interface Choices {
  word: string;
  toggled: string[];
  favourites: string[];
  /** The Dag whose runs are worked on. */
  dag: string;
  triggered: string[];
  days: [marked: string, cleared: string, deleted: string];
  note: string;
  removed: string;
}

const row = (text: string): string => `tr:has-text("${text}")`;
const showRuns = (user: User, dag: string): Promise<void> => user.open(`/dags/${dag}/runs`);

async function pressInRow(user: User, text: string, button: string | RegExp): Promise<void> {
  await user.click(user.page.locator(row(text)).getByRole('button', { name: button }));
}

async function keepDags(user: User, { word, toggled, favourites, removed }: Choices): Promise<void> {
  await user.open('/dags');
  await user.choose('button', /table view/i);
  for (const dag of toggled) await user.click(`${row(dag)} [data-scope=switch][data-part=control]`);
  for (const dag of favourites) await pressInRow(user, dag, 'Favorite Dag');
  await pressInRow(user, removed, 'Delete Dag');
  await user.choose('button', /Delete/);
  for (const text of [word, '']) await user.fill('[placeholder^=Search]', text);
  await user.choose('button', 'Paused');
}

async function trigger(user: User, { dag, triggered }: Choices): Promise<void> {
  for (const day of triggered) {
    await showRuns(user, dag);
    await user.choose('button', /^Trigger/);
    await user.choose('button', /Advanced Options/);
    await user.fill('[role=dialog] [type=datetime-local]', `${day}T06:00`);
    await user.fill('[role=dialog] [name=dagRunId]', `extra_${day}`);
    await user.choose('button', 'Trigger');
  }
}

async function keepRuns(user: User, { dag, days: [marked, cleared, deleted], note }: Choices): Promise<void> {
  await showRuns(user, dag);
  await pressInRow(user, marked, /^Mark/);
  await user.choose('menuitem', /Success/);
  await user.choose('button', 'Confirm');
  await pressInRow(user, cleared, /^Clear/);
  await user.choose('button', 'Confirm');
  await pressInRow(user, deleted, /^Delete/);
  await user.choose('button', /Delete/);
  await user.click(`${row(marked)} a`);
  await user.choose('button', /note/i);
  await user.click('[role=dialog] [data-part=preview]');
  await user.fill('[role=dialog] textarea', note);
  await user.choose('button', 'Confirm');
}

async function markTask(user: User, { dag, days: [marked] }: Choices): Promise<void> {
  await user.open(`/dags/${dag}/runs/daily_${marked}`);
  await pressInRow(user, 'publish', /^Mark/);
  await user.choose('menuitem', /Failed/);
  await user.choose('button', 'Confirm');
  await user.open('/dag_runs?state=failed');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepDags(user, choices);
  await trigger(user, choices);
  await keepRuns(user, choices);
  await markTask(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    word: 'export',
    toggled: ['billing_report', 'fleet_report'],
    favourites: ['orders_export', 'billing_export'],
    dag: 'billing_export',
    triggered: ['2025-03-10', '2025-03-11'],
    days: ['2025-03-04', '2025-03-03', '2025-03-06'],
    note: 'Sent by hand.',
    removed: 'stock_export',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    word: 'orders',
    toggled: ['orders_export', 'stock_report'],
    favourites: ['fleet_report'],
    dag: 'orders_report',
    triggered: ['2025-03-14'],
    days: ['2025-03-06', '2025-03-04', '2025-03-05'],
    note: 'The tills were late.',
    removed: 'fleet_export',
  });

export const application: BrowserApplication = {
  ...airflow,
  facts: { ...airflow.facts, application: 'Apache Airflow (Dags, runs and tasks)' },
  scored: /\/ui\/dags\?|\/api\/v2\/dags\/[\w~]+(?:$|\?|\/(?:dagRuns|favorite))/,
  isRead: ({ url, postData }) => url.includes('/dry_run') || /"dry_run":true/.test(postData?.text ?? ''),
  seed,
  learn,
  probe,
};
