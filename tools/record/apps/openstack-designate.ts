import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const ZONES = ['bakery', 'dairy', 'ferries', 'library', 'market', 'museum', 'orchard'];
const RECORD_SETS = [
  { host: 'www', type: 'A', record: (index: number): string => `192.0.2.${10 + index}` },
  { host: 'mail', type: 'A', record: (index: number): string => `192.0.2.${40 + index}` },
  { host: 'notes', type: 'TXT', record: (index: number): string => `"branch ${index}"` },
];
const BARRED = ['casino', 'lottery', 'payday', 'spam'];

const settings = (site: Site): string => `[DEFAULT]
transport_url = fake://
state_path = ${site.data}
[service:api]
auth_strategy = noauth
enable_api_v2 = true
api_base_uri = ${site.origin}/
[storage:sqlalchemy]
connection = sqlite:///designate.db
`;

/** The API and the central service share a process, so they need no message broker. With no worker, changes stay pending. */
const program = (site: Site): string => `
import os, eventlet
eventlet.monkey_patch(os=False)
import eventlet.wsgi
from paste import deploy
from designate import context, objects, policy, rpc, storage, utils
from designate.central.service import Service
from designate.conf import CONF
from designate.manage.database import DatabaseCommands
utils.read_config('designate', ['designate', '--config-file', 'designate.conf'])
policy.init()
rpc.init(CONF)
if not os.path.exists('designate.db'):
    DatabaseCommands().sync()
    rows, admin = storage.get_storage('sqlalchemy'), context.DesignateContext.get_admin_context(all_tenants=True)
    pool = rows.get_pool(admin, CONF['service:central'].default_pool_id)
    pool.ns_records = objects.PoolNsRecordList.from_list([{'priority': 1, 'hostname': 'ns1.example.org.'}])
    rows.update_pool(admin, pool)
Service().start()
api = deploy.loadapp('config:${site.installed}/usr/share/designate-common/api-paste.ini', name='osapi_dns')
eventlet.wsgi.server(eventlet.listen(('127.0.0.1', ${site.port})), api)`;

async function start(site: Site): Promise<void> {
  writeFileSync(join(site.data, 'designate.conf'), settings(site));
  site.serve('/usr/bin/python3', ['-c', program(site)]);
  await site.answers('/v2/zones');
}

const zoneName = (label: string): string => `${label}.example.com.`;

const create = async (client: Client, path: string, body: object): Promise<string> =>
  `${path}/${(await client.send<{ id: string }>('POST', path, body)).id}`;

const addZone = (client: Client, label: string, ttl: number): Promise<string> =>
  create(client, '/v2/zones', {
    name: zoneName(label),
    email: `${label}@example.com`,
    ttl,
    description: `The ${label}`,
  });

const bar = (client: Client, word: string): Promise<string> =>
  create(client, '/v2/blacklists', { pattern: `^${word}\\.`, description: `No ${word} sites` });

async function seed(client: Client): Promise<void> {
  for (const [index, label] of ZONES.entries()) {
    const zone = await addZone(client, label, 1800 * (1 + (index % 3)));
    for (const { host, type, record } of RECORD_SETS)
      await create(client, `${zone}/recordsets`, {
        name: `${host}.${zoneName(label)}`,
        type,
        records: [record(index)],
      });
  }
  for (const word of BARRED) await bar(client, word);
}

/** Lists a collection, and gives the path of the first row that has this text in its name or pattern. */
async function find(client: Client, path: string, text: string, query = ''): Promise<string> {
  const answer = await client.send<Record<string, { id: string; name?: string; pattern?: string }[]>>(
    'GET',
    path + query,
  );
  const rows = answer[path.split('/').at(-1) ?? ''];
  return `${path}/${rows?.find(({ name, pattern }) => (name ?? pattern)?.includes(text))?.id}`;
}

type Names = [added: string, edited: string, removed: string];

interface Choices {
  zones: Names;
  hosts: Names;
  barred: Names;
  queries: string[];
  type: string;
  ttl: number;
  address: string;
  description: string;
}

async function keepZones(
  client: Client,
  { zones: [added, edited, removed], queries, ttl, description }: Choices,
): Promise<string> {
  const zone = await find(client, '/v2/zones', edited, '?sort_key=name');
  await client.look(...queries.map((query) => `/v2/zones?${query}`), zone);
  const made = await addZone(client, added, ttl);
  await client.attempt('POST', '/v2/zones', { name: zoneName(edited), email: 'office@example.com' });
  await client.send('PATCH', zone, { ttl, description });
  await client.send('DELETE', await find(client, '/v2/zones', removed, `?name=${zoneName(removed)}`));
  await client.look(made, '/v2/zones?sort_key=name');
  return zone;
}

async function keepRecords(client: Client, zone: string, { zones, hosts, type, ttl, address }: Choices): Promise<void> {
  const sets = `${zone}/recordsets`;
  const edited = await find(client, sets, hosts[1], '?sort_key=name');
  const made = await create(client, sets, {
    name: `${hosts[0]}.${zoneName(zones[1])}`,
    type: 'A',
    ttl,
    records: [address],
  });
  await client.send('PUT', edited, { records: [`${address}1`], ttl });
  await client.send('DELETE', await find(client, sets, hosts[2], `?name=${hosts[2]}*`));
  await client.look(made, edited, `${sets}?type=${type}&sort_key=name`, `${sets}?sort_key=name`);
}

async function keepBlacklist(
  client: Client,
  { barred: [added, edited, removed], description }: Choices,
): Promise<void> {
  const list = '/v2/blacklists';
  await bar(client, added);
  await client.send('PATCH', await find(client, list, edited, '?sort_key=pattern'), { description });
  const gone = await find(client, list, removed, `?pattern=*${removed}*`);
  await client.send('DELETE', gone);
  await client.look(gone, `${list}?sort_key=pattern`);
}

async function visit(client: Client, choices: Choices): Promise<void> {
  await keepRecords(client, await keepZones(client, choices), choices);
  await keepBlacklist(client, choices);
}

const learn = (client: Client): Promise<void> =>
  visit(client, {
    zones: ['garage', 'dairy', 'market'],
    hosts: ['shop', 'www', 'notes'],
    barred: ['betting', 'lottery', 'spam'],
    queries: [
      'name=m*&sort_key=name',
      'ttl=1800&sort_key=name',
      'sort_key=name&sort_dir=desc&limit=3',
      'email=ferries@example.com',
    ],
    type: 'A',
    ttl: 600,
    address: '198.51.100.7',
    description: 'Reviewed in spring',
  });

const probe = (client: Client): Promise<void> =>
  visit(client, {
    zones: ['clinic', 'museum', 'bakery'],
    hosts: ['tickets', 'mail', 'www'],
    barred: ['phishing', 'payday', 'casino'],
    queries: [
      'name=*ry*&sort_key=name',
      'ttl=3600&sort_key=name',
      'sort_key=name&sort_dir=asc&limit=4',
      'email=orchard@example.com',
    ],
    type: 'TXT',
    ttl: 900,
    address: '203.0.113.12',
    description: 'Moves to a new host',
  });

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'OpenStack Designate',
    version: '15.0.2',
    api_style: 'REST with UUIDs, links in each row, wildcard filters, and writes that are accepted and stay pending.',
  },
  port: 19406,
  start,
  seed,
  learn,
  probe,
};
