import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';

const HEADERS = { 'x-auth-token': 'admin:7b0e4c2a91d34f58b6a2e1c09d7f3a45', 'x-openstack-manila-api-version': '2.65' };

const settings = (site: Site): string => `
[DEFAULT]
auth_strategy = noauthv2
transport_url = fake://
[database]
connection = ${postgresUrl(site).replace('postgres:', 'postgresql:')}
[oslo_concurrency]
lock_path = .
`;

/** Only the API is served, so no storage is ever allocated. */
const program = (site: Site): string => `
from wsgiref.simple_server import make_server
from oslo_log import log
from manila.common import config
log.register_options(config.CONF)
config.CONF(['--config-file', 'manila.conf'], project='manila')
log.setup(config.CONF, 'manila')
from manila import rpc
from manila.api import urlmap
from manila.api.middleware import auth, fault
from manila.api.v2 import router
from manila.db import migration
rpc.init(config.CONF)
migration.upgrade('head')
routes = urlmap.URLMap()
routes['/v2'] = fault.FaultWrapper(auth.NoAuthMiddlewarev2_60(router.APIRouter()))
make_server('127.0.0.1', ${site.port}, routes).serve_forever()`;

async function start(site: Site): Promise<void> {
  writeFileSync(join(site.data, 'manila.conf'), settings(site));
  await startPostgres(site);
  site.serve('/usr/bin/python3', ['-c', program(site)]);
  await site.waitUntil(async () => (await fetch(`${site.origin}/v2/types`, { headers: HEADERS })).ok);
}

const TYPES = ['fast', 'standard', 'archive', 'scratch', 'legacy'];
const TEAMS = ['shop', 'office', 'fleet'];
const SHARES = 'menus invoices photos contracts routes payslips labels recipes route-maps old-invoices'.split(' ');
const DIRECTORIES = {
  harbour: 'ldap',
  mill: 'kerberos',
  market: 'ldap',
  station: 'active_directory',
  campus: 'kerberos',
};

/** The path of each row by its name, since the server makes up the ids. */
const paths = new Map<string, string>();
const pathOf = (name: string): string => paths.get(name) ?? '';

async function add(client: Client, list: string, wrapper: string, name: string, fields: object): Promise<void> {
  const answer = await client.send<Record<string, { id: string }>>('POST', `/v2/${list}`, {
    [wrapper]: { name, ...fields },
  });
  paths.set(name, `/v2/${list}/${answer[wrapper]?.id}`);
}

const addType = (client: Client, name: string): Promise<void> =>
  add(client, 'types', 'share_type', name, {
    description: `${name} shares`,
    extra_specs: { driver_handles_share_servers: 'False' },
  });

const addDirectory = (client: Client, name: string, type: string): Promise<void> =>
  add(client, 'security-services', 'security_service', name, {
    type,
    domain: `${name}.example.com`,
    user: `${name}-reader`,
  });

/** With no storage service to finish a share, an administrator marks it as ready. */
async function addShare(client: Client, name: string, index: number): Promise<void> {
  const filed = { share_type: TYPES[index % 3], metadata: { team: TEAMS[index % 4] ?? 'shared' } };
  await add(client, 'shares', 'share', name, {
    ...filed,
    share_proto: index % 2 ? 'CIFS' : 'NFS',
    size: 1 + ((index * 7) % 20),
  });
  await client.send('POST', `${pathOf(name)}/action`, { reset_status: { status: 'available' } });
}

async function seed(client: Client): Promise<void> {
  client.headers = HEADERS;
  for (const name of TYPES) await addType(client, name);
  for (const [name, type] of Object.entries(DIRECTORIES)) await addDirectory(client, name, type);
  for (const [index, name] of SHARES.entries()) await addShare(client, name, index);
}

type Names = [added: string, edited: string, removed: string];

interface Choices {
  queries: string[];
  shares: Names;
  types: Names;
  directories: Names;
  variant: number;
  description: string;
  label: string;
}

async function keepShares(
  client: Client,
  { shares: [added, edited, removed], variant, description, label }: Choices,
): Promise<void> {
  await client.look(pathOf(edited));
  await addShare(client, added, variant);
  await client.send('PUT', pathOf(edited), { share: { display_description: description } });
  await client.send('POST', `${pathOf(edited)}/metadata`, { metadata: { label } });
  await client.send('DELETE', pathOf(removed));
  await client.look(...[added, edited, removed].map(pathOf), '/v2/shares');
}

async function keepTypes(
  client: Client,
  { types: [added, edited, removed], description, label }: Choices,
): Promise<void> {
  await addType(client, added);
  await client.send('PUT', pathOf(edited), { share_type: { description } });
  await client.send('POST', `${pathOf(edited)}/extra_specs`, { extra_specs: { label } });
  await client.send('DELETE', pathOf(removed));
  await client.look(pathOf(edited), '/v2/types');
}

async function keepDirectories(
  client: Client,
  { directories: [added, edited, removed], description }: Choices,
): Promise<void> {
  await addDirectory(client, added, 'ldap');
  await client.send('PUT', pathOf(edited), { security_service: { description } });
  await client.send('DELETE', pathOf(removed));
  await client.look(pathOf(added), '/v2/security-services/detail');
}

async function visit(client: Client, choices: Choices): Promise<void> {
  await client.look(...choices.queries.map((query) => `/v2/${query}`));
  await keepShares(client, choices);
  await keepTypes(client, choices);
  await keepDirectories(client, choices);
}

async function learn(client: Client): Promise<void> {
  client.headers = HEADERS;
  await client.look('/v2/shares', '/v2/shares/detail', '/v2/types', '/v2/security-services/detail');
  await visit(client, {
    queries: [
      'shares/detail?name=photos',
      'shares?name~=invoice',
      'shares?sort_key=size&sort_dir=asc',
      'shares?limit=4&offset=4',
      'security-services?type=ldap',
    ],
    shares: ['scans', 'contracts', 'labels'],
    types: ['mirrored', 'standard', 'legacy'],
    directories: ['orchard', 'mill', 'station'],
    variant: 4,
    description: 'Kept for seven years',
    label: 'audited',
  });
}

async function probe(client: Client): Promise<void> {
  client.headers = HEADERS;
  await visit(client, {
    queries: [
      'shares/detail?name=payslips',
      'shares?name~=route',
      'shares?sort_key=size&sort_dir=desc',
      'shares?limit=3&offset=6',
      'security-services?type=kerberos',
    ],
    shares: ['posters', 'recipes', 'menus'],
    types: ['offsite', 'archive', 'scratch'],
    directories: ['airport', 'market', 'campus'],
    variant: 9,
    description: 'Read by every branch',
    label: 'public',
  });
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'OpenStack Manila',
    version: '15.1.0',
    api_style:
      'REST with each record wrapped in its kind, brief and detailed lists, and maps of labels edited at their own paths.',
  },
  port: 19505,
  start,
  seed,
  learn,
  probe,
};
