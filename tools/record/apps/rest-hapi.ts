import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import type { Site } from '../harness/site.ts';

const SERVER = `
const server = require('@hapi/hapi').server({ host: '127.0.0.1', port: process.env.PORT });
const config = { mongo: { URI: process.env.DATABASE }, absoluteModelPath: true, modelPath: process.env.MODELS };
server.register({ plugin: require('rest-hapi'), options: { mongoose: require('mongoose'), config } }).then(() => server.start());
`;

const name = { type: 'String', required: true };
const MODELS = {
  shelter: {
    fields: { name, town: { type: 'String' }, capacity: { type: 'Number' } },
    associations: { animals: { type: 'ONE_MANY', alias: 'animal', foreignField: 'shelter', model: 'animal' } },
  },
  animal: {
    fields: {
      name,
      species: { type: 'String', enum: ['dog', 'cat', 'rabbit'], required: true },
      months: { type: 'Number' },
      adopted: { type: 'Boolean', default: false },
      shelter: { type: 'ObjectId', ref: 'shelter' },
    },
    associations: {
      shelter: { type: 'MANY_ONE', model: 'shelter' },
      volunteers: { type: 'MANY_MANY', alias: 'volunteer', model: 'volunteer' },
      checkups: { type: 'ONE_MANY', alias: 'checkup', foreignField: 'animal', model: 'checkup' },
    },
  },
  volunteer: {
    fields: { name: { ...name, unique: true }, shift: { type: 'String' } },
    associations: { animals: { type: 'MANY_MANY', alias: 'animal', model: 'animal' } },
  },
  checkup: {
    fields: { reason: name, fee: { type: 'Number' }, animal: { type: 'ObjectId', ref: 'animal' } },
    associations: { animal: { type: 'MANY_ONE', model: 'animal' } },
  },
};

const SHELTERS = [
  { name: 'Riverside', town: 'Leeds', capacity: 40 },
  { name: 'Hilltop', town: 'York', capacity: 15 },
  { name: 'Old Mill', town: 'Leeds', capacity: 22 },
];
const VOLUNTEERS = ['Walker', 'Groomer', 'Driver', 'Trainer', 'Feeder', 'Photographer'];
const ANIMALS: [name: string, species: string, months: number, volunteers: number[]][] = [
  ['Biscuit', 'dog', 30, [0, 3]],
  ['Pebble', 'cat', 8, [4]],
  ['Clover', 'rabbit', 14, [1, 4]],
  ['Pepper', 'dog', 72, [0]],
  ['Marble', 'cat', 50, []],
  ['Waffle', 'dog', 5, [2, 3, 5]],
  ['Thistle', 'rabbit', 26, [4]],
  ['Socks', 'cat', 110, [1]],
  ['Comet', 'dog', 18, [0, 2]],
  ['Noodle', 'cat', 3, [5]],
  ['Button', 'rabbit', 9, []],
  ['Copper', 'dog', 44, [1, 3]],
  ['Muffin', 'cat', 21, [4, 5]],
];
const REASONS = ['Vaccination', 'Dental cleaning', 'Microchip', 'Sore paw'];

type Row = { _id: string };

async function start(site: Site): Promise<void> {
  const folder = join(site.data, 'models');
  mkdirSync(folder, { recursive: true });
  for (const [collectionName, { fields, associations }] of Object.entries(MODELS)) {
    const statics = JSON.stringify({ collectionName, routeOptions: { associations } });
    // Search and validation recognise Mongoose's type objects, but not their names.
    const typed = JSON.stringify(fields).replaceAll(/"type":"(\w+)"/g, '"type":mongoose.Schema.Types.$1');
    const schema = `Object.assign(new mongoose.Schema(${typed}), { statics: ${statics} })`;
    writeFileSync(join(folder, `${collectionName}.model.js`), `module.exports = (mongoose) => ${schema};`);
  }
  await startMongo(site);
  const env = { DATABASE: `${mongoUrl(site)}/shelters`, MODELS: folder, PORT: String(site.port) };
  site.serve(process.execPath, ['--eval', SERVER], { cwd: site.installed, env });
  await site.answers('/animal');
}

const idsAt = async (client: Client, path: string): Promise<string[]> =>
  (await client.send<{ docs: Row[] }>('GET', path)).docs.map(({ _id }) => _id);
const create = async (client: Client, path: string, row: object): Promise<string> =>
  (await client.send<Row>('POST', path, row))._id;
const animal = (id?: string): string => `/animal/${id}?$embed=shelter&$embed=checkups&$embed=volunteers`;

async function seed(client: Client): Promise<void> {
  for (const shelter of SHELTERS) await create(client, '/shelter', shelter);
  for (const [index, name] of VOLUNTEERS.entries())
    await create(client, '/volunteer', { name, shift: ['morning', 'evening', 'weekend'][index % 3] });
  const [shelters, volunteers] = [await idsAt(client, '/shelter'), await idsAt(client, '/volunteer')];
  for (const [index, [name, species, months, carers]] of ANIMALS.entries()) {
    const shelter = shelters[(index + (index >> 2)) % 3];
    const id = await create(client, '/animal', { name, species, months, shelter, adopted: index % 4 === 3 });
    for (const carer of carers) await client.send('PUT', `/animal/${id}/volunteer/${volunteers[carer]}`, {});
    for (let turn = 0; turn < (index + 1) % 3; turn++)
      await create(client, '/checkup', { reason: REASONS[(index + turn) % 4], fee: 20 + 3 * index + turn, animal: id });
  }
}

async function learn(client: Client): Promise<void> {
  const [shelters, volunteers] = [await idsAt(client, '/shelter'), await idsAt(client, '/volunteer')];
  const checkups = await idsAt(client, '/checkup');
  const animals: string[] = [];
  for (const page of [1, 2, 3]) animals.push(...(await idsAt(client, `/animal?$limit=5&$page=${page}`)));
  await client.look(
    '/animal?$sort=name&$limit=6&$embed=shelter',
    '/animal?$sort=-months&$skip=2&$limit=4',
    '/animal?species=cat',
    '/animal?species=dog&species=rabbit&adopted=false',
    `/animal?shelter=${shelters[0]}&$select=name&$select=species`,
    '/animal?$term=pe&$searchFields=name',
    '/animal?$count=true&species=dog',
    '/shelter?town=Leeds&$sort=capacity',
    '/volunteer?shift=morning',
    '/checkup?reason=Vaccination&$embed=animal',
    ...[animals[0], animals[4], animals[8]].map(animal),
    `/shelter/${shelters[1]}`,
    `/shelter/${shelters[1]}/animal`,
    `/animal/${animals[5]}/volunteer`,
    `/animal/${animals[1]}/checkup`,
    `/volunteer/${volunteers[0]}/animal`,
    `/volunteer/${volunteers[4]}/animal?$sort=name`,
  );
  const shelter = await create(client, '/shelter', { name: 'Seafront', town: 'Hull', capacity: 12 });
  await client.attempt('POST', '/volunteer', { name: 'Driver' });
  const volunteer = await create(client, '/volunteer', { name: 'Fosterer', shift: 'weekend' });
  await client.attempt('POST', '/animal', { name: 'Pickle', species: 'ferret' });
  const added = await create(client, '/animal', { name: 'Pickle', species: 'cat', months: 6, shelter });
  await create(client, '/checkup', { reason: 'Intake exam', fee: 35, animal: added });
  await client.send('POST', `/animal/${added}/volunteer`, [volunteers[0], volunteer]);
  await client.send('PUT', `/animal/${animals[4]}/volunteer/${volunteer}`, {});
  await client.look(animal(added), `/volunteer/${volunteer}/animal`);
  await client.send('DELETE', `/animal/${animals[0]}/volunteer/${volunteers[0]}`);
  await client.send('PUT', `/shelter/${shelter}/animal/${animals[8]}`, {});
  await client.send('PUT', `/animal/${animals[0]}`, { adopted: true, months: 31 });
  await client.send('PUT', `/shelter/${shelters[1]}`, { capacity: 18 });
  await client.send('DELETE', '/checkup', checkups.slice(1, 3));
  for (const id of [animals[10], animals[10]]) await client.attempt('DELETE', `/animal/${id}`);
  await client.look(
    ...[animals[0], animals[8], animals[10]].map(animal),
    `/shelter/${shelter}/animal`,
    `/volunteer/${volunteers[0]}/animal`,
    ...['/animal', '/shelter', '/volunteer', '/checkup'],
  );
}

async function probe(client: Client): Promise<void> {
  const shelters = await idsAt(client, '/shelter?$sort=-capacity');
  const volunteers = await idsAt(client, '/volunteer?$sort=name');
  const animals = await idsAt(client, '/animal?$sort=-name&$limit=8');
  const checkups = await idsAt(client, '/checkup?$sort=-fee&$limit=4');
  await client.look(
    '/animal?$sort=months&$limit=4&$page=2',
    '/animal?species=dog&adopted=false&$sort=name&$embed=shelter',
    '/animal?$term=co&$searchFields=name&$select=name&$select=months',
    `/animal?shelter=${shelters[1]}&species=cat&species=rabbit`,
    '/animal?$count=true&adopted=true',
    '/volunteer?shift=weekend',
    '/checkup?reason=Microchip&$embed=animal',
    ...[animals[2], animals[6]].map(animal),
    `/shelter/${shelters[0]}/animal`,
    `/volunteer/${volunteers[2]}/animal`,
  );
  const volunteer = await create(client, '/volunteer', { name: 'Receptionist', shift: 'morning' });
  await client.attempt('POST', '/volunteer', { name: 'Trainer', shift: 'evening' });
  const added = await create(client, '/animal', { name: 'Acorn', species: 'rabbit', months: 4, shelter: shelters[2] });
  await create(client, '/checkup', { reason: 'Ear infection', fee: 48, animal: animals[2] });
  await client.send('POST', `/animal/${added}/volunteer`, [volunteers[2], volunteer]);
  await client.send('PUT', `/animal/${animals[6]}/volunteer/${volunteer}`, {});
  await client.send('DELETE', `/animal/${animals[2]}/volunteer/${volunteers[2]}`);
  await client.send('PUT', `/shelter/${shelters[2]}/animal/${animals[0]}`, {});
  await client.send('PUT', `/animal/${animals[6]}`, { name: 'Crumpet', adopted: true });
  await client.send('DELETE', '/checkup', checkups.slice(0, 2));
  await client.send('DELETE', `/animal/${animals[7]}`);
  await client.look(
    ...[added, animals[2], animals[7]].map(animal),
    `/volunteer/${volunteer}/animal`,
    `/volunteer/${volunteers[2]}/animal?$sort=-months`,
    `/animal/${animals[6]}/volunteer`,
    `/animal/${animals[6]}/checkup`,
    `/shelter/${shelters[2]}/animal`,
    '/animal?adopted=true',
    '/animal?$count=true&species=cat',
  );
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'rest-hapi',
    version: '3.2.0',
    api_style: 'REST generated from Mongoose models, with dollar parameters and routes for each association.',
  },
  port: 19704,
  start,
  seed,
  learn,
  probe,
};
