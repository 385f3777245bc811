import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { IMAP_PASSWORD, imapPort, startDovecot } from '../harness/dovecot.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const SUBJECTS = [
  'Flour order',
  'Tea invoice',
  'Van repair',
  'Flour invoice',
  'Rota',
  'Tea samples',
  'Rent',
  'Fair stall',
  'Oven service',
  'Price list',
];
const SENDERS = ['mill', 'importer', 'garage'];

const webSettings = (site: Site): string => `<?php $config = [
  'db_dsnw' => 'sqlite:///${site.data}/roundcube.db', 'imap_host' => '127.0.0.1:${imapPort(site)}',
  'des_key' => '${'k'.repeat(24)}', 'log_dir' => '${site.data}', 'temp_dir' => '${site.data}',
  'plugins' => [], 'create_default_folders' => true, 'refresh_interval' => 0, 'enable_spellcheck' => false,
];`;

function deliverMail(site: Site): void {
  const inbox = join(site.data, 'mail/cur');
  for (const folder of ['cur', '.Orders/cur', '.Bills/cur'])
    mkdirSync(join(site.data, 'mail', folder), { recursive: true });
  for (const [index, subject] of SUBJECTS.entries()) {
    const from = `${SENDERS[index % SENDERS.length]}@example.com`;
    const head = `From: ${from}\nTo: shop@example.com\nSubject: ${subject}\nDate: ${index + 1} Mar 2024 09:00:00 +0000`;
    writeFileSync(join(inbox, `${1000 + index}.mail:2,${index % 2 ? 'S' : ''}`), `${head}\n\nAbout the ${subject}.\n`);
  }
  writeFileSync(join(site.data, 'mail/subscriptions'), 'Orders\nBills\n');
}

async function start(site: Site): Promise<void> {
  if (!existsSync(join(site.data, 'mail'))) deliverMail(site);
  writeFileSync(join(site.data, 'config.inc.php'), webSettings(site));
  writeFileSync(join(site.data, 'defaults.inc.php'), `<?php require '/etc/roundcube/defaults.inc.php';`);
  startDovecot(site);
  const env = { ROUNDCUBE_CONFIG_DIR: site.data };
  site.serve('php', ['-S', `127.0.0.1:${site.port}`], { cwd: '/var/lib/roundcube/public_html', env });
  await site.answers('/');
}

async function enter(user: User): Promise<void> {
  await user.open('/');
  await user.fill('[name=_user]', 'shop@example.com');
  await user.fill('[name=_pass]', IMAP_PASSWORD);
  await user.press('Enter');
}

async function seed(_: Client, site: Site): Promise<void> {
  const contacts = ['Mill', 'Importer', 'Garage', 'Landlord', 'Market office', 'Printer'].map((name) => {
    const email = `${name.toLowerCase().replace(' ', '.')}@example.com`;
    return `(1, '${name}', '${name}', '${email}', ' ${name.toLowerCase()} ${email}')`;
  });
  const input = `insert into users (username, mail_host) values ('shop@example.com', '127.0.0.1');
    insert into contacts (user_id, name, firstname, email, words) values ${contacts.join()};
    insert into contactgroups (user_id, name) values (1, 'Services'), (1, 'Old friends');`;
  execFileSync('sqlite3', [join(site.data, 'roundcube.db')], { input });
}

interface Choices {
  word: string;
  sort: string;
  folder: string;
  flagged: string;
  moved: string;
  deleted: string;
  group: string;
  members: string[];
  removedContact: string;
  removedGroup: string;
}

const TO_LEARN: Choices = {
  word: 'flour',
  sort: 'subject',
  folder: 'Orders',
  flagged: 'Van repair',
  moved: 'Flour order',
  deleted: 'Rota',
  group: 'Suppliers',
  members: ['Mill', 'Importer'],
  removedContact: 'Printer',
  removedGroup: 'Services',
};
const TO_PROBE: Choices = {
  word: 'tea',
  sort: 'from',
  folder: 'Bills',
  flagged: 'Rent',
  moved: 'Tea invoice',
  deleted: 'Fair stall',
  group: 'Neighbours',
  members: ['Garage', 'Market office'],
  removedContact: 'Landlord',
  removedGroup: 'Old friends',
};

const CONFIRM = '.ui-dialog button.mainaction';
const MORE = '#toolbar-menu a.more';
const message = (subject: string): string => `#messagelist a:has-text("${subject}")`;
const contact = (name: string): string => `#contacts-table td:text-is("${name}")`;
const folder = (name: string): string => `#layout-sidebar a:has-text("${name}")`;

async function clickThrough(user: User, ...targets: string[]): Promise<void> {
  for (const target of targets) await user.click(target);
}

async function search(user: User, text: string): Promise<void> {
  await user.fill('#layout-list .searchbar input', text);
  await user.press('Enter');
}

async function onGroup(user: User, action: string, name?: string): Promise<void> {
  await clickThrough(user, '#layout-sidebar a.sidebar-menu', `#groupoptions-menu a.${action}`);
  if (name) await user.fill('.ui-dialog input', name);
  await user.click(CONFIRM);
}

async function sortMail(user: User, chosen: Choices): Promise<void> {
  await user.click('#layout-list .header a.options');
  await user.select('select[name=sort_col]', chosen.sort);
  await user.click(CONFIRM);
  await clickThrough(user, message(chosen.flagged), 'a.markmessage', '#markmessage-menu a.flag');
  await clickThrough(
    user,
    message(chosen.moved),
    MORE,
    '#message-menu a.move',
    `#folder-selector a:has-text("${chosen.folder}")`,
  );
  await clickThrough(user, message(chosen.deleted), '#toolbar-menu a.delete');
  await clickThrough(user, folder(chosen.folder), folder('Trash'), folder('Inbox'));
  await search(user, chosen.word);
  await user.open('/?_task=mail');
  await user.click('#layout-list .searchbar a.unread');
}

async function visit(user: User, chosen: Choices): Promise<void> {
  await sortMail(user, chosen);
  await user.open('/?_task=addressbook');
  await onGroup(user, 'create', chosen.group);
  for (const name of chosen.members)
    await clickThrough(
      user,
      contact(name),
      MORE,
      '#contact-menu a.assigngroup',
      `.popover a:has-text("${chosen.group}")`,
    );
  await clickThrough(user, contact(chosen.removedContact), '#toolbar-menu a.delete', CONFIRM, folder(chosen.group));
  await onGroup(user, 'rename', `Good ${chosen.group}`);
  await user.click(folder(chosen.removedGroup));
  await onGroup(user, 'delete');
  await search(user, chosen.members[0] ?? '');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Roundcube',
    version: '1.6.5',
    api_style:
      'One URL with the action in the query string, form posts, and JSON answers that carry the rows inside script text.',
  },
  port: 18808,
  scored: /_remote=1|_action=(mark|move|copy|delete|group-\w+|purge)$/,
  start,
  seed,
  enter,
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
