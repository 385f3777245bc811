import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { email: 'admin@example.com', password: 'Recording-password-1', firstName: 'Site', lastName: 'Admin' };
const PAGES = ['Rye bread', 'Plum tart', 'Opening hours', 'Rye crackers', 'Apple tart', 'Market day', 'Summer hours'];
const TAGS = ['Bread', 'Cakes', 'Seasonal', 'Vegan', 'Shop news'];
const ROLES = ['baker', 'cashier', 'driver', 'buyer', 'barista'];

const slugOf = (name: string): string => name.toLowerCase().replace(/\W+/g, '-');

/** Without a mail setting it would ask an outside service for a test account. */
const PROJECT = `import Hooks from 'burdy/src/shared/features/hooks';
Hooks.addFilter('mail/options', async () => ({ jsonTransport: true }));`;

/** The build is slow, so it is kept in the install folder. */
function build({ installed }: Site): void {
  mkdirSync(join(installed, 'project'), { recursive: true });
  writeFileSync(join(installed, 'project/index.js'), PROJECT);
  const args = ['--openssl-legacy-provider', 'node_modules/burdy/src/burdy.js', 'build'];
  execFileSync(process.execPath, args, { cwd: installed, stdio: 'pipe' });
}

async function start(site: Site): Promise<void> {
  if (!existsSync(join(site.installed, 'burdy/build/admin/index.html'))) build(site);
  await startPostgres(site);
  // It looks for its build in the working folder.
  if (!existsSync(join(site.data, 'burdy'))) symlinkSync(join(site.installed, 'burdy'), join(site.data, 'burdy'));
  const env = {
    NODE_ENV: 'production',
    SERVER_PORT: String(site.port),
    TYPEORM_CONNECTION: 'postgres',
    TYPEORM_URL: postgresUrl(site),
    TYPEORM_DATABASE: 'postgres',
    TYPEORM_SYNCHRONIZE: 'true',
  };
  site.serve(process.execPath, [ON_LOOPBACK, join(site.installed, 'burdy/build/main.js')], { env });
  await site.answers('/admin/');
}

async function seed(client: Client): Promise<void> {
  const post = (path: string, body: object): Promise<{ id: number }> => client.send('POST', `/api/${path}`, body);
  await post('init', ADMIN);
  client.keepCookies();
  const fields = [{ type: 'text', name: 'summary', label: 'Summary' }];
  const article = await post('content-types', { name: 'Article', type: 'page', fields });
  for (const name of PAGES) await post('posts', { name, slug: slugOf(name), type: 'page', contentTypeId: article.id });
  for (const name of TAGS) await post('tags', { name, slug: slugOf(name) });
  for (const name of ['Editors', 'Reviewers', 'Guests'])
    await post('groups', { name, description: `The site's ${name.toLowerCase()}`, permissions: [] });
  for (const role of ROLES)
    await post('users', { ...ADMIN, email: `${role}@example.com`, firstName: 'Head', lastName: role, groups: [] });
}

/** What a visit picks for one kind of record. */
interface Picks {
  added: string;
  edited: string;
  renamed: string;
  removed: string;
}
type Choices = Record<'page' | 'tag' | 'user', Picks & { search: string }> & { group: Picks };

const TO_LEARN: Choices = {
  page: { search: 'rye', added: 'Pear cider', edited: 'Plum tart', renamed: 'Plum cake', removed: 'Market day' },
  tag: { search: 'ea', added: 'Drinks', edited: 'Vegan', renamed: 'Plant based', removed: 'Cakes' },
  user: { search: 'ba', added: 'packer', edited: 'driver', renamed: 'courier', removed: 'cashier' },
  group: { added: 'Translators', edited: 'Editors', renamed: 'Writers', removed: 'Guests' },
};
const TO_PROBE: Choices = {
  page: { search: 'hours', added: 'Iced tea', edited: 'Rye bread', renamed: 'Dark rye', removed: 'Apple tart' },
  tag: { search: 'news', added: 'Offers', edited: 'Seasonal', renamed: 'In season', removed: 'Bread' },
  user: { search: 'buy', added: 'taster', edited: 'baker', renamed: 'pâtissier', removed: 'barista' },
  group: { added: 'Designers', edited: 'Guests', renamed: 'Visitors', removed: 'Reviewers' },
};

const command = (user: User, name: string): Promise<void> => user.choose('menuitem', name);
const pick = (user: User, name: string): Promise<void> => user.click(`text="${name}"`);
const tick = (user: User, text: string): Promise<void> => user.click(`[role=row]:has-text("${text}") [role=checkbox]`);

async function submit(user: User, button: string | RegExp, fields: Record<string, string> = {}): Promise<void> {
  for (const [name, text] of Object.entries(fields)) await user.fill(`.ms-Layer [name=${name}]`, text);
  await user.choose('button', button);
}

async function search(user: User, section: string, word: string): Promise<void> {
  await user.open(`/admin/${section}`);
  await user.fill('[role=searchbox]', word);
  await user.press('Enter');
  await user.open(`/admin/${section}`);
}

async function managePages(user: User, page: Choices['page']): Promise<void> {
  await search(user, 'sites', page.search);
  await command(user, 'New');
  await command(user, 'Page');
  await pick(user, 'Select Content Type');
  await user.choose('option', 'Article');
  await submit(user, 'Create', { name: page.added, slug: slugOf(page.added) });
  await user.open('/admin/sites');
  await pick(user, page.edited);
  await command(user, 'Settings');
  await submit(user, 'Update', { name: page.renamed });
  await command(user, 'Publish');
  await submit(user, 'Publish');
  await command(user, 'Edit');
  await user.fill(user.page.getByLabel('Summary'), `All about ${page.renamed.toLowerCase()}.`);
  await command(user, 'Save');
  await user.open('/admin/sites');
  await pick(user, page.removed);
  await command(user, 'Delete');
  await submit(user, 'Delete');
  await command(user, 'Refresh');
}

async function manageTags(user: User, tag: Choices['tag']): Promise<void> {
  await search(user, 'tags', tag.search);
  await command(user, 'New');
  await submit(user, 'Create', { name: tag.added, slug: slugOf(tag.added) });
  await user.open('/admin/tags');
  await pick(user, tag.edited);
  await command(user, 'Update');
  await submit(user, 'Update', { name: tag.renamed });
  await user.open('/admin/tags');
  await pick(user, tag.removed);
  await command(user, 'Delete');
  await submit(user, 'Delete');
  await command(user, 'Refresh');
}

async function manageUsers(user: User, account: Choices['user']): Promise<void> {
  await search(user, 'users', account.search);
  await command(user, 'Add');
  const email = `${account.added}@example.com`;
  await submit(user, 'Create', { firstName: 'New', lastName: account.added, email, password: ADMIN.password });
  await user.open('/admin/users');
  await user.click(`text=${account.edited}@example.com`);
  await submit(user, 'Update', { lastName: account.renamed });
  await user.open('/admin/users');
  await tick(user, email);
  await command(user, 'Deactivate');
  await user.open('/admin/users');
  await tick(user, `${account.removed}@example.com`);
  await command(user, 'Delete');
  await submit(user, 'Confirm');
  await command(user, 'Refresh');
}

async function manageGroups(user: User, group: Picks): Promise<void> {
  await user.open('/admin/settings/groups');
  await command(user, 'Add a group');
  await submit(user, 'Create', { name: group.added, description: `Outside ${group.added.toLowerCase()}` });
  await user.open('/admin/settings/groups');
  await user.choose('link', group.edited);
  await submit(user, /^(?:Update|Save)/, { name: group.renamed });
  await user.open('/admin/settings/groups');
  await tick(user, group.removed);
  await command(user, 'Delete group');
  await submit(user, /^(?:Confirm|Delete)$/);
  await command(user, 'Refresh');
}

async function visit(user: User, chosen: Choices): Promise<void> {
  await user.open('/admin/content-types');
  await managePages(user, chosen.page);
  await manageTags(user, chosen.tag);
  await manageUsers(user, chosen.user);
  await manageGroups(user, chosen.group);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Burdy (admin)',
    version: '1.0.5',
    api_style:
      'Bare lists of rows with their relations nested, trees by slug path, and deletes that take a list of ids.',
  },
  port: 18773,
  scored: /\/api\/(?:posts|tags|users|groups|content-types)/,
  start,
  seed,
  async enter(user) {
    await user.open('/admin/login');
    await user.fill('input[name=email]', ADMIN.email);
    await user.fill('input[type=password]', ADMIN.password);
    await user.press('Enter');
  },
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
