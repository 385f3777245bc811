import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const PROJECT = '5d1c7a0e9b3f4e62a8c4f07b21d6e93a';
const API = `/v3/${PROJECT}`;
const HEADERS = { 'x-auth-token': `admin:${PROJECT}`, 'openstack-api-version': 'volume 3.60' };

const PIPELINE = `
[composite:osapi_volume]
use = call:cinder.api:root_app_factory
/v3: v3
[pipeline:v3]
pipeline = faultwrap noauth api
[filter:faultwrap]
paste.filter_factory = cinder.api.middleware.fault:FaultWrapper.factory
[filter:noauth]
paste.filter_factory = cinder.api.middleware.auth:NoAuthMiddleware.factory
[app:api]
paste.app_factory = cinder.api.v3.router:APIRouter.factory
`;

const configuration = (site: Site): string => `
[DEFAULT]
auth_strategy = noauth
transport_url = fake://
osapi_volume_listen = 127.0.0.1
osapi_volume_listen_port = ${site.port}
osapi_volume_workers = 1
api_paste_config = ${site.data}/paste.ini
resource_query_filters_file = ${site.data}/filters.json
state_path = ${site.data}
allow_availability_zone_fallback = true
quota_volumes = 50
[database]
connection = sqlite:///${site.data}/cinder.db
[oslo_concurrency]
lock_path = ${site.data}
`;

/** Only the API is served, so no storage is ever allocated. */
async function start(site: Site): Promise<void> {
  const file = join(site.data, 'cinder.conf');
  writeFileSync(file, configuration(site));
  writeFileSync(join(site.data, 'paste.ini'), PIPELINE);
  writeFileSync(join(site.data, 'filters.json'), JSON.stringify({ volume: ['name', 'status', 'metadata', 'size'] }));
  const command = (name: string): string[] => [
    '-c',
    `from cinder.cmd.${name} import main; main()`,
    '--config-file',
    file,
  ];
  if (!existsSync(join(site.data, 'cinder.db')))
    execFileSync('/usr/bin/python3', [...command('manage'), 'db', 'sync'], { stdio: 'pipe' });
  site.serve('/usr/bin/python3', command('api'));
  await site.waitUntil(async () => (await fetch(`${site.origin}${API}/types`, { headers: HEADERS })).ok);
}

const TYPES = ['fast', 'standard', 'archive', 'scratch', 'legacy'];
const TEAMS = ['shop', 'office', 'fleet'];
const VOLUMES = 'orders-db invoices photos mail-spool routes payroll web-cache stock-db backups rota'.split(' ');
const LIMITS = ['gold', 'silver', 'bronze', 'trial'];

/** Filled by the seed, since the server makes up the ids. */
const ids: Record<string, string> = {};

/** With no storage service to finish a volume, an administrator marks it as ready. */
const markAvailable = (client: Client, id: string): Promise<unknown> =>
  client.send('POST', `${API}/volumes/${id}/action`, { 'os-reset_status': { status: 'available' } });

async function add(client: Client, collection: string, wrapper: string, fields: object): Promise<string> {
  const answer = await client.send<Record<string, { id: string }>>('POST', `${API}/${collection}`, {
    [wrapper]: fields,
  });
  return answer[wrapper]?.id ?? '';
}

async function seed(client: Client): Promise<void> {
  client.headers = HEADERS;
  for (const name of TYPES)
    ids[name] = await add(client, 'types', 'volume_type', { name, description: `${name} disks` });
  for (const [index, name] of LIMITS.entries())
    ids[name] = await add(client, 'qos-specs', 'qos_specs', { name, total_iops_sec: String(4000 - index * 900) });
  for (const [index, name] of VOLUMES.entries()) {
    const metadata = { team: TEAMS[index % TEAMS.length] };
    const volume = { name, size: 1 + ((index * 7) % 23), volume_type: TYPES[index % 3], metadata };
    const id = await add(client, 'volumes', 'volume', volume);
    ids[name] = id;
    if (index % 4 !== 3) await markAvailable(client, id);
  }
}

interface Choices {
  status: string;
  word: string;
  sort: string;
  size: number;
  team: string;
  volumes: [added: string, addedToo: string, edited: string, removed: string];
  types: [added: string, edited: string, removed: string];
  limits: [added: string, edited: string, removed: string];
}

async function visit(client: Client, chosen: Choices): Promise<void> {
  const { volumes, types, limits, size, team } = chosen;
  const look = (...paths: string[]): Promise<void> => client.look(...paths.map((path) => `${API}/${path}`));
  const send = (method: string, path: string, body?: object): Promise<unknown> =>
    client.send(method, `${API}/${path}`, body);
  const [volume, removedVolume] = [`volumes/${ids[volumes[2]]}`, `volumes/${ids[volumes[3]]}`];
  const [type, limit] = [`types/${ids[types[1]]}`, `qos-specs/${ids[limits[1]]}`];
  await look(
    volume,
    type,
    limit,
    `volumes/detail?status=${chosen.status}`,
    `volumes?name~=${chosen.word}`,
    `volumes/detail?sort=${chosen.sort}&limit=4`,
    `volumes?limit=3&marker=${ids[volumes[3]]}&with_count=true`,
  );

  const addedType = await add(client, 'types', 'volume_type', { name: types[0], description: `For the ${team}` });
  await send('PUT', type, { volume_type: { description: `Kept for the ${team}` } });
  await send('POST', `types/${addedType}/extra_specs`, { extra_specs: { volume_backend_name: `${team}-pool` } });
  await send('DELETE', `types/${ids[types[2]]}`);

  await add(client, 'qos-specs', 'qos_specs', { name: limits[0], total_iops_sec: String(size * 100) });
  await send('PUT', limit, { qos_specs: { total_iops_sec: String(size * 250) } });
  await send('DELETE', `qos-specs/${ids[limits[2]]}`);

  const made = await add(client, 'volumes', 'volume', { name: volumes[0], size, volume_type: addedType });
  await add(client, 'volumes', 'volume', {
    name: volumes[1],
    size: size + 3,
    volume_type: types[1],
    metadata: { team },
  });
  await markAvailable(client, made);
  await send('PUT', volume, { volume: { name: `${volumes[2]}-${team}`, description: `Moved to the ${team}` } });
  await send('POST', `${volume}/metadata`, { metadata: { team } });
  await send('DELETE', removedVolume);
  await look(`volumes/${made}`, volume, removedVolume, type, 'volumes/detail', 'types', 'qos-specs');
}

async function learn(client: Client): Promise<void> {
  client.headers = HEADERS;
  await client.look(...['volumes', 'volumes/detail', 'types', 'qos-specs'].map((path) => `${API}/${path}`));
  await visit(client, {
    status: 'creating',
    word: 'db',
    sort: 'size:desc',
    size: 12,
    team: 'fleet',
    volumes: ['tachographs', 'fuel-cards', 'invoices', 'web-cache'],
    types: ['mirrored', 'standard', 'legacy'],
    limits: ['platinum', 'silver', 'trial'],
  });
}

async function probe(client: Client): Promise<void> {
  client.headers = HEADERS;
  await visit(client, {
    status: 'available',
    word: 'ro',
    sort: 'name:asc',
    size: 30,
    team: 'office',
    volumes: ['contracts', 'scans', 'photos', 'payroll'],
    types: ['tape', 'archive', 'scratch'],
    limits: ['copper', 'gold', 'bronze'],
  });
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'OpenStack Cinder',
    version: '21.3.1',
    api_style: 'REST with UUIDs, bodies wrapped in their kind, brief and detailed lists, marker paging, and actions.',
  },
  port: 19072,
  start,
  seed,
  learn,
  probe,
};
