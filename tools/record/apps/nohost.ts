import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

/** The administrator that a new installation has. */
const LOGIN = { authorization: `Basic ${btoa('admin:123456')}` };
const PASSWORD = 'for-recordings-only';
const ACCOUNTS = ['ada', 'bruno', 'chen', 'dara', 'emil', 'farah', 'greta'];

async function start(site: Site): Promise<void> {
  const program = `require('@nohost/server')({ port: '127.0.0.1:${site.port}' })`;
  site.serve(process.execPath, ['-e', program], { env: { NODE_PATH: join(site.installed, 'node_modules') } });
  await site.answers('/cgi-bin/list');
}

async function seed(client: Client): Promise<void> {
  client.headers = LOGIN;
  for (const name of ACCOUNTS) await client.send('POST', '/cgi-bin/admin/add-account', { name, password: PASSWORD });
  await client.send('POST', '/cgi-bin/admin/change-notice', { name: 'emil', notice: 'Tests the checkout' });
}

async function enter(user: User): Promise<void> {
  await user.page.setExtraHTTPHeaders(LOGIN);
  await user.open('/admin.html');
}

const rowOf = (name: string): string => `tr:has(td:text-is("${name}"))`;

/** Fills the open dialog's boxes in order, and confirms it. */
async function confirm(user: User, ...texts: string[]): Promise<void> {
  const dialog = user.page.getByRole('dialog');
  for (const [index, text] of texts.entries()) await user.fill(dialog.getByRole('textbox').nth(index), text);
  await user.click(dialog.getByRole('button').last());
}

interface Choices {
  added: string[];
  notices: Record<string, string>;
  switched: string[];
  removed: string[];
  entryPattern: string;
}

/** The page is in Chinese only. */
async function visit(user: User, { added, notices, switched, removed, entryPattern }: Choices): Promise<void> {
  for (const name of added) {
    await user.choose('button', /添加账号/);
    await confirm(user, name, PASSWORD, PASSWORD);
  }
  for (const [name, notice] of Object.entries(notices)) {
    await user.click(`${rowOf(name)} >> text=通知`);
    await confirm(user, notice);
  }
  for (const name of switched) await user.click(`${rowOf(name)} [role=switch]`);
  for (const name of removed) {
    await user.click(`${rowOf(name)} >> text=删除`);
    await confirm(user);
  }
  await user.choose('checkbox', '允许访客访问');
  await user.open('/admin.html');
  await user.choose('button', '配置');
  await user.fill('textarea', entryPattern);
  await user.choose('button', /保存/);
  await user.page.reload();
  await user.look();
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Nohost',
    version: '1.2.1',
    api_style:
      'Form posts to one URL for each action, which answer with a bare code, and one list of accounts by name.',
  },
  port: 18986,
  scored: /\/cgi-bin\/admin\//,
  start,
  seed,
  enter,
  learn: (user) =>
    visit(user, {
      added: ['hugo', 'ines'],
      notices: { ada: 'Away until Monday', hugo: 'New to the team' },
      switched: ['bruno', 'ines', 'bruno'],
      removed: ['chen', 'hugo'],
      entryPattern: 'shop.example.com',
    }),
  probe: (user) =>
    visit(user, {
      added: ['jonas', 'kira', 'lena'],
      notices: { dara: 'Owns the staging rules', kira: 'Mobile builds only', emil: 'Tests the search' },
      switched: ['farah', 'jonas', 'dara', 'farah'],
      removed: ['greta', 'lena', 'ada'],
      entryPattern: 'farm.example.com',
    }),
};
