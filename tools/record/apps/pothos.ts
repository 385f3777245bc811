import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { GraphqlClient } from '../harness/graphql.ts';
import { postgresUrl, runSql, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';

const TABLES = `
create table if not exists parks (id serial primary key, name text not null, county text not null);
create table if not exists features (id serial primary key, name text not null);
create table if not exists trails (id serial primary key, name text not null, grade text not null default 'easy', km float8 not null,
  open boolean not null default true, "parkId" int not null references parks);
create table if not exists marks ("trailId" int references trails on delete cascade, "featureId" int references features, primary key ("trailId", "featureId"));`;

/** Nodes, connections and the wrapping of mutations are the plugins'. They leave filters and writes to the application. */
const SERVER = `
const { and, defineRelations, eq } = require('drizzle-orm');
const { boolean, doublePrecision, getTableConfig, integer, pgTable, serial, text } = require('drizzle-orm/pg-core');
const named = () => ({ id: serial().primaryKey(), name: text() });
const tables = {
  parks: pgTable('parks', { ...named(), county: text() }),
  features: pgTable('features', named()),
  trails: pgTable('trails', { ...named(), grade: text(), km: doublePrecision(), open: boolean(), parkId: integer() }),
  marks: pgTable('marks', { trailId: integer(), featureId: integer() }),
};
const relations = defineRelations(tables, (r) => ({
  parks: { trails: r.many.trails() },
  features: { trails: r.many.trails() },
  trails: { park: r.one.parks({ from: r.trails.parkId, to: r.parks.id }),
    features: r.many.features({ from: r.trails.id.through(r.marks.trailId), to: r.features.id.through(r.marks.featureId) }) },
}));
const db = require('drizzle-orm/node-postgres').drizzle(process.env.DATABASE, { relations });
const builder = new (require('@pothos/core').default)({
  plugins: [require('@pothos/plugin-relay').default, require('@pothos/plugin-drizzle').default],
  drizzle: { client: db, getTableConfig, relations }, relay: { clientMutationId: 'optional' } });
builder.queryType({});
builder.mutationType({});
const node = (table, name, fields) => builder.drizzleNode(table, { name, id: { column: (row) => row.id },
  fields: (t) => ({ name: t.exposeString('name'), ...fields(t) }) });
const byId = { query: () => ({ orderBy: { id: 'asc' } }) };
const Park = node('parks', 'Park', (t) => ({ county: t.exposeString('county'), trails: t.relatedConnection('trails', { totalCount: true, ...byId }) }));
const Feature = node('features', 'Feature', (t) => ({ trails: t.relatedConnection('trails', byId) }));
const Trail = node('trails', 'Trail', (t) => ({ grade: t.exposeString('grade'), km: t.exposeFloat('km'), open: t.exposeBoolean('open'),
  park: t.relation('park'), features: t.relation('features', byId) }));
const key = (given) => (given ? Number(given.id) : undefined);
const defined = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
const Sort = builder.enumType('TrailSort', { values: ['id', 'name', 'km'] }), Direction = builder.enumType('Direction', { values: ['asc', 'desc'] });
builder.queryFields((t) => ({
  parks: t.drizzleConnection({ type: 'parks', resolve: (query) => db.query.parks.findMany(query({ orderBy: { id: 'asc' } })) }),
  features: t.drizzleConnection({ type: 'features', resolve: (query) => db.query.features.findMany(query({ orderBy: { id: 'asc' } })) }),
  trails: t.drizzleConnection({ type: 'trails',
    args: { search: t.arg.string(), grade: t.arg.string(), open: t.arg.boolean(), maxKm: t.arg.float(), parkId: t.arg.globalID(),
      sort: t.arg({ type: Sort, defaultValue: 'id' }), direction: t.arg({ type: Direction, defaultValue: 'asc' }) },
    resolve: (query, _, { search, grade, open, maxKm, parkId, sort, direction }) => db.query.trails.findMany(query({ orderBy: { [sort]: direction },
      where: defined({ grade, open, parkId: key(parkId), km: maxKm && { lte: maxKm }, name: search && { ilike: '%' + search + '%' } }) })) }),
}));
function mutation(name, table, inputFields, write) {
  const resolve = async (_, { input: { clientMutationId, ...input } }) => {
    const [row] = await write(input);
    if (!row) throw new (require('graphql').GraphQLError)('Not found');
    return { id: row.trailId ?? row.id };
  };
  const outputFields = (t) => table
    ? { [table.slice(0, -1)]: t.drizzleField({ type: table, resolve: (query, { id }) => db.query[table].findFirst(query({ where: { id } })) }) }
    : { deletedId: t.globalID({ resolve: ({ id }) => ({ type: Trail, id }) }) };
  builder.relayMutationField(name, { inputFields }, { resolve }, { outputFields });
}
const { parks, features, trails, marks } = tables, required = { required: true };
const details = (t, needed) => ({ name: t.string(needed), km: t.float(needed), parkId: t.globalID(needed), grade: t.string(), open: t.boolean() });
const pair = (t) => ({ trailId: t.globalID(required), featureId: t.globalID(required) });
mutation('createPark', 'parks', (t) => ({ name: t.string(required), county: t.string(required) }), (input) => db.insert(parks).values(input).returning());
mutation('createFeature', 'features', (t) => ({ name: t.string(required) }), (input) => db.insert(features).values(input).returning());
mutation('createTrail', 'trails', (t) => details(t, required), (input) => db.insert(trails).values({ ...input, parkId: key(input.parkId) }).returning());
mutation('updateTrail', 'trails', (t) => ({ id: t.globalID(required), ...details(t) }),
  ({ id, ...input }) => db.update(trails).set({ ...input, parkId: key(input.parkId) }).where(eq(trails.id, key(id))).returning());
mutation('deleteTrail', null, (t) => ({ id: t.globalID(required) }), ({ id }) => db.delete(trails).where(eq(trails.id, key(id))).returning());
mutation('addFeature', 'trails', pair, (input) => db.insert(marks).values({ trailId: key(input.trailId), featureId: key(input.featureId) }).returning());
mutation('removeFeature', 'trails', pair,
  (input) => db.delete(marks).where(and(eq(marks.trailId, key(input.trailId)), eq(marks.featureId, key(input.featureId)))).returning());
require('node:http').createServer(require('graphql-yoga').createYoga({ schema: builder.toSchema(), graphiql: false })).listen(process.env.PORT, '127.0.0.1');
`;

const PARKS = { 'High Fells': 'Cumbria', 'Salt Marsh': 'Norfolk', 'Kings Wood': 'Kent', 'Black Moor': 'Devon' };
const TRAILS: [name: string, grade: string, km: number, park: number, features: number[]][] = [
  ['Summit ridge', 'hard', 14.2, 1, [1]],
  ['Heron loop', 'easy', 3.5, 2, [3, 4]],
  ['Bluebell walk', 'easy', 2.1, 3, [4, 5]],
  ['Tor circuit', 'moderate', 9, 4, [1, 5]],
  ['Three falls', 'moderate', 7.4, 1, [2, 1]],
  ['Sea wall', 'easy', 11, 2, [3]],
  ['Charcoal loop', 'moderate', 6.3, 3, []],
  ['Miners ridge', 'hard', 18.6, 4, [5, 2]],
  ['Tarn walk', 'easy', 4.8, 1, [4]],
  ['Creek crossing', 'hard', 8.2, 2, [3, 2]],
  ['Deer park circuit', 'easy', 5.5, 3, [4, 1]],
  ['Long traverse', 'hard', 26, 1, [1, 2, 5]],
];

const FIELDS = {
  Park: 'id name county',
  Feature: 'id name',
  Trail: 'id name grade km open park { id name } features { id name }',
};
type Model = keyof typeof FIELDS;
const DETAILS = {
  Park: 'trails { totalCount edges { node { id name km } } }',
  Feature: 'trails { edges { node { id name } } }',
  Trail: '',
};
const connection = (model: Model): string =>
  `edges { cursor node { ${FIELDS[model]} } } pageInfo { hasNextPage hasPreviousPage endCursor }`;
const LIST_TRAILS = `
query Trails($first: Int, $after: String, $search: String, $grade: String, $open: Boolean, $maxKm: Float, $parkId: ID, $sort: TrailSort, $direction: Direction) {
  trails(first: $first, after: $after, search: $search, grade: $grade, open: $open, maxKm: $maxKm, parkId: $parkId, sort: $sort, direction: $direction) { ${connection('Trail')} }
}`;
const idOf = (model: Model, key: number): string => btoa(`${model}:${key}`);

class Guide extends GraphqlClient {
  list(model: 'Park' | 'Feature', first = 10): Promise<unknown> {
    const rows = `${model.toLowerCase()}s(first: $first) { ${connection(model)} }`;
    return this.send(`query ${model}s($first: Int) { ${rows} }`, { first });
  }

  /** Follows the cursors for as many pages as asked. */
  async trails(variables: object = {}, pages = 1): Promise<void> {
    let after: string | undefined;
    for (let page = 0; page < pages; page++) {
      const given = { first: 10, ...variables, after };
      const { trails } = await this.send<{ trails: { pageInfo: { endCursor: string } } }>(LIST_TRAILS, given);
      after = trails.pageInfo.endCursor;
    }
  }

  async show(model: Model, ...keys: number[]): Promise<void> {
    const query = `query ${model}($id: ID!) { node(id: $id) { __typename ... on ${model} { ${FIELDS[model]} ${DETAILS[model]} } } }`;
    for (const key of keys) await this.attempt(query, { id: idOf(model, key) });
  }

  create(model: Model, input: object): Promise<unknown> {
    return this.#mutate(`create${model}`, input, `${model.toLowerCase()} { ${FIELDS[model]} }`);
  }

  update(key: number, changes: object): Promise<unknown> {
    return this.#mutate('updateTrail', { id: idOf('Trail', key), ...changes });
  }

  remove(key: number): Promise<unknown> {
    return this.#mutate('deleteTrail', { id: idOf('Trail', key) }, 'deletedId');
  }

  mark(verb: 'add' | 'remove', trail: number, feature: number): Promise<unknown> {
    return this.#mutate(`${verb}Feature`, { trailId: idOf('Trail', trail), featureId: idOf('Feature', feature) });
  }

  #mutate(field: string, input: object, selection = `trail { ${FIELDS.Trail} }`): Promise<unknown> {
    const name = field.replace(/^./, (first) => first.toUpperCase());
    return this.attempt(`mutation ${name}($input: ${name}Input!) { ${field}(input: $input) { ${selection} } }`, {
      input,
    });
  }
}

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  runSql(site, TABLES);
  const env = { DATABASE: postgresUrl(site), PORT: String(site.port), NODE_ENV: 'production' };
  site.serve(process.execPath, ['--eval', SERVER], { cwd: site.installed, env });
  await site.answers('/graphql?query={__typename}');
}

async function seed(client: Client): Promise<void> {
  const api = new Guide(client);
  for (const [name, county] of Object.entries(PARKS)) await api.create('Park', { name, county });
  for (const name of ['viewpoint', 'waterfall', 'bird hide', 'picnic area', 'ruins'])
    await api.create('Feature', { name });
  for (const [index, [name, grade, km, park, features]] of TRAILS.entries()) {
    await api.create('Trail', { name, grade, km, open: index % 5 !== 4, parkId: idOf('Park', park) });
    for (const feature of features) await api.mark('add', index + 1, feature);
  }
}

async function learn(client: Client): Promise<void> {
  const api = new Guide(client);
  await api.list('Park');
  await api.list('Feature');
  await api.trails({ first: 5 }, 3);
  await api.trails({ first: 4, sort: 'km', direction: 'desc' }, 2);
  await api.trails({ grade: 'easy', sort: 'name' });
  await api.trails({ search: 'loop' });
  await api.trails({ open: false });
  await api.trails({ maxKm: 5 });
  await api.trails({ parkId: idOf('Park', 1), open: true });
  await api.show('Trail', 1, 7, 50);
  await api.show('Park', 2);
  await api.show('Feature', 2);

  await api.create('Park', { name: 'White Cliffs', county: 'Sussex' });
  await api.create('Feature', { name: 'beach' });
  await api.create('Trail', { name: 'Cliff top', km: 12.5, grade: 'moderate', parkId: idOf('Park', 5) });
  await api.create('Trail', { name: 'Pond stroll', km: 1.2, parkId: idOf('Park', 3) });
  await api.mark('add', 13, 6);
  await api.mark('add', 7, 5);
  await api.mark('remove', 12, 2);
  await api.update(5, { open: true, km: 7.9 });
  await api.update(6, { parkId: idOf('Park', 5) });
  for (const key of [10, 10]) await api.remove(key);
  await api.show('Trail', 13, 10);
  await api.show('Park', 5, 2);
  await api.show('Feature', 2);
  await api.trails({}, 2);
  await api.list('Park');
}

async function probe(client: Client): Promise<void> {
  const api = new Guide(client);
  await api.list('Feature', 3);
  await api.trails({ first: 3, sort: 'name' }, 3);
  await api.trails({ grade: 'hard', sort: 'km' });
  await api.trails({ search: 'circuit', sort: 'name', direction: 'desc' });
  await api.trails({ maxKm: 9, open: true, first: 4 }, 2);
  await api.trails({ parkId: idOf('Park', 3) });
  await api.show('Trail', 8, 11, 72);
  await api.show('Park', 4);
  await api.show('Feature', 4);

  await api.create('Feature', { name: 'cave' });
  await api.create('Park', { name: 'Lime Gorge', county: 'Somerset' });
  await api.create('Trail', { name: 'Gorge walk', km: 6.7, open: false, parkId: idOf('Park', 5) });
  await api.mark('add', 13, 6);
  await api.mark('add', 9, 1);
  await api.mark('remove', 4, 1);
  await api.update(1, { name: 'North ridge', open: false });
  await api.update(7, { grade: 'easy', parkId: idOf('Park', 4) });
  await api.remove(3);
  await api.remove(66);
  await api.show('Trail', 3, 4);
  await api.show('Park', 3, 5);
  await api.show('Feature', 1);
  await api.trails({ search: 'walk' });
  await api.trails({ open: false, sort: 'km' });
  await api.list('Feature');
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Pothos with Drizzle and Relay',
    version: '0.20.0',
    api_style: 'GraphQL, over Drizzle tables.',
  },
  port: 19806,
  start,
  seed,
  learn,
  probe,
};
