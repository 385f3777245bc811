import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { User } from '../harness/user.ts';

const SENDERS = ['orders', 'billing', 'support', 'news'];
const RECIPIENTS = ['ada', 'bruno', 'chen', 'dara', 'emil'];
const TOPICS = ['Invoice', 'Order', 'Password reset', 'Welcome', 'Delivery', 'Refund', 'Survey'];
const TAGS = [['staging'], [], ['urgent', 'staging'], [], ['preview'], []];
/** More than the 50 of a page. */
const MESSAGE_COUNT = 64;

async function seed(client: Client): Promise<void> {
  for (let index = 0; index < MESSAGE_COUNT; index++) {
    const pick = <Item>(items: Item[]): Item | undefined => items[index % items.length];
    await client.send('POST', '/api/v1/send', {
      From: { Email: `${pick(SENDERS)}@shop.example`, Name: `Shop ${pick(SENDERS)}` },
      To: [{ Email: `${pick(RECIPIENTS)}@customers.example` }],
      Subject: `${pick(TOPICS)} #${1000 + index}`,
      Text: `Hello ${pick(RECIPIENTS)}, this is about case ${7000 + index * 13}.`,
      Tags: pick(TAGS),
    });
  }
}

const button = (text: string): string => `button:has-text("${text}")`;
const row = (number: number): string => `a.message:has-text("#${number}")`;
const showInbox = (user: User): Promise<void> => user.open('/');
const showTag = (user: User, tag: string): Promise<void> => user.click(`.list-group-item:has-text("${tag}")`);
const turnPage = (user: User): Promise<void> => user.click('button[title^="View next"]');

async function search(user: User, ...queries: string[]): Promise<void> {
  for (const query of queries) {
    await user.fill('input[aria-label=Search]', query);
    await user.press('Enter');
  }
}

async function read(user: User, number: number): Promise<void> {
  await showInbox(user);
  await user.click(row(number));
}

async function tag(user: User, name: string): Promise<void> {
  await user.page.locator('tr:has(.tag-selector) input').pressSequentially(name);
  await user.press('Enter');
}

async function actOnSeveral(user: User, action: string, ...numbers: number[]): Promise<void> {
  await showInbox(user);
  for (const number of numbers) await user.page.locator(row(number)).click({ modifiers: ['Control'] });
  await user.click(button(action));
}

async function learn(user: User): Promise<void> {
  await turnPage(user);
  await search(user, 'invoice', 'from:billing', 'to:ada subject:order');
  await showTag(user, 'urgent');
  await read(user, 1063);
  await user.click(button('Headers'));
  await tag(user, 'checked');
  await read(user, 1056);
  await tag(user, 'preview');
  await read(user, 1050);
  await user.click('button[title="Mark unread"]');
  await read(user, 1047);
  await user.click('button[title="Delete message"]');
  await actOnSeveral(user, 'Mark read', 1061, 1060, 1055);
  await actOnSeveral(user, 'Delete selected', 1059, 1052);
  await search(user, 'is:read');
  await showTag(user, 'checked');
  await showInbox(user);
}

async function probe(user: User): Promise<void> {
  await search(user, 'refund', 'from:support', 'to:chen subject:delivery');
  await showTag(user, 'preview');
  await read(user, 1062);
  await user.click(button('Headers'));
  await tag(user, 'reported');
  await read(user, 1044);
  await user.click('button[title="Delete message"]');
  await read(user, 1056);
  await user.click('button[title="Mark unread"]');
  await actOnSeveral(user, 'Mark read', 1058, 1051);
  await actOnSeveral(user, 'Delete selected', 1063, 1057, 1049);
  await turnPage(user);
  await search(user, 'is:read');
  await showTag(user, 'reported');
  await showTag(user, 'urgent');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Mailpit',
    version: '1.30.1',
    api_style:
      'A mailbox with offset pages and counts, a search language in one parameter, reads that mark a message as read, and bulk writes that list ids in the body.',
  },
  port: 18412,
  scored: /\/api\/v1\/(?:message|search|tags)/,
  async start(site) {
    site.serve(join(site.installed, 'bin/mailpit'), [
      `--database=${join(site.data, 'mailpit.db')}`,
      `--listen=127.0.0.1:${site.port}`,
      `--smtp=127.0.0.1:${site.port + 1000}`,
      '--smtp-disable-rdns',
      '--disable-version-check',
      '--block-remote-css-and-fonts',
    ]);
    await site.answers('/readyz');
  },
  seed,
  enter: showInbox,
  learn,
  probe,
};
