import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const FOLDERS: Record<string, string[]> = {
  sales: ['invoice', 'quote', 'reminder'],
  staff: ['payslip', 'rota', 'contract'],
  stock: ['order', 'label', 'count'],
};

async function start(site: Site): Promise<void> {
  const settings = {
    rootDirectory: site.data,
    tempDirectory: join(site.data, 'temp'),
    httpPort: site.port,
    store: { provider: 'fs' },
    discover: false,
    workers: { numberOfWorkers: 1 },
  };
  const program = `
    const server = require('@jsreport/jsreport-core')(${JSON.stringify(settings)});
    for (const name of ['express', 'studio', 'fs-store', 'handlebars', 'data', 'tags', 'assets']) server.use(require('@jsreport/jsreport-' + name)());
    server.init();`;
  writeFileSync(join(site.data, 'server.cjs'), program);
  site.serve(join(site.installed, 'runtime/bin/node'), [ON_LOOPBACK, 'server.cjs'], {
    env: { NODE_PATH: join(site.installed, 'node_modules') },
  });
  await site.answers('/odata/templates');
}

async function seed(client: Client): Promise<void> {
  const add = async (kind: string, body: object): Promise<{ shortid: string }> => ({
    shortid: (await client.send<{ shortid: string }>('POST', `/odata/${kind}`, body)).shortid,
  });
  for (const [name, templates] of Object.entries(FOLDERS)) {
    const folder = await add('folders', { name });
    const data = await add('data', { name: `${name}-sample`, folder, dataJson: JSON.stringify({ department: name }) });
    for (const title of templates)
      await add('templates', {
        name: title,
        folder,
        data,
        engine: 'handlebars',
        recipe: 'html',
        content: `<h1>${title} for {{department}}</h1>`,
      });
  }
}

const nodeOf = (name: string): string => `[class*=EntityTree] :text-is("${name}")`;

async function menu(user: User, entity: string, item: string, name?: string): Promise<void> {
  await user.page.locator(nodeOf(entity)).first().click({ button: 'right' });
  await user.click(`.EntityTree-contextButton:has-text("${item}")`);
  if (!name) return user.choose('button', 'Yes');
  await user.fill('[role=dialog] input', name);
  await user.press('Enter');
}

interface Choices {
  folders: [string, string];
  edited: [template: string, text: string][];
  renamed: [string, string];
  cloned: [string, string];
  removed: string;
}

async function visit(user: User, { folders, edited, renamed, cloned, removed }: Choices): Promise<void> {
  for (const folder of folders) {
    await user.click(nodeOf(folder));
    await user.click(nodeOf(`${folder}-sample`));
  }
  for (const [template, text] of edited) {
    await user.click(nodeOf(template));
    await user.click('.monaco-editor .view-line');
    await user.page.keyboard.insertText(text);
    await user.look();
    await user.press('Control+s');
    await user.click('text=Startup');
  }
  await menu(user, renamed[0], 'Rename', renamed[1]);
  await user.click(nodeOf(renamed[1]));
  await menu(user, removed, 'Delete');
  await user.click('text=Startup');
  await menu(user, cloned[0], 'Clone', cloned[1]);
  await user.press('Control+s');
  await user.open('/');
  await user.click('.fa-search');
  await user.fill('#jsreport-entities-text-search', cloned[0]);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    folders: ['sales', 'staff'],
    edited: [
      ['invoice', 'Due in a month.'],
      ['rota', 'Swap shifts by Friday.'],
      ['contract', 'Sign both copies.'],
    ],
    renamed: ['quote', 'offer'],
    cloned: ['payslip', 'bonus'],
    removed: 'reminder',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    folders: ['stock', 'sales'],
    edited: [
      ['label', 'Keep dry.'],
      ['quote', 'Good for two weeks.'],
      ['reminder', 'Please pay this week.'],
    ],
    renamed: ['count', 'inventory'],
    cloned: ['invoice', 'receipt'],
    removed: 'order',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'jsreport',
    version: '4.14.2',
    api_style: 'OData with ids in brackets, fields and order chosen in the URL, and links by a second, shorter id.',
  },
  port: 18922,
  scored: /\/odata\/(?:templates|data|folders)|\/text-search\?/,
  start,
  seed,
  enter: (user) => user.open('/'),
  learn,
  probe,
};
