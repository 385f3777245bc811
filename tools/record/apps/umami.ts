import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, runSql, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const SCHEMA = 'db/postgresql/schema.prisma';
const MIGRATIONS = 'db/postgresql/migrations';
const SETTINGS = 'src/app/(main)/settings';
const ADAPTER =
  "adapter: new (require('@prisma/adapter-pg').PrismaPg)({ connectionString: process.env.DATABASE_URL }),";

const environment = (site: Site): NodeJS.ProcessEnv => ({
  PATH: process.env.PATH,
  DATABASE_URL: postgresUrl(site),
  APP_SECRET: 'for-recordings-only',
  DISABLE_TELEMETRY: '1',
  DISABLE_UPDATES: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  CHECKPOINT_DISABLE: '1',
});

type Patch = [file: string, found: RegExp, replacement: string];

/** Prisma's native engines are in no package, so the build uses its JavaScript one. */
const JAVASCRIPT_ENGINE: Patch[] = [
  [SCHEMA, /(?<=generator client \{\s+)provider/, 'engineType = "client"\n$&'],
  ['node_modules/@umami/prisma-client/dist/index.js', /(?<=\(\{)log:/, `${ADAPTER}$&`],
];

/** Without these the published source fails to add an account, change a website, or delete a website or team. */
const REPAIRS: Patch[] = [
  ['src/queries/admin/user.ts', /delatedAt/, 'deletedAt'],
  ['src/queries/admin/website.ts', /(?<=website\.(?:update|delete)\(\{\s+where: \{\s+)websiteId/g, 'id: $&'],
  [`${SETTINGS}/websites/[websiteId]/WebsiteDeleteForm.tsx`, /mutate\(null/, 'mutate(undefined'],
  [`${SETTINGS}/teams/TeamDeleteForm.tsx`, /mutate\(null/, 'mutate(undefined'],
];

function build(site: Site): void {
  for (const [file, found, replacement] of [...JAVASCRIPT_ENGINE, ...REPAIRS]) {
    const path = join(site.installed, file);
    writeFileSync(path, readFileSync(path, 'utf8').replace(found, replacement));
  }
  // Generating a client does not run the schema engine, but would download it if none were named.
  const env = { ...environment(site), PRISMA_SCHEMA_ENGINE_BINARY: '/bin/true' };
  const options = { cwd: site.installed, env, stdio: 'inherit' } as const;
  execFileSync('node_modules/.bin/prisma', ['generate', '--schema', SCHEMA], options);
  execFileSync('node_modules/.bin/next', ['build'], options);
}

async function start(site: Site): Promise<void> {
  if (!existsSync(join(site.installed, '.next/standalone'))) build(site);
  const isNew = !existsSync(join(site.data, 'postgres'));
  await startPostgres(site);
  const migrations = readdirSync(join(site.installed, MIGRATIONS)).filter((name) => /^\d/.test(name));
  if (isNew)
    for (const name of migrations) runSql(site, readFileSync(join(site.installed, MIGRATIONS, name, 'migration.sql')));
  const flags = ['start', '--hostname', '127.0.0.1', '--port', String(site.port)];
  site.serve('node_modules/.bin/next', flags, { cwd: site.installed, env: environment(site) });
  await site.answers('/api/heartbeat');
}

const ACCOUNT = { username: 'admin', password: 'umami' };
const PASSWORD = 'recording-password';
const WEBSITES =
  'Bakery,Bike hire,Book club,Campsite,Dairy shop,Ferry times,Garden shop,Harbour news,Library,Museum shop,Night market,Orchard,Town news'.split(
    ',',
  );
const TEAMS = ['Design', 'Marketing', 'Support', 'Sales', 'Research'];
const ACCOUNTS = {
  analyst: 'user',
  auditor: 'view-only',
  editor: 'user',
  intern: 'view-only',
  operator: 'admin',
  publisher: 'user',
};

const domainOf = (name: string): string => `${name.toLowerCase().replaceAll(' ', '-')}.example.com`;

async function seed(client: Client): Promise<void> {
  const { token } = await client.send<{ token: string }>('POST', '/api/auth/login', ACCOUNT);
  client.headers = { authorization: `Bearer ${token}` };
  for (const name of WEBSITES) await client.send('POST', '/api/websites', { name, domain: domainOf(name) });
  for (const name of TEAMS) await client.send('POST', '/api/teams', { name });
  for (const [username, role] of Object.entries(ACCOUNTS))
    await client.send('POST', '/api/users', { username, role, password: PASSWORD });
}

type List = 'websites' | 'teams' | 'users';

async function submit(user: User, fields: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(fields)) await user.fill(`form [name=${name}]`, text);
  await user.click('form [type=submit]');
}

async function search(user: User, list: List, text: string): Promise<void> {
  await user.open(`/settings/${list}`);
  await user.fill('[placeholder=Search]', text);
}

async function find(user: User, list: List, name: string, action: 'Edit' | 'Delete'): Promise<void> {
  await user.open(`/settings/${list}`);
  await user.click(`tr:has(td:text-is("${name}")) :text-is("${action}")`);
}

async function remove(user: User, list: List, name: string): Promise<void> {
  await find(user, list, name, 'Edit');
  await user.click('text=Data');
  await user.choose('button', 'Delete');
  await submit(user, { confirm: 'DELETE' });
}

type Names = [added: string, edited: string, removed: string];

interface Choices {
  websites: Names;
  teams: Names;
  accounts: Names;
  role: string;
  searches: [website: string, team: string, account: string];
}

async function keepWebsites(user: User, { websites: [name, edited, removed], searches }: Choices): Promise<void> {
  await user.open('/settings/websites');
  await user.choose('button', 'Add website');
  await submit(user, { name, domain: domainOf(name) });
  await find(user, 'websites', edited, 'Edit');
  await submit(user, { name: `${edited} online`, domain: `www.${domainOf(edited)}` });
  await remove(user, 'websites', removed);
  await search(user, 'websites', searches[0]);
}

async function keepTeams(user: User, { teams: [name, edited, removed], searches }: Choices): Promise<void> {
  await user.open('/settings/teams');
  await user.choose('button', 'Create team');
  await submit(user, { name });
  await find(user, 'teams', edited, 'Edit');
  await submit(user, { name: `${edited} abroad` });
  await user.click('text=Members');
  await remove(user, 'teams', removed);
  await find(user, 'teams', name, 'Edit');
  await search(user, 'teams', searches[1]);
}

async function pickRole(user: User, role: string): Promise<void> {
  await user.click('form [class*=Dropdown-field]');
  await user.click(`[class*=Menu-item]:not([class*=SideNav]):has-text("${role}")`);
}

async function keepAccounts(
  user: User,
  { accounts: [username, edited, removed], role, searches }: Choices,
): Promise<void> {
  await user.open('/settings/users');
  await user.choose('button', 'Create user');
  await pickRole(user, 'User');
  await submit(user, { username, password: PASSWORD });
  await find(user, 'users', edited, 'Edit');
  await pickRole(user, role);
  await submit(user, {});
  await find(user, 'users', removed, 'Delete');
  await user.click('form button:has-text("Delete")');
  await search(user, 'users', searches[2]);
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepWebsites(user, choices);
  await keepTeams(user, choices);
  await keepAccounts(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    websites: ['Cider shop', 'Bike hire', 'Library'],
    teams: ['Finance', 'Sales', 'Design'],
    accounts: ['curator', 'auditor', 'publisher'],
    role: 'Administrator',
    searches: ['shop', 'ar', 'tor'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    websites: ['Farm news', 'Campsite', 'Book club'],
    teams: ['Legal', 'Support', 'Research'],
    accounts: ['trainee', 'editor', 'operator'],
    role: 'View only',
    searches: ['news', 'al', 'in'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Umami',
    version: '2.10.0',
    api_style: 'REST with UUIDs, changes sent by POST, and paged lists that take a search text.',
  },
  port: 19401,
  scored: /\/api\/(?:admin\/|me\/)?(?:websites|teams|users)/,
  start,
  seed,
  async enter(user) {
    await user.open('/login');
    await user.fill('[name=username]', ACCOUNT.username);
    await user.fill('[name=password]', ACCOUNT.password);
    await user.choose('button', 'Login');
    await user.arriveAt(/dashboard/);
  },
  learn,
  probe,
};
