import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { redisPort, startRedis } from '../harness/redis.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const environment = (site: Site): NodeJS.ProcessEnv => ({ NODE_PATH: join(site.installed, 'node_modules') });

const queues = (site: Site): string => `
  const { Queue, Worker } = require('bullmq');
  const connection = { host: '127.0.0.1', port: ${redisPort(site)} };
  const queues = ['emails', 'invoices', 'thumbnails'].map((name) => new Queue(name, { connection }));`;

const server = (site: Site): string => `${queues(site)}
  const { BullMQAdapter } = require('@bull-board/api/bullMQAdapter');
  const serverAdapter = new (require('@bull-board/express').ExpressAdapter)();
  const options = { uiConfig: { pollingInterval: { forceInterval: 0 } } };
  require('@bull-board/api').createBullBoard({ queues: queues.map((each) => new BullMQAdapter(each)), serverAdapter, options });
  require('express')().use(serverAdapter.getRouter()).listen(${site.port}, '127.0.0.1');`;

/** Leaves each queue with jobs that are completed, failed, waiting and delayed. */
const seeding = (site: Site): string => `${queues(site)}
  (async () => {
    for (const queue of queues) {
      const worker = new Worker(queue.name, null, { connection });
      for (let order = 1; order <= 22; order++) {
        const name = ['send', 'retry-send', 'preview'][order % 3];
        await queue.add(name, { order: 100 + order }, order > 19 ? { delay: order * 86400000 } : {});
        if (order > 7) continue;
        const job = await worker.getNextJob('seed');
        await job.log('Took order ' + job.data.order);
        if (order % 2) await job.moveToFailed(new Error('No address'), 'seed');
        else await job.moveToCompleted({ sent: true }, 'seed', false);
      }
    }
    process.exit();
  })();`;

const JOB_BUTTONS = { retry: 0, promote: 0, remove: -1 };

async function browse(user: User, queue: string, ...states: string[]): Promise<void> {
  await user.click(`aside a:has-text("${queue}")`);
  for (const state of states) await user.click(`main a[href*="status=${state}"]`);
}

async function openJob(user: User, id: number): Promise<void> {
  await user.choose('link', new RegExp(`^#${id} `));
  await user.choose('tab', 'Logs');
}

/** A job's buttons have no names. */
async function actOnJob(user: User, id: number, action: keyof typeof JOB_BUTTONS): Promise<void> {
  const card = user.page.locator(`[class*=card]:has(a[href*="/${id}"]):has([role=tab])`).first();
  const buttons = await card.locator('ul button').all();
  await user.click(buttons.at(JOB_BUTTONS[action]) ?? card);
  await user.choose('button', 'Confirm');
}

async function actOnQueue(user: User, action: string): Promise<void> {
  await user.click('main button[aria-haspopup=menu]');
  await user.choose('menuitem', action);
}

async function addJob(user: User, name: string, order: number): Promise<void> {
  await actOnQueue(user, 'Add job');
  await user.fill(user.page.getByRole('textbox', { name: 'Job name' }), name);
  await user.fill('[role=dialog] .cm-content', JSON.stringify({ order }));
  await user.choose('button', 'Add');
}

interface Choices {
  queue: string;
  other: string;
  failed: [number, number];
  delayed: number;
  completed: number;
  names: [string, string];
}

async function visit(user: User, { queue, other, failed, delayed, completed, names }: Choices): Promise<void> {
  await browse(user, other, 'completed', 'failed', 'delayed', 'waiting');
  await user.click('main a[href*="page=2"], main [class*=pagination] >> text="2"');
  await browse(user, queue, 'completed');
  await openJob(user, completed);
  await browse(user, queue, 'failed');
  await openJob(user, failed[0]);
  await browse(user, queue, 'failed');
  await actOnJob(user, failed[0], 'retry');
  await actOnJob(user, failed[1], 'remove');
  await browse(user, queue, 'delayed');
  await actOnJob(user, delayed, 'promote');
  await browse(user, queue, 'waiting');
  for (const [index, name] of names.entries()) await addJob(user, name, 10 * delayed + index);
  await openJob(user, 23);
  await browse(user, other, 'completed');
  await actOnJob(user, completed, 'remove');
  for (const action of ['Pause', 'Resume']) {
    await actOnQueue(user, action);
    await user.choose('button', 'Confirm');
  }
  await user.open('/');
}

async function learn(user: User): Promise<void> {
  await browse(user, 'thumbnails', 'failed');
  await visit(user, {
    queue: 'emails',
    other: 'invoices',
    failed: [7, 3],
    delayed: 20,
    completed: 4,
    names: ['welcome', 'reminder'],
  });
}

const probe = (user: User): Promise<void> =>
  visit(user, {
    queue: 'invoices',
    other: 'emails',
    failed: [5, 1],
    delayed: 22,
    completed: 6,
    names: ['credit-note', 'final notice'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Bull Board',
    version: '9.10.1',
    api_style:
      'One read that gives all queues with their counts and a page of the chosen one, jobs numbered by queue, and actions by PUT with empty answers.',
  },
  port: 18602,
  scored: /\/api\/queues/,
  async start(site) {
    await startRedis(site);
    site.serve(process.execPath, ['--eval', server(site)], { env: environment(site) });
    await site.answers('/api/queues');
  },
  seed: async (_client, site) =>
    void execFileSync(process.execPath, ['--eval', seeding(site)], { env: environment(site) }),
  enter: (user) => user.open('/'),
  learn,
  probe,
};
