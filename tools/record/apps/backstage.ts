import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PORT = 19703;
const ORIGIN = `http://127.0.0.1:${PORT}`;
const SERVICE_TOKEN = 'for-recordings-only';

/** Backstage is published as parts, which each site puts together. This one has the catalog and notifications. */
const FRONT_END = `
  import '@backstage/ui/css/styles.css';
  import { createApp } from '@backstage/frontend-defaults';
  import catalog from '@backstage/plugin-catalog/alpha';
  import register from '@backstage/plugin-catalog-import/alpha';
  import notifications from '@backstage/plugin-notifications/alpha';
  import org from '@backstage/plugin-org/alpha';
  import { Buffer } from 'buffer';
  import { createRoot } from 'react-dom/client';
  window.Buffer = Buffer;
  createRoot(document.getElementById('root')).render(createApp({ features: [catalog, register, notifications, org] }).createRoot());`;

const SERVER = `
  const { createBackend } = require('@backstage/backend-defaults');
  const { coreServices, createBackendPlugin } = require('@backstage/backend-plugin-api');
  const express = require('express');
  const backend = createBackend();
  for (const name of ['auth-backend', 'auth-backend-module-guest-provider', 'catalog-backend', 'notifications-backend'])
    backend.add(require('@backstage/plugin-' + name).default);
  const pages = express.Router().use(express.static('public'), (request, response, next) =>
    request.path.includes('.') ? next() : response.sendFile('index.html', { root: 'public' }));
  const serve = { deps: { router: coreServices.rootHttpRouter }, init: async ({ router }) => router.use('/api/app', pages) };
  backend.add(createBackendPlugin({ pluginId: 'pages', register: (plugin) => plugin.registerInit(serve) }));
  backend.start();`;

const SHARED_SETTINGS = { app: { title: 'Portal', baseUrl: ORIGIN }, backend: { baseUrl: ORIGIN } };

const PAGE = `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="/app.css">
  <script type="backstage.io/config">${JSON.stringify([{ context: 'page', data: SHARED_SETTINGS }])}</script>
  <div id="root"></div><script src="/app.js"></script>`;

const entity = (kind: string, name: string, spec: object, more: object = {}): object => ({
  apiVersion: 'backstage.io/v1alpha1',
  kind,
  metadata: { name, ...more },
  spec,
});

const TEAMS = ['payments', 'logistics', 'content', 'platform'];
const SYSTEMS = ['checkout', 'delivery', 'publishing'];
const PEOPLE = ['guest', 'analyst', 'designer', 'editor', 'operator', 'tester'];
const TAGS = ['go', 'java', 'python', 'rust', 'kafka'];
const COMPONENTS = ['order', 'stock', 'mail', 'price', 'route', 'photo', 'search', 'ticket', 'tax'].flatMap((subject) =>
  ['api', 'site', 'kit'].map((part) => `${subject}-${part}`),
);
/** These have a file, but only a visit registers them. */
const UNREGISTERED = ['refund-api', 'survey-site'];

function component(name: string, index: number): object {
  const type = { api: 'service', site: 'website' }[name.split('-')[1] ?? ''] ?? 'library';
  const lifecycle = ['production', 'experimental', 'production', 'deprecated', 'production'][index % 5];
  const tags = [TAGS[index % 4], ...(index % 7 < 3 ? [TAGS[4]] : [])];
  const placed = { owner: TEAMS[index % 4], system: SYSTEMS[Math.floor(index / 3) % 3] };
  const dependsOn = index % 3 ? [`component:${COMPONENTS[(index - (index % 3)) % COMPONENTS.length]}`] : [];
  const description = `The ${name.split('-')[0]} ${type}`;
  return entity('Component', name, { type, lifecycle, ...placed, dependsOn }, { description, tags });
}

function writeCatalog(folder: string): void {
  const write = (name: string, entities: object[]): void =>
    writeFileSync(join(folder, `${name}.yaml`), entities.map((each) => JSON.stringify(each)).join('\n---\n'));
  write('company', [
    ...TEAMS.map((name) => entity('Group', name, { type: 'team', children: [] })),
    ...PEOPLE.map((name, index) => entity('User', name, { memberOf: [TEAMS[index % 4]] })),
    ...SYSTEMS.map((name, index) => entity('System', name, { owner: TEAMS[index] })),
  ]);
  for (const [index, name] of [...COMPONENTS, ...UNREGISTERED].entries()) write(name, [component(name, index)]);
}

const fileOf = (name: string): string => `${ORIGIN}/files/${name}.yaml`;

function build(site: Site): void {
  const folder = join(site.installed, 'public');
  mkdirSync(join(folder, 'files'), { recursive: true });
  writeCatalog(join(folder, 'files'));
  writeFileSync(join(folder, 'index.html'), PAGE);
  const names = [
    '--define:global=window',
    '--alias:stream=readable-stream',
    '--banner:js=var process={env:{NODE_ENV:"production"}};',
  ];
  const images = ['svg', 'png', 'woff2'].map((kind) => `--loader:.${kind}=dataurl`);
  const flags = ['--bundle', '--minify', '--outfile=public/app.js', ...names, ...images];
  execFileSync('node_modules/.bin/esbuild', flags, { cwd: site.installed, input: FRONT_END });
}

async function start(site: Site): Promise<void> {
  if (!existsSync(join(site.installed, 'public/app.js'))) build(site);
  await startPostgres(site);
  const backend = {
    baseUrl: ORIGIN,
    listen: { host: '127.0.0.1', port: site.port },
    database: { client: 'pg', connection: postgresUrl(site) },
    csp: { 'upgrade-insecure-requests': false, 'script-src': ["'self'", "'unsafe-eval'"] },
    reading: { allow: [{ host: new URL(ORIGIN).host }] },
    auth: { externalAccess: [{ type: 'static', options: { token: SERVICE_TOKEN, subject: 'builds' } }] },
  };
  const auth = { providers: { guest: { userEntityRef: 'user:default/guest' } } };
  const catalog = { rules: [{ allow: ['Component', 'System', 'Group', 'User', 'Location'] }] };
  const settings = join(site.data, 'app-config.yaml');
  writeFileSync(settings, JSON.stringify({ ...SHARED_SETTINGS, backend, auth, catalog }));
  writeFileSync(join(site.installed, 'server.cjs'), SERVER);
  const options = { cwd: site.installed, env: { NODE_ENV: 'development' } };
  site.serve(join(site.installed, 'runtime/bin/node'), ['server.cjs', '--config', settings], options);
  await site.answers('/.backstage/health/v1/readiness');
}

const EVENTS = ['Build failed', 'Release ready', 'Review wanted', 'Licence changed'];
const SEVERITIES = ['high', 'normal', 'low', 'normal', 'critical'];

async function seed(client: Client, site: Site): Promise<void> {
  client.headers = { authorization: `Bearer ${SERVICE_TOKEN}` };
  for (const name of ['company', ...COMPONENTS])
    await client.send('POST', '/api/catalog/locations', { type: 'url', target: fileOf(name) });
  const related = '/api/catalog/entities?filter=kind=component,relations.ownedBy';
  await site.waitUntil(async () => (await client.send<unknown[]>('GET', related)).length === COMPONENTS.length);
  for (const [index, name] of COMPONENTS.slice(0, 18).entries()) {
    const text = { title: `${EVENTS[index % 4]}: ${name}`, description: `Run ${100 + index} of ${name}` };
    const payload = { ...text, severity: SEVERITIES[index % 5], topic: index % 3 ? 'pipeline' : 'policy' };
    const recipients = { type: 'entity', entityRef: 'user:default/guest' };
    await client.send('POST', '/api/notifications', { recipients, payload });
  }
}

async function pick(user: User, list: string | RegExp, option: string | RegExp): Promise<void> {
  await user.choose('button', list);
  await user.choose('option', option);
}

async function narrow(user: User, filter: string, value: string): Promise<void> {
  await user.click(user.page.getByRole('textbox', { name: filter }));
  await user.choose('option', new RegExp(value));
  await user.press('Escape');
}

async function openCatalog(user: User): Promise<void> {
  await user.open('/catalog?filters[kind]=component&filters[user]=all');
}

async function register(user: User, name: string): Promise<void> {
  await user.choose('link', 'Register Existing Component');
  await user.fill('[name=url]', fileOf(name));
  await user.choose('button', 'Analyze');
}

interface Choices {
  type: string;
  filter: [name: string, value: string];
  word: string;
  kind: string;
  added: string;
  removed: string;
  order: string;
  severity: string;
  topic: string;
  event: string;
  view: string;
}

async function browse(user: User, { type, filter, word, kind }: Choices): Promise<void> {
  await openCatalog(user);
  await pick(user, 'all', type);
  await narrow(user, ...filter);
  await openCatalog(user);
  await user.fillIn({ Search: word });
  await user.fillIn({ Search: '' });
  await pick(user, 'Component', kind);
}

async function keepComponents(user: User, { added, removed }: Choices): Promise<void> {
  // There is no such file.
  await register(user, `${added}s`);
  await register(user, added);
  await user.choose('button', 'Import');
  await user.open(`/catalog/default/component/${removed}`);
  await user.choose('button', 'More actions');
  await user.choose('menuitem', 'Unregister entity');
  await user.choose('button', 'Unregister Location');
  await openCatalog(user);
  await user.choose('button', /^Next/);
}

async function readNotifications(user: User, { order, severity, topic, event, view }: Choices): Promise<void> {
  const mark = (action: string): Promise<void> =>
    user.click(user.page.locator('tbody').getByRole('button', { name: action }).first());
  await user.choose('link', 'Notifications');
  await pick(user, /Sort by$/, order);
  await user.choose('button', /^Next/);
  await mark('Mark selected as read');
  await user.choose('button', /^Previous/);
  await pick(user, /Min severity$/, severity);
  await mark('Save selected for later');
  await pick(user, /Topic$/, topic);
  await pick(user, /Topic$/, 'Any topic');
  await user.fillIn({ Search: event });
  await user.fillIn({ Search: '' });
  await pick(user, /View$/, view);
}

async function visit(user: User, choices: Choices): Promise<void> {
  await browse(user, choices);
  await keepComponents(user, choices);
  await readNotifications(user, choices);
}

const learn = async (user: User): Promise<void> => {
  await visit(user, {
    type: 'service',
    filter: ['Lifecycle', 'production'],
    word: 'mail',
    kind: 'Group',
    added: 'refund-api',
    removed: 'price-site',
    order: 'Oldest on top',
    severity: 'High',
    topic: 'pipeline',
    event: 'Build',
    view: 'Saved',
  });
  await openCatalog(user);
  await narrow(user, 'Tags', 'rust');
  await user.click('tbody a');
};

const probe = (user: User): Promise<void> =>
  visit(user, {
    type: 'library',
    filter: ['Tags', 'kafka'],
    word: 'route',
    kind: 'System',
    added: 'survey-site',
    removed: 'stock-kit',
    order: 'Topic',
    severity: 'Normal',
    topic: 'policy',
    event: 'Review',
    view: 'Read notifications',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Backstage',
    version: 'catalog 2.1.0',
    api_style: 'REST with queries sent by POST as predicates, cursors and facets, and a second list paged by offset.',
  },
  port: PORT,
  scored: /\/api\/(?:catalog\/(?:entities(?!\/by-refs)|locations)|notifications\/notifications)/,
  isRead: ({ url }) => /by-query|dryRun/.test(url),
  start,
  seed,
  async enter(user) {
    await user.open('/catalog');
    await user.choose('button', 'Enter');
  },
  learn,
  probe,
};
