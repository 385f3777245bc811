import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = {
  username: 'admin',
  password: 'Recording-password-1',
  nickname: 'Admin',
  email: 'admin@example.com',
  token: 'recording',
};

/** Nothing in it makes the first administrator. */
const SERVER = `
  import Server from '@nodeeweb/server';
  import mongoose from 'mongoose';
  Server();
  mongoose.connection.once('open', async () => {
    const Admin = mongoose.model('Admin');
    if (!(await Admin.exists({}))) await Admin.create(${JSON.stringify(ADMIN)});
  });`;

async function start(site: Site): Promise<void> {
  await startMongo(site);
  // It copies its front end from the packages of the working folder.
  const packages = join(site.data, 'node_modules');
  if (!existsSync(packages)) symlinkSync(join(site.installed, 'node_modules'), packages);
  mkdirSync(join(site.data, 'public_media/site_setting'), { recursive: true });
  // Without this file it takes the package's, which names outside services.
  writeFileSync(join(site.data, '.env.local'), '');
  const env = {
    NODE_ENV: 'production',
    SERVER_PORT: String(site.port),
    BASE_URL: site.origin,
    SHOP_URL: `${site.origin}/`,
    ADMIN_URL: `${site.origin}/admin`,
    mongodbConnectionUrl: mongoUrl(site),
    dbName: 'site',
  };
  site.serve(process.execPath, [ON_LOOPBACK, '--input-type=module', '--eval', SERVER], { env });
  await site.answers('/admin/login');
  await site.waitUntil(() =>
    readFileSync(join(site.data, 'admin/site_setting/config.js'), 'utf8').includes(site.origin),
  );
}

const POSTS = [
  'Rye bread',
  'Plum tart',
  'Market day',
  'Summer hours',
  'Apple tart',
  'Rye crackers',
  'New oven',
  'Flour prices',
  'Tasting night',
  'Winter menu',
  'Seed loaf',
  'Baking class',
];
const PAGES = ['About', 'Contact', 'Delivery', 'Jobs', 'Allergens'];
const GROUPS = ['Cafes', 'Schools', 'Hotels', 'Regulars', 'Caterers'];
const FORMS = ['Feedback', 'Cake order', 'Newsletter', 'Complaint'];
const ROLES = ['baker', 'cashier', 'driver', 'buyer'];

const slugOf = (name: string): string => name.toLowerCase().replace(/\W+/g, '-');
/** Texts are kept by language. The forms show English, and the search reads Persian. */
const translated = (text: string): object => ({ en: text, fa: text });
const titled = (title: string): object => ({ title: translated(title), slug: slugOf(title) });
const account = (role: string): Record<string, string> => ({
  username: role,
  nickname: `Head ${role}`,
  email: `${role}@example.com`,
  password: ADMIN.password,
});

async function seed(client: Client): Promise<void> {
  client.headers = { token: ADMIN.token, response: 'json' };
  const create = (kind: string, body: object): Promise<unknown> => client.send('POST', `/admin/${kind}`, body);
  for (const [index, title] of POSTS.entries()) {
    const status = index % 3 ? 'published' : 'processing';
    await create('post', { ...titled(title), excerpt: translated(`News: ${title}`), status });
  }
  for (const title of PAGES) await create('page', { ...titled(title), status: 'published' });
  for (const title of FORMS) await create('form', titled(title));
  for (const name of GROUPS) await create('customerGroup', { name: translated(name), slug: slugOf(name) });
  for (const role of ROLES) await create('admin', account(role));
}

type Names = [added: string, edited: string, renamed: string, removed: string];

interface Choices {
  posts: Names;
  search: string;
  sortClicks: number;
  pages: [added: string, edited: string, renamed: string];
  groups: Names;
  parent: string;
  forms: Names;
  roles: Names;
}

const TO_LEARN: Choices = {
  posts: ['Pear cider', 'Winter menu', 'Spring menu', 'New oven'],
  search: 'Rye',
  sortClicks: 1,
  pages: ['History', 'Jobs', 'Careers'],
  groups: ['Kiosks', 'Hotels', 'Guest houses', 'Regulars'],
  parent: 'Cafes',
  forms: ['Table booking', 'Feedback', 'Your views', 'Complaint'],
  roles: ['packer', 'driver', 'courier', 'cashier'],
};
const TO_PROBE: Choices = {
  posts: ['Iced tea', 'Seed loaf', 'Seed rolls', 'Flour prices'],
  search: 'tart',
  sortClicks: 2,
  pages: ['Suppliers', 'Delivery', 'Shipping'],
  groups: ['Nurseries', 'Caterers', 'Event firms', 'Cafes'],
  parent: 'Schools',
  forms: ['Gift voucher', 'Cake order', 'Party order', 'Newsletter'],
  roles: ['taster', 'baker', 'pastry cook', 'buyer'],
};

/** It asks before leaving even when all is saved, and the answer can come after the page has gone. */
const LEAVE_UNASKED = "addEventListener('beforeunload', (event) => event.stopImmediatePropagation(), true)";

const rowOf = (name: string): string => `tbody tr:has-text("${slugOf(name)}")`;

/** The query makes each page load afresh, since the router stops after some saves. */
const show = (user: User, path: string): Promise<void> => user.open(`/admin/login?at=${Date.now()}#/${path}`);

/** A change is only sent once the offer to undo it has gone. */
async function commit(user: User, button: string): Promise<void> {
  await user.click(`[role=toolbar] button:has-text("${button}")`);
  if (await user.page.getByRole('dialog').isVisible()) await user.choose('button', 'Confirm');
  await user.page.mouse.move(0, 0);
  await user.page.getByRole('button', { name: 'Undo' }).waitFor({ state: 'hidden' });
  await user.look();
}

async function save(user: User, fields: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(fields)) await user.fill(`form input[name^=${name}]`, text);
  await commit(user, 'Save');
}

async function openRow(user: User, kind: string, name: string): Promise<void> {
  await show(user, kind);
  await user.click(`${rowOf(name)} a:has-text("Edit")`);
}

async function keep(user: User, kind: string, field: string, names: Names | Choices['pages']): Promise<void> {
  const [added, edited, renamed, removed] = names;
  await show(user, `${kind}/create`);
  await save(user, { [field]: added, slug: slugOf(added) });
  await openRow(user, kind, edited);
  await save(user, { [field]: renamed });
  if (removed) {
    await openRow(user, kind, removed);
    await commit(user, 'Delete');
  }
  await show(user, kind);
}

async function browsePosts(user: User, { search, sortClicks }: Choices): Promise<void> {
  await user.choose('button', 'Go to next page');
  for (let click = 0; click < sortClicks; click++) await user.choose('button', 'Sort');
  await user.fill('[placeholder^="post name"]', search);
}

async function nestGroup(user: User, { groups: [added], parent }: Choices): Promise<void> {
  await openRow(user, 'customerGroup', added);
  await user.choose('button', /^Parent/);
  await user.choose('option', parent);
  await commit(user, 'Save');
  await show(user, 'customerGroup');
}

async function keepAccounts(user: User, { roles: [added, edited, renamed, removed] }: Choices): Promise<void> {
  await show(user, 'admin/create');
  await save(user, account(added));
  await openRow(user, 'admin', edited);
  await save(user, { nickname: `Head ${renamed}` });
  await openRow(user, 'admin', removed);
  await commit(user, 'Delete');
}

/** Customers are left out: their list stops a server that lacks the shop's plugin. */
async function visit(user: User, choices: Choices): Promise<void> {
  await show(user, 'post');
  await keep(user, 'post', 'title', choices.posts);
  await browsePosts(user, choices);
  await keep(user, 'page', 'title', choices.pages);
  await keep(user, 'customerGroup', 'name', choices.groups);
  await nestGroup(user, choices);
  await keep(user, 'form', 'title', choices.forms);
  await keepAccounts(user, choices);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Nodeeweb (admin)',
    version: '0.0.9882',
    api_style: 'REST over MongoDB documents, with bare lists and the page in the path.',
  },
  port: 19831,
  scored: /\/admin\/(?:post|page|customerGroup|form|admin)\b/,
  start,
  seed,
  async enter(user) {
    await user.page.addInitScript(LEAVE_UNASKED);
    await user.keepAnswersTo(/\/admin\/post\/$/);
    await user.open('/admin/login');
    await user.fill('input[name=username]', ADMIN.username);
    await user.fill('input[type=password]', ADMIN.password);
    await user.press('Enter');
  },
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
