import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const HEADERS = { 'x-auth-token': 'admin', 'openstack-api-version': 'placement 1.39', accept: 'application/json' };
const PROVIDERS = '/resource_providers';
const TRAITS = ['CUSTOM_QUIET', 'CUSTOM_FAST', 'CUSTOM_SPARE'];

const configuration = (site: Site): string => `
[api]
auth_strategy = noauth2
[placement_database]
connection = sqlite:///${site.data}/placement.db
sync_on_startup = true
`;

async function start(site: Site): Promise<void> {
  writeFileSync(join(site.data, 'placement.conf'), configuration(site));
  const program = `
from wsgiref.simple_server import make_server
from placement.wsgi import init_application
make_server('127.0.0.1', ${site.port}, init_application()).serve_forever()`;
  site.serve('/usr/bin/python3', ['-c', program], { env: { OS_PLACEMENT_CONFIG_DIR: site.data } });
  await site.answers('/');
}

async function add(client: Client, name: string, cores: number, trait?: string): Promise<string> {
  const path = `${PROVIDERS}/${(await client.send<{ uuid: string }>('POST', PROVIDERS, { name })).uuid}`;
  const inventories = { VCPU: { total: cores }, DISK_GB: { total: cores * 50 } };
  await client.send('PUT', `${path}/inventories`, { resource_provider_generation: 0, inventories });
  await client.send('PUT', `${path}/traits`, { resource_provider_generation: 1, traits: [trait] });
  return path;
}

async function seed(client: Client): Promise<void> {
  client.headers = HEADERS;
  for (const trait of TRAITS) await client.send('PUT', `/traits/${trait}`);
  for (let index = 0; index < 10; index++)
    await add(client, `host-${10 + index}`, 4 + ((index * 7) % 29), TRAITS[index % 3]);
}

interface Choices {
  hosts: [renamed: string, removed: string];
  added: string;
  cores: number;
  trait: string;
  newTrait: string;
}

async function visit(client: Client, { hosts, added, cores, trait, newTrait }: Choices): Promise<void> {
  async function find(name: string): Promise<string> {
    const found = await client.send<{ resource_providers: { uuid: string }[] }>('GET', `${PROVIDERS}?name=${name}`);
    return `${PROVIDERS}/${found.resource_providers[0]?.uuid}`;
  }
  const [renamed, removed] = [await find(hosts[0]), await find(hosts[1])];
  await client.look(`${renamed}/inventories`, `${PROVIDERS}?required=${trait}`, `${PROVIDERS}?resources=VCPU:${cores}`);
  await client.send('PUT', `/traits/${newTrait}`);
  const made = await add(client, added, cores, newTrait);
  await client.attempt('POST', PROVIDERS, { name: hosts[1] });
  await client.send('PUT', renamed, { name: `${hosts[0]}-old` });
  await client.send('PUT', `${made}/inventories/VCPU`, { resource_provider_generation: 2, total: cores * 2 });
  await client.send('DELETE', removed);
  await client.look(made, `${made}/inventories`, `${made}/traits`, renamed, removed);
  await client.look(`${PROVIDERS}?required=${newTrait}`, '/traits?name=startswith:CUSTOM', PROVIDERS);
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'OpenStack Placement',
    version: '8.0.0',
    api_style:
      'Children replaced whole by PUT, a generation that each such write must name and raises, maps keyed by name, and filters on children.',
  },
  port: 18716,
  start,
  seed,
  async learn(client) {
    client.headers = HEADERS;
    await client.look(PROVIDERS, '/traits?name=startswith:CUSTOM');
    await visit(client, {
      hosts: ['host-11', 'host-13'],
      added: 'till-1',
      cores: 12,
      trait: 'CUSTOM_QUIET',
      newTrait: 'CUSTOM_SHOP',
    });
  },
  probe(client) {
    client.headers = HEADERS;
    return visit(client, {
      hosts: ['host-16', 'host-18'],
      added: 'van-2',
      cores: 20,
      trait: 'CUSTOM_SPARE',
      newTrait: 'CUSTOM_MOBILE',
    });
  },
};
