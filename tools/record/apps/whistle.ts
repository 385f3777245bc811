import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const NAMES = {
  rules: ['shop', 'billing', 'search', 'images', 'reports', 'login'],
  values: ['basket', 'invoice', 'results', 'banner', 'totals', 'profile'],
};

type Kind = keyof typeof NAMES;

const textOf = (kind: Kind, subject: string): string =>
  kind === 'rules' ? `${subject}.test statusCode://204` : `Sample ${subject}`;

async function start(site: Site): Promise<void> {
  const whistle = join(site.installed, 'node_modules/whistle');
  const options = { host: '127.0.0.1', port: site.port, baseDir: site.data, mode: 'rules' };
  // No setting turns off its update check, which comes a second after the start.
  const program = `require('${whistle}')(${JSON.stringify(options)});
    require('${whistle}/lib/util').getLatestVersion = () => {};`;
  site.serve(process.execPath, ['--eval', program]);
  await site.answers('/cgi-bin/rules/list');
}

async function seed(client: Client): Promise<void> {
  for (const kind of ['rules', 'values'] as const)
    for (const name of NAMES[kind])
      await client.send('POST', `/cgi-bin/${kind}/add`, { name, value: textOf(kind, name) });
  // It writes its files a moment after it answers.
  await sleep(2000);
}

type Choices = Record<Kind, { added: string; edited: string; renamed: string; removed: string }>;

const TO_LEARN: Choices = {
  rules: { added: 'maps', edited: 'shop', renamed: 'search', removed: 'reports' },
  values: { added: 'route', edited: 'invoice', renamed: 'banner', removed: 'profile' },
};
const TO_PROBE: Choices = {
  rules: { added: 'help desk', edited: 'images', renamed: 'login', removed: 'billing' },
  values: { added: 'menu.json', edited: 'totals', renamed: 'basket', removed: 'results' },
};

const pick = (user: User, name: string): Promise<void> => user.click(`a:text-is("${name}")`);

async function reload(user: User): Promise<void> {
  await user.page.reload();
  await user.look();
}

async function write(user: User, text: string): Promise<void> {
  await user.click('.w-list-content');
  await user.page.keyboard.press('Control+a');
  await user.page.keyboard.insertText(text);
  await user.look();
  await pick(user, 'Save');
}

async function nameIt(user: User, command: string, name: string): Promise<void> {
  await pick(user, command);
  await user.page.keyboard.type(name);
  await user.press('Enter');
}

async function visit(user: User, chosen: Choices): Promise<void> {
  for (const kind of ['rules', 'values'] as const) {
    const { added, edited, renamed, removed } = chosen[kind];
    await user.click(`.w-${kind}-menu`);
    await nameIt(user, 'Create', added);
    await write(user, textOf(kind, `new-${edited}`));
    await reload(user);
    await pick(user, edited);
    await write(user, textOf(kind, `old-${edited}`));
    await reload(user);
    await pick(user, renamed);
    await nameIt(user, 'Rename', `${renamed}-draft`);
    await reload(user);
    await pick(user, removed);
    await pick(user, 'Delete');
    await user.choose('button', 'Confirm');
    await reload(user);
    await pick(user, added);
    await nameIt(user, 'Rename', removed);
    await write(user, textOf(kind, removed));
    await reload(user);
  }
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Whistle (rules and values)',
    version: '2.10.10',
    api_style: 'One read that loads everything, and a form post for each change to a named text.',
  },
  port: 19301,
  scored: /\/cgi-bin\/(init|rules|values)/,
  start,
  seed,
  async enter(user) {
    await user.open('/');
    await user.choose('button', 'Got it');
  },
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
