import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import type { Site } from '../harness/site.ts';

const CALLER = { 'x-project-id': 'shop', 'client-id': '3381af92-2b9e-11e3-b191-71861300734c' };
const QUEUES = ['orders', 'invoices', 'returns', 'parcels', 'reviews', 'refunds', 'stock'];
const DAY_S = 86_400;

/** Mail to subscribers goes nowhere. */
const configuration = (site: Site): string => `
[DEFAULT]
unreliable = true
[drivers]
message_store = mongodb
management_store = mongodb
[drivers:message_store:mongodb]
uri = ${mongoUrl(site)}
[drivers:management_store:mongodb]
uri = ${mongoUrl(site)}
[drivers:transport:wsgi]
bind = 127.0.0.1
port = ${site.port}
[notification]
smtp_command = /bin/true
`;

async function start(site: Site): Promise<void> {
  await startMongo(site);
  const file = join(site.data, 'zaqar.conf');
  writeFileSync(file, configuration(site));
  site.serve('/usr/bin/python3', ['-c', 'from zaqar.cmd.server import run; run()', '--config-file', file]);
  await site.answers('/');
}

async function post(client: Client, queue: string, items: string[]): Promise<string[]> {
  const messages = items.map((item) => ({ body: { item }, ttl: DAY_S }));
  return (await client.send<{ resources: string[] }>('POST', `/v2/queues/${queue}/messages`, { messages })).resources;
}

async function subscribe(client: Client, queue: string, mailbox: string): Promise<string> {
  const path = `/v2/queues/${queue}/subscriptions`;
  const subscription = { subscriber: `mailto:${mailbox}@example.com`, ttl: DAY_S, options: { subject: queue } };
  return `${path}/${(await client.send<{ subscription_id: string }>('POST', path, subscription)).subscription_id}`;
}

async function seed(client: Client): Promise<void> {
  client.headers = CALLER;
  for (const [index, name] of QUEUES.entries()) {
    await client.send('PUT', `/v2/queues/${name}`, {
      description: `All ${name}`,
      team: index % 2 ? 'office' : 'depot',
    });
    await post(client, name, ['kettle', 'lamp', 'rug', 'stool', 'vase'].slice(index % 3));
    await subscribe(client, name, name);
  }
}

interface Choices {
  added: string;
  worked: string;
  purged: string;
  removed: string;
  team: string;
  items: string[];
  limit: number;
}

const TO_LEARN: Choices = {
  added: 'gifts',
  worked: 'orders',
  purged: 'returns',
  removed: 'reviews',
  team: 'depot',
  items: ['mug', 'clock'],
  limit: 2,
};
const TO_PROBE: Choices = {
  added: 'late-parcels',
  worked: 'invoices',
  purged: 'stock',
  removed: 'refunds',
  team: 'office',
  items: ['mirror', 'tray', 'café table'],
  limit: 3,
};

async function manageQueues(client: Client, { added, worked, removed, team, limit }: Choices): Promise<void> {
  await client.look(
    '/v2/queues?detailed=true',
    `/v2/queues?limit=${limit}`,
    `/v2/queues?limit=${limit}&marker=${worked}`,
  );
  await client.send('PUT', `/v2/queues/${added}`, { description: `Only ${added}`, team });
  client.headers = { ...CALLER, 'content-type': 'application/openstack-messaging-v2.0-json-patch' };
  await client.send('PATCH', `/v2/queues/${worked}`, [
    { op: 'replace', path: '/metadata/description', value: `Not ${added}` },
  ]);
  client.headers = CALLER;
  await client.send('DELETE', `/v2/queues/${removed}`);
  await client.look(`/v2/queues/${added}`, `/v2/queues/${worked}`, `/v2/queues?team=${team}`, '/v2/queues');
}

async function manageMessages(client: Client, { added, worked, purged, items, limit }: Choices): Promise<void> {
  const listed = (queue: string): string[] => [`/v2/queues/${queue}/messages?echo=true`, `/v2/queues/${queue}/stats`];
  const [first = '', second = ''] = await post(client, added, items);
  await client.look(second, ...listed(added));
  await client.send('DELETE', first);
  await client.look(first, ...listed(added), ...listed(worked));
  await client.send('POST', `/v2/queues/${worked}/claims?limit=${limit}`, { ttl: 600, grace: 60 });
  await client.send('POST', `/v2/queues/${purged}/purge`, { resource_types: ['messages'] });
  await client.look(...listed(worked), ...listed(purged));
}

async function manageSubscriptions(client: Client, { worked, team, added }: Choices): Promise<void> {
  const list = `/v2/queues/${worked}/subscriptions`;
  await client.look(list);
  const kept = await subscribe(client, worked, team);
  const dropped = await subscribe(client, worked, added);
  await client.send('PATCH', kept, { options: { subject: `For the ${team}` } });
  await client.look(kept, list);
  await client.send('DELETE', dropped);
  await client.look(dropped, list);
}

async function visit(client: Client, chosen: Choices): Promise<void> {
  client.headers = CALLER;
  for (const manage of [manageQueues, manageMessages, manageSubscriptions]) await manage(client, chosen);
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'OpenStack Zaqar',
    version: '15.0.0',
    api_style: 'Queues put by name and listed by marker, with messages, claims and subscriptions under each.',
  },
  port: 19303,
  start,
  seed,
  learn: (client) => visit(client, TO_LEARN),
  probe: (client) => visit(client, TO_PROBE),
};
