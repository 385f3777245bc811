import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresUrl, runSql, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const QUEUES = ['emails', 'invoices', 'thumbnails', 'exports', 'backups', 'reminders'];
/** The page loads its chart library from another host, and stops without it. */
const NO_CHARTS = 'window.Chart = class { static register() {} destroy() {} update() {} }';

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const env = {
    PGBOSS_DATABASE_URL: postgresUrl(site),
    PGBOSS_DASHBOARD_PORT: String(site.port),
    PGBOSS_NO_BROWSER: 'true',
  };
  const program = join(site.installed, 'node_modules/pg-boss-admin-dashboard/index.js');
  site.serve(process.execPath, [ON_LOOPBACK, program], { env });
  await site.answers('/');
}

/** Each queue gets one completed job, three failed ones and some that wait. */
async function seed(_: Client, site: Site): Promise<void> {
  const program = `
    import PgBoss from 'pg-boss';
    const boss = await new PgBoss({ connectionString: '${postgresUrl(site)}', supervise: false, schedule: false }).start();
    for (const [index, queue] of ${JSON.stringify(QUEUES)}.entries()) {
      await boss.createQueue(queue);
      for (let at = 0; at < 7 + index; at++)
        await boss.send(queue, { order: 100 * (index + 1) + at }, { priority: at % 3, retryLimit: 0 });
      const [done, ...failed] = await boss.fetch(queue, { batchSize: 4 });
      await boss.complete(queue, done.id, { sent: true });
      for (const { id, data } of failed) await boss.fail(queue, id, { message: 'No such order: ' + data.order });
    }
    await boss.stop({ graceful: false });`;
  execFileSync(process.execPath, ['--input-type=module', '--eval', program], { cwd: site.installed, stdio: 'pipe' });
  // The list hides the jobs of the current minute.
  runSql(site, "UPDATE pgboss.job SET created_on = created_on - interval '1 hour'");
}

interface Choices {
  queues: string[];
  sortedBy: string;
  /** Which of the jobs in a state to act on. */
  place: number;
}

async function actOn(user: User, state: string, place: number, command: string): Promise<void> {
  await user.select('#stateFilter', state);
  await user.click(user.page.locator('tbody tr a').nth(place));
  await user.click(`#jobModal button:has-text("${command}")`);
}

async function openJobs(user: User, queue: string): Promise<void> {
  await user.open('/');
  await user.click(`aside :text-is("${queue}")`);
  await user.choose('button', /Jobs$/);
}

async function visit(user: User, { queues, sortedBy, place }: Choices): Promise<void> {
  for (const [index, queue] of queues.entries()) {
    await openJobs(user, queue);
    await actOn(user, 'failed', place, 'Retry');
    await actOn(user, 'created', place, 'Cancel');
    await user.select('#stateFilter', 'retry');
    await actOn(user, 'cancelled', 0, 'Retry');
    await user.select('#stateFilter', '');
    await user.click(`th:has-text("${sortedBy}")`);
    await user.choose('button', 'Clear Queue');
    await user.click(`[name=clearType][value=${index === 0 ? 'pending' : 'all'}]`);
    await user.click('.danger-btn:text-is("Clear Queue") >> nth=-1');
  }
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'pg-boss Admin Dashboard',
    version: '1.1.1 (pg-boss 11.1.2)',
    api_style: 'Counts by queue, filtered and sorted lists of jobs, and commands posted to a job or a queue.',
  },
  port: 19305,
  scored: /\/api\/(queue|job)/,
  start,
  seed,
  async enter(user) {
    await user.page.addInitScript(NO_CHARTS);
    await user.open('/');
  },
  learn: async (user) => {
    await visit(user, { queues: ['emails', 'exports'], sortedBy: 'Priority', place: 0 });
    // A first visitor looks into every queue.
    for (const queue of ['invoices', 'thumbnails', 'backups', 'reminders']) await openJobs(user, queue);
  },
  probe: (user) => visit(user, { queues: ['backups', 'invoices'], sortedBy: 'State', place: 1 }),
};
