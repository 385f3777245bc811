import { execFileSync } from 'node:child_process';
import type { Locator } from 'playwright-core';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { redisPort, startRedis } from '../harness/redis.ts';
import { PRODUCTS } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const opening = (site: Site): string => `
  const kue = require('kue');
  const queue = kue.createQueue({ redis: 'redis://127.0.0.1:${redisPort(site)}', disableSearch: false });`;

/** No worker runs, so a job stays where the user puts it. */
async function start(site: Site): Promise<void> {
  await startRedis(site);
  const program = `${opening(site)} kue.app.listen(${site.port}, '127.0.0.1');`;
  site.serve(process.execPath, ['-e', program], { cwd: site.installed });
  await site.answers('/stats');
}

const JOBS = ['Order', 'Weigh'].flatMap((verb, round) =>
  PRODUCTS.map(({ name, price }, index) => ({
    type: ['purchase', 'label', 'invoice'][(index + round) % 3],
    data: { title: `${verb} ${name}`, crates: price },
    priority: ['normal', 'high', 'normal', 'low', 'medium'][index % 5],
    state: ['inactive', 'failed', 'inactive', 'complete'][index % 4],
  })),
);

async function seed(_client: Client, site: Site): Promise<void> {
  const program = `${opening(site)}
    (async () => {
      for (const { type, data, priority, state } of ${JSON.stringify(JOBS)}) {
        const job = queue.create(type, data).priority(priority).attempts(3);
        await new Promise((done) => job.save(done));
        job.log('Queued ' + data.crates + ' crates');
        if (state === 'failed') job.error('No stock for: ' + data.title);
        await new Promise((done) => job.state(state, done));
      }
      setTimeout(process.exit, 500);
    })();`;
  execFileSync(process.execPath, ['-e', program], { cwd: site.installed, timeout: 60_000 });
}

/** The page polls each second and is never quiet, so the user waits for one round of that. */
async function watch(user: User, action: Promise<unknown>): Promise<void> {
  await action;
  await user.page.waitForTimeout(1500);
}

const show = (user: User, state: string): Promise<void> => watch(user, user.page.click(`#menu .${state} a`));
const jobAt = (user: User, place: number): Locator => user.page.locator('#jobs .job').nth(place);

async function change(user: User, place: number, field: 'state' | 'priority', value: string): Promise<void> {
  const job = jobAt(user, place);
  await watch(user, job.locator('.contents').click());
  await job.locator(`td.${field}`).click();
  await watch(user, job.locator('select').selectOption({ label: value }));
}

async function remove(user: User, place: number): Promise<void> {
  await jobAt(user, place).hover();
  await watch(user, jobAt(user, place).locator('.remove').click());
}

async function search(user: User, word: string): Promise<void> {
  await user.page.fill('#search', word);
  await watch(user, user.page.press('#search', 'End'));
}

interface Choices {
  words: string[];
  type: string;
  places: [raised: number, moved: number, retried: number, removed: number];
  priority: string;
  state: string;
}

async function visit(user: User, { words, type, places, priority, state }: Choices): Promise<void> {
  await show(user, 'inactive');
  for (const word of [...words, '']) await search(user, word);
  await change(user, places[0], 'priority', priority);
  await show(user, 'failed');
  await change(user, places[2], 'state', 'inactive');
  await show(user, 'complete');
  await remove(user, places[3]);
  await show(user, 'inactive');
  await watch(user, user.page.selectOption('#sort', 'desc'));
  await change(user, places[1], 'state', state);
  await watch(user, user.page.selectOption('#filter', type));
  await remove(user, 1);
  for (const each of ['failed', 'complete']) await show(user, each);
}

const learn = (user: User): Promise<void> =>
  visit(user, { words: ['flour', 'salt'], type: 'label', places: [3, 1, 0, 2], priority: 'high', state: 'complete' });

const probe = (user: User): Promise<void> =>
  visit(user, { words: ['tea', 'oil'], type: 'invoice', places: [4, 2, 3, 1], priority: 'critical', state: 'failed' });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Kue',
    version: '0.11.6',
    api_style: 'REST with bare lists, the state, type, range and order in the path, and writes that have no body.',
  },
  port: 19611,
  scored: /\/(jobs?\/|stats$)/,
  start,
  seed,
  enter: (user) => user.open('/active'),
  learn,
  probe,
};
