import { createHash } from 'node:crypto';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';

const PROJECTS = ['Web shop', 'Staff rota', 'Recipe book', 'Supplier portal', 'Careers site'];
const AUTHORS = ['Ada Marsh', 'Bruno Silva', 'Chen Wei', 'Farah Khan'];
const MESSAGES = [
  'Shrink the logo',
  'Load fonts late',
  'Fix the basket',
  'Drop old scripts',
  'Add a footer',
  'Cache prices',
  'Reword the menu',
];
const BRANCHES = ['main', 'redesign', 'main', 'hotfix', 'main'];

interface Project {
  id: string;
  token: string;
  adminToken: string;
}

/** The server gives a project's tokens only once. */
const projects = new Map<string, Project>();

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const storage = { storageMethod: 'sql', sqlDialect: 'postgres', sqlConnectionUrl: postgresUrl(site) };
  const program = `require('@lhci/server').createServer(${JSON.stringify({ port: site.port, host: '127.0.0.1', storage })})`;
  site.serve(process.execPath, [ON_LOOPBACK, '-e', program], { cwd: site.installed });
  await site.answers('/v1/projects');
}

function addProject(client: Client, name: string): Promise<Project> {
  const externalUrl = `https://code.example.com/${name.toLowerCase().replace(' ', '/')}`;
  return client.send<Project>('POST', '/v1/projects', { name, externalUrl, baseBranch: 'main' });
}

function use(client: Client, project?: Project): string {
  client.headers = { 'x-lhci-build-token': project?.token ?? '', 'x-lhci-admin-token': project?.adminToken ?? '' };
  return `/v1/projects/${project?.id}`;
}

async function addBuild(
  client: Client,
  project: string,
  number: number,
  commitMessage = '',
  branch = '',
): Promise<string> {
  const runAt = new Date(Date.UTC(2026, 2, 1 + number, number % 24)).toISOString();
  const { id } = await client.send<{ id: string }>('POST', `${project}/builds`, {
    lifecycle: 'unsealed',
    hash: createHash('sha1').update(`${number}`).digest('hex'),
    branch,
    commitMessage,
    author: AUTHORS[number % AUTHORS.length],
    avatarUrl: '',
    externalBuildUrl: `https://builds.example.com/${400 + number * 7}`,
    runAt,
    committedAt: runAt,
  });
  return `${project}/builds/${id}`;
}

async function seed(client: Client): Promise<void> {
  let number = 0;
  for (const [index, name] of PROJECTS.entries()) {
    projects.set(name, await addProject(client, name));
    const project = use(client, projects.get(name));
    for (const branch of BRANCHES.slice(0, 5 - index))
      await addBuild(client, project, ++number, MESSAGES[number % MESSAGES.length], branch);
  }
}

interface Choices {
  names: [opened: string, renamed: string, added: string, removed: string];
  branches: [shown: string, added: string];
  messages: [string, string];
  number: number;
}

async function visit(client: Client, { names, branches, messages, number }: Choices): Promise<void> {
  await client.look('/v1/projects', `/v1/projects/slug:${names[0].toLowerCase().replace(' ', '-')}`);
  const project = use(client, projects.get(names[0]));
  await client.look(
    project,
    `${project}/branches`,
    `${project}/builds?branch=${branches[0]}`,
    `${project}/builds?limit=${number % 4}`,
  );
  const builds = await client.send<{ id: string; hash: string }[]>('GET', `${project}/builds`);
  const old = `${project}/builds/${builds[1]?.id}`;
  await client.look(old, `${project}/builds?hash=${builds[2]?.hash}`);
  const build = await addBuild(client, project, number, messages[0], branches[1]);
  await client.look(build);
  await client.send('PUT', project, {
    name: names[1],
    externalUrl: `https://code.example.org/${branches[1]}`,
    baseBranch: branches[0],
  });
  await client.send('DELETE', old);
  await client.look(project, old, `${project}/builds`, `${project}/branches`);
  const added = use(client, await addProject(client, names[2]));
  await addBuild(client, added, number + 1, messages[1], 'main');
  await client.look(added, `${added}/builds`);
  const removed = use(client, projects.get(names[3]));
  await client.send('DELETE', removed);
  await client.look(removed, '/v1/projects');
}

const learn = (client: Client): Promise<void> =>
  visit(client, {
    names: ['Web shop', 'Online store', 'Gift cards', 'Careers site'],
    branches: ['redesign', 'checkout'],
    messages: ['Split the bundle', 'First page'],
    number: 22,
  });

const probe = (client: Client): Promise<void> =>
  visit(client, {
    names: ['Staff rota', 'Shift planner', 'Delivery map', 'Recipe book'],
    branches: ['hotfix', 'calendar'],
    messages: ['Inline the icons', 'Draw the depots'],
    number: 27,
  });

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Lighthouse CI',
    version: '0.15.1',
    api_style:
      'Builds nested under projects, bare arrays with the newest first, slugs made from names, and a token of its own for each project.',
  },
  port: 18903,

  start,
  seed,
  learn,
  probe,
};
