import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, runSql, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';

const PEOPLE = [
  'Ada Marsh',
  'Bruno Silva',
  'Chen Wei',
  'Dara Marsh',
  'Emil Novak',
  'Farah Khan',
  'Greta Silva',
  'Hugo Blanc',
  'Ines Khan',
];
const FIRMS: Record<string, string[]> = {
  'Harbour Bakery': ['Ovens', 'Counter'],
  'River Mill': ['Grinding', 'Packing', 'Yard'],
  'North Dairy': ['Milking', 'Cheese'],
  'Hill Orchard': ['Picking'],
};
const OWNER = { name: 'Olga Berg', email: 'olga@example.com', password: 'for-recordings-only' };

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const program = `
    import { createServer } from 'node:http';
    import { betterAuth } from 'better-auth';
    import { getMigrations } from 'better-auth/db/migration';
    import { toNodeHandler } from 'better-auth/node';
    import { admin, organization } from 'better-auth/plugins';
    import pg from 'pg';
    const options = {
      baseURL: '${site.origin}',
      secret: 'a-secret-that-is-for-recordings-only',
      database: new pg.Pool({ connectionString: '${postgresUrl(site)}' }),
      emailAndPassword: { enabled: true },
      telemetry: { enabled: false },
      plugins: [admin(), organization({ teams: { enabled: true } })],
    };
    await (await getMigrations(options)).runMigrations();
    createServer(toNodeHandler(betterAuth(options))).listen(${site.port}, '127.0.0.1');`;
  site.serve(join(site.installed, 'runtime/bin/node'), ['--input-type=module', '-e', program], { cwd: site.installed });
  await site.answers('/api/auth/ok');
}

const post = <Answer>(client: Client, path: string, body: object): Promise<Answer> =>
  client.send<Answer>('POST', `/api/auth/${path}`, body);
const get = <Answer>(client: Client, path: string): Promise<Answer> => client.send<Answer>('GET', `/api/auth/${path}`);
const emailOf = (name: string): string =>
  `${name.toLowerCase().replace(/ .*/, '')}@example.${name.length % 2 ? 'com' : 'org'}`;
const slugOf = (name: string): string => name.toLowerCase().replace(' ', '-');

async function signIn(client: Client, how = 'sign-in'): Promise<void> {
  client.headers.origin = client.origin;
  await post(client, `${how}/email`, how === 'sign-in' ? { email: OWNER.email, password: OWNER.password } : OWNER);
  client.keepCookies();
}

const addUser = (client: Client, name: string): Promise<{ user: { id: string } }> =>
  post(client, 'admin/create-user', { name, email: emailOf(name), password: OWNER.password, role: 'user' });

const addFirm = (client: Client, name: string): Promise<{ id: string }> =>
  post(client, 'organization/create', { name, slug: slugOf(name) });

async function seed(client: Client, site: Site): Promise<void> {
  await signIn(client, 'sign-up');
  runSql(site, `update "user" set role = 'admin'`);
  for (const name of PEOPLE) await addUser(client, name);
  for (const [index, [firm, teams]] of Object.entries(FIRMS).entries()) {
    const { id: organizationId } = await addFirm(client, firm);
    for (const name of teams) await post(client, 'organization/create-team', { name, organizationId });
    for (const name of PEOPLE.slice(index * 2, index * 2 + 2))
      await post(client, 'organization/invite-member', {
        email: emailOf(name),
        role: index % 2 ? 'admin' : 'member',
        organizationId,
      });
  }
}

interface Choices {
  queries: string[];
  people: [added: string, promoted: string, banned: string, removed: string];
  firms: [added: string, opened: string, renamed: string];
  teams: [added: string, renamed: string];
  reason: string;
}

async function manageUsers(client: Client, { queries, people, reason }: Choices): Promise<void> {
  const { users } = await get<{ users: { id: string; name: string }[] }>(client, 'admin/list-users');
  const [, promoted, banned, removed] = people.map((name) => users.find((user) => user.name === name)?.id);
  for (const query of queries) await get(client, `admin/list-users?${query}`);
  const { user } = await addUser(client, people[0]);
  await post(client, 'admin/set-role', { userId: promoted, role: 'admin' });
  await post(client, 'admin/ban-user', { userId: banned, banReason: reason });
  await post(client, 'admin/remove-user', { userId: removed });
  await client.look(...[user.id, banned, removed].map((id) => `/api/auth/admin/get-user?id=${id}`));
  await get(client, 'admin/list-users?sortBy=name');
}

async function manageFirms(client: Client, { people, firms, teams }: Choices): Promise<void> {
  const listed = await get<{ id: string; name: string }[]>(client, 'organization/list');
  const organizationId = listed.find(({ name }) => name === firms[1])?.id;
  const read = (what: string): Promise<{ id: string }[]> =>
    get(client, `organization/${what}?organizationId=${organizationId}`);
  const [[, team], [invitation]] = [await read('list-teams'), await read('list-invitations')];
  await post(client, 'organization/create-team', { name: teams[0], organizationId });
  await post(client, 'organization/update-team', { teamId: team?.id, data: { name: teams[1], organizationId } });
  await post(client, 'organization/invite-member', { email: emailOf(people[0]), role: 'member', organizationId });
  await post(client, 'organization/cancel-invitation', { invitationId: invitation?.id });
  await post(client, 'organization/update', { organizationId, data: { name: firms[2] } });
  for (const what of ['list-teams', 'list-invitations', 'get-full-organization']) await read(what);
  await addFirm(client, firms[0]);
  await client.attempt('POST', '/api/auth/organization/create', { name: firms[1], slug: slugOf(firms[1]) });
  await get(client, 'organization/list');
}

async function visit(client: Client, choices: Choices): Promise<void> {
  await signIn(client);
  await manageUsers(client, choices);
  await manageFirms(client, choices);
}

const learn = (client: Client): Promise<void> =>
  visit(client, {
    queries: [
      'searchField=name&searchValue=Marsh',
      'sortBy=name&sortDirection=desc&limit=4',
      'sortBy=email&limit=3&offset=3',
      'filterField=role&filterOperator=eq&filterValue=admin',
    ],
    people: ['Jonas Lind', 'Bruno Silva', 'Emil Novak', 'Greta Silva'],
    firms: ['East Brewery', 'Harbour Bakery', 'Harbour Bread'],
    teams: ['Deliveries', 'Night ovens'],
    reason: 'Shared a password',
  });

const probe = (client: Client): Promise<void> =>
  visit(client, {
    queries: [
      'searchField=name&searchValue=Khan',
      'sortBy=email&sortDirection=desc&limit=6',
      'sortBy=name&limit=4&offset=4',
      'filterField=role&filterOperator=eq&filterValue=user',
    ],
    people: ['Zoe Okafor', 'Ines Khan', 'Chen Wei', 'Dara Marsh'],
    firms: ['West Apiary', 'River Mill', 'Old River Mill'],
    teams: ['Testing', 'Stones'],
    reason: 'Left the firm',
  });

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Better Auth',
    version: '1.7.29',
    api_style:
      'Verbs in the path and every change by POST, ids in the body, filters spelled as field, operator and value, and members that join users to organizations.',
  },
  port: 18912,

  start,
  seed,
  learn,
  probe,
};
