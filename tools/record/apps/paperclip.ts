import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PROJECTS = ['Web shop', 'New oven', 'Spring menu'];
const STATES = ['todo', 'backlog', 'done', 'todo', 'backlog'];
const PRIORITIES = ['medium', 'high', 'low', 'critical'];
const TASKS = [
  'Photograph the loaves',
  'Measure the back room',
  'Test the rhubarb tart',
  'Write delivery terms',
  'Compare oven quotes',
  'Price the picnic box',
  'Fix the basket total',
  'Book an electrician',
  'Print the menu cards',
  'Add gift cards',
  'Sell the old oven',
  'Order rhubarb',
];

/** It is given no agents, so it only keeps track of work. */
async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const env = {
    DATABASE_URL: postgresUrl(site),
    HOST: '127.0.0.1',
    PORT: String(site.port),
    SERVE_UI: 'true',
    HEARTBEAT_SCHEDULER_ENABLED: 'false',
    PAPERCLIP_ANNOUNCEMENTS_ENABLED: 'false',
    PAPERCLIP_DB_BACKUP_ENABLED: 'false',
    PAPERCLIP_MIGRATION_AUTO_APPLY: 'true',
    PAPERCLIP_TELEMETRY_DISABLED: '1',
  };
  site.serve(
    join(site.installed, 'runtime/bin/node'),
    [join(site.installed, 'node_modules/@paperclipai/server/dist/index.js')],
    { env },
  );
  await site.answers('/api/companies');
}

async function seed(client: Client): Promise<void> {
  const company = await client.send<{ id: string }>('POST', '/api/companies', { name: 'Bakery' });
  const add = async (kind: string, body: object): Promise<string> =>
    (await client.send<{ id: string }>('POST', `/api/companies/${company.id}/${kind}`, body)).id;
  const [projects, labels]: [string[], string[]] = [[], []];
  for (const name of PROJECTS) projects.push(await add('projects', { name }));
  for (const [name, color] of Object.entries({ money: '#228833', quick: '#3366cc', outside: '#cc6633' }))
    labels.push(await add('labels', { name, color }));
  for (const [index, title] of TASKS.entries()) {
    const id = await add('issues', {
      title,
      projectId: projects[index % 3],
      status: STATES[index % 5],
      priority: PRIORITIES[index % 4],
      labelIds: labels.slice(index % 4, (index % 4) + 1),
    });
    if (index % 2) await client.send('POST', `/api/issues/${id}/comments`, { body: `Wanted by week ${index + 10}.` });
  }
}

async function openTask(user: User, number: number): Promise<void> {
  await user.click('nav a:has(:text-is("Tasks"))');
  await user.choose('link', new RegExp(`^Open BAK-${number}:`));
}

interface Choices {
  tasks: [discussed: number, moved: number, hidden: number];
  titles: [added: string, renamed: string];
  projects: [left: string, joined: string];
  comment: string;
  state: RegExp;
  label: string;
  words: string[];
}

async function visit(user: User, { tasks, titles, projects, comment, state, label, words }: Choices): Promise<void> {
  for (const word of [...words, '']) await user.fill('[placeholder^="Search tasks"]', word);
  await user.choose('button', 'New Task');
  await user.fill('[placeholder="Task title"]', titles[0]);
  await user.choose('button', /Create Task/);

  await openTask(user, tasks[0]);
  await user.fill('[contenteditable=true]', comment);
  await user.choose('button', 'Send');
  await user.choose('button', /^Change status/);
  await user.choose('button', state);

  await openTask(user, tasks[1]);
  await user.click('main h2');
  await user.fill('main textarea', titles[1]);
  await user.press('Enter');
  await user.choose('button', projects[0]);
  await user.choose('button', projects[1]);
  await user.click(user.page.getByRole('button', { name: 'None', exact: true }).first());
  await user.choose('button', label);
  await user.press('Escape');

  await openTask(user, tasks[2]);
  await user.choose('button', 'More task actions');
  await user.choose('button', 'Hide this task');
  await user.choose('link', 'Projects');
  await user.click(`main >> text=${projects[1]}`);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    tasks: [2, 4, 11],
    titles: ['Repaint the sign', 'Write the terms of sale'],
    projects: ['Web shop', 'New oven'],
    comment: 'It is four metres wide.',
    state: /Done$/,
    label: 'quick',
    words: ['oven', 'menu'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    tasks: [6, 12, 7],
    titles: ['Hire a Saturday driver', 'Order forced rhubarb'],
    projects: ['Spring menu', 'Web shop'],
    comment: 'Too dear for now.',
    state: /Cancelled$/,
    label: 'money',
    words: ['rhubarb', 'cards'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Paperclip',
    version: '2026.916.1',
    api_style:
      'Tasks listed under a company and read by either a UUID or a counted key, with their project and labels inside, and comments and activity below.',
  },
  port: 18920,
  scored:
    /\/api\/(?:companies\/[\w-]+\/(?:issues|projects|labels)|projects\/|issues\/[\w-]+(?:$|\/(?:comments|activity)))/,
  start,
  seed,
  enter: (user) => user.open('/BAK/issues'),
  learn,
  probe,
};
