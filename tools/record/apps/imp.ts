import { existsSync, mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { IMAP_PASSWORD, imapPort, startDovecot } from '../harness/dovecot.ts';
import { startHorde } from '../harness/horde.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const SENDERS = ['Mill', 'Importer', 'Garage', 'Landlord', 'Market office'];
const FOLDERS = {
  '': 'Flour order,Tea invoice,Van repair,Rent review,Fair stall,Flour invoice,Tea samples,Tyre quote,Roof leak,Stall fees,Rye shortage,Price list,Van collection,Spare keys,Fair programme,Delivery dates',
  '.Orders': 'Spelt order,Cocoa order,Battery order,Paint order,Awning order,Oat order,Spice order',
  '.Bills': 'January flour,January tea,Service bill,Spring rent,Pitch licence,February flour',
  '.Archive': 'Old catalogue,Customs form,Warranty,Lease copy',
};

/** This release calls a function that PHP 8 dropped. */
const MAIL_SETTINGS = `<?php
if (!function_exists('each')) {
  function each(&$list) {
    [$key, $value] = [key($list), current($list)];
    next($list);
    return $key === null ? false : [$key, $value, 'key' => $key, 'value' => $value];
  }
}
$conf['user']['allow_view_source'] = true;
$conf['server']['server_list'] = 'none';
$conf['compose'] = ['use_vfs' => false, 'link_attachments' => false, 'reply_limit' => 200000, 'ac_threshold' => 3];
$conf['maillog']['driver'] = 'none';
$conf['sentmail']['driver'] = 'Null';
$conf['tasklist']['use_tasklist'] = $conf['notepad']['use_notepad'] = false;
`;

const serverSettings = (site: Site): string => `<?php
$servers['imap'] = ['hostspec' => '127.0.0.1', 'port' => ${imapPort(site)}, 'secure' => false] + $servers['imap'];`;

function deliverMail(site: Site): void {
  for (const [at, [name, subjects]] of Object.entries(FOLDERS).entries()) {
    const place = join(site.data, 'mail', name, 'cur');
    mkdirSync(place, { recursive: true });
    // The server would otherwise stamp each run's folders with the time.
    writeFileSync(join(place, '../dovecot-uidlist'), `3 V${1_700_000_000 + at} N1\n`);
    for (const [index, subject] of subjects.split(',').entries()) {
      const sender = SENDERS[index % SENDERS.length] ?? '';
      const sent = new Date(Date.UTC(2024, 3 - at, index + 1, 9 + (index % 7)));
      const head = [
        `From: ${sender} <${sender.toLowerCase().replace(' ', '.')}@example.com>`,
        'To: shop@example.com',
        `Subject: ${subject}`,
        `Date: ${sent.toUTCString()}`,
        `Message-ID: <${at}.${index}@example.com>`,
      ];
      const path = join(place, `${1000 + at * 100 + index}.mail:2,${['', 'S', 'S', 'FS', 'S', 'RS'][index % 6]}`);
      writeFileSync(
        path,
        `${head.join('\n')}\n\n${`About the ${subject.toLowerCase()}.\n`.repeat(1 + ((index * 17) % 40))}`,
      );
      utimesSync(path, sent, sent);
    }
  }
  writeFileSync(join(site.data, 'mail/subscriptions'), 'Orders\nBills\nArchive\n');
}

async function start(site: Site): Promise<void> {
  if (!existsSync(join(site.data, 'mail'))) deliverMail(site);
  startDovecot(site);
  await startHorde(site, {
    'imp/config/conf.php': MAIL_SETTINGS,
    'imp/config/backends.local.php': serverSettings(site),
  });
}

async function enter(user: User): Promise<void> {
  await user.open('/imp/');
  await user.fill('#horde_user', 'shop');
  await user.fill('#horde_pass', IMAP_PASSWORD);
  await user.press('Enter');
  await user.open('/imp/');
}

const message = (subject: string): string => `.vpRow .msgSubject:has-text("${subject}")`;
const folder = (name: string): string => `.imp-sidebar-mbox:has(a:text-matches("^${name}"))`;
const sortBy = (user: User, column: string): Promise<void> => user.click(`#msglistHeaderHoriz a:text-is("${column}")`);

async function pick(user: User, ...entries: string[]): Promise<void> {
  for (const [index, entry] of entries.entries()) {
    const item = user.page.locator('.context a:visible', { hasText: entry }).last();
    // A submenu opens under the pointer.
    await (index < entries.length - 1 ? item.hover() : item.click());
    await user.look();
  }
}

async function pickFor(user: User, target: string, ...entries: string[]): Promise<void> {
  await user.page.locator(target).click({ button: 'right' });
  await user.look();
  await pick(user, ...entries);
}

async function remove(user: User, subject: string): Promise<void> {
  await user.click(message(subject));
  await user.click('#button_delete');
}

async function purge(user: User): Promise<void> {
  await user.click('#button_other');
  await pick(user, 'Purge Deleted');
}

async function move(user: User, subject: string, to: string): Promise<void> {
  await user.page.locator(message(subject)).hover();
  await user.page.mouse.down();
  const { x = 0, y = 0 } = (await user.page.locator(folder(to)).boundingBox()) ?? {};
  // A drag begins only after several moves.
  await user.page.mouse.move(x + 70, y + 10, { steps: 30 });
  await user.look();
  await user.page.mouse.up();
  await user.look();
}

async function search(user: User, ...texts: string[]): Promise<void> {
  for (const text of texts) {
    await user.fill('#horde-search-input', text);
    await user.press('Enter');
  }
  await user.click('#search_close');
}

async function answer(user: User, name: string): Promise<void> {
  await user.fill('#RB_window [name=dialog_input]', name);
  await user.press('Enter');
}

async function addFolder(user: User, name: string): Promise<void> {
  await user.click('#folderopts_link');
  await pick(user, 'Create Mailbox');
  await answer(user, name);
}

async function renameFolder(user: User, name: string, to: string): Promise<void> {
  await pickFor(user, folder(name), 'Rename');
  await answer(user, to);
}

async function learn(user: User): Promise<void> {
  for (const subject of ['Flour order', 'Van repair']) await user.click(message(subject));
  await pickFor(user, message('Van repair'), 'Mark as', 'Flagged');
  await pickFor(user, message('Roof leak'), 'Mark as', 'Flagged');
  await remove(user, 'Stall fees');
  await purge(user);
  await move(user, 'Tea invoice', 'Bills');
  await search(user, 'flour', 'zebra');
  await sortBy(user, 'From');
  await sortBy(user, 'Subject');
  await user.click(folder('Bills'));
  await user.click(message('Spring rent'));
  await remove(user, 'January tea');
  await addFolder(user, 'Suppliers');
  await addFolder(user, 'Orders');
  await move(user, 'February flour', 'Suppliers');
  await renameFolder(user, 'Suppliers', 'Mills');
  for (const name of ['Mills', 'Archive', 'Orders']) await user.click(folder(name));
  await sortBy(user, 'Date');
  await search(user, 'garage');
}

async function probe(user: User): Promise<void> {
  for (const subject of ['Van collection', 'Rent review']) await user.click(message(subject));
  await pickFor(user, message('Spare keys'), 'Mark as', 'Flagged');
  await move(user, 'Price list', 'Archive');
  await remove(user, 'Tyre quote');
  await search(user, 'fair', 'landlord');
  await user.click(folder('Orders'));
  await sortBy(user, 'Subject');
  await user.click(message('Spelt order'));
  await remove(user, 'Awning order');
  await purge(user);
  await addFolder(user, 'Repairs');
  await move(user, 'Battery order', 'Repairs');
  await renameFolder(user, 'Repairs', 'Van care');
  for (const name of ['Van care', 'Archive']) await user.click(folder(name));
  await sortBy(user, 'From');
  await user.click(folder('Bills'));
  await search(user, 'january');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Horde IMP',
    version: '6.2.27',
    api_style:
      'RPC by form posts, with answers as lists of tasks for the page, folder names in Base64, and lists sent as changes to what the page has cached.',
  },
  port: 19312,
  scored: /\/ajax\.php\/imp\/(?!poll)/,
  isRead: ({ url }) => /\/imp\/(?:viewPort|dynamicInit|list|isFixed|\w+Prepare)/.test(url),
  start,
  enter,
  learn,
  probe,
};
