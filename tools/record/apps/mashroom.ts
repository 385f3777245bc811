import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PASSWORD = 'recording-password';
const API = '/portal/web/___/api';
const SCORED = /\/___\/api\/(?:sites|pages|roles)(?!.*\/(?:content|portal-app-instances))/;
const SITES = ['Shop', 'Intranet', 'Partners', 'Careers', 'Press'];

const pathOf = (title: string): string => `/${title.toLowerCase()}`;

async function start(site: Site): Promise<void> {
  const packages = join(site.installed, 'node_modules/@mashroom');
  const passwordHash = createHash('sha256').update(PASSWORD).digest('hex');
  const files = {
    'mashroom.json': { port: site.port, pluginPackageFolders: [{ path: packages }], tmpFolder: site.data },
    'users.json': [{ username: 'admin', passwordHash, roles: ['Administrator'] }],
    'acl.json': { '/portal/**': { '*': { allow: { roles: ['Authenticated'] } } } },
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(site.data, name), JSON.stringify(content));
  site.serve(process.execPath, [join(packages, 'mashroom/dist/server.js'), site.data], {
    env: { NODE_OPTIONS: ON_LOOPBACK },
  });
  await site.answers('/login');
  await site.waitUntil(async () => (await fetch(`${site.origin}/portal`, { redirect: 'manual' })).status !== 404);
  // The first start makes a site with demonstration pages, a little after it begins to answer.
  await site.waitUntil(() => readFileSync(join(site.data, 'data/storage/mashroom-portal-sites.json')).includes('/web'));
}

async function seed(client: Client): Promise<void> {
  const body = new URLSearchParams({ _username: 'admin', _password: PASSWORD });
  const login = await fetch(`${client.origin}/login`, { method: 'POST', body, redirect: 'manual' });
  client.headers.cookie = login.headers.get('set-cookie')?.split(';')[0] ?? '';
  for (const name of SITES) await client.send('POST', `${API}/sites`, { title: { en: name }, path: pathOf(name) });
}

async function enter(user: User): Promise<void> {
  await user.keepAnswersTo(SCORED);
  await user.open('/portal');
  await user.fill('[name=_username]', 'admin');
  await user.fill('[name=_password]', PASSWORD);
  await user.press('Enter');
}

const field = (name: string): string => `[name="${name}"]`;

async function create(user: User, kind: 'Page' | 'Site', title: string): Promise<void> {
  await user.click('text="Create"');
  await user.click(`text="Create New ${kind}"`);
  await user.fill(field(`${kind.toLowerCase()}.title`), title);
  await user.fill(field(kind === 'Page' ? 'page.friendlyUrl' : 'site.path'), pathOf(title));
}

/** Saving loads the page again. */
async function save(user: User, button = 'Save'): Promise<void> {
  await user.choose('button', button);
  await user.look();
}

async function pick(user: User, menu: 'Pages' | 'Sites', title: string, icon: 'configure' | 'delete'): Promise<void> {
  await user.open('/portal/web');
  await user.click(`text="${menu}"`);
  await user.click(`.${menu.toLowerCase()} > div:has(a:text-is("${title}")) .${icon}`);
}

async function restrictTo(user: User, role: string): Promise<void> {
  await user.click('text="Permissions"');
  await user.fill(field('roleToAdd'), role);
  await user.choose('button', 'Add');
}

type Names = [added: string, edited: string, removed: string];

interface Choices {
  pages: Names;
  sites: Names;
  layout: string;
  role: string;
  description: string;
}

async function keepPages(
  user: User,
  { pages: [added, edited, removed], layout, role, description }: Choices,
): Promise<void> {
  await create(user, 'Page', added);
  await user.click('text="Appearance"');
  await user.select(field('page.layout'), `Mashroom Portal Default Layouts ${layout}`);
  await save(user);
  await pick(user, 'Pages', edited, 'configure');
  await user.click('text="SEO"');
  await user.fill(field('page.description'), description);
  await restrictTo(user, role);
  await save(user);
  await pick(user, 'Pages', removed, 'delete');
  await save(user, 'Delete');
  for (const title of [added, edited]) await pick(user, 'Pages', title, 'configure');
}

async function keepSites(user: User, { sites: [added, edited, removed], role }: Choices): Promise<void> {
  await user.open('/portal/web');
  await create(user, 'Site', added);
  await save(user);
  await pick(user, 'Sites', edited, 'configure');
  await user.fill(field('site.title'), `New ${edited}`);
  await restrictTo(user, role);
  await save(user);
  await pick(user, 'Sites', removed, 'delete');
  await save(user, 'Delete');
  for (const title of [added, `New ${edited}`]) await pick(user, 'Sites', title, 'configure');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepPages(user, choices);
  await keepSites(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    pages: ['Recipes', 'Test Page 2', 'Sandbox'],
    sites: ['Outlet', 'Intranet', 'Press'],
    layout: '2 Columns',
    role: 'Staff',
    description: 'Rotas and notices',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    pages: ['Contact', 'Test Page 3', 'App Gallery'],
    sites: ['Events', 'Partners', 'Careers'],
    layout: '1 Column',
    role: 'Buyers',
    description: 'Prices for the trade',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Mashroom Portal',
    version: '2.8.1',
    api_style: 'REST with whole documents put back, a tree of pages inside each site, and roles as bare lists.',
  },
  port: 19503,
  scored: SCORED,
  start,
  seed,
  enter,
  learn,
  probe,
};
