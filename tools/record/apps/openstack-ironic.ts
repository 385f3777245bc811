import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const VERSION = { 'x-openstack-ironic-api-version': '1.78' };
const CLASSES = ['compute', 'storage', 'gateway'];
const OWNERS = ['shop', 'office'];
const INTERFACES = ['bios', 'boot', 'console', 'deploy', 'inspect', 'management', 'power', 'raid', 'rescue', 'vendor'];

/** The fake hardware type manages no machine. */
const configuration = (site: Site): string => `
[DEFAULT]
host = recording
my_ip = 127.0.0.1
auth_strategy = noauth
rpc_transport = none
enabled_hardware_types = fake-hardware
${INTERFACES.map((name) => `enabled_${name}_interfaces = fake`).join('\n')}
enabled_network_interfaces = noop
default_network_interface = noop
[api]
host_ip = 127.0.0.1
port = ${site.port}
project_admin_can_manage_own_nodes = false
[dhcp]
dhcp_provider = none
[database]
connection = sqlite:///${site.data}/ironic.db
[oslo_concurrency]
lock_path = ${site.data}
`;

async function start(site: Site): Promise<void> {
  const file = join(site.data, 'ironic.conf');
  writeFileSync(file, configuration(site));
  const command = (name: string): string[] => [
    '-c',
    `from ironic.cmd.${name} import main; main()`,
    '--config-file',
    file,
  ];
  if (!existsSync(join(site.data, 'ironic.db')))
    execFileSync('/usr/bin/python3', [...command('dbsync'), 'create_schema'], { stdio: 'pipe' });
  site.serve('/usr/bin/python3', command('singleprocess'));
  await site.answers('/v1/drivers/fake-hardware');
}

const add = async (client: Client, node: object): Promise<string> =>
  (await client.send<{ uuid: string }>('POST', '/v1/nodes', { driver: 'fake-hardware', ...node })).uuid;

async function seed(client: Client): Promise<void> {
  client.headers = VERSION;
  for (let index = 0; index < 12; index++) {
    const node_uuid = await add(client, {
      name: `rack${1 + ((index * 3) % 4)}-${10 + index}`,
      resource_class: CLASSES[index % CLASSES.length],
      owner: OWNERS[index % OWNERS.length],
      properties: { cpus: 4 + 2 * index },
    });
    await client.send('POST', '/v1/ports', { node_uuid, address: `52:54:00:00:00:${10 + index}` });
  }
}

interface Choices {
  filters: string[];
  limit: number;
  nodes: [shown: string, edited: string, removed: string];
  added: string;
  owner: string;
  reason: string;
}

async function visit(client: Client, { filters, limit, nodes, added, owner, reason }: Choices): Promise<void> {
  const [shown, edited, removed] = [`/v1/nodes/${nodes[0]}`, `/v1/nodes/${nodes[1]}`, `/v1/nodes/${nodes[2]}`];
  await client.look(...filters.map((filter) => `/v1/nodes?${filter}`), shown, `/v1/ports?node=${nodes[0]}`);
  const { next } = await client.send<{ next: string }>('GET', `/v1/nodes?limit=${limit}`);
  await client.look(`/v1/nodes${new URL(next).search}`);
  const node_uuid = await add(client, { name: added, resource_class: 'compute', owner });
  await client.attempt('POST', '/v1/nodes', { driver: 'fake-hardware', name: nodes[0] });
  await client.send('POST', '/v1/ports', { node_uuid, address: `52:54:00:00:01:0${limit}` });
  await client.send('PATCH', edited, [
    { op: 'replace', path: '/owner', value: owner },
    { op: 'add', path: '/extra/shelf', value: limit },
  ]);
  await client.send('PUT', `${shown}/maintenance`, { reason });
  await client.look(edited, shown, `/v1/ports?node=${added}`, `/v1/nodes?owner=${owner}`, '/v1/nodes?maintenance=true');
  await client.send('DELETE', removed);
  await client.look(removed, '/v1/nodes', '/v1/ports');
}

async function learn(client: Client): Promise<void> {
  client.headers = VERSION;
  await client.look('/v1/nodes/detail', '/v1/ports/detail');
  await visit(client, {
    filters: ['resource_class=storage', 'owner=shop&fields=name,owner', 'sort_key=name&sort_dir=desc'],
    limit: 5,
    nodes: ['rack4-11', 'rack3-12', 'rack2-13'],
    added: 'rack5-30',
    owner: 'bakery',
    reason: 'A fan is loud',
  });
}

function probe(client: Client): Promise<void> {
  client.headers = VERSION;
  return visit(client, {
    filters: ['resource_class=gateway', 'owner=office&fields=name,resource_class', 'sort_key=name&sort_dir=asc'],
    limit: 4,
    nodes: ['rack3-16', 'rack1-18', 'rack4-19'],
    added: 'rack6-41',
    owner: 'cafe',
    reason: 'New disks',
  });
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'OpenStack Ironic',
    version: '21.4.4',
    api_style:
      'Records found by name or UUID, short and detailed lists, links in each record, JSON Patch, markers, and children deleted with their parent.',
  },
  port: 18706,
  start,
  seed,
  learn,
  probe,
};
