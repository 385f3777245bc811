import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { act, COMBOS, enter, logInAndAddKeys, PASSWORD } from '../harness/model-router.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

async function start(site: Site): Promise<void> {
  const cwd = join(site.installed, 'node_modules/9router/app');
  const env = {
    PORT: String(site.port),
    HOSTNAME: '127.0.0.1',
    DATA_DIR: site.data,
    INITIAL_PASSWORD: PASSWORD,
    NEXT_TELEMETRY_DISABLED: '1',
  };
  site.serve(join(site.installed, 'runtime/bin/node'), ['custom-server.js'], { cwd, env });
  await site.answers('/login');
}

const POOLS = ['North office', 'Harbour', 'Warehouse', 'Guest network', 'Laboratory'];

async function seed(client: Client): Promise<void> {
  await logInAndAddKeys(client);
  for (const [name, models] of Object.entries(COMBOS)) await client.send('POST', '/api/combos', { name, models });
  for (const [index, name] of POOLS.entries()) {
    const pool = { name, proxyUrl: `http://127.0.0.1:${3100 + index * 17}`, noProxy: index % 2 ? 'localhost' : '' };
    await client.send('POST', '/api/proxy-pools', { ...pool, isActive: index !== 2, strictProxy: index % 3 === 0 });
  }
}

async function remove(user: User, name: string): Promise<void> {
  await act(user, name, 'button:has-text("delete")');
  await user.choose('button', 'Confirm');
}

interface Choices {
  keys: [added: string, addedToo: string, paused: string, removed: string];
  combos: [added: string, member: string, edited: string, renamed: string, removed: string];
  pools: [added: string, edited: string, switched: string, removed: string];
  port: number;
  bypass: string;
}

async function visit(user: User, { keys, combos, pools, port, bypass }: Choices): Promise<void> {
  await user.open('/dashboard/endpoint');
  for (const name of keys.slice(0, 2)) {
    await user.choose('button', 'add Create Key');
    await user.fill('[placeholder="Production Key"]', name);
    await user.choose('button', 'Create');
    await user.choose('button', 'Done');
  }
  await act(user, keys[2], '[role=switch]');
  await user.choose('button', 'Confirm');
  await remove(user, keys[3]);

  await user.open('/dashboard/combos');
  await user.choose('button', 'add Create Combo');
  await user.fill('[placeholder=my-combo]', combos[0]);
  await user.choose('button', 'add Add Model');
  await user.choose('button', combos[1]);
  await user.choose('button', 'Close');
  await user.choose('button', 'Create');
  await act(user, combos[2], 'button:has-text("Edit")');
  await user.fill('[placeholder=my-combo]', combos[3]);
  await user.choose('button', 'arrow_upward');
  await user.choose('button', 'Save');
  await remove(user, combos[4]);

  await user.open('/dashboard/proxy-pools');
  await user.choose('button', 'add Add Proxy Pool');
  await user.fill('[placeholder="Office Proxy"]', pools[0]);
  await user.fill('[placeholder^="http://"]', `http://127.0.0.1:${port}`);
  await user.choose('button', 'Save');
  await act(user, pools[1], 'button:has-text("edit")');
  await user.fill('[placeholder^=localhost]', bypass);
  await user.choose('button', 'Save');
  await act(user, pools[2], '[role=switch]');
  await remove(user, pools[3]);
  for (const page of ['endpoint', 'combos', 'proxy-pools']) await user.open(`/dashboard/${page}`);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    keys: ['Kiosk', 'Stock counts', 'Web shop', 'Trial'],
    combos: ['letters', 'quick', 'careful', 'thorough', 'drafts'],
    pools: ['Mill', 'Harbour', 'Warehouse', 'Laboratory'],
    port: 8118,
    bypass: '.example.com',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    keys: ['Rota', 'Van tablets', 'Help desk', 'Till'],
    combos: ['menus', 'reviews', 'thrifty', 'budget', 'quick'],
    pools: ['Market stall', 'North office', 'Guest network', 'Harbour'],
    port: 8342,
    bypass: '.example.org,.test',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: '9Router',
    version: '0.5.69',
    api_style:
      'Next.js routes with random ids, lists under a plural key, answers that are sometimes wrapped, and PUT for partial changes.',
  },
  port: 18905,
  scored: /\/api\/(?:keys|combos|proxy-pools)/,
  start,
  seed,
  enter,
  learn,
  probe,
};
