import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const NAMES = ['debian', 'ubuntu', 'fedora', 'alpine'];
const FORMATS = ['qcow2', 'raw', 'iso'];

const PIPELINE = `
[pipeline:glance-api]
pipeline = versionnegotiation context rootapp
[composite:rootapp]
paste.composite_factory = glance.api:root_app_factory
/v2: apiv2app
[app:apiv2app]
paste.app_factory = glance.api.v2.router:API.factory
[filter:versionnegotiation]
paste.filter_factory = glance.api.middleware.version_negotiation:VersionNegotiationFilter.factory
[filter:context]
paste.filter_factory = glance.api.middleware.context:UnauthenticatedContextMiddleware.factory
`;

const configuration = (site: Site): string => `
[DEFAULT]
bind_host = 127.0.0.1
bind_port = ${site.port}
workers = 0
[database]
connection = sqlite:///${site.data}/glance.db
[glance_store]
stores = file
filesystem_store_datadir = ${site.data}/images
[paste_deploy]
config_file = ${site.data}/paste.ini
`;

async function start(site: Site): Promise<void> {
  const file = join(site.data, 'glance.conf');
  writeFileSync(file, configuration(site));
  writeFileSync(join(site.data, 'paste.ini'), PIPELINE);
  const command = (name: string): string[] => [
    '-c',
    `from glance.cmd.${name} import main; main()`,
    '--config-file',
    file,
  ];
  if (!existsSync(join(site.data, 'glance.db')))
    execFileSync('/usr/bin/python3', [...command('manage'), 'db_sync'], { stdio: 'pipe' });
  site.serve('/usr/bin/python3', command('api'));
  await site.answers('/v2/images');
}

async function add(client: Client, image: object): Promise<string> {
  return (await client.send<{ self: string }>('POST', '/v2/images', { container_format: 'bare', ...image })).self;
}

async function seed(client: Client): Promise<void> {
  for (let index = 0; index < 14; index++) {
    const os_distro = NAMES[index % NAMES.length];
    const sizes = { min_ram: 256 * (1 + ((index * 5) % 14)), min_disk: 1 + (index % 5) };
    const tags = [index % 2 ? 'stable' : 'testing'];
    await add(client, {
      name: `${os_distro}-${10 + index}`,
      os_distro,
      disk_format: FORMATS[index % 3],
      tags,
      protected: index % 6 === 0,
      ...sizes,
    });
    // Images are listed by when they were made, which is kept in whole seconds.
    await sleep(1000);
  }
}

interface Choices {
  filters: string[];
  limit: number;
  names: [edited: string, removed: string, guarded: string];
  added: [string, string];
  tag: string;
}

async function visit(client: Client, { filters, limit, names, added, tag }: Choices): Promise<void> {
  async function find(name: string): Promise<string> {
    return (await client.send<{ images: { self: string }[] }>('GET', `/v2/images?name=${name}`)).images[0]?.self ?? '';
  }
  await client.look(...filters.map((filter) => `/v2/images?${filter}`));
  await client.look((await client.send<{ next: string }>('GET', `/v2/images?limit=${limit}`)).next);
  const [edited, removed, guarded] = [await find(names[0]), await find(names[1]), await find(names[2])];
  const first = await add(client, { name: added[0], disk_format: 'raw', min_ram: limit * 100, tags: [tag] });
  await sleep(1000);
  await add(client, { name: added[1], disk_format: 'qcow2', os_distro: 'debian' });
  await client.attempt('POST', '/v2/images', { name: added[0], disk_format: tag });
  client.headers = { 'content-type': 'application/openstack-images-v2.1-json-patch' };
  await client.send('PATCH', edited, [
    { op: 'replace', path: '/name', value: `${names[0]}-old` },
    { op: 'replace', path: '/min_disk', value: limit + 10 },
  ]);
  await client.send('PATCH', first, [{ op: 'add', path: '/team', value: tag }]);
  client.headers = {};
  await client.send('PUT', `${edited}/tags/${tag}`);
  await client.send('DELETE', `${first}/tags/${tag}`);
  await client.send('DELETE', removed);
  await client.attempt('DELETE', guarded);
  await client.look(edited, first, removed, `/v2/images?tag=${tag}`, '/v2/images');
}

async function learn(client: Client): Promise<void> {
  await client.look('/v2/images');
  await visit(client, {
    filters: [
      'disk_format=iso',
      'os_distro=debian',
      'tag=stable',
      'sort=name:asc',
      'sort=disk_format:desc,name:asc&limit=4',
      'name=in:debian-10,alpine-13',
    ],
    limit: 5,
    names: ['ubuntu-11', 'fedora-12', 'debian-10'],
    added: ['till-1', 'kiosk-1'],
    tag: 'shop',
  });
}

const probe = (client: Client): Promise<void> =>
  visit(client, {
    filters: [
      'disk_format=raw',
      'os_distro=alpine&sort=name:desc',
      'tag=testing&disk_format=qcow2',
      'sort=disk_format:asc,name:desc&limit=6',
      'name=in:ubuntu-15,fedora-20',
    ],
    limit: 4,
    names: ['alpine-17', 'debian-18', 'fedora-16'],
    added: ['oven-panel', 'van-tablet'],
    tag: 'kitchen',
  });

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'OpenStack Glance',
    version: '25.1.0',
    api_style:
      'Flat records with free properties, JSON Patch, tags set by PUT, markers with a link to the next page, and errors that are not JSON.',
  },
  port: 18612,
  start,
  seed,
  learn,
  probe,
};
