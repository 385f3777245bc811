import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { GraphqlClient, isQuery } from '../harness/graphql.ts';
import { postgresUrl, runSql, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PEOPLE = ['Ada Marsh', 'Bruno Silva', 'Chen Wei', 'Dara Novak', 'Emil Khan'];
const TASKS = (
  'Paint the hall,Order chairs,Book the band,Print posters,Order cake,Fix the lights,Paint the sign,' +
  'Call the caterer,Book a van,Print tickets,Sweep the stage,Test the speakers,Count the float,Order flowers'
).split(',');
const PRIORITIES = ['low', 'medium', 'high'];

const CONFIG = `
  import { config, list } from '@keystone-6/core';
  import { allowAll as access } from '@keystone-6/core/access';
  import { checkbox, integer, relationship, select, text } from '@keystone-6/core/fields';
  import { PrismaPg } from '@prisma/adapter-pg';
  const required = () => text({ validation: { isRequired: true } });
  export default config({
    db: {
      provider: 'postgresql',
      prismaClientOptions: () => ({ adapter: new PrismaPg({ connectionString: process.env.DATABASE_URL }) }),
    },
    server: { options: { host: '127.0.0.1' } },
    telemetry: false,
    lists: {
      Person: list({ access, fields: { name: required(), email: text(), tasks: relationship({ ref: 'Task.owner', many: true }) } }),
      Task: list({
        access,
        fields: {
          title: required(),
          priority: select({ options: ${JSON.stringify(PRIORITIES)} }),
          hours: integer(),
          done: checkbox(),
          owner: relationship({ ref: 'Person.tasks' }),
        },
        ui: { listView: { pageSize: 10, initialColumns: ['title', 'priority', 'hours', 'owner'] } },
      }),
    },
  });`;

/** Prisma's own migrations need an engine that it downloads. */
const TABLES = `
  create table "Person" (id text primary key, name text not null default '', email text not null default '');
  create table "Task" (
    id text primary key, title text not null default '', priority text, hours integer,
    done boolean not null default false, owner text references "Person" on delete set null);`;

async function start(site: Site): Promise<void> {
  const isFirst = !existsSync(join(site.data, 'postgres'));
  await startPostgres(site);
  const cwd = site.installed;
  const [node, program] = [join(cwd, 'runtime/bin/node'), 'node_modules/.bin/keystone'];
  const env = {
    NODE_ENV: 'production',
    PORT: String(site.port),
    DATABASE_URL: postgresUrl(site),
    CHECKPOINT_DISABLE: '1',
    KEYSTONE_TELEMETRY_DISABLED: '1',
    NEXT_TELEMETRY_DISABLED: '1',
    // Generating the client does not use that engine, but fetches it unless one is named.
    PRISMA_SCHEMA_ENGINE_BINARY: '/bin/false',
  };
  if (isFirst) {
    writeFileSync(join(cwd, 'keystone.ts'), CONFIG);
    execFileSync(node, [program, 'build'], {
      cwd,
      env: { ...env, HOME: site.data, PATH: process.env.PATH },
      stdio: 'pipe',
    });
    runSql(site, TABLES);
  }
  site.serve(node, [program, 'start'], { cwd, env });
  await site.answers('/');
}

async function seed(client: Client): Promise<void> {
  const api = new GraphqlClient(client, '/api/graphql');
  async function add(type: string, data: object): Promise<{ id: string }> {
    const mutation = `mutation ($data: ${type}CreateInput!) { item: create${type}(data: $data) { id } }`;
    return (await api.send<{ item: { id: string } }>(mutation, { data })).item;
  }
  const people = [];
  for (const name of PEOPLE)
    people.push(await add('Person', { name, email: `${name.split(' ')[0]?.toLowerCase()}@example.com` }));
  for (const [index, title] of TASKS.entries()) {
    const details = { priority: PRIORITIES[index % 3], hours: 1 + ((index * 5) % 17), done: index % 5 === 1 };
    await add('Task', { title, ...details, owner: { connect: people[index % 4] } });
  }
}

type List = 'Tasks' | 'People';

const list = (user: User, name: List): Promise<void> => user.click(`nav a:has-text("${name}")`);
const search = (user: User, text: string): Promise<void> => user.fill('[type=search]', text);

async function openRow(user: User, within: List, label: string): Promise<void> {
  await list(user, within);
  await search(user, label);
  await user.choose('rowheader', label);
}

async function fillIn(user: User, texts: Record<string, string>, owner?: string): Promise<void> {
  for (const [name, text] of Object.entries(texts)) await user.fill(user.page.getByRole('textbox', { name }), text);
  if (!owner) return;
  await user.fill(user.page.getByRole('combobox', { name: 'Owner' }), owner);
  await user.choose('option', owner);
}

async function add(user: User, within: List, texts: Record<string, string>, owner?: string): Promise<void> {
  await list(user, within);
  await user.choose('button', /^New /);
  await fillIn(user, texts, owner);
  await user.choose('button', 'Create');
}

async function remove(user: User, within: List, label: string): Promise<void> {
  await openRow(user, within, label);
  await user.choose('button', 'Delete');
  await user.choose('button', 'Yes, delete');
}

interface Choices {
  sort: string;
  word: string;
  priority: string;
  hours: string;
  people: [added: string, edited: string, removed: string];
  tasks: [added: string, edited: string, removed: string];
}

async function visit(user: User, { sort, word, priority, hours, people, tasks }: Choices): Promise<void> {
  await list(user, 'Tasks');
  await user.choose('columnheader', sort);
  for (const name of [/next/i, /previous/i]) await user.choose('button', name);
  for (const text of [word, '']) await search(user, text);
  await user.choose('button', 'Filter');
  await user.choose('menuitem', 'Priority');
  await user.choose('row', priority);
  await user.choose('button', 'Add');
  await user.choose('button', 'backspace to remove');

  await add(user, 'People', { Name: people[0], Email: `${word}@example.org` });
  await add(user, 'Tasks', { Title: tasks[0] }, people[0]);
  await openRow(user, 'Tasks', tasks[1]);
  await fillIn(user, { Hours: hours }, people[1]);
  await user.choose('button', 'Save');
  await remove(user, 'Tasks', tasks[2]);
  await openRow(user, 'People', people[1]);
  await fillIn(user, { Email: `team${hours}@example.org` });
  await user.choose('button', 'Save');
  await remove(user, 'People', people[2]);
  await list(user, 'Tasks');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    sort: 'Hours',
    word: 'paint',
    priority: 'High',
    hours: '20',
    people: ['Farah Lind', 'Chen Wei', 'Emil Khan'],
    tasks: ['Hang the banner', 'Order cake', 'Book a van'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    sort: 'Title',
    word: 'order',
    priority: 'Low',
    hours: '24',
    people: ['Göran Berg', 'Ada Marsh', 'Dara Novak'],
    tasks: ['Return the keys', 'Print tickets', 'Book the band'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Keystone 6 (admin UI)',
    version: '8.1.0',
    api_style:
      'GraphQL with aliased lists and counts, Prisma-style where, take and skip, and relations written by connect.',
  },
  port: 19207,
  scored: /\/api\/graphql/,
  isRead: isQuery,
  start,
  seed,
  enter: (user) => user.open('/'),
  learn,
  probe,
};
