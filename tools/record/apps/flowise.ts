import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresPort, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const NO_NODES = JSON.stringify({ nodes: [], edges: [], viewport: { x: 0, y: 0, zoom: 1 } });
const TOOLS = 'order_status stock_level opening_hours allergen_check delivery_quote refund_order';
const FLOWS = [
  'Shop assistant',
  'Recipe finder',
  'Order tracker',
  'Staff handbook',
  'Menu translator',
  'Review digest',
];

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const packages = join(site.installed, 'node_modules');
  const env = {
    HOST: '127.0.0.1',
    PORT: String(site.port),
    DISABLE_FLOWISE_TELEMETRY: 'true',
    FLOWISE_SKIP_NEW_VERSION_CHECK: 'true',
    MODEL_LIST_CONFIG_JSON: join(packages, 'flowise-components/models.json'),
    DATABASE_TYPE: 'postgres',
    DATABASE_HOST: '127.0.0.1',
    DATABASE_PORT: String(postgresPort(site)),
    DATABASE_USER: 'postgres',
    DATABASE_NAME: 'postgres',
    APIKEY_STORAGE_TYPE: 'db',
    SECRETKEY_PATH: site.data,
    LOG_PATH: site.data,
  };
  site.serve(process.execPath, [join(packages, 'flowise/bin/run'), 'start'], { env }, 'SIGKILL');
  await site.answers('/api/v1/ping');
}

async function seed(client: Client): Promise<void> {
  client.headers = { 'x-request-from': 'internal' };
  const post = (path: string, body: object): Promise<unknown> => client.send('POST', `/api/v1/${path}`, body);
  for (const name of FLOWS)
    await post('chatflows', { name, flowData: NO_NODES, deployed: false, isPublic: false, type: 'CHATFLOW' });
  for (const name of TOOLS.split(' ')) {
    await post('tools', {
      name,
      description: `Gives the ${name.replace('_', ' ')}.`,
      color: 'teal',
      schema: '[]',
      func: 'return 1',
    });
  }
  for (const name of ['currency', 'region', 'tone', 'shop_name'])
    await post('variables', { name, value: `default ${name}`, type: 'static' });
  for (const name of ['Recipes', 'Policies', 'Price lists'])
    await post('document-store/store', { name, description: `All our ${name}` });
}

const dialogBox = (user: User, place: number): Locator => user.page.getByRole('dialog').getByRole('textbox').nth(place);

async function submit(user: User, button: string, ...texts: string[]): Promise<void> {
  for (const [place, text] of texts.entries()) await dialogBox(user, place).fill(text);
  await user.choose('button', button);
}

async function actOnFlow(user: User, name: string, action: string): Promise<void> {
  await user.open('/chatflows');
  await user.choose('button', 'List View');
  await user.click(`tr:has-text("${name}") button:has-text("Options")`);
  await user.choose('menuitem', action);
}

async function openCard(user: User, section: string, name: string): Promise<void> {
  await user.open(section);
  await user.click(`main :text-is("${name}")`);
}

interface Choices {
  /** Each names a new one, one to change and one to delete. */
  flows: [string, string, string];
  tools: [string, string, string];
  variables: [string, string, string];
  store: [added: string, opened: string];
  text: string;
}

async function visit(user: User, { flows, tools, variables, store, text }: Choices): Promise<void> {
  await user.open('/canvas');
  await user.click('[title="Save Chatflow"]');
  await submit(user, 'Save', flows[0]);
  await actOnFlow(user, flows[1], 'Rename');
  await submit(user, 'Rename', `${flows[1]} (old)`);
  await actOnFlow(user, flows[2], 'Delete');
  await submit(user, 'Delete');
  await user.choose('link', `${flows[1]} (old)`);

  await user.open('/tools');
  await user.choose('button', 'Create');
  await submit(user, 'Add', tools[0], `Gives ${text}.`);
  await openCard(user, '/tools', tools[1]);
  await submit(user, 'Save', tools[1], `Now with ${text}.`);
  await openCard(user, '/tools', tools[2]);
  await submit(user, 'Delete');
  await submit(user, 'Delete');

  await user.open('/variables');
  await user.choose('button', 'Add Variable');
  await submit(user, 'Add', variables[0], text);
  await user.click(`tr:has(th:has-text("${variables[1]}")) [title=Edit]`);
  await submit(user, 'Save', variables[1], `other ${text}`);
  await user.click(`tr:has(th:has-text("${variables[2]}")) [title=Delete]`);
  await submit(user, 'Delete');

  await user.open('/document-stores');
  await user.choose('button', 'Add New');
  await submit(user, 'Add', store[0], `About ${text}`);
  for (const name of store) await openCard(user, '/document-stores', name);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    flows: ['Table booking', 'Recipe finder', 'Staff handbook'],
    tools: ['table_plan', 'stock_level', 'refund_order'],
    variables: ['seats', 'region', 'tone'],
    store: ['Floor plans', 'Policies'],
    text: 'free tables',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    flows: ['Cake designer', 'Order tracker', 'Menu translator'],
    tools: ['cake_price', 'delivery_quote', 'opening_hours'],
    variables: ['icing', 'currency', 'shop_name'],
    store: ['Cake photos', 'Price lists'],
    text: 'crème & fruit',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Flowise',
    version: '2.2.7',
    api_style:
      'Bare arrays under UUIDs, JSON kept in strings, partial updates by PUT, and deletes that answer with a count.',
  },
  port: 18608,
  scored: /\/api\/v1\/(?:chatflows|tools|variables|document-store\/store)(?![\w-])/,
  start,
  seed,
  enter: (user) => user.open('/chatflows'),
  learn,
  probe,
};
