import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import { redisPort, startRedis } from '../harness/redis.ts';
import type { Site } from '../harness/site.ts';

const ACCOUNT = { email: 'admin@example.com', password: 'recording-password' };

async function start(site: Site): Promise<void> {
  await startMongo(site);
  await startRedis(site);
  const env = {
    NODE_OPTIONS: ON_LOOPBACK,
    PORT: String(site.port),
    DATABASE_URI: `${mongoUrl(site)}/tiledesk`,
    MONGODB_URI: `${mongoUrl(site)}/tiledesk`,
    CACHE_REDIS_HOST: '127.0.0.1',
    CACHE_REDIS_PORT: String(redisPort(site)),
    CREATE_INITIAL_DATA: 'false',
    EMAIL_ENABLED: 'false',
  };
  site.serve(process.execPath, ['bin/www'], {
    cwd: join(site.installed, 'node_modules/@tiledesk/tiledesk-server'),
    env,
  });
  await site.answers('/');
}

async function signIn(client: Client): Promise<void> {
  client.headers.authorization = (await client.send<{ token: string }>('POST', '/auth/signin', ACCOUNT)).token;
}

const COMPANIES = ['Harbour', 'Millstone', 'Orchard', 'Station'];
const DESKS = ['Orders', 'Accounts', 'Kitchen'];
const TAGS = { wholesale: '#43b1f2', overdue: '#e04f3f', weekly: '#6bbf59', trial: '#f0b429', export: '#8e6bbf' };
const REPLIES = ['Greeting', 'Opening hours', 'Late delivery', 'Refund', 'Allergens', 'Goodbye'];
const GROUPS = ['Mornings', 'Evenings', 'Weekends', 'Escalations'];
const DEPARTMENTS = ['Sales', 'Billing', 'Deliveries', 'Catering'];

const contact = (fullname: string): object => ({
  fullname,
  email: `${fullname.toLowerCase().replace(' ', '.')}@example.com`,
});

async function seed(client: Client): Promise<void> {
  await client.send('POST', '/auth/signup', { ...ACCOUNT, firstname: 'Site', lastname: 'Owner', disableEmail: true });
  await signIn(client);
  const project = (await client.send<Row>('POST', '/projects', { name: 'Bakery', defaultLanguage: 'en' }))._id;
  const add = (kind: string, body: object): Promise<Row> => client.send('POST', `/${project}/${kind}`, body);
  for (const [tag, color] of Object.entries(TAGS)) await add('tags', { tag, color });
  for (const title of REPLIES) await add('canned', { title, text: `Our usual words for: ${title}` });
  for (const name of GROUPS) await add('groups', { name, members: [] });
  for (const name of DEPARTMENTS)
    await add('departments', { name, description: `Questions for ${name}`, routing: 'pooled' });
  for (const [index, name] of DESKS.flatMap((desk) => COMPANIES.map((company) => `${company} ${desk}`)).entries()) {
    const { _id } = await add('leads', contact(name));
    const details = { company: name.split(' ')[0], phone: `555-01${10 + index}`, tags: [Object.keys(TAGS)[index % 3]] };
    await client.send('PUT', `/${project}/leads/${_id}`, details);
  }
}

type Row = { _id: string } & Record<string, unknown>;
type Names = [added: string, edited: string, removed: string];

/** Reads a list without recording it, to find the ids that a user would already have. */
function consult<Answer>({ origin, headers }: Client, list: string): Promise<Answer> {
  return Object.assign(new Client(origin), { headers }).send('GET', list);
}

async function projectPath(client: Client): Promise<string> {
  const [membership] = await consult<{ id_project: Row }[]>(client, '/projects');
  return `/${membership?.id_project._id}`;
}

function idOf(rows: Row[], member: string, name: string): string {
  const row = rows.find((each) => each[member] === name);
  if (!row) throw new Error(`No row has the ${member} ${name}`);
  return row._id;
}

/** Adds one row to a list, edits another and deletes a third. */
async function keep(
  client: Client,
  list: string,
  member: string,
  names: Names,
  fresh: object,
  change: object,
): Promise<void> {
  const rows = await consult<Row[]>(client, list);
  const edited = `${list}/${idOf(rows, member, names[1])}`;
  await client.send('POST', list, { [member]: names[0], ...fresh });
  await client.send('PUT', edited, { [member]: names[1], ...change });
  await client.send('DELETE', `${list}/${idOf(rows, member, names[2])}`);
  await client.look(edited, list);
}

interface Choices {
  queries: string[];
  contacts: Names;
  tags: Names;
  replies: Names;
  groups: Names;
  departments: Names;
  colour: string;
  note: string;
}

async function keepContacts(client: Client, list: string, { queries, contacts, tags, note }: Choices): Promise<void> {
  const { leads } = await consult<{ leads: Row[] }>(client, list);
  const [edited, removed] = [
    `${list}/${idOf(leads, 'fullname', contacts[1])}`,
    `${list}/${idOf(leads, 'fullname', contacts[2])}`,
  ];
  await client.look(...queries.map((query) => `${list}?${query}`), edited);
  const added = await client.send<Row>('POST', list, contact(contacts[0]));
  await client.send('PUT', edited, { note, tags: [tags[1]] });
  await client.send('DELETE', removed);
  await client.look(`${list}/${added._id}`, `${list}?tags=${tags[1]}`, `${list}?status=1000`, list);
}

async function visit(client: Client, choices: Choices): Promise<void> {
  const { tags, replies, groups, departments, colour, note } = choices;
  const project = await projectPath(client);
  await keepContacts(client, `${project}/leads`, choices);
  await keep(client, `${project}/tags`, 'tag', tags, { color: colour }, { color: colour });
  await keep(client, `${project}/canned`, 'title', replies, { text: `About ${replies[0]}` }, { text: note });
  await keep(client, `${project}/groups`, 'name', groups, { members: [] }, { name: `Busy ${groups[1]}` });
  await keep(client, `${project}/departments`, 'name', departments, { routing: 'assigned' }, { description: note });
}

async function learn(client: Client): Promise<void> {
  await signIn(client);
  const project = await projectPath(client);
  await client.look(
    '/projects',
    ...['leads', 'tags', 'canned', 'groups', 'departments'].map((list) => `${project}/${list}`),
  );
  await visit(client, {
    queries: [
      'full_text=Harbour',
      'tags=wholesale',
      'sort=fullname&direction=1',
      'limit=5&page=0',
      'limit=5&page=1',
      'email=orchard.orders@example.com',
    ],
    contacts: ['Campus Orders', 'Millstone Accounts', 'Station Kitchen'],
    tags: ['seasonal', 'overdue', 'trial'],
    replies: ['Holidays', 'Refund', 'Goodbye'],
    groups: ['Nights', 'Mornings', 'Escalations'],
    departments: ['Returns', 'Billing', 'Catering'],
    colour: '#225588',
    note: 'Answered within two days',
  });
}

async function probe(client: Client): Promise<void> {
  await signIn(client);
  await visit(client, {
    queries: [
      'full_text=Kitchen',
      'tags=overdue',
      'sort=fullname&direction=-1',
      'limit=4&page=2',
      'email=station.accounts@example.com',
    ],
    contacts: ['Airport Accounts', 'Orchard Kitchen', 'Harbour Orders'],
    tags: ['priority', 'weekly', 'export'],
    replies: ['Parking', 'Opening hours', 'Allergens'],
    groups: ['Trainees', 'Weekends', 'Evenings'],
    departments: ['Events', 'Deliveries', 'Sales'],
    colour: '#aa3377',
    note: 'Closed on Mondays',
  });
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Tiledesk',
    version: '2.19.16',
    api_style:
      'REST under a project id, with MongoDB documents, bare lists beside a counted one, and some deletes that only mark a row.',
  },
  port: 19504,
  start,
  seed,
  learn,
  probe,
};
