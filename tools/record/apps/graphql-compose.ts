import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { GraphqlClient } from '../harness/graphql.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import type { Site } from '../harness/site.ts';

/** The library makes every type and resolver. The application only names them and ties the relations. */
const SERVER = `
const mongoose = require('mongoose');
const { schemaComposer } = require('graphql-compose');
const { composeMongoose } = require('graphql-compose-mongoose');
const { ObjectId } = mongoose.Schema.Types;
function expose(name, fields) {
  const type = composeMongoose(mongoose.model(name, new mongoose.Schema(fields, { timestamps: true })));
  const named = (kinds) => Object.fromEntries(kinds.map((kind) =>
    [name.toLowerCase() + kind.replace(/^find/, '').replace(/^./, (first) => first.toUpperCase()), type.mongooseResolvers[kind]()]));
  schemaComposer.Query.addFields(named(['findById', 'findMany', 'count', 'pagination']));
  schemaComposer.Mutation.addFields(named(['createOne', 'updateById', 'updateMany', 'removeById']));
  return type;
}
const room = expose('Room', { name: { type: String, required: true, unique: true }, seats: { type: Number, index: true } });
const speaker = expose('Speaker', { name: { type: String, required: true, index: true }, company: String, remote: { type: Boolean, default: false } });
const talk = expose('Talk', {
  title: { type: String, required: true, index: true },
  minutes: { type: Number, min: 5, index: true },
  status: { type: String, enum: ['proposed', 'accepted', 'declined'], default: 'proposed', index: true },
  topics: [String],
  roomId: ObjectId,
  speakerIds: [ObjectId],
});
const rating = expose('Rating', { talkId: { type: ObjectId, required: true }, score: { type: Number, min: 1, max: 5, index: true }, note: String });
const relate = (from, name, to, kind, argument, key, value = (given) => given) => from.addRelation(name, {
  resolver: () => to.mongooseResolvers[kind](), prepareArgs: { [argument]: (row) => value(row[key]) }, projection: { [key]: true },
});
relate(talk, 'room', room, 'findById', '_id', 'roomId');
relate(talk, 'speakers', speaker, 'findByIds', '_ids', 'speakerIds');
relate(talk, 'ratings', rating, 'findMany', 'filter', '_id', (talkId) => ({ talkId }));
relate(room, 'talks', talk, 'findMany', 'filter', '_id', (roomId) => ({ roomId }));
relate(speaker, 'talks', talk, 'findMany', 'filter', '_id', (speakerIds) => ({ speakerIds }));
mongoose.connect(process.env.DATABASE).then(async () => {
  await mongoose.syncIndexes();
  const yoga = require('graphql-yoga').createYoga({ schema: schemaComposer.buildSchema(), maskedErrors: false });
  require('node:http').createServer(yoga).listen(process.env.PORT, '127.0.0.1');
});
`;

const ROOMS = { Auditorium: 400, Studio: 60, Loft: 120, Workshop: 25 };
const SPEAKERS = ['Architect', 'Designer', 'Analyst', 'Tester', 'Maintainer', 'Researcher', 'Operator', 'Writer'];
const COMPANIES = ['Harbor Labs', 'Quarry Soft', 'Meadow Data'];
const TALKS: [title: string, minutes: number, status: string, topics: string[], speakers: number[]][] = [
  ['Scaling queues', 45, 'accepted', ['ops', 'data'], [0, 6]],
  ['Colour for charts', 20, 'accepted', ['design', 'data'], [1]],
  ['Flaky tests', 30, 'proposed', ['testing'], [3]],
  ['Reading query plans', 60, 'accepted', ['data'], [2, 0]],
  ['Docs that last', 25, 'declined', ['writing'], [7]],
  ['Testing migrations', 40, 'accepted', ['testing', 'data'], [3, 4]],
  ['On-call without dread', 35, 'proposed', ['ops'], [6]],
  ['Accessible forms', 90, 'accepted', ['design'], [1, 5]],
  ['Release trains', 15, 'declined', ['ops'], [4]],
  ['Interviewing users', 50, 'proposed', ['design', 'writing'], [5, 7]],
  ['Backups in anger', 10, 'accepted', ['ops'], [6, 2]],
  ['Property tests', 120, 'proposed', ['testing'], [0]],
  ['Error messages', 28, 'accepted', ['writing', 'design'], [7, 1]],
];
const NOTES = ['Hard to hear', 'Rushed ending', 'Solid basics', 'Useful examples', 'Best of the day'];

const FIELDS = {
  Room: '_id name seats',
  Speaker: '_id name company remote',
  Talk: '_id title minutes status topics roomId speakerIds updatedAt',
  Rating: '_id talkId score note',
};
const DETAILS = {
  Room: 'talks { _id title }',
  Speaker: 'talks { _id title status }',
  Talk: 'createdAt room { _id name } speakers { _id name } ratings { _id score note }',
  Rating: 'createdAt',
};
type Model = keyof typeof FIELDS;
type Row = { _id: string };

const PAGE = `
query TalkPage($page: Int, $perPage: Int, $filter: FilterFindManyTalkInput, $sort: SortFindManyTalkInput) {
  talkPagination(page: $page, perPage: $perPage, filter: $filter, sort: $sort) {
    count items { ${FIELDS.Talk} } pageInfo { currentPage perPage pageCount hasNextPage hasPreviousPage }
  }
}`;
const COUNT = 'query TalkCount($filter: FilterCountTalkInput) { talkCount(filter: $filter) }';
const UPDATE_TALKS = `
mutation UpdateTalks($filter: FilterUpdateManyTalkInput, $record: UpdateManyTalkInput!) {
  talkUpdateMany(filter: $filter, record: $record) { numAffected }
}`;
const PROBLEM = 'error { message ... on ValidationError { errors { path message } } }';

const where = (field: string, test: object): object => ({ _operators: { [field]: test } });

class Conference extends GraphqlClient {
  page(variables: object): Promise<unknown> {
    return this.send(PAGE, { page: 1, perPage: 5, sort: '_ID_ASC', ...variables });
  }

  /** Gives the ids of the rows. */
  async many(model: Model, variables: object = {}): Promise<string[]> {
    const field = `${model.toLowerCase()}Many`;
    const head = `${model}s($filter: FilterFindMany${model}Input, $sort: SortFindMany${model}Input, $skip: Int, $limit: Int)`;
    const call = `${field}(filter: $filter, sort: $sort, skip: $skip, limit: $limit) { ${FIELDS[model]} }`;
    const data = await this.send<Record<string, Row[]>>(`query ${head} { ${call} }`, variables);
    return (data[field] ?? []).map(({ _id }) => _id);
  }

  async show(model: Model, ...ids: (string | undefined)[]): Promise<void> {
    const call = `${model.toLowerCase()}ById(_id: $id) { ${FIELDS[model]} ${DETAILS[model]} }`;
    for (const id of ids) await this.send(`query ${model}($id: MongoID!) { ${call} }`, { id });
  }

  async create(model: Model, record: object): Promise<string | undefined> {
    const field = `${model.toLowerCase()}CreateOne`;
    const call = `${field}(record: $record) { recordId record { ${FIELDS[model]} } ${PROBLEM} }`;
    const query = `mutation Create${model}($record: CreateOne${model}Input!) { ${call} }`;
    return (await this.send<Record<string, { recordId: string }>>(query, { record }))[field]?.recordId;
  }

  update(model: Model, id: string | undefined, record: object): Promise<unknown> {
    const call = `${model.toLowerCase()}UpdateById(_id: $id, record: $record) { recordId record { ${FIELDS[model]} } ${PROBLEM} }`;
    const head = `Update${model}($id: MongoID!, $record: UpdateById${model}Input!)`;
    return this.send(`mutation ${head} { ${call} }`, { id, record });
  }

  remove(model: Model, id: string | undefined): Promise<unknown> {
    const call = `${model.toLowerCase()}RemoveById(_id: $id) { recordId }`;
    return this.send(`mutation Remove${model}($id: MongoID!) { ${call} }`, { id });
  }
}

async function start(site: Site): Promise<void> {
  await startMongo(site);
  const env = { DATABASE: `${mongoUrl(site)}/conference`, PORT: String(site.port) };
  site.serve(process.execPath, ['--eval', SERVER], { cwd: site.installed, env });
  await site.answers('/graphql?query={__typename}');
}

async function seed(client: Client): Promise<void> {
  const api = new Conference(client);
  for (const [name, seats] of Object.entries(ROOMS)) await api.create('Room', { name, seats });
  for (const [index, name] of SPEAKERS.entries())
    await api.create('Speaker', { name, company: COMPANIES[index % 3], remote: index % 4 === 1 });
  const [rooms, speakers] = [await api.many('Room'), await api.many('Speaker')];
  for (const [index, [title, minutes, status, topics, by]] of TALKS.entries()) {
    const links = { roomId: rooms[index % 4], speakerIds: by.map((each) => speakers[each]) };
    const talkId = await api.create('Talk', { title, minutes, status, topics, ...links });
    for (const mood of status === 'accepted' ? [index % 5, (index + 3) % 5] : [])
      await api.create('Rating', { talkId, score: mood + 1, note: NOTES[mood] });
  }
}

async function learn(client: Client): Promise<void> {
  const api = new Conference(client);
  const [rooms, speakers] = [await api.many('Room'), await api.many('Speaker')];
  const [talks, ratings] = [await api.many('Talk'), await api.many('Rating')];
  for (const page of [1, 2, 3]) await api.page({ page });
  await api.page({ sort: 'TITLE_ASC' });
  await api.page({ sort: 'MINUTES_DESC', page: 2 });
  await api.page({ filter: { status: 'proposed' } });
  await api.page({ filter: { roomId: rooms[1] } });
  await api.page({ filter: where('minutes', { gte: 45 }) });
  await api.page({ filter: where('title', { regex: '/test/i' }) });
  await api.page({ filter: where('status', { in: ['proposed', 'declined'] }) });
  await api.send(COUNT, { filter: { status: 'accepted' } });
  await api.send(COUNT, {});
  await api.many('Speaker', { filter: { company: 'Harbor Labs' } });
  await api.many('Speaker', { sort: 'NAME_ASC', skip: 2, limit: 3 });
  await api.many('Room', { sort: 'SEATS_DESC' });
  await api.many('Rating', { filter: { talkId: talks[3] } });
  await api.show('Talk', talks[0], talks[2], talks[7]);
  await api.show('Speaker', speakers[0], speakers[3]);
  await api.show('Room', rooms[0]);

  const room = await api.create('Room', { name: 'Terrace', seats: 45 });
  const speaker = await api.create('Speaker', { name: 'Librarian', company: 'Meadow Data' });
  await api.create('Talk', { title: 'Naming things', minutes: 2 });
  const talk = await api.create('Talk', {
    title: 'Naming things',
    minutes: 22,
    topics: ['writing'],
    roomId: room,
    speakerIds: [speaker],
  });
  await api.create('Rating', { talkId: talk, score: 9 });
  await api.create('Rating', { talkId: talk, score: 4, note: 'Short and clear' });
  await api.show('Talk', talk);
  await api.update('Talk', talk, { status: 'accepted', speakerIds: [speakers[3], speaker] });
  await api.update('Talk', talks[0], { speakerIds: [speakers[6]], roomId: room });
  await api.update('Speaker', speakers[3], { remote: true });
  await api.update('Room', rooms[0], { seats: 380 });
  await api.send(UPDATE_TALKS, { filter: { status: 'declined' }, record: { status: 'proposed' } });
  await api.remove('Rating', ratings[0]);
  for (const id of [talks[2], talks[2]]) await api.remove('Talk', id);
  await api.show('Talk', talk, talks[0], talks[2]);
  await api.show('Speaker', speakers[0], speakers[3]);
  await api.show('Room', room);
  await api.page({ sort: '_ID_DESC' });
  await api.send(COUNT, { filter: { status: 'proposed' } });
  for (const model of ['Room', 'Speaker', 'Rating'] as const) await api.many(model);
}

async function probe(client: Client): Promise<void> {
  const api = new Conference(client);
  const rooms = await api.many('Room', { sort: 'SEATS_ASC' });
  const speakers = await api.many('Speaker', { sort: 'NAME_DESC' });
  const talks = await api.many('Talk', { sort: 'TITLE_ASC', limit: 10 });
  await api.page({ page: 2, perPage: 4, sort: 'TITLE_DESC' });
  await api.page({ filter: { status: 'accepted', ...where('minutes', { gte: 30 }) }, sort: 'MINUTES_ASC' });
  await api.page({ filter: where('title', { regex: '/ing/i' }), perPage: 3 });
  await api.page({ filter: { roomId: rooms[2] } });
  await api.send(COUNT, { filter: { status: 'declined' } });
  await api.many('Speaker', { filter: { remote: true } });
  const ratings = await api.many('Rating', { filter: { talkId: talks[1] } });
  await api.show('Talk', talks[1], talks[6]);
  await api.show('Speaker', speakers[0]);
  await api.show('Room', rooms[1]);

  const speaker = await api.create('Speaker', { name: 'Translator', company: 'Quarry Soft', remote: true });
  const record = { title: 'Shipping in six languages', minutes: 55, roomId: rooms[1] };
  const talk = await api.create('Talk', { ...record, speakerIds: [speakers[0], speaker] });
  await api.create('Rating', { talkId: talks[6], score: 7 });
  await api.create('Rating', { talkId: talks[6], score: 3, note: 'Wanted a demo' });
  await api.update('Talk', talks[6], { speakerIds: [speaker], topics: ['design'] });
  await api.update('Talk', talks[1], { minutes: 18, roomId: rooms[1] });
  await api.update('Room', rooms[1], { name: 'Small studio' });
  await api.send(UPDATE_TALKS, { filter: { status: 'proposed' }, record: { status: 'declined' } });
  await api.remove('Rating', ratings[1]);
  await api.remove('Talk', talks[4]);
  await api.show('Talk', talk, talks[6], talks[1], talks[4]);
  await api.show('Speaker', speaker, speakers[0]);
  await api.show('Room', rooms[1]);
  await api.page({ filter: { status: 'declined' }, sort: 'TITLE_ASC' });
  await api.send(COUNT, { filter: { status: 'accepted' } });
  await api.many('Speaker', { filter: { company: 'Quarry Soft' } });
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'graphql-compose-mongoose',
    version: '10.1.0',
    api_style: 'GraphQL generated from Mongoose models, with numbered pages, sort enums and errors inside payloads.',
  },
  port: 19702,
  start,
  seed,
  learn,
  probe,
};
