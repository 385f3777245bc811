import { execFileSync } from 'node:child_process';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { redisPort, startRedis } from '../harness/redis.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const QUEUES: Record<string, string[]> = {
  invoices: ['issue', 'remind', 'refund'],
  deliveries: ['plan', 'notify'],
  reports: ['daily', 'weekly', 'export'],
};
const CUSTOMERS = ['Ada Marsh', 'Bruno Silva', 'Chen Wei', 'Dara Novak', 'Farah Khan'];

const connectionOf = (site: Site): string => JSON.stringify({ host: '127.0.0.1', port: redisPort(site) });

/** Its page takes the front end from a CDN, so the page is given the installed copy instead. */
async function start(site: Site): Promise<void> {
  await startRedis(site);
  const program = String.raw`
    const express = require('express');
    const { Queue } = require('bullmq');
    const queues = ${JSON.stringify(Object.keys(QUEUES))}.map((name) =>
      ({ queue: new Queue(name, { connection: ${connectionOf(site)} }), displayName: name, type: 'bullmq' }));
    const localize = (request, response, next) => {
      const send = response.send.bind(response);
      response.send = (page) => send(String(page).replace(/https:[^"]*(@queuedash.\w+)@[\d.]+/g, '/modules/$1'));
      next();
    };
    express()
      .use('/modules', express.static('node_modules'))
      .use('/board', localize, require('@queuedash/api').createQueueDashExpressMiddleware({ ctx: { queues } }))
      .listen(${site.port}, '127.0.0.1');`;
  site.serve(process.execPath, ['-e', program], { cwd: site.installed });
  await site.answers('/board');
}

function seed(_: Client, site: Site): Promise<void> {
  const program = `
    const { Queue, Worker } = require('bullmq');
    const connection = ${connectionOf(site)};
    for (const [name, kinds] of Object.entries(${JSON.stringify(QUEUES)})) {
      const queue = new Queue(name, { connection });
      const worker = new Worker(name, null, { connection });
      for (let index = 0; index < 16; index++) {
        const data = { customer: ${JSON.stringify(CUSTOMERS)}[(index + name.length) % 5], amount: (index * 37 + name.length * 11) % 200 };
        await queue.add(kinds[index % kinds.length], data, index > 12 ? { delay: 9e9 } : {});
        const job = index < 9 && (await worker.getNextJob('seed'));
        if (job && index % 2) await job.moveToCompleted({ pages: index }, 'seed', false);
        else if (job) await job.moveToFailed(new Error(['No address', 'Card declined', 'Timed out'][index % 3]), 'seed', false);
      }
    }
    process.exit(0);`;
  execFileSync(process.execPath, ['-e', `(async () => {${program}})()`], { cwd: site.installed });
  return Promise.resolve();
}

async function act(user: User, tab: string, id: number, action: string): Promise<void> {
  await user.choose('tab', new RegExp(`^${tab} \\d`));
  await user.page.getByRole('button', { name: new RegExp(`#${id}$`) }).click({ force: true });
  await user.look();
  if (['Clone', 'Remove'].includes(action)) {
    await user.choose('button', 'More job actions');
    await user.choose('menuitem', action);
  } else await user.choose('button', action);
  await user.press('Escape');
}

interface Choices {
  queues: [worked: string, visited: string];
  jobs: [retried: number, removed: number, cloned: number, promoted: number];
}

async function visit(user: User, { queues, jobs }: Choices): Promise<void> {
  await user.choose('link', queues[0]);
  for (const tab of [/^Waiting \d/, /^Delayed/]) await user.choose('tab', tab);
  await act(user, 'Failed', jobs[0], 'Retry');
  await act(user, 'Failed', jobs[1], 'Remove');
  await act(user, 'Completed', jobs[2], 'Clone');
  await act(user, 'Delayed', jobs[3], 'Promote');
  for (const tab of [/^Waiting \d/, /^Failed/, /^Delayed/]) await user.choose('tab', tab);
  await user.choose('link', queues[1]);
  await act(user, 'Completed', jobs[2], 'Remove');
  await act(user, 'Failed', jobs[1], 'Retry');
  await act(user, 'Delayed', jobs[3], 'Promote');
  for (const tab of [/^Waiting \d/, /^Completed/, /^Failed/, /^Delayed/]) await user.choose('tab', tab);
}

const learn = (user: User): Promise<void> => visit(user, { queues: ['invoices', 'reports'], jobs: [3, 7, 4, 15] });

const probe = (user: User): Promise<void> => visit(user, { queues: ['deliveries', 'invoices'], jobs: [9, 5, 6, 14] });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'QueueDash',
    version: '3.20.0',
    api_style: 'tRPC with calls batched in one URL, jobs listed by state, and actions that move a job between states.',
  },
  port: 18909,
  scored: /\/trpc\/job\.[\w.,]*\?/,
  enter: (user) => user.open('/board'),
  start,
  seed,
  learn,
  probe,
};
