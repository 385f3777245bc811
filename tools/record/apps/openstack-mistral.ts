import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const WORKFLOWS: [name: string, tag: string, input: string][] = [
  ['close_till', 'shop', 'branch'],
  ['order_flour', 'buying', 'sacks'],
  ['plan_route', 'fleet', 'van'],
  ['pay_wages', 'office', 'month'],
  ['count_stock', 'shop', 'shelf'],
  ['chase_invoice', 'office', 'customer'],
  ['book_service', 'fleet', 'garage'],
];
const ENVIRONMENTS: [name: string, description: string, region: string][] = [
  ['harbour', 'The first shop', 'south'],
  ['mill', 'Flour and storage', 'north'],
  ['market', 'Saturdays only', 'south'],
  ['station', 'Kiosk by platform two', 'east'],
  ['campus', 'Closed in summer', 'north'],
  ['airport', 'Opens at four', 'west'],
];

/** Only the API is served, so no workflow runs. */
async function start(site: Site): Promise<void> {
  const settings =
    '[DEFAULT]\ntransport_url = fake://\n[database]\nconnection = sqlite:///mistral.db\n[pecan]\nauth_enable = false\n[cron_trigger]\nenabled = false\n';
  writeFileSync(join(site.data, 'mistral.conf'), settings);
  const program = `
from wsgiref.simple_server import make_server
from mistral import config
from mistral.api.app import setup_app
config.parse_args(args=['--config-file', 'mistral.conf'])
make_server('127.0.0.1', ${site.port}, setup_app()).serve_forever()`;
  site.serve('/usr/bin/python3', ['-c', program]);
  await site.answers('/v2/environments');
}

async function addEnvironment(client: Client, name: string, description: string, region: string): Promise<void> {
  await client.send('POST', '/v2/environments', { name, description, variables: JSON.stringify({ region }) });
}

async function addTrigger(client: Client, name: string, index: number, hour: number): Promise<void> {
  const [workflow_name, , input = ''] = WORKFLOWS[index] ?? [];
  const workflow_input = JSON.stringify({ [input]: hour + index });
  await client.send('POST', '/v2/cron_triggers', {
    name,
    workflow_name,
    workflow_input,
    pattern: `0 ${hour} 1 6 *`,
    remaining_executions: 2 + index,
  });
}

async function seed(client: Client): Promise<void> {
  client.headers = { 'content-type': 'text/plain' };
  for (const [name, tag, input] of WORKFLOWS) {
    await client.send('POST', '/v2/workflows', {
      version: '2.0',
      [name]: { tags: [tag], input: [input], tasks: { begin: { action: 'std.noop' } } },
    });
    // Records are listed by when they were made, which is kept in whole seconds.
    await sleep(1000);
  }
  client.headers = {};
  for (const [index, environment] of ENVIRONMENTS.entries()) {
    await addEnvironment(client, ...environment);
    await addTrigger(
      client,
      ['evening', 'restock', 'dawn', 'payday', 'audit', 'reminder'][index] ?? '',
      index % 5,
      3 + index * 3,
    );
    await sleep(1000);
  }
}

interface Choices {
  queries: string[];
  environments: [added: string, edited: string, removed: string];
  triggers: [added: string, removed: string];
  workflows: [scheduled: number, shown: string, removed: string];
  texts: [string, string, string];
}

async function visit(client: Client, { queries, environments, triggers, workflows, texts }: Choices): Promise<void> {
  await client.look(...queries.map((query) => `/v2/${query}`));
  await client.look(
    `/v2/workflows/${workflows[1]}`,
    `/v2/environments/${environments[1]}`,
    `/v2/cron_triggers/${triggers[1]}`,
  );
  await addEnvironment(client, environments[0], texts[0], texts[2]);
  await client.attempt('POST', '/v2/environments', { name: environments[1], variables: '{}' });
  await client.send('PUT', '/v2/environments', {
    name: environments[1],
    description: texts[1],
    variables: JSON.stringify({ region: texts[2], staff: workflows[0] }),
  });
  await client.send('DELETE', `/v2/environments/${environments[2]}`);
  await client.look(...environments.map((name) => `/v2/environments/${name}`), '/v2/environments');
  await addTrigger(client, triggers[0], workflows[0], 20 + workflows[0]);
  await client.send('DELETE', `/v2/cron_triggers/${triggers[1]}`);
  await client.attempt('DELETE', `/v2/workflows/${workflows[1]}`);
  await client.send('DELETE', `/v2/workflows/${workflows[2]}`);
  await client.look(`/v2/cron_triggers/${triggers[0]}`, '/v2/cron_triggers', '/v2/workflows');
}

async function learn(client: Client): Promise<void> {
  await client.look('/v2/workflows', '/v2/environments', '/v2/cron_triggers');
  await visit(client, {
    queries: [
      'workflows?name=in:close_till,pay_wages',
      'workflows?sort_keys=name&sort_dirs=desc&limit=3',
      'workflows?name=has:co&fields=name',
      'environments?sort_keys=name&sort_dirs=asc',
      'environments?name=neq:mill',
      'cron_triggers?workflow_name=close_till',
      'cron_triggers?remaining_executions=4',
    ],
    environments: ['orchard', 'mill', 'station'],
    triggers: ['top-up', 'dawn'],
    workflows: [1, 'pay_wages', 'chase_invoice'],
    texts: ['Autumn stall', 'Being rebuilt', 'coast'],
  });
}

const probe = (client: Client): Promise<void> =>
  visit(client, {
    queries: [
      'workflows?name=in:order_flour,count_stock,plan_route',
      'workflows?sort_keys=name&sort_dirs=asc&limit=4',
      'workflows?name=has:ou&fields=name',
      'environments?sort_keys=name&sort_dirs=desc',
      'environments?name=neq:campus',
      'cron_triggers?workflow_name=plan_route',
      'cron_triggers?remaining_executions=2',
    ],
    environments: ['hospital', 'airport', 'market'],
    triggers: ['bonus', 'restock'],
    workflows: [3, 'count_stock', 'book_service'],
    texts: ['Counter in the lobby', 'Moved to gate nine', 'centre'],
  });

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'OpenStack Mistral',
    version: '15.0.0',
    api_style:
      'Records found by name or id, JSON held in strings, filters with an operator before the value, and changes sent to the collection.',
  },
  port: 18902,

  start,
  seed,
  learn,
  probe,
};
