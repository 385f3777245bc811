import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from 'playwright-core';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const GRPC_PORT = 20604;
const TYPES = ['ShipOrder', 'RefundOrder', 'RestockShelf'];

async function start(site: Site): Promise<void> {
  const flags = ['--ip=127.0.0.1', `--port=${GRPC_PORT}`, `--ui-port=${site.port}`, '--db-filename=temporal.db'];
  site.serve(join(site.installed, 'bin/temporal'), ['server', 'start-dev', ...flags], {
    env: { TEMPORAL_VERSION_CHECK_DISABLED: 'true' },
  });
  await site.answers('/api/v1/namespaces/default/workflows');
}

async function seed(_client: Client, site: Site): Promise<void> {
  const run = (line: string): unknown =>
    execFileSync(join(site.installed, 'bin/temporal'), [...line.split(' '), `--address=127.0.0.1:${GRPC_PORT}`], {
      env: { HOME: site.data },
    });
  for (let order = 1; order <= 14; order++) {
    run(
      `workflow start -w order-${100 + order} --type ${TYPES[order % 3]} -t ${order % 2 ? 'north' : 'south'} -i ${order}`,
    );
    if (order % 5 === 0) run(`workflow terminate -w order-${100 + order} --reason duplicate`);
  }
  for (const [index, name] of ['annual-audit', 'winter-stocktake', 'price-review', 'archive-orders'].entries()) {
    run(
      `schedule create -s ${name} --calendar {"month":"${index + 3}","dayOfMonth":"1"} -w ${name} --type RestockShelf -t north`,
    );
  }
  await sleep(3000);
}

const BASE = '/namespaces/default';
const box = (user: User, name: string): Locator =>
  user.page.getByRole('textbox', { name, exact: true }).filter({ visible: true }).last();
const confirm = (user: User): Promise<void> => user.click('dialog[open] [data-testid=confirm-modal-button]');

async function filter(user: User, ...queries: string[]): Promise<void> {
  for (const query of queries) await user.open(`${BASE}/workflows?query=${encodeURIComponent(query)}`);
}

async function openWorkflow(user: User, id: string): Promise<void> {
  await user.choose('link', 'Workflows');
  await user.choose('link', id);
}

async function startWorkflow(user: User, id: string, type: string, queue: string): Promise<void> {
  await user.open(`${BASE}/workflows/start-workflow`);
  await user.fill(box(user, 'Workflow ID'), id);
  await user.fill(box(user, 'Task Queue'), queue);
  await user.fill(box(user, 'Workflow Type'), type);
  await user.choose('button', 'Start Workflow');
}

async function actOnWorkflow(user: User, id: string, action: string, text: string): Promise<void> {
  await openWorkflow(user, id);
  await user.choose('button', 'More Actions');
  await user.choose('menuitem', action);
  await user.fill('dialog[open] input', text);
  await confirm(user);
}

async function openSchedule(user: User, name: string): Promise<void> {
  await user.choose('link', 'Schedules');
  await user.choose('link', name);
}

async function pauseSchedule(user: User, name: string, reason: string): Promise<void> {
  await openSchedule(user, name);
  await user.choose('button', 'Pause');
  await user.fill(box(user, 'Reason'), reason);
  await confirm(user);
}

async function addSchedule(user: User, name: string, type: string, days: string): Promise<void> {
  await user.open(`${BASE}/schedules/create`);
  const fields = { Name: name, 'Workflow Type': type, 'Workflow Id': name, 'Task Queue': 'south', days };
  for (const [label, text] of Object.entries(fields)) await box(user, label).fill(text);
  await user.choose('button', 'Create Schedule');
  await user.arriveAt(/schedules$/);
}

async function deleteSchedule(user: User, name: string): Promise<void> {
  await openSchedule(user, name);
  await user.choose('button', 'Schedule Actions');
  await user.choose('menuitem', 'Delete');
  await confirm(user);
  await user.arriveAt(/schedules$/);
}

async function learn(user: User): Promise<void> {
  await user.choose('button', '2 Terminated');
  await filter(user, 'WorkflowType="ShipOrder"', 'TaskQueue="north"', '');
  await openWorkflow(user, 'order-105');
  await startWorkflow(user, 'order-201', 'ShipOrder', 'north');
  await startWorkflow(user, 'order-202', 'RefundOrder', 'south');
  await actOnWorkflow(user, 'order-102', 'Send a Signal', 'paid');
  await actOnWorkflow(user, 'order-201', 'Terminate', 'Out of stock');
  await filter(user, '');
  await pauseSchedule(user, 'price-review', 'Prices are frozen');
  await addSchedule(user, 'quarterly-report', 'SendReport', '90');
  await deleteSchedule(user, 'annual-audit');
}

async function probe(user: User): Promise<void> {
  await filter(user, 'WorkflowType="RefundOrder"', 'TaskQueue="south"');
  await startWorkflow(user, 'order-310', 'RestockShelf', 'south');
  await actOnWorkflow(user, 'order-107', 'Send a Signal', 'packed');
  await actOnWorkflow(user, 'order-112', 'Terminate', 'Guest changed their mind');
  await filter(user, '');
  await user.choose('button', '3 Terminated');
  await pauseSchedule(user, 'archive-orders', 'Disk is being replaced');
  await addSchedule(user, 'oven-service', 'BookEngineer', '180');
  await deleteSchedule(user, 'winter-stocktake');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Temporal (web UI)',
    version: 'CLI 1.7.0',
    api_style:
      'gRPC mapped to JSON: ids that the client chooses, a query language in a parameter, grouped counts, event histories and actions with empty answers.',
  },
  port: 18604,
  scored: /\/api\/v1\/namespaces\/default\/(?:workflow|schedule)/,
  start,
  seed,
  enter: (user) => user.open('/namespaces/default/workflows'),
  learn,
  probe,
};
