import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { GraphqlClient } from '../harness/graphql.ts';
import { mariadbSocket, runMariadb, startMariadb } from '../harness/mariadb.ts';
import type { Site } from '../harness/site.ts';

const SERVER = `
const { getMySQLExecutor, loadGraphQLSchemaFromMySQL } = require('@omnigraph/mysql');
loadGraphQLSchemaFromMySQL('transit', { endpoint: process.env.DATABASE }).then((schema) => {
  const execute = getMySQLExecutor({ subgraph: schema });
  const executeFn = ({ document, variableValues, operationName }) => execute({ document, variables: variableValues, operationName, context: {} });
  const plugins = [{ onExecute: ({ setExecuteFn }) => setExecuteFn(executeFn) }];
  const yoga = require('graphql-yoga').createYoga({ schema, plugins, graphiql: false });
  require('node:http').createServer(yoga).listen(process.env.PORT, '127.0.0.1');
});
`;

/** Clients choose the keys: as published, an insert answers with the wrong row when the database does. */
const ID = 'id int primary key';
const DATABASE = `
use transit;
create table if not exists depot (${ID}, name varchar(40) not null unique, bays int not null);
create table if not exists route (${ID}, code varchar(8) not null unique, name varchar(60) not null,
  mode enum('bus', 'tram', 'ferry') not null, minutes int not null, note varchar(80), depot_id int not null,
  foreign key (depot_id) references depot (id));
create table if not exists station (${ID}, name varchar(40) not null, zone int not null, shelter varchar(20) default 'none');
create table if not exists halt (${ID}, route_id int not null, station_id int not null, position int not null,
  foreign key (route_id) references route (id) on delete cascade, foreign key (station_id) references station (id) on delete cascade);`;

const DEPOTS = { Northgate: 24, Riverside: 9, Quay: 3, Eastfield: 16 };
const STATIONS = ['Market', 'University', 'Hospital', 'Airport', 'Pier', 'Stadium', 'Castle', 'Lighthouse', 'Mall'];
const ROUTES: [code: string, name: string, mode: string, minutes: number, depot: number, stations: number[]][] = [
  ['12', 'Campus shuttle', 'bus', 18, 1, [1, 2]],
  ['T1', 'City loop', 'tram', 35, 2, [1, 7, 3]],
  ['F1', 'Bay crossing', 'ferry', 25, 3, [5, 8]],
  ['40', 'Airport express', 'bus', 48, 4, [1, 4]],
  ['T2', 'Match day line', 'tram', 22, 2, [7, 6]],
  ['7', 'Ward link', 'bus', 14, 1, [2, 3]],
  ['N3', 'Night owl', 'bus', 61, 4, [9, 1, 2]],
  ['F2', 'Island hopper', 'ferry', 75, 3, [8, 5]],
  ['33', 'Shoppers special', 'bus', 29, 1, [9, 7]],
  ['T3', 'Harbour line', 'tram', 41, 2, []],
];

const FIELDS = {
  depot: 'id name bays',
  route: 'id code name mode minutes note depot_id',
  station: 'id name zone shelter',
  halt: 'id route_id station_id position',
};
type Table = keyof typeof FIELDS;
const DETAILS = {
  depot: 'route { id code name }',
  route: 'depot { id name } halt { id position station { id name } }',
  station: 'halt { id route { id code } }',
  halt: 'station { id name }',
};
const titled = (table: Table): string => table.replace(/^./, (first) => first.toUpperCase());

interface Listing {
  where?: object;
  orderBy?: object;
  limit?: number;
  offset?: number;
}

class Transit extends GraphqlClient {
  list(table: Table, variables: Listing = {}): Promise<unknown> {
    const head = `$where: ${table}_WhereInput, $orderBy: ${table}_OrderByInput, $limit: Int, $offset: Int`;
    const rows = `${table}(where: $where, orderBy: $orderBy, limit: $limit, offset: $offset) { ${FIELDS[table]} }`;
    return this.send(`query List${titled(table)}s(${head}) { ${rows} count_${table}(where: $where) }`, variables);
  }

  async show(table: Table, ...ids: number[]): Promise<void> {
    const rows = `${table}(where: { id: $id }) { ${FIELDS[table]} ${DETAILS[table]} }`;
    for (const id of ids) await this.send(`query Show${titled(table)}($id: String) { ${rows} }`, { id: String(id) });
  }

  insert(table: Table, row: object): Promise<unknown> {
    const call = `insert_${table}(${table}: $row) { ${FIELDS[table]} }`;
    return this.attempt(`mutation Add${titled(table)}($row: ${table}_InsertInput!) { ${call} }`, { row });
  }

  update(table: Table, id: number, changes: object): Promise<unknown> {
    const head = `Edit${titled(table)}($changes: ${table}_UpdateInput!, $where: ${table}_WhereInput)`;
    const call = `update_${table}(${table}: $changes, where: $where) { ${FIELDS[table]} }`;
    return this.send(`mutation ${head} { ${call} }`, { changes, where: { id: String(id) } });
  }

  remove(table: Table, where: object): Promise<unknown> {
    const head = `Remove${titled(table)}($where: ${table}_WhereInput)`;
    return this.attempt(`mutation ${head} { delete_${table}(where: $where) }`, { where });
  }
}

async function start(site: Site): Promise<void> {
  await startMariadb(site, 'transit');
  runMariadb(site, DATABASE);
  const env = { DATABASE: `mysql://root@localhost/transit?socketPath=${mariadbSocket(site)}`, PORT: String(site.port) };
  site.serve(process.execPath, ['--eval', SERVER], { cwd: site.installed, env });
  await site.answers('/graphql?query={__typename}');
}

async function seed(client: Client): Promise<void> {
  const api = new Transit(client);
  for (const [index, [name, bays]] of Object.entries(DEPOTS).entries())
    await api.insert('depot', { id: index + 1, name, bays });
  for (const [index, name] of STATIONS.entries())
    await api.insert('station', { id: index + 1, name, zone: 1 + (index % 3), shelter: index % 2 ? 'roof' : 'heated' });
  let halts = 0;
  for (const [index, [code, name, mode, minutes, depot, stations]] of ROUTES.entries()) {
    await api.insert('route', {
      id: index + 1,
      code,
      name,
      mode,
      minutes,
      depot_id: depot,
      note: index % 4 ? null : 'Weekdays only',
    });
    for (const [before, station] of stations.entries())
      await api.insert('halt', { id: ++halts, route_id: index + 1, station_id: station, position: before + 1 });
  }
}

async function learn(client: Client): Promise<void> {
  const api = new Transit(client);
  for (const table of ['depot', 'route', 'station', 'halt'] as const) await api.list(table);
  await api.list('route', { orderBy: { minutes: 'desc' }, limit: 4 });
  await api.list('route', { orderBy: { minutes: 'desc' }, limit: 4, offset: 4 });
  await api.list('route', { where: { mode: 'tram' }, orderBy: { name: 'asc' } });
  await api.list('route', { where: { depot_id: '1' } });
  await api.list('route', { where: { minutes: '>40' } });
  await api.list('route', { where: { name: '*line*' } });
  await api.list('station', { where: { zone: '2' }, orderBy: { name: 'desc' } });
  await api.list('station', { where: { zone: '1', shelter: 'heated' } });
  await api.list('halt', { where: { route_id: '2' }, orderBy: { position: 'asc' } });
  await api.show('route', 1, 7, 10, 44);
  await api.show('station', 1, 5);
  await api.show('depot', 2);

  await api.insert('depot', { id: 5, name: 'Westmoor', bays: 12 });
  await api.insert('station', { id: 10, name: 'Racecourse', zone: 3 });
  await api.insert('route', { id: 11, code: '51', name: 'Moor circular', mode: 'bus', minutes: 52, depot_id: 5 });
  await api.insert('halt', { id: 21, route_id: 11, station_id: 10, position: 1 });
  await api.insert('halt', { id: 22, route_id: 11, station_id: 1, position: 2 });
  await api.update('route', 4, { minutes: 44, note: 'Luggage racks' });
  await api.update('route', 9, { depot_id: 5 });
  await api.update('station', 5, { name: 'North pier' });
  await api.remove('halt', { route_id: '7', station_id: '1' });
  await api.remove('route', { id: '8' });
  await api.remove('route', { id: '8' });
  await api.insert('route', { id: 12, code: 'T1', name: 'Inner loop', mode: 'tram', minutes: 20, depot_id: 2 });
  await api.show('route', 11, 7, 8);
  await api.show('station', 5);
  await api.show('depot', 5);
  await api.list('route');
}

async function probe(client: Client): Promise<void> {
  const api = new Transit(client);
  await api.list('route', { orderBy: { name: 'asc' }, limit: 3 });
  await api.list('station', { orderBy: { name: 'asc' }, limit: 3, offset: 3 });
  await api.list('route', { where: { mode: 'bus' }, orderBy: { minutes: 'asc' } });
  await api.list('route', { where: { depot_id: '4', mode: 'bus' } });
  await api.list('route', { where: { minutes: '>27' }, orderBy: { code: 'desc' } });
  await api.list('route', { where: { name: '*ss*' } });
  await api.list('station', { where: { shelter: 'roof' } });
  await api.list('depot', { orderBy: { bays: 'desc' } });
  await api.list('halt', { where: { station_id: '7' } });
  await api.show('route', 2, 6, 90);
  await api.show('station', 2, 8);
  await api.show('depot', 1);

  await api.insert('station', { id: 10, name: 'Marina', zone: 2, shelter: 'roof' });
  await api.insert('station', { id: 11, name: 'Boatyard', zone: 2 });
  await api.insert('route', { id: 11, code: 'F3', name: 'Marina taxi', mode: 'ferry', minutes: 12, depot_id: 3 });
  await api.insert('halt', { id: 21, route_id: 11, station_id: 10, position: 1 });
  await api.insert('halt', { id: 22, route_id: 10, station_id: 5, position: 1 });
  await api.update('route', 6, { name: 'Clinic link', depot_id: 4 });
  await api.update('station', 7, { zone: 2, shelter: 'none' });
  await api.remove('halt', { route_id: '2', station_id: '3' });
  await api.remove('route', { id: '5' });
  await api.insert('route', { id: 12, code: '40', name: 'Airport stopper', mode: 'bus', minutes: 66, depot_id: 4 });
  await api.show('route', 11, 2, 5);
  await api.show('station', 7, 5);
  await api.show('depot', 4);
  await api.list('station', { where: { zone: '2' }, orderBy: { name: 'asc' } });
  await api.list('route', { where: { mode: 'ferry' } });
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: { application: 'GraphQL Mesh on MariaDB', version: '0.108.1', api_style: 'GraphQL, generated from tables.' },
  port: 19803,
  start,
  seed,
  learn,
  probe,
};
