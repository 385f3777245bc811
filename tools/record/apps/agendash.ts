import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const scheduler = (site: Site): string => `
  import { Agenda } from 'agenda';
  import { MongoBackend } from '@agendajs/mongo-backend';
  const agenda = new Agenda({ backend: new MongoBackend({ address: '${mongoUrl(site)}/agenda' }) });
  await agenda.ready;`;

/** No worker runs, so that jobs stay as they were left. */
const server = (site: Site): string => `${scheduler(site)}
  import express from 'express';
  import { createExpressMiddleware } from 'agendash';
  express().use('/', createExpressMiddleware(agenda)).listen(${site.port}, '127.0.0.1');`;

const seeding = (site: Site): string => `${scheduler(site)}
  for (let order = 1; order <= 20; order++) {
    const job = agenda.create(['send-invoice', 'ship-order', 'sync-stock'][order % 3], { order: 100 + order, shop: order % 2 ? 'north' : 'south' });
    const day = new Date(Date.UTC(order % 4 ? 2040 : 2026, 2, order));
    job.schedule(day);
    if (order % 8 === 0) Object.assign(job.attrs, { nextRunAt: null, lastRunAt: day, lastFinishedAt: day });
    if (order % 7 === 0) job.fail('No address');
    await job.save();
  }
  process.exit();`;

const node = (site: Site): string => join(site.installed, 'runtime/bin/node');
const AS_MODULE = ['--input-type=module', '--eval'];

async function search(user: User, name: string, state = 'All', pageSize = '50'): Promise<void> {
  await user.page.getByPlaceholder('job name').fill(name);
  await user.page.getByRole('spinbutton').fill(pageSize);
  await user.page.locator('main select').selectOption({ label: state });
  await user.choose('button', 'Apply');
}

async function searchData(user: User, property: string, value: string): Promise<void> {
  await user.open('/');
  await user.page.getByPlaceholder('data.color').fill(property);
  await user.page.getByPlaceholder('green').fill(value);
  await user.choose('button', 'Apply');
}

async function act(user: User, row: number, action: 'Delete' | 'Requeue' | 'Pause'): Promise<void> {
  await user.click(`tbody tr:nth-child(${row}) [title^=${action}]`);
  const confirm = user.page.getByRole('button', { name: new RegExp(`^${action}`) });
  if (await confirm.count()) await user.click(confirm.last());
}

async function addJob(user: User, name: string, schedule: string, order: number): Promise<void> {
  await user.choose('button', '+ New Job');
  const boxes = user.page.locator('[class*=modal-body]').last().getByRole('textbox');
  await boxes.nth(0).fill(name);
  await boxes.nth(1).fill(schedule);
  await boxes.last().fill(JSON.stringify({ order }));
  await user.choose('button', /^Create/);
}

interface Choices {
  name: string;
  state: string;
  shop: string;
  pageSize: string;
  row: number;
  newName: string;
}

async function visit(user: User, { name, state, shop, pageSize, row, newName }: Choices): Promise<void> {
  await search(user, '', 'All', pageSize);
  await user.choose('link', 'Next');
  await user.choose('link', 'Next');
  await searchData(user, 'data.shop', shop);
  await user.open('/');
  await search(user, '', state);
  await search(user, name, 'Scheduled');
  await search(user, name);
  await act(user, row, 'Delete');
  await act(user, row + 1, 'Pause');
  await act(user, row + 2, 'Requeue');
  await user.open('/');
  await addJob(user, newName, `in ${row} days`, 200 + row);
  await addJob(user, name, `in ${pageSize} days`, 300 + row);
  await search(user, newName);
  await search(user, name);
  for (const place of [1, row + 1]) await user.click(`tbody tr:nth-child(${place}) input`);
  await user.choose('button', 'Multiple Delete');
  await user.choose('button', /^Delete/);
  await search(user, '', state);
  await search(user, '');
}

const learn = (user: User): Promise<void> =>
  visit(user, { name: 'ship-order', state: 'Queued', shop: 'north', pageSize: '5', row: 2, newName: 'close-till' });

const probe = (user: User): Promise<void> =>
  visit(user, {
    name: 'sync-stock',
    state: 'Completed',
    shop: 'south',
    pageSize: '8',
    row: 3,
    newName: 'send-newsletter',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Agendash',
    version: '8.2.4',
    api_style: 'One read that gives a page of jobs with counts by name and state, and actions on lists of ids.',
  },
  port: 18607,
  scored: /\/api(?:\?|\/jobs)/,
  async start(site) {
    await startMongo(site);
    site.serve(node(site), [...AS_MODULE, server(site)], { cwd: site.installed });
    await site.answers('/');
  },
  seed: async (_client, site) => void execFileSync(node(site), [...AS_MODULE, seeding(site)], { cwd: site.installed }),
  enter: (user) => user.open('/'),
  learn,
  probe,
};
