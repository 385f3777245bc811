import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import type { User } from '../harness/user.ts';

const ADMIN_TOKEN = '*:*.seeding-token';
const FLAGS = (
  'checkout-v2 checkout-wallet gift-cards dark-mode search-synonyms search-ranking ' +
  'loyalty-points order-tracking bulk-export oven-alerts menu-photos invoice-pdf'
).split(' ');
const FLAG_TYPES = ['release', 'experiment', 'operational'];

async function seed(client: Client): Promise<void> {
  client.headers = { authorization: ADMIN_TOKEN };
  const post = (path: string, body: object): Promise<unknown> => client.send('POST', `/api/admin/${path}`, body);
  for (const [index, name] of FLAGS.entries()) {
    const type = FLAG_TYPES[index % FLAG_TYPES.length];
    await post('projects/default/features', { name, type, description: `Rolls out ${name.replace('-', ' ')}.` });
    if (index % 4 === 0) await post(`projects/default/features/${name}/environments/development/on`, {});
  }
  for (const name of ['team', 'quarter']) await post('tag-types', { name, description: `The owning ${name}` });
  for (const name of ['shop', 'region']) await post('context', { name, description: `The customer's ${name}` });
}

const PROJECT = '/projects/default';
const CONFIRM = '[data-testid=DIALOGUE_CONFIRM_ID]';
const SUBMIT = 'form button[type=submit]';
const icon = (name: string): string => `button:has([data-testid=${name}Icon])`;

async function search(user: User, ...texts: string[]): Promise<void> {
  await user.open(PROJECT);
  for (const text of [...texts, '']) await user.fill('main [data-testid=SEARCH_INPUT]', text);
}

const sortByName = (user: User): Promise<void> => user.click('th >> text="Name"');

async function toggle(user: User, ...flags: string[]): Promise<void> {
  await user.open(PROJECT);
  for (const flag of flags) await user.click(`[data-testid=TOGGLE-${flag}-development] input`);
}

async function addFlag(user: User, name: string, description: string): Promise<void> {
  await user.open(PROJECT);
  await user.click('button:has-text("New feature flag")');
  await user.fill('[data-testid=FORM_NAME_INPUT] input', name);
  await user.fill('[data-testid=FORM_DESCRIPTION_INPUT] textarea', description);
  await user.click(SUBMIT);
}

async function describeFlag(user: User, name: string, description: string): Promise<void> {
  await user.open(`${PROJECT}/features/${name}/edit`);
  await user.fill('form textarea', description);
  await user.click(SUBMIT);
}

async function archiveFlag(user: User, name: string): Promise<void> {
  await user.open(`${PROJECT}/features/${name}`);
  await user.click(icon('ArchiveOutlined'));
  await user.click(CONFIRM);
}

type Section = 'tag-types' | 'context';

async function add(user: User, section: Section, name: string, description: string): Promise<void> {
  await user.open(`/${section}/create`);
  await user.fill('form input', name);
  await user.fill('form textarea', description);
  await user.click(SUBMIT);
}

async function describe(user: User, section: Section, name: string, description: string): Promise<void> {
  await user.open(`/${section}`);
  await user.click(`tr:has-text("${name}") ${icon('Edit')}`);
  await user.fill('form textarea', description);
  await user.click(SUBMIT);
}

async function remove(user: User, section: Section, name: string): Promise<void> {
  await user.open(`/${section}`);
  await user.click(`tr:has-text("${name}") ${icon('Delete')}`);
  await user.click(CONFIRM);
}

async function learn(user: User): Promise<void> {
  await search(user, 'checkout', 'oven');
  await sortByName(user);
  await addFlag(user, 'table-booking', 'Lets guests book a table.');
  await addFlag(user, 'allergen-filter', 'Hides what a guest cannot eat.');
  await toggle(user, 'dark-mode', 'checkout-v2', 'table-booking');
  await describeFlag(user, 'gift-cards', 'Sold from December.');
  await archiveFlag(user, 'menu-photos');
  await add(user, 'tag-types', 'risk', 'How much can go wrong');
  await describe(user, 'tag-types', 'quarter', 'When it ships');
  await remove(user, 'tag-types', 'team');
  await add(user, 'context', 'device', 'Till or phone');
  await describe(user, 'context', 'region', 'North or south');
  await remove(user, 'context', 'shop');
}

async function probe(user: User): Promise<void> {
  await search(user, 'search');
  await addFlag(user, 'search-history', 'Remembers crème & 抹茶.');
  await toggle(user, 'invoice-pdf', 'bulk-export');
  await describeFlag(user, 'loyalty-points', 'One point for each loaf.');
  await archiveFlag(user, 'search-ranking');
  await search(user, 'search');
  await sortByName(user);
  await add(user, 'tag-types', 'channel', 'Where it shows');
  await describe(user, 'tag-types', 'team', 'Who answers for it');
  await remove(user, 'tag-types', 'quarter');
  await add(user, 'context', 'tier', 'Loyalty level');
  await describe(user, 'context', 'tier', 'Bronze, silver or gold');
  await remove(user, 'context', 'region');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Unleash (admin UI)',
    version: '6.10.1',
    api_style:
      'Entities keyed by name, validation calls before each create, a search with operators in its values, JSON Patch, on and off actions, archiving, and constant revalidation.',
  },
  port: 18403,
  scored: /\/api\/admin\/(?:search\/features|projects\/default\/features|features|archive|tag-types|tags|context)/,
  isRead: ({ url }) => url.includes('/validate'),
  async start(site) {
    await startPostgres(site);
    const env = {
      NODE_ENV: 'production',
      DATABASE_URL: postgresUrl(site),
      DATABASE_SSL: 'false',
      HTTP_HOST: '127.0.0.1',
      HTTP_PORT: String(site.port),
      UNLEASH_URL: site.origin,
      INIT_ADMIN_API_TOKENS: ADMIN_TOKEN,
      CHECK_VERSION: 'false',
      SEND_TELEMETRY: 'false',
    };
    site.serve(process.execPath, [join(site.installed, 'node_modules/unleash-server/dist/server.js')], { env });
    await site.answers('/health');
  },
  seed,
  async enter(user) {
    await user.open('/login');
    await user.fill('input[name=username]', 'admin');
    await user.fill('input[name=password]', 'unleash4all');
    await user.click(SUBMIT);
  },
  learn,
  probe,
};
