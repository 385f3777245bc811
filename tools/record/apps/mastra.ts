import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

/** A project with storage and no agents, so that no model is called. */
const serverOf = (site: Site): string => `
  import { Mastra } from '@mastra/core';
  import { createNodeServer } from '@mastra/deployer/server';
  import { MastraEditor } from '@mastra/editor';
  import { LibSQLStore } from '@mastra/libsql';
  const storage = new LibSQLStore({ id: 'main', url: 'file:mastra.db' });
  const mastra = new Mastra({ storage, editor: new MastraEditor(), server: { host: '127.0.0.1', port: ${site.port} } });
  await storage.init();
  await createNodeServer(mastra, { studio: true, tools: {} });`;

async function start(site: Site): Promise<void> {
  const modules = join(site.installed, 'node_modules');
  if (!existsSync(join(site.data, 'node_modules'))) symlinkSync(modules, join(site.data, 'node_modules'));
  writeFileSync(join(site.data, 'server.mjs'), serverOf(site));
  const env = { MASTRA_TELEMETRY_DISABLED: '1', MASTRA_STUDIO_PATH: join(modules, 'mastra/dist/studio') };
  site.serve(join(site.installed, 'runtime/bin/node'), ['server.mjs'], { env });
  await site.answers('/api/datasets');
}

const TOPICS = ['Refund', 'Delivery', 'Allergy', 'Invoice', 'Opening hours'];
const PRODUCTS = ['rye bread', 'olive oil', 'goat cheese', 'green tea'];

async function seed(client: Client): Promise<void> {
  for (const topic of TOPICS) {
    const { id } = await client.send<{ id: string }>('POST', '/api/datasets', {
      name: `${topic} questions`,
      description: `What customers ask about: ${topic}`,
    });
    for (const product of PRODUCTS)
      await client.send('POST', `/api/datasets/${id}/items`, {
        input: { question: `${topic} for ${product}?` },
        groundTruth: { team: topic },
      });
    await client.send('POST', '/api/stored/prompt-blocks', {
      name: `${topic} policy`,
      description: `Rules for: ${topic}`,
      content: `Answer briefly about: ${topic}`,
    });
  }
}

const box = (user: User, name: string): Locator => user.page.getByRole('textbox', { name }).first();

async function enterInto(user: User, list: 'Datasets' | 'Prompts', name: string): Promise<void> {
  await user.click(user.page.getByRole('link', { name: list, exact: true }).first());
  await user.choose('link', new RegExp(`^${name}`));
}

async function fromMenu(user: User, menu: string, item: string): Promise<void> {
  await user.choose('button', menu);
  await user.choose('menuitem', item);
}

interface Choices {
  /** Each names a new one, one to change and one to delete. */
  datasets: [string, string, string];
  items: [string, string, string];
  prompts: [string, string, string];
  word: string;
  remark: string;
}

async function visit(user: User, { datasets, items, prompts, word, remark }: Choices): Promise<void> {
  await user.choose('button', 'New dataset');
  await user.fill(box(user, 'Name'), `${datasets[0]} questions`);
  await user.choose('button', 'Create Dataset');
  await enterInto(user, 'Datasets', datasets[1]);
  await user.choose('button', 'New item');
  await user.fill(box(user, 'Code editor'), JSON.stringify({ question: `${datasets[1]} for ${items[0]}?` }));
  await user.choose('button', 'Add Item');
  await user.click(`text=${items[1]}`);
  await fromMenu(user, 'Open actions menu', 'Edit');
  await user.fill(box(user, 'Code editor'), JSON.stringify({ question: `Is ${items[1]} included?` }));
  await user.choose('button', 'Save Changes');
  await user.choose('button', 'Close Panel');
  await user.click(`text=${items[2]}`);
  await fromMenu(user, 'Open actions menu', 'Delete Item');
  await user.choose('button', /Delete/);
  await user.fill(box(user, 'Search items'), word);
  await fromMenu(user, 'Dataset actions menu', 'Edit Dataset');
  await user.fill(box(user, 'Description'), remark);
  await user.choose('button', 'Save Changes');
  await enterInto(user, 'Datasets', datasets[2]);
  await fromMenu(user, 'Dataset actions menu', 'Delete Dataset');
  await user.choose('button', /Delete/);
  await user.choose('button', /^Name, not sorted/);

  await user.choose('link', 'Prompts');
  await user.choose('link', 'New prompt');
  await user.fill(box(user, 'Name'), `${prompts[0]} policy`);
  await user.fill(box(user, 'Code editor'), `Be exact about: ${prompts[0]}`);
  await user.choose('button', 'Create prompt block');
  await enterInto(user, 'Prompts', prompts[1]);
  await user.fill(box(user, 'Description'), remark);
  await user.choose('button', 'Save');
  await enterInto(user, 'Prompts', prompts[2]);
  await user.choose('button', 'Delete');
  await user.choose('button', 'Delete prompt block');
  await user.open('/datasets');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    datasets: ['Loyalty', 'Refund', 'Invoice'],
    items: ['sea salt', 'olive oil', 'green tea'],
    prompts: ['Loyalty', 'Delivery', 'Allergy'],
    word: 'cheese',
    remark: 'Checked by the shop floor',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    datasets: ['Wholesale', 'Allergy', 'Delivery'],
    items: ['almonds', 'rye bread', 'goat cheese'],
    prompts: ['Gift card', 'Invoice', 'Refund'],
    word: 'oil',
    remark: 'Due for review in spring',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Mastra Studio',
    version: '1.31.0',
    api_style:
      'Pages numbered from zero, children under their parent, ids that are random or made from names, and a new version for each change.',
  },
  port: 18809,
  scored: /\/api\/(?:datasets|stored\/prompt-blocks)/,
  start,
  seed,
  async enter(user) {
    await user.open('/datasets');
    await user.page.getByText('Refund questions').waitFor();
    await user.look();
  },
  learn,
  probe,
};
