import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

async function start(site: Site): Promise<void> {
  const built = join(site.installed, 'node_modules/@fiberplane/studio/dist');
  execFileSync(process.execPath, [join(built, 'migrate.js')], { cwd: site.data, stdio: 'pipe' });
  site.serve(process.execPath, [ON_LOOPBACK, join(built, 'src/index.node.js')], {
    env: { FPX_PORT: String(site.port) },
  });
  await site.answers('/v0/collections');
}

const THINGS = ['products', 'suppliers', 'orders', 'invoices'];
const COLLECTIONS = ['Smoke tests', 'Buying', 'Checkout', 'Month end', 'Support'];

/** The routes are announced as an instrumented service would announce its own. None is ever called. */
async function seed(client: Client): Promise<void> {
  const routes = THINGS.flatMap((thing) =>
    ['GET', 'POST'].map((method) => ({
      method,
      path: `/${thing}`,
      handler: `(c) => ${thing}(c)`,
      handlerType: 'route',
    })),
  );
  await client.send('POST', '/v0/probed-routes', { routes });
  for (const [index, name] of COLLECTIONS.entries()) {
    const { id } = await client.send<{ id: number }>('POST', '/v0/collections', { name });
    for (const step of [0, 1, 2]) {
      const at = (index + 3 * step) % routes.length;
      const item = { appRouteId: at + 1, name: `${at % 2 ? 'Add' : 'List'} ${THINGS[Math.floor(at / 2)]}` };
      await client.send('POST', `/v0/collections/${id}/items`, item);
    }
  }
}

const add = (user: User): Promise<void> => user.click('[role=tabpanel] button[aria-haspopup=dialog]');

async function submit(user: User, text: string): Promise<void> {
  await user.fill('[role=dialog] input', text);
  await user.press('Enter');
}

/** Chooses from an item's menu, or from the open collection's. */
async function act(user: User, action: string, item?: string): Promise<void> {
  await user.click(item ? `li:has-text("${item}") [aria-haspopup=menu]` : 'h4 + [aria-haspopup=menu]');
  await user.choose('menuitem', action);
}

interface Choices {
  paths: string[];
  /** A new one, one to change and one to delete. */
  collections: [string, string, string];
  /** The new collection's items, each with its route. */
  added: Record<string, string>;
  /** In the changed collection: one to rename, one to move and one to delete. */
  items: [string, string, string];
  suffix: string;
}

async function visit(user: User, { paths, collections, added, items, suffix }: Choices): Promise<void> {
  for (const path of paths) {
    await add(user);
    await user.fillIn({ 'Path Pattern': path });
    await user.choose('button', 'Add');
  }
  await user.choose('tab', 'Collections');
  await add(user);
  await submit(user, collections[0]);
  await user.choose('link', collections[0]);
  for (const [name, route] of Object.entries(added)) {
    await user.choose('button', '+ Add route');
    await user.choose('button', `${route} +`);
    await submit(user, name);
  }

  await user.choose('link', collections[1]);
  await act(user, 'Rename', items[0]);
  await submit(user, `${items[0]} ${suffix}`);
  await act(user, 'Move to top', items[1]);
  await act(user, 'Delete', items[2]);
  await user.choose('button', 'Delete');
  await act(user, 'Rename');
  await submit(user, `${collections[1]} ${suffix}`);

  await user.choose('link', collections[2]);
  await act(user, 'Delete');
  await user.choose('button', 'Delete');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Fiberplane Studio',
    version: '0.14.0',
    api_style: 'REST with numbered records, and one list that embeds the ordered items of every collection.',
  },
  port: 18983,
  scored: /\/v0\/(?:collections|app-routes$)/,
  start,
  seed,
  enter: (user) => user.open('/'),
  learn: (user) =>
    visit(user, {
      paths: ['/health', '/orders/:id'],
      collections: ['New supplier', 'Buying', 'Month end'],
      added: { 'Sign one up': 'POST /suppliers', 'See their goods': 'GET /products' },
      items: ['Add products', 'Add invoices', 'List orders'],
      suffix: 'in bulk',
    }),
  probe: (user) =>
    visit(user, {
      paths: ['/stock/:sku', '/reports/weekly', '/version', '/returns/:id'],
      collections: ['Refunds', 'Checkout', 'Smoke tests'],
      added: { 'Find the order': 'GET /orders', 'Write a credit note': 'POST /invoices', Restock: 'POST /products' },
      items: ['Add orders', 'List products', 'List suppliers'],
      suffix: 'as a guest',
    }),
};
