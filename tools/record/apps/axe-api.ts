import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, runSql, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';

const STAMPS = 'created_at timestamptz, updated_at timestamptz';
const TABLES = `
create table if not exists keepers (id serial primary key, name text not null, shift text not null default 'day', ${STAMPS});
create table if not exists enclosures (id serial primary key, name text not null, climate text not null, area int, ${STAMPS});
create table if not exists animals (id serial primary key, name text not null, species text not null, weight int not null,
  on_show boolean not null default true, enclosure_id int references enclosures on delete set null, deleted_at timestamptz, ${STAMPS});
create table if not exists duties (id serial primary key, keeper_id int not null references keepers on delete cascade,
  enclosure_id int not null references enclosures on delete cascade, task text not null default 'feeding', ${STAMPS});`;

const model = (name: string, fillable: string[], rules: object, more = ''): [string, string] => [
  `v1/Models/${name}.js`,
  `module.exports = class ${name} extends require('axe-api').Model {
    get fillable() { return ${JSON.stringify(fillable)}; }
    get validations() { return ${JSON.stringify(rules)}; }
    ${more}
  };`,
];

const FILES: [path: string, text: string][] = [
  [
    'config.js',
    `module.exports = { port: Number(process.env.PORT), hostname: '127.0.0.1', docs: false, pino: { level: 'error' },
      database: { client: 'pg', connection: process.env.DATABASE, searchPath: ['public'] } };`,
  ],
  [
    'v1/config.js',
    `const { allow, QueryFeature } = require('axe-api');
    module.exports = { query: { limits: [allow(QueryFeature.All)], defaults: { perPage: 10, minPerPage: 1, maxPerPage: 100 } } };`,
  ],
  model('Keeper', ['name', 'shift'], { name: 'required|max:40', shift: 'in:day,night' }),
  model(
    'Enclosure',
    ['name', 'climate', 'area'],
    { name: 'required', climate: 'required', area: 'integer|min:1' },
    `duties() { return this.hasMany('Duty', 'id', 'enclosure_id'); }`,
  ),
  model(
    'Duty',
    ['keeper_id', 'task'],
    { keeper_id: 'required|integer' },
    `keeper() { return this.belongsTo('Keeper', 'keeper_id', 'id'); }`,
  ),
  model(
    'Animal',
    ['name', 'species', 'weight', 'on_show', 'enclosure_id'],
    { name: 'required', species: 'required', weight: 'required|integer|min:1' },
    `get deletedAtColumn() { return 'deleted_at'; }
    enclosure() { return this.belongsTo('Enclosure', 'enclosure_id', 'id'); }`,
  ),
];

const [KEEPERS, ENCLOSURES, ANIMALS] = ['/api/v1/keepers', '/api/v1/enclosures', '/api/v1/animals'];
const duties = (enclosure: number): string => `${ENCLOSURES}/${enclosure}/duties`;
const where = (conditions: object): string => `q=${encodeURIComponent(JSON.stringify(conditions))}`;

const SHIFTS = { 'Head keeper': 'day', Vet: 'day', Watch: 'night', Trainee: 'day', Aquarist: 'night' };
const GROUNDS: [name: string, climate: string, area: number, keepers: number[]][] = [
  ['Savannah', 'dry', 9000, [1, 2, 4]],
  ['Rainforest', 'humid', 2400, [2, 3]],
  ['Ice shelf', 'cold', 800, [5, 3]],
  ['Reptile house', 'humid', 350, [4]],
  ['Dunes', 'dry', 1500, [1, 3]],
];
const RESIDENTS: [name: string, species: string, weight: number, enclosure: number | null][] = [
  ['Stripe', 'zebra', 310, 1],
  ['Tower', 'giraffe', 940, 1],
  ['Mango', 'tapir', 220, 2],
  ['Pebble', 'penguin', 5, 3],
  ['Domino', 'zebra', 285, 1],
  ['Slate', 'tortoise', 130, 4],
  ['Waddle', 'penguin', 6, 3],
  ['Mirage', 'camel', 560, 5],
  ['Noodle', 'python', 42, 4],
  ['Moss', 'sloth', 8, 2],
  ['Flurry', 'seal', 95, 3],
  ['Toffee', 'camel', 610, 5],
  ['Button', 'penguin', 4, null],
  ['Steeple', 'giraffe', 1080, 1],
  ['Cocoa', 'tapir', 198, 2],
  ['Ripple', 'seal', 88, null],
];

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  runSql(site, TABLES);
  for (const [path, text] of FILES) {
    const file = join(site.data, 'app', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  const env = { NODE_PATH: join(site.installed, 'node_modules'), DATABASE: postgresUrl(site), PORT: String(site.port) };
  site.serve(process.execPath, ['--eval', `new (require('axe-api').Server)().start(process.cwd())`], { env });
  await site.answers(KEEPERS);
}

async function seed(client: Client): Promise<void> {
  for (const [name, shift] of Object.entries(SHIFTS)) await client.send('POST', KEEPERS, { name, shift });
  for (const [index, [name, climate, area, keepers]] of GROUNDS.entries()) {
    await client.send('POST', ENCLOSURES, { name, climate, area });
    for (const keeper of keepers)
      await client.send('POST', duties(index + 1), { keeper_id: keeper, task: keeper % 2 ? 'feeding' : 'cleaning' });
  }
  for (const [index, [name, species, weight, enclosure]] of RESIDENTS.entries())
    await client.send('POST', ANIMALS, { name, species, weight, enclosure_id: enclosure, on_show: index % 4 !== 0 });
}

async function learn(client: Client): Promise<void> {
  await client.look(KEEPERS, ENCLOSURES, ANIMALS, `${ANIMALS}?page=2`);
  for (const id of [1, 2, 3, 4, 5]) await client.look(`${duties(id)}?with=keeper`);
  await client.look(
    `${ANIMALS}?sort=-weight&per_page=5`,
    `${ANIMALS}?sort=-weight&per_page=5&page=2`,
    `${ANIMALS}?sort=species,name&fields=id,name,species`,
    `${ANIMALS}?${where({ species: 'penguin' })}`,
    `${ANIMALS}?${where({ enclosure_id: 1 })}&with=enclosure`,
    `${ANIMALS}?${where({ 'weight.$gt': 300 })}&sort=weight`,
    `${ANIMALS}?${where({ 'name.$like': 'M*' })}`,
    `${ANIMALS}?${where([{ on_show: true }, { 'weight.$lt': 100 }])}`,
    `${ANIMALS}?${where({ 'species.$in': ['seal', 'camel'] })}&with=enclosure{id|name}`,
    `${ENCLOSURES}?${where({ climate: 'dry' })}&with=duties`,
    `${KEEPERS}?${where({ shift: 'night' })}&sort=name`,
    `${ANIMALS}/3?with=enclosure`,
    `${ANIMALS}/9`,
    `${ANIMALS}/70`,
    `${ENCLOSURES}/2?with=duties`,
    `${KEEPERS}/1`,
    `${duties(1)}/2`,
  );
  await client.send('POST', KEEPERS, { name: 'Gardener' });
  await client.send('POST', ENCLOSURES, { name: 'Aviary', climate: 'mild', area: 600 });
  await client.send('POST', ANIMALS, { name: 'Ember', species: 'flamingo', weight: 3, enclosure_id: 6 });
  await client.send('POST', ANIMALS, { name: 'Thistle', species: 'goat', weight: 55, on_show: false });
  await client.attempt('POST', ANIMALS, { name: 'Stray', weight: 12 });
  await client.send('POST', duties(6), { keeper_id: 6, task: 'planting' });
  await client.send('POST', duties(4), { keeper_id: 2 });
  await client.send('PATCH', `${ANIMALS}/13`, { enclosure_id: 3, on_show: true });
  await client.send('PATCH', `${ANIMALS}/2`, { weight: 955 });
  await client.send('PUT', `${KEEPERS}/4`, { name: 'Junior keeper', shift: 'night' });
  await client.send('PATCH', `${ENCLOSURES}/5`, { area: 1750 });
  await client.send('DELETE', `${duties(1)}/3`);
  await client.send('DELETE', `${ANIMALS}/6`);
  await client.attempt('DELETE', `${ANIMALS}/6`);
  await client.look(
    `${ANIMALS}/6`,
    `${ANIMALS}/17?with=enclosure`,
    `${ANIMALS}?${where({ enclosure_id: 3 })}`,
    `${duties(1)}?with=keeper`,
    `${ENCLOSURES}/6?with=duties`,
    `${ANIMALS}?sort=id&page=2`,
    `${KEEPERS}?sort=id`,
  );
}

async function probe(client: Client): Promise<void> {
  await client.look(
    `${ANIMALS}?sort=name&per_page=6&page=2`,
    `${ANIMALS}?sort=weight&fields=id,name,weight&per_page=4`,
    `${ANIMALS}?${where({ species: 'giraffe' })}&with=enclosure`,
    `${ANIMALS}?${where({ enclosure_id: 2 })}&sort=-weight`,
    `${ANIMALS}?${where({ 'weight.$gt': 90 })}&sort=-name&per_page=4&page=2`,
    `${ANIMALS}?${where({ 'name.$like': 'St*' })}`,
    `${ANIMALS}?${where([{ on_show: false }, { 'weight.$lt': 290 }])}`,
    `${ANIMALS}?${where({ 'species.$in': ['zebra', 'sloth', 'python'] })}`,
    `${ENCLOSURES}?${where({ climate: 'humid' })}&sort=area`,
    `${KEEPERS}?${where({ shift: 'day' })}&sort=-name`,
    `${ANIMALS}/12?with=enclosure{id|name}`,
    `${ANIMALS}/16?with=enclosure`,
    `${ENCLOSURES}/3?with=duties`,
    `${KEEPERS}/5`,
    `${KEEPERS}/31`,
    `${duties(2)}/5`,
    duties(5),
  );
  await client.send('POST', ENCLOSURES, { name: 'Lagoon', climate: 'mild', area: 1200 });
  await client.send('POST', KEEPERS, { name: 'Diver', shift: 'night' });
  await client.send('POST', ANIMALS, { name: 'Splash', species: 'otter', weight: 11, enclosure_id: 6 });
  await client.attempt('POST', ANIMALS, { species: 'otter', weight: 9 });
  await client.send('POST', duties(6), { keeper_id: 5 });
  await client.send('POST', duties(3), { keeper_id: 6, task: 'diving' });
  await client.send('PATCH', `${ANIMALS}/16`, { enclosure_id: 6, weight: 91 });
  await client.send('PUT', `${KEEPERS}/3`, { name: 'Porter', shift: 'day' });
  await client.send('PATCH', `${ENCLOSURES}/2`, { name: 'Jungle' });
  await client.send('DELETE', `${duties(3)}/6`);
  await client.send('DELETE', `${ANIMALS}/7`);
  await client.look(
    `${ANIMALS}/7`,
    `${ANIMALS}/10?with=enclosure`,
    `${ANIMALS}?${where({ enclosure_id: 6 })}&with=enclosure&sort=name`,
    `${ANIMALS}?${where({ species: 'penguin' })}`,
    `${duties(3)}?with=keeper`,
    `${ENCLOSURES}/6?with=duties`,
    `${ENCLOSURES}?sort=-area`,
    `${KEEPERS}?sort=name`,
  );
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: { application: 'Axe API', version: '1.5.2', api_style: 'REST, generated from model classes.' },
  port: 19801,
  start,
  seed,
  learn,
  probe,
};
