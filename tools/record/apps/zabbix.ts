import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresPort, runSql, startPostgres } from '../harness/postgres.ts';

/** Debian's build reads no other path. */
const CONFIGURATION = '/etc/zabbix/zabbix.conf.php';
const SETTINGS = `<?php
$DB = ['TYPE' => 'POSTGRESQL', 'SERVER' => '127.0.0.1', 'PORT' => getenv('PGPORT'), 'DATABASE' => 'postgres',
  'USER' => 'postgres', 'PASSWORD' => '', 'DOUBLE_IEEE754' => true];
`;

const HOST_FIELDS = ['hostid', 'host', 'name', 'status', 'description'];
const GROUPS = ['Bakery tills', 'Bakery ovens', 'Warehouse', 'Office'];
const HOSTS = (
  'till-north till-south till-market oven-deck oven-rack oven-proofer ' +
  'cold-store dock-scanner flour-silo office-nas office-printer office-router'
).split(' ');

type Call = <Result>(method: string, params: object) => Promise<Result | undefined>;

async function logIn(client: Client): Promise<Call> {
  let id = 0;
  const post = async <Result>(method: string, params: object, auth?: string): Promise<Result> =>
    (
      await client.send<{ result: Result }>('POST', '/api_jsonrpc.php', {
        jsonrpc: '2.0',
        method,
        params,
        id: ++id,
        auth,
      })
    ).result;
  const auth = await post<string>('user.login', { username: 'Admin', password: 'zabbix' });
  return (method, params) => post(method, params, auth);
}

/** The calls of a provisioning script. */
class Provisioner {
  constructor(readonly call: Call) {}

  async create(type: string, params: object): Promise<string> {
    const receipt = await this.call<Record<string, string[]>>(`${type}.create`, params);
    return Object.values(receipt ?? {})[0]?.[0] ?? '';
  }

  async idOf(type: 'host' | 'hostgroup', name: string): Promise<string> {
    const [key, field] = type === 'host' ? ['hostid', 'host'] : ['groupid', 'name'];
    const found = await this.call<Record<string, string>[]>(`${type}.get`, {
      output: [key, field],
      filter: { [field]: [name] },
    });
    return found?.[0]?.[key] ?? '';
  }

  addHost(host: string, groupid: string, description: string): Promise<string> {
    return this.create('host', { host, name: host.replace('-', ' '), description, groups: [{ groupid }] });
  }

  hosts(params: object = {}): Promise<unknown> {
    return this.call('host.get', { output: HOST_FIELDS, sortfield: 'hostid', ...params });
  }

  groups(params: object = {}): Promise<unknown> {
    return this.call('hostgroup.get', { output: 'extend', sortfield: 'name', ...params });
  }

  macros(params: object = {}): Promise<unknown> {
    return this.call('usermacro.get', { output: 'extend', sortfield: 'macro', ...params });
  }
}

async function learn(client: Client): Promise<void> {
  const api = new Provisioner(await logIn(client));
  await api.groups();
  await api.hosts();
  await api.macros();
  await api.hosts({ selectGroups: ['groupid', 'name'] });
  const [tills, ovens] = [await api.idOf('hostgroup', 'Bakery tills'), await api.idOf('hostgroup', 'Bakery ovens')];
  const [deck, silo] = [await api.idOf('host', 'oven-deck'), await api.idOf('host', 'flour-silo')];
  for (const groupids of [[tills], [ovens]]) await api.hosts({ groupids });
  for (const hostids of [[deck], [silo]]) await api.hosts({ hostids, selectGroups: ['groupid', 'name'] });
  for (const hostids of [[deck], [silo]]) await api.macros({ hostids });
  for (const status of ['0', '1']) await api.hosts({ filter: { status } });
  for (const name of ['till', 'OFFICE']) await api.hosts({ search: { name } });
  for (const name of ['Bakery', 'ware']) await api.groups({ search: { name } });
  await api.hosts({ sortfield: 'name', sortorder: 'DESC', limit: 5 });
  await api.hosts({ sortfield: 'name', sortorder: 'ASC', limit: 3 });
  await api.call('host.get', { countOutput: true });
  await api.call('host.get', { countOutput: true, groupids: [ovens] });

  const vans = await api.create('hostgroup', { name: 'Delivery vans' });
  await api.groups();
  const spare = await api.create('hostgroup', { name: 'Spare parts' });
  await api.groups({ groupids: [spare] });
  await api.create('hostgroup', { name: 'Office' });
  const blue = await api.addHost('van-blue', vans, 'Morning round');
  await api.hosts({ hostids: [blue], selectGroups: ['groupid', 'name'] });
  const kiosk = await api.addHost('till-kiosk', tills, 'Station kiosk');
  await api.hosts({ groupids: [tills] });
  await api.call('host.update', { hostid: kiosk, status: '1' });
  await api.hosts({ hostids: [kiosk] });
  await api.call('host.update', { hostid: silo, name: 'Big flour silo', description: 'Refilled on Mondays' });
  await api.hosts();
  const route = await api.create('usermacro', {
    hostid: blue,
    macro: '{$ROUTE}',
    value: 'north',
    description: 'Round',
  });
  await api.macros({ hostids: [blue] });
  const heat = await api.create('usermacro', { hostid: deck, macro: '{$MAX_HEAT}', value: '280', description: '' });
  await api.call('usermacro.update', { hostmacroid: heat, value: '300' });
  await api.macros({ hostids: [deck] });
  await api.call('usermacro.delete', [route]);
  await api.macros();
  await api.call('hostgroup.update', { groupid: vans, name: 'Vans' });
  await api.call('hostgroup.delete', [spare]);
  await api.groups();
  await api.call('host.delete', [deck]);
  await api.call('host.delete', ['99999']);
  await api.hosts();
  await api.macros();
  await api.call('host.get', { countOutput: true });
}

async function probe(client: Client): Promise<void> {
  const api = new Provisioner(await logIn(client));
  const [warehouse, office] = [await api.idOf('hostgroup', 'Warehouse'), await api.idOf('hostgroup', 'Office')];
  const [store, printer] = [await api.idOf('host', 'cold-store'), await api.idOf('host', 'office-printer')];
  await api.hosts({ groupids: [warehouse] });
  await api.hosts({ hostids: [store], selectGroups: ['groupid', 'name'] });
  await api.macros({ hostids: [printer] });
  await api.hosts({ search: { name: 'oven' }, sortfield: 'name', sortorder: 'DESC', limit: 2 });
  await api.call('host.get', { countOutput: true, groupids: [office] });
  const cafe = await api.create('hostgroup', { name: 'Café & terrace' });
  await api.groups({ search: { name: 'terrace' } });
  const grinder = await api.addHost('cafe-grinder', cafe, 'Röstung 浅煎り');
  await api.addHost('cafe-fridge', cafe, '');
  await api.hosts({ groupids: [cafe] });
  await api.idOf('host', 'cafe-fridge');
  await api.call('host.update', { hostid: store, status: '1', description: 'Defrosting' });
  await api.hosts({ filter: { status: '1' } });
  const grind = await api.create('usermacro', {
    hostid: grinder,
    macro: '{$GRIND}',
    value: 'fine',
    description: 'Espresso',
  });
  await api.create('usermacro', { hostid: store, macro: '{$MIN_COLD}', value: '-4', description: '' });
  await api.call('usermacro.update', { hostmacroid: grind, value: 'coarse' });
  await api.macros({ hostids: [grinder] });
  await api.macros({ hostids: [store] });
  await api.call('hostgroup.update', { groupid: cafe, name: 'Café' });
  await api.hosts({ hostids: [grinder], selectGroups: ['groupid', 'name'] });
  await api.call('host.delete', [printer]);
  await api.hosts({ groupids: [office] });
  await api.call('host.delete', [printer]);
  await api.call('usermacro.delete', [grind]);
  await api.create('hostgroup', { name: 'Warehouse' });
  await api.call('host.get', { countOutput: true });
  await api.hosts({ sortfield: 'name', sortorder: 'ASC', limit: 6 });
  await api.groups();
  await api.macros();
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Zabbix',
    version: '6.0.14',
    api_style:
      'JSON-RPC 2.0 on one path: the method and a token in the body, numbers as strings, receipts that list ids, and errors on status 200.',
  },
  port: 18401,
  async start(site) {
    if (!existsSync(CONFIGURATION)) writeFileSync(CONFIGURATION, SETTINGS);
    await startPostgres(site);
    const env = { PGPORT: String(postgresPort(site)) };
    site.serve('php', ['-S', `127.0.0.1:${site.port}`, '-t', '/usr/share/zabbix'], { env });
    await site.answers('/robots.txt');
  },
  async seed(client, site) {
    for (const part of ['schema', 'images', 'data']) {
      runSql(site, gunzipSync(readFileSync(`/usr/share/zabbix-server-pgsql/${part}.sql.gz`)));
    }
    // The bundled templates bring thousands of macros that no host here uses.
    runSql(site, 'DELETE FROM hostmacro');
    const api = new Provisioner(await logIn(client));
    for (const [index, name] of GROUPS.entries()) {
      const groupid = await api.create('hostgroup', { name });
      for (const [at, host] of HOSTS.slice(index * 3, index * 3 + 3).entries()) {
        const hostid = await api.addHost(host, groupid, `${name}, unit ${at + 1}`);
        const macro = `{$${host.toUpperCase().replace('-', '_')}_POLL}`;
        await api.create('usermacro', { hostid, macro, value: `${30 * (at + 1)}s`, description: 'Polling interval' });
        if (at === 2 && index % 2 === 0) await api.call('host.update', { hostid, status: '1' });
      }
    }
  },
  learn,
  probe,
};
