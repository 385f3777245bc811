import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserApplication } from '../harness/application.ts';
import { Client } from '../harness/client.ts';
import { redisPort, startRedis } from '../harness/redis.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PORT = 19705;

/** Its own launcher asks its makers for the newest version, so the server is started without it. */
const SERVER = `
  const framework = require('node:path').resolve('node_modules/egg-born-backend');
  require(framework).startCluster({ framework, baseDir: process.cwd() + '/src/backend', workers: 1 });`;

/** This serves the built pages, which is otherwise left to nginx. */
const PAGES = `
  const { createReadStream } = require('node:fs');
  module.exports = (app) => app.use((call, next) => {
    const file = call.path === '/' ? '/index.html' : call.path.startsWith('/static/') && call.path;
    if (!file) return next();
    call.type = file.split('.').at(-1);
    call.body = createReadStream('dist/web' + file);
  });`;

function build(site: Site): void {
  const cwd = site.installed;
  cpSync(join(cwd, 'node_modules/egg-born-template-cabloy/boilerplate'), cwd, { recursive: true });
  const building = { backend: { port: PORT, hostname: '127.0.0.1' }, front: { build: { uglify: false }, dev: {} } };
  writeFileSync(join(cwd, 'build/config.js'), `module.exports = ${JSON.stringify(building)};`);
  const paths = { projectPath: cwd, frontPath: join(cwd, 'node_modules/egg-born-front'), scene: 'web' };
  const command = `require('@zhennann/build').project.front.build(${JSON.stringify(paths)})`;
  execFileSync('node', ['--eval', command], { cwd, stdio: 'inherit' });
}

/** The picture puzzle at sign-in is turned off. */
function settings(site: Site, socketPath: string): object {
  const at = (keyPrefix?: string): object => ({
    host: '127.0.0.1',
    port: redisPort(site),
    password: '',
    db: 0,
    keyPrefix,
  });
  const redisConnection = { default: at(), cache: at('cache:'), io: at('io:'), auth: at('auth:') };
  const { default: shared, ...prefixed } = redisConnection;
  const database = { socketPath, host: 'localhost', port: '0', user: 'root', password: '', database: 'cabloy' };
  return {
    cookies: { sameSite: 'lax' },
    instances: [{ subdomain: '', password: '', title: 'Office' }],
    modules: {
      'a-base': { account: { needActivation: false } },
      'a-captcha': { middlewares: { captchaVerify: { enable: false } } },
    },
    mysql: {
      clients: { __ebdb: { ...database, charset: 'utf8mb4_general_ci', hook: { meta: { long_query_time: 9000 } } } },
    },
    redisConnection,
    redis: { clients: { redlock: shared, limiter: shared, queue: shared, broadcast: shared, ...prefixed } },
  };
}

async function start(site: Site): Promise<void> {
  if (!existsSync(join(site.installed, 'dist/web/index.html'))) build(site);
  const database = ['--no-defaults', '--user=root', `--datadir=${site.data}/mysql`];
  const socket = join(site.data, 'mysql.sock');
  if (!existsSync(join(site.data, 'mysql'))) execFileSync('mariadb-install-db', database, { stdio: 'pipe' });
  site.serve('mariadbd', [...database, `--socket=${socket}`, '--skip-networking']);
  const create = [`--socket=${socket}`, '-e', 'create database if not exists cabloy character set utf8mb4'];
  await site.waitUntil(() => execFileSync('mariadb', create, { stdio: 'pipe' }));
  await startRedis(site);
  const text = `module.exports = ${JSON.stringify(settings(site, socket))};`;
  writeFileSync(join(site.installed, 'src/backend/config/config.prod.js'), text);
  writeFileSync(join(site.installed, 'src/backend/app.js'), PAGES);
  writeFileSync(join(site.installed, 'server.js'), SERVER);
  site.serve('node', ['server.js'], { cwd: site.installed, env: { NODE_ENV: 'production', EGG_SERVER_ENV: 'prod' } });
  await site.waitUntil(() => new Client(site.origin).send('POST', '/api/a/base/auth/echo'));
}

const ACCOUNT = { auth: 'root', password: '123456' };
const CATEGORIES = ['Baking', 'Cycling', 'Gardens', 'Travel'];
const SUBJECTS = ['loaves', 'routes', 'borders', 'ferries'];
const MOODS = ['Winter', 'Easy', 'Coastal', 'Budget', 'Sunday', 'Northern', 'Quick'];

async function seed(client: Client): Promise<void> {
  await client.send('POST', '/api/a/authsimple/auth/signin', { data: ACCOUNT });
  client.keepCookies();
  const call = async (name: string, body: object): Promise<unknown> =>
    (await client.send<{ data: unknown }>('POST', `/api/a/base/${name}`, body)).data;
  const atomClass = { module: 'a-cms', atomClassName: 'article' };
  const categories = [];
  for (const categoryName of CATEGORIES)
    categories.push(
      await call('category/add', { atomClass, data: { language: 'en-us', categoryName, categoryIdParent: 0 } }),
    );
  for (let index = 0; index < MOODS.length * SUBJECTS.length; index++) {
    const atomName = `${MOODS[index % 7]} ${SUBJECTS[index % 4]}`;
    const text = { atomName, editMode: 1, content: `Notes from ${index % 3 ? 'town' : 'the hills'} on ${atomName}` };
    const item = { ...text, atomLanguage: 'en-us', atomCategoryId: categories[index % 4], sorting: index % 5 };
    const key = await call('atom/create', { atomClass, item: {} });
    await call(index % 5 === 0 ? 'atom/writeSubmit' : 'atom/write', { key, item });
    // Times are kept to the second, and lists are sorted by them.
    await sleep(1000);
  }
}

const pressIcon = (user: User, name: string): Promise<void> =>
  user.click(`.page-current .navbar a:has(use[href$="#${name}"])`);

async function openDrafts(user: User): Promise<void> {
  await user.open('/');
  await pressIcon(user, 'draft-outline');
}

async function pickCategory(user: User, name: string): Promise<void> {
  await user.click('.page-current .item-title:has-text("Category")');
  await user.click(`.page-current:has(.navbar :text("Select Category")) :text-is("${name}")`);
  await pressIcon(user, 'done');
}

async function useMenu(user: User, title: string, action: string): Promise<void> {
  await user.click(`tbody a:text-is("${title}")`);
  await pressIcon(user, 'more-horiz');
  await user.click(`.modal-in :text-is("${action}")`);
  await user.click('.dialog-button:text-is("OK")');
}

interface Choices {
  articles: [added: string, edited: string, removed: string];
  category: string;
  keywords: string;
  columns: string[];
  title: string;
  content: string;
}

async function keepArticles(
  user: User,
  { articles: [added, edited, removed], category, keywords }: Choices,
): Promise<void> {
  await openDrafts(user);
  await pressIcon(user, 'add');
  await user.fill('[placeholder=Title]', added);
  // It cannot be submitted without a language and a category.
  await pressIcon(user, 'done');
  await user.click('.page-current .item-title:has-text("Language")');
  await user.click('.smart-select-page :text-is("English")');
  await pickCategory(user, category);
  await pressIcon(user, 'save');
  await pressIcon(user, 'close');
  await user.click(`tbody a:text-is("${edited}")`);
  await user.fill('[placeholder=Title]', `${edited} revisited`);
  await user.fill('[placeholder=Keywords]', keywords);
  await pressIcon(user, 'save');
  await pressIcon(user, 'close');
  await useMenu(user, removed, 'Delete');
}

async function browse(user: User, { columns, title, content }: Choices): Promise<void> {
  await openDrafts(user);
  for (const column of columns) await user.click(`.page-current th:has-text("${column}")`);
  await user.click('.page-current li[title="Next Page"]');
  await pressIcon(user, 'search');
  await user.fill('[placeholder=Title]', title);
  await user.fill('[placeholder=Content]', content);
  await user.fill('[placeholder=Title]', '');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepArticles(user, choices);
  await browse(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    articles: ['Plum tarts', 'Quick ferries', 'Northern borders'],
    category: 'Baking',
    keywords: 'islands, timetables',
    columns: ['Created Time', 'Title'],
    title: 'routes',
    content: 'hills',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    articles: ['Pond life', 'Budget loaves', 'Coastal ferries'],
    category: 'Gardens',
    keywords: 'rye, yeast',
    columns: ['Title', 'Title'],
    title: 'er',
    content: 'town',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'CabloyJS',
    version: '4.30.12',
    api_style: 'RPC by POST with the class, key, filters and page in the body, in a code and message envelope.',
  },
  port: PORT,
  scored: /\/api\/a\/base\/atom\/(?:select|count|read|create|openDraft|write|delete)/,
  isRead: ({ url }) => /\/(?:select|count|read)$/.test(url),
  start,
  seed,
  async enter(user) {
    await user.open('/');
    await user.fillIn({ 'Your Username/Mobile/Email': ACCOUNT.auth, 'Your Password': ACCOUNT.password });
    await user.choose('link', 'Sign In');
    await user.click('.list :text-is("CMS") >> nth=-1');
    // The open application is saved a moment later, and each later page starts there.
    await user.page.locator('use[href$="#draft-outline"]').waitFor();
    await user.look();
  },
  learn,
  probe,
};
