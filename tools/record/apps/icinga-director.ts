import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { mariadbSocket, runMariadb, startMariadb } from '../harness/mariadb.ts';
import type { Site } from '../harness/site.ts';

const MODULES = ['director', 'incubator', 'reactbundle'];

/** It refuses writes until it knows of a monitoring server. None runs, and nothing is deployed. */
const MONITOR = `
  insert into icinga_zone (id, uuid, object_name, object_type) values (1, unhex(md5('zone')), 'master', 'external_object');
  insert into icinga_apiuser (id, uuid, object_name, object_type, password)
    values (1, unhex(md5('account')), 'director', 'external_object', 'recording-password');
  insert into icinga_endpoint (uuid, object_name, object_type, host, zone_id, apiuser_id)
    values (unhex(md5('endpoint')), 'monitor', 'external_object', '127.0.0.1', 1, 1);`;

/** The router stands in for a web server that has logged the user in. */
const filesOf = (site: Site, shared: string): Record<string, string> => ({
  'config.ini': `[global]\nconfig_backend = none\nmodule_path = "${shared}/icingaweb2/modules"\n[logging]\nlog = php`,
  'authentication.ini': '[server]\nbackend = external',
  // The monitoring module's permissions fail where that module is absent.
  'roles.ini': '[administrators]\nusers = admin\npermissions = "*"\nrefusals = "director/monitoring/*"',
  'resources.ini': `[director]\ntype = db\ndb = mysql\nhost = localhost\ndbname = director\nusername = root\ncharset = utf8`,
  'modules/director/config.ini': '[db]\nresource = director',
  'index.php': `<?php
    $_SERVER['REMOTE_USER'] = 'admin';
    $_SERVER['SCRIPT_NAME'] = $_SERVER['PHP_SELF'] = '/index.php';
    error_reporting(E_ALL & ~E_DEPRECATED);
    require '${shared}/php/Icinga/Application/Web.php';
    Icinga\\Application\\Web::start('${shared}/icingaweb2', '${site.data}/settings')->dispatch();`,
});

async function start(site: Site): Promise<void> {
  await startMariadb(site, 'director');
  const shared = join(site.installed, 'usr/share');
  const settings = join(site.data, 'settings');
  if (!existsSync(settings)) {
    mkdirSync(join(settings, 'enabledModules'), { recursive: true });
    for (const name of MODULES)
      symlinkSync(join(shared, 'icingaweb2/modules', name), join(settings, 'enabledModules', name));
    runMariadb(
      site,
      `use director;\n${readFileSync(join(shared, 'icingaweb2/modules/director/schema/mysql.sql'))}${MONITOR}`,
    );
  }
  for (const [name, text] of Object.entries(filesOf(site, shared))) {
    mkdirSync(dirname(join(settings, name)), { recursive: true });
    writeFileSync(join(settings, name), text);
  }
  const env = { ICINGAWEB_LIBDIR: join(shared, 'icinga-php'), ICINGAWEB_STORAGEDIR: site.data };
  const flags = [`-dpdo_mysql.default_socket=${mariadbSocket(site)}`, `-dsession.save_path=${site.data}`];
  site.serve('php', [...flags, '-S', `127.0.0.1:${site.port}`, join(settings, 'index.php')], { env });
  await site.waitUntil(() => fetch(site.origin));
}

const HOST_GROUPS = ['tills', 'ovens', 'printers', 'cameras', 'phones'];
const PLACES = ['leeds', 'porto', 'basel'];
const HOSTS = 'till-1,oven-1,printer-1,till-2,oven-2,printer-2,till-3,oven-3,printer-3'.split(',');
const USERS = ['baker', 'cashier', 'driver', 'buyer', 'packer'];

const pathOf = (kind: string, name: string): string => `/director/${kind}?name=${name}`;
const servicePath = (host: string, name: string): string => `${pathOf('service', name)}&host=${host}`;

function signIn(client: Client): void {
  client.headers = { accept: 'application/json' };
}

const add = (client: Client, kind: string, name: string, values: object): Promise<unknown> =>
  client.send('POST', `/director/${kind}`, { object_name: name, object_type: 'object', ...values });

function addHost(client: Client, name: string, index: number, group: string): Promise<unknown> {
  const vars = { place: PLACES[index % 3], floor: index % 2 };
  return add(client, 'host', name, { imports: ['device'], address: `192.0.2.${index + 10}`, groups: [group], vars });
}

const addService = (client: Client, host: string, name: string): Promise<unknown> =>
  add(client, 'service', name, { host, imports: ['routine'], notes: `Checks ${name} on ${host}` });

const addUser = (client: Client, name: string): Promise<unknown> =>
  add(client, 'user', name, { display_name: `Head ${name}`, email: `${name}@example.com` });

const addGroup = (client: Client, name: string): Promise<unknown> =>
  add(client, 'hostgroup', name, { display_name: `All ${name}` });

async function seed(client: Client): Promise<void> {
  signIn(client);
  await add(client, 'command', 'alive', { methods_execute: 'PluginCheck', command: 'check_dummy' });
  const template = { object_type: 'template', check_command: 'alive' };
  await add(client, 'host', 'device', { ...template, max_check_attempts: 3 });
  await add(client, 'service', 'routine', { ...template, check_interval: '300' });
  for (const name of HOST_GROUPS) await addGroup(client, name);
  for (const [index, name] of HOSTS.entries()) {
    await addHost(client, name, index, HOST_GROUPS[index % 3] ?? '');
    if (index < 6) for (const service of ['power', 'disk']) await addService(client, name, service);
  }
  for (const name of USERS) await addUser(client, name);
}

type Names = [added: string, edited: string, removed: string];

interface Choices {
  groups: Names;
  hosts: Names;
  index: number;
  word: string;
  services: Names;
  users: Names;
}

const TO_LEARN: Choices = {
  groups: ['scales', 'tills', 'cameras'],
  hosts: ['scale-1', 'till-2', 'oven-3'],
  index: 20,
  word: 'till',
  services: ['battery', 'power', 'disk'],
  users: ['taster', 'baker', 'driver'],
};
const TO_PROBE: Choices = {
  groups: ['fridges', 'ovens', 'phones'],
  hosts: ['fridge-1', 'oven-1', 'printer-3'],
  index: 31,
  word: 'oven',
  services: ['heat', 'disk', 'power'],
  users: ['cleaner', 'buyer', 'cashier'],
};

async function keepGroups(client: Client, { groups: [added, edited, removed] }: Choices): Promise<void> {
  await client.look(pathOf('hostgroup', edited));
  await addGroup(client, added);
  await client.send('POST', pathOf('hostgroup', edited), { display_name: `Shop ${edited}` });
  await client.send('DELETE', pathOf('hostgroup', removed));
  await client.look('/director/hostgroups', pathOf('hostgroup', added), pathOf('hostgroup', removed));
}

async function keepHosts(client: Client, { hosts, groups: [group], index, word }: Choices): Promise<void> {
  const [added, edited, removed] = hosts;
  await client.look(`/director/hosts?q=${word}`, pathOf('host', edited));
  await addHost(client, added, index, group);
  await client.send('POST', pathOf('host', edited), { address: `192.0.2.${index + 100}`, notes: `Beside ${added}` });
  await client.send('DELETE', pathOf('host', removed));
  await client.look(
    ...hosts.map((name) => pathOf('host', name)),
    `${pathOf('host', added)}&resolved`,
    '/director/hosts',
  );
}

async function keepServices(client: Client, { services, hosts: [newHost, host] }: Choices): Promise<void> {
  const [added, edited, removed] = services;
  await client.look(servicePath(host, edited));
  await addService(client, newHost, added);
  await client.send('POST', servicePath(host, edited), { display_name: `Daily ${edited}` });
  await client.send('DELETE', servicePath(host, removed));
  await client.look(servicePath(newHost, added), servicePath(host, edited), servicePath(host, removed));
}

async function keepUsers(client: Client, { users: [added, edited, removed] }: Choices): Promise<void> {
  await client.look(pathOf('user', edited));
  await addUser(client, added);
  await client.send('POST', pathOf('user', edited), { email: `head.${edited}@example.com` });
  await client.send('DELETE', pathOf('user', removed));
  await client.look('/director/users', `/director/users?q=${added}`, pathOf('user', edited));
}

async function visit(client: Client, choices: Choices): Promise<void> {
  signIn(client);
  for (const step of [keepGroups, keepHosts, keepServices, keepUsers]) await step(client, choices);
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Icinga Director',
    version: '1.10.2',
    api_style: 'REST with names in the query as keys, POST for edits, and templates that rows inherit from.',
  },
  port: 19941,
  start,
  seed,
  async learn(client) {
    signIn(client);
    await client.look('/director/hostgroups', '/director/hosts', '/director/hosts/templates', '/director/users');
    await visit(client, TO_LEARN);
  },
  probe: (client) => visit(client, TO_PROBE),
};
