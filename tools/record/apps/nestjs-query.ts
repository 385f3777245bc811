import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { GraphqlClient } from '../harness/graphql.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';

/** Each class is both the table and the GraphQL type. Decorators are called by hand, so that nothing needs compiling. */
const SERVER = `
require('reflect-metadata');
const { ApolloDriver } = require('@nestjs/apollo');
const { GraphQLModule, ID, InputType, Int, ObjectType, OmitType, PartialType } = require('@nestjs/graphql');
const query = require('@ptc-org/nestjs-query-graphql');
const orm = require('typeorm');
const KINDS = { text: [String, String], int: [Number, Int], boolean: [Boolean, Boolean], timestamptz: [Date, Date] };
function entity(type, columns, relations, exposed) {
  const field = (name, [plain, shown], ...decorators) => {
    Reflect.defineMetadata('design:type', plain, type.prototype, name);
    for (const make of decorators) make(() => shown)(type.prototype, name);
  };
  field('id', [Number, ID], () => orm.PrimaryGeneratedColumn(), query.IDField);
  for (const [name, column] of Object.entries(columns))
    field(name, KINDS[column.type], () => orm.Column(column), (shown) => query.FilterableField(shown, { nullable: column.nullable || 'default' in column }));
  field('updated', KINDS.timestamptz, () => orm.UpdateDateColumn(), query.FilterableField);
  for (const [name, decorators] of Object.entries(relations)) for (const decorate of decorators) decorate(type.prototype, name);
  for (const decorate of [orm.Entity(), ObjectType(type.name), query.QueryOptions({ enableTotalCount: true }), ...exposed]) decorate(type);
}
class Project {} class Member {} class Label {} class Ticket {}
const text = { type: 'text' };
const writable = { update: { enabled: true }, remove: { enabled: true } };
const ordered = { defaultSort: [{ field: 'id', direction: 'ASC' }] };
entity(Project, { name: { ...text, unique: true }, archived: { type: 'boolean', default: false } },
  { tickets: [orm.OneToMany(() => Ticket, 'project')] },
  [query.CursorConnection('tickets', () => Ticket, { enableTotalCount: true, ...ordered })]);
entity(Member, { name: text, team: text }, {}, []);
entity(Label, { name: { ...text, unique: true }, colour: text },
  { tickets: [orm.ManyToMany(() => Ticket, 'labels')] },
  [query.CursorConnection('tickets', () => Ticket, { enableTotalCount: true, ...ordered })]);
entity(Ticket, { title: text, state: { ...text, default: 'open' }, points: { type: 'int', nullable: true }, projectId: { type: 'int' } }, {
  project: [orm.ManyToOne(() => Project, 'tickets')],
  assignee: [orm.ManyToOne(() => Member, { onDelete: 'SET NULL' })],
  labels: [orm.ManyToMany(() => Label, 'tickets'), orm.JoinTable()],
}, [
  query.FilterableRelation('project', () => Project),
  query.FilterableRelation('assignee', () => Member, { nullable: true, ...writable }),
  query.FilterableUnPagedRelation('labels', () => Label, { ...writable, ...ordered }),
]);
const entities = [Project, Member, Label, Ticket];
function input(name, type) {
  class Input extends type {}
  InputType(name)(Input);
  return Input;
}
function resolver(type) {
  const given = OmitType(type, ['id', 'updated'], InputType);
  const inputs = { CreateDTOClass: input('Create' + type.name, given), UpdateDTOClass: input('Update' + type.name, PartialType(given)) };
  return { DTOClass: type, EntityClass: type, enableAggregate: true, ...inputs };
}
class Tracker {}
require('@nestjs/common').Module({ imports: [
  require('@nestjs/typeorm').TypeOrmModule.forRoot({ type: 'postgres', url: process.env.DATABASE, entities, synchronize: true }),
  GraphQLModule.forRoot({ driver: ApolloDriver, autoSchemaFile: true, playground: false, csrfPrevention: false }),
  query.NestjsQueryGraphQLModule.forFeature({
    imports: [require('@ptc-org/nestjs-query-typeorm').NestjsQueryTypeOrmModule.forFeature(entities)],
    resolvers: entities.map(resolver),
  }),
] })(Tracker);
require('@nestjs/core').NestFactory.create(Tracker).then((app) => app.listen(process.env.PORT, '127.0.0.1'));
`;

const MEMBERS = { Developer: 'core', Designer: 'web', Tester: 'core', Writer: 'web', Operator: 'platform' };
const LABELS = { bug: 'red', feature: 'green', docs: 'blue', urgent: 'red', chore: 'grey' };
const TICKETS: [title: string, state: string, points: number | null, projectId: number, labels: number[]][] = [
  ['Login loops on expiry', 'open', 5, 1, [1, 4]],
  ['Export invoices', 'started', 8, 2, [2]],
  ['Explain refunds', 'done', 2, 2, [3]],
  ['Dark theme', 'open', 13, 1, [2]],
  ['Crash on rotate', 'started', 3, 3, [1, 4]],
  ['Upgrade the database', 'open', null, 2, [5]],
  ['Broken footer links', 'done', 1, 1, [1, 3]],
  ['Offline drafts', 'open', 21, 3, [2]],
  ['Round tax per line', 'done', 4, 2, [1]],
  ['Login with a passkey', 'started', 9, 3, [2, 4]],
  ['Shrink the images', 'open', null, 1, []],
  ['Export times out', 'open', 6, 2, [1, 5]],
  ['Store screenshots', 'done', 7, 3, [3, 5]],
];

const FIELDS = {
  Project: 'id name archived',
  Member: 'id name team',
  Label: 'id name colour',
  Ticket: 'id title state points projectId updated assignee { id name } labels { id name }',
};
type Model = keyof typeof FIELDS;
const ITS_TICKETS = 'tickets { totalCount edges { node { id title state } } }';
const DETAILS = { Project: ITS_TICKETS, Member: 'updated', Label: ITS_TICKETS, Ticket: 'project { id name }' };
const TOTALS = `
query TicketTotals($filter: TicketAggregateFilter) { ticketAggregate(filter: $filter) { count { id } sum { points } } }`;
const UPDATE_TICKETS = `
mutation UpdateManyTickets($input: UpdateManyTicketsInput!) { updateManyTickets(input: $input) { updatedCount } }`;

interface Listing {
  first?: number;
  filter?: object;
  sorting?: object;
}

const by = (field: string, direction = 'ASC'): object[] => [{ field, direction }];

class Tracker extends GraphqlClient {
  /** Follows the cursors for as many pages as asked. */
  async list(model: Model, variables: Listing = {}, pages = 1): Promise<void> {
    const { first = 10, filter = {}, sorting = by('id') } = variables;
    const field = `${model.toLowerCase()}s`;
    const head = `${model}s($paging: CursorPaging!, $filter: ${model}Filter!, $sorting: [${model}Sort!]!)`;
    const connection = `totalCount pageInfo { hasNextPage endCursor } edges { node { ${FIELDS[model]} } }`;
    const query = `query ${head} { ${field}(paging: $paging, filter: $filter, sorting: $sorting) { ${connection} } }`;
    let after: string | undefined;
    for (let page = 0; page < pages; page++) {
      const given = { paging: { first, after }, filter, sorting };
      const data = await this.send<Record<string, { pageInfo: { endCursor: string } }>>(query, given);
      after = data[field]?.pageInfo.endCursor;
    }
  }

  async show(model: Model, ...ids: number[]): Promise<void> {
    const call = `${model.toLowerCase()}(id: $id) { ${FIELDS[model]} ${DETAILS[model]} }`;
    for (const id of ids) await this.attempt(`query ${model}($id: ID!) { ${call} }`, { id: String(id) });
  }

  create(model: Model, row: object): Promise<unknown> {
    return this.#mutate(`createOne${model}`, { [model.toLowerCase()]: row }, FIELDS[model]);
  }

  update(model: Model, id: number, update: object): Promise<unknown> {
    return this.#mutate(`updateOne${model}`, { id: String(id), update }, FIELDS[model]);
  }

  remove(model: Model, id: number): Promise<unknown> {
    return this.#mutate(`deleteOne${model}`, { id: String(id) }, model === 'Ticket' ? 'id title' : 'id name');
  }

  relate(mutation: string, id: number, to: number | number[]): Promise<unknown> {
    const related = Array.isArray(to) ? { relationIds: to.map(String) } : { relationId: String(to) };
    return this.#mutate(mutation, { id: String(id), ...related }, FIELDS.Ticket);
  }

  #mutate(field: string, input: object, selection: string): Promise<unknown> {
    const name = field.replace(/^./, (first) => first.toUpperCase());
    const query = `mutation ${name}($input: ${name}Input!) { ${field}(input: $input) { ${selection} } }`;
    return this.attempt(query, { input });
  }
}

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const env = { DATABASE: postgresUrl(site), PORT: String(site.port), NODE_ENV: 'production' };
  site.serve(process.execPath, ['--eval', SERVER], { cwd: site.installed, env });
  await site.answers('/graphql?query={__typename}');
}

async function seed(client: Client): Promise<void> {
  const api = new Tracker(client);
  for (const name of ['Website', 'Billing', 'Mobile', 'Intranet'])
    await api.create('Project', { name, archived: name === 'Intranet' });
  for (const [name, team] of Object.entries(MEMBERS)) await api.create('Member', { name, team });
  for (const [name, colour] of Object.entries(LABELS)) await api.create('Label', { name, colour });
  for (const [index, [title, state, points, projectId, labels]] of TICKETS.entries()) {
    await api.create('Ticket', { title, state, points, projectId });
    if (labels.length > 0) await api.relate('addLabelsToTicket', index + 1, labels);
    if (index % 4 !== 3) await api.relate('setAssigneeOnTicket', index + 1, 1 + (index % 5));
  }
}

async function learn(client: Client): Promise<void> {
  const api = new Tracker(client);
  for (const model of ['Project', 'Member', 'Label'] as const) await api.list(model);
  await api.list('Ticket', { first: 5 }, 3);
  await api.list('Ticket', { first: 4, sorting: by('title') }, 2);
  await api.list('Ticket', { filter: { state: { eq: 'open' } }, sorting: by('updated', 'DESC') });
  await api.list('Ticket', { filter: { title: { iLike: '%login%' } } });
  await api.list('Ticket', { filter: { points: { gte: 7 } }, sorting: by('points', 'DESC') });
  await api.list('Ticket', { filter: { projectId: { in: [1, 3] }, state: { neq: 'done' } } });
  await api.list('Ticket', { filter: { labels: { name: { eq: 'bug' } } } });
  await api.list('Ticket', { filter: { assignee: { id: { eq: '1' } } } });
  await api.list('Ticket', { filter: { or: [{ points: { is: null } }, { points: { lt: 3 } }] } });
  await api.list('Project', { filter: { archived: { is: false } }, sorting: by('name') });
  await api.list('Member', { filter: { team: { eq: 'core' } } });
  for (const id of [1, 2]) await api.send(TOTALS, { filter: { projectId: { eq: id } } });
  await api.show('Ticket', 1, 4, 7, 60);
  await api.show('Project', 2);
  await api.show('Label', 1, 4);

  await api.create('Project', { name: 'Search' });
  await api.create('Member', { name: 'Analyst', team: 'platform' });
  await api.create('Label', { name: 'research', colour: 'purple' });
  await api.create('Label', { name: 'bug', colour: 'orange' });
  await api.create('Ticket', { title: 'Rank by recency', points: 10, projectId: 5 });
  await api.create('Ticket', { title: 'Fix typos in queries', state: 'started', projectId: 1 });
  await api.relate('addLabelsToTicket', 14, [2, 6]);
  await api.relate('setAssigneeOnTicket', 14, 6);
  await api.relate('removeLabelsFromTicket', 1, [4]);
  await api.relate('setLabelsOnTicket', 7, [5]);
  await api.relate('removeAssigneeFromTicket', 7, 2);
  await api.update('Ticket', 4, { state: 'started', points: 11 });
  await api.update('Label', 1, { name: 'defect' });
  await api.send(UPDATE_TICKETS, { input: { filter: { projectId: { eq: 3 } }, update: { state: 'done' } } });
  for (const id of [9, 9]) await api.remove('Ticket', id);
  await api.remove('Project', 4);
  await api.show('Ticket', 14, 1, 7, 9);
  await api.show('Project', 3, 5);
  await api.show('Label', 1, 4);
  await api.send(TOTALS, { filter: { projectId: { eq: 2 } } });
  for (const model of ['Project', 'Member', 'Label'] as const) await api.list(model);
  await api.list('Ticket', {}, 2);
}

async function probe(client: Client): Promise<void> {
  const api = new Tracker(client);
  await api.list('Ticket', { first: 3, sorting: by('title', 'DESC') }, 2);
  await api.list('Ticket', { filter: { title: { iLike: '%export%' }, state: { neq: 'done' } } });
  await api.list('Ticket', { filter: { points: { lt: 6 } }, sorting: by('points') });
  await api.list('Ticket', { filter: { labels: { name: { eq: 'feature' } }, projectId: { in: [2, 3] } } });
  await api.list('Ticket', { filter: { assignee: { id: { eq: '3' } } } });
  await api.list('Member', { filter: { team: { eq: 'web' } }, sorting: by('name', 'DESC') });
  await api.send(TOTALS, { filter: { projectId: { eq: 3 } } });
  await api.show('Ticket', 10, 35);
  await api.show('Project', 1);
  await api.show('Label', 3);

  await api.create('Label', { name: 'security', colour: 'black' });
  await api.create('Label', { name: 'docs', colour: 'teal' });
  await api.create('Ticket', { title: 'Mask card numbers', points: 12, projectId: 2 });
  await api.relate('addLabelsToTicket', 14, [4, 6]);
  await api.relate('setAssigneeOnTicket', 8, 3);
  await api.relate('removeLabelsFromTicket', 13, [3]);
  await api.relate('setLabelsOnTicket', 10, [2, 6]);
  await api.update('Ticket', 6, { points: 15, projectId: 1 });
  await api.update('Member', 3, { name: 'Lead tester' });
  await api.send(UPDATE_TICKETS, { input: { filter: { state: { eq: 'started' } }, update: { state: 'review' } } });
  await api.remove('Ticket', 7);
  await api.show('Ticket', 14, 10, 7);
  await api.show('Project', 1);
  await api.show('Label', 3, 6);
  await api.list('Ticket', { filter: { assignee: { id: { eq: '3' } } }, sorting: by('title') });
  await api.list('Ticket', { filter: { state: { eq: 'review' } } });
  await api.list('Label', { sorting: by('name') });
  await api.send(TOTALS, { filter: { projectId: { eq: 1 } } });
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'nestjs-query',
    version: '6.1.1',
    api_style: 'GraphQL generated from TypeORM entities, with connections, aggregates and mutations for relations.',
  },
  port: 19705,
  start,
  seed,
  learn,
  probe,
};
