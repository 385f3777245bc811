import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const API = '/v2.0';
const NETWORKS = ['shop-front', 'shop-back', 'office', 'warehouse', 'guests', 'sensors', 'backup', 'lab'];
const PROJECTS = ['retail', 'finance'];

/** With no agent and no mechanism driver, it only keeps records. */
const configuration = (site: Site): string => `
[DEFAULT]
host = recording
bind_host = 127.0.0.1
bind_port = ${site.port}
auth_strategy = noauth
core_plugin = ml2
transport_url = fake:/
api_paste_config = ${site.data}/paste.ini
state_path = ${site.data}
api_workers = 1
rpc_workers = 0
rpc_state_report_workers = 0
dhcp_agent_notification = false
notify_nova_on_port_status_changes = false
notify_nova_on_port_data_changes = false
[ml2]
type_drivers = local
tenant_network_types = local
[database]
connection = sqlite:///${site.data}/neutron.db
[oslo_concurrency]
lock_path = ${site.data}
`;

const PASTE = `
[composite:neutron]
use = egg:Paste#urlmap
/v2.0: api
[app:api]
paste.app_factory = neutron.api.v2.router:APIRouter.factory
`;

const CREATE_TABLES = `
from sqlalchemy import create_engine
from neutron.db.migration.models import head
head.get_metadata().create_all(create_engine('sqlite:///neutron.db'))
`;

async function start(site: Site): Promise<void> {
  writeFileSync(join(site.data, 'neutron.conf'), configuration(site));
  writeFileSync(join(site.data, 'paste.ini'), PASTE);
  if (!existsSync(join(site.data, 'neutron.db')))
    execFileSync('/usr/bin/python3', ['-c', CREATE_TABLES], { cwd: site.data, stdio: 'pipe' });
  const server = ['-c', 'from neutron.cmd.eventlet.server import main; main()', '--config-file', 'neutron.conf'];
  site.serve('/usr/bin/python3', server, {}, 'SIGKILL');
  await site.answers(`${API}/networks`);
}

async function add(client: Client, kind: 'network' | 'subnet' | 'port', row: object): Promise<string> {
  const answer = await client.send<Record<typeof kind, { id: string }>>('POST', `${API}/${kind}s`, { [kind]: row });
  return answer[kind].id;
}

async function addNetwork(client: Client, name: string, project_id: string, block: number): Promise<string> {
  const network_id = await add(client, 'network', { name, project_id });
  await add(client, 'subnet', {
    name: `${name}-v4`,
    project_id,
    network_id,
    ip_version: 4,
    cidr: `198.18.${block}.0/24`,
  });
  const fixed_ips = [{ ip_address: `198.18.${block}.${10 + block}` }];
  await add(client, 'port', { name: `${name}-printer`, project_id, network_id, fixed_ips });
  return network_id;
}

async function seed(client: Client): Promise<void> {
  for (const [index, name] of NETWORKS.entries()) await addNetwork(client, name, PROJECTS[index % 2] ?? '', index);
}

async function find(client: Client, table: 'networks' | 'ports', name: string): Promise<string> {
  const answer = await client.send<Record<typeof table, { id: string }[]>>('GET', `${API}/${table}?name=${name}`);
  return answer[table][0]?.id ?? '';
}

interface Choices {
  queries: string[];
  networks: [added: string, shown: string, edited: string, removed: string];
  project: string;
  block: number;
  description: string;
}

async function visit(client: Client, { queries, networks, project, block, description }: Choices): Promise<void> {
  await client.look(...queries.map((query) => `${API}/${query}`));
  const shown = await find(client, 'networks', networks[1]);
  await client.look(
    `${API}/networks/${shown}`,
    `${API}/subnets?network_id=${shown}`,
    `${API}/ports?network_id=${shown}`,
  );
  const added = await addNetwork(client, networks[0], project, block);
  await client.attempt('POST', `${API}/subnets`, { subnet: { project_id: project, network_id: added, ip_version: 4 } });
  await client.look(`${API}/networks/${added}`, `${API}/ports?network_id=${added}`);
  const edited = `${API}/networks/${await find(client, 'networks', networks[2])}`;
  await client.send('PUT', edited, { network: { description, admin_state_up: false } });
  await client.look(edited, `${API}/networks?admin_state_up=false`);
  const removed = `${API}/networks/${await find(client, 'networks', networks[3])}`;
  await client.attempt('DELETE', removed);
  await client.send('DELETE', `${API}/ports/${await find(client, 'ports', `${networks[3]}-printer`)}`);
  await client.send('DELETE', removed);
  await client.look(removed, `${API}/networks`, `${API}/subnets`, `${API}/ports`);
}

const learn = (client: Client): Promise<void> =>
  visit(client, {
    queries: [
      'networks',
      'subnets',
      'ports',
      'networks?project_id=retail',
      'networks?sort_key=name&sort_dir=asc&limit=3',
      'subnets?fields=name&fields=cidr',
    ],
    networks: ['kiosks', 'office', 'guests', 'backup'],
    project: 'retail',
    block: 20,
    description: 'Closed for the winter',
  });

const probe = (client: Client): Promise<void> =>
  visit(client, {
    queries: [
      'networks?project_id=finance',
      'networks?sort_key=name&sort_dir=desc&limit=5',
      'subnets?fields=name&fields=gateway_ip',
    ],
    networks: ['ovens', 'sensors', 'shop-back', 'warehouse'],
    project: 'finance',
    block: 31,
    description: 'Being rewired',
  });

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'OpenStack Neutron',
    version: '21.0.0',
    api_style:
      'Envelopes named for the entity, any field as a filter, revision counters, and deletes that are refused while a child is in use.',
  },
  port: 18810,
  start,
  seed,
  learn,
  probe,
};
