import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresPort, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  if (!existsSync(join(site.data, 'openqa.ini'))) {
    // This method is openQA's own for development: it logs anyone in as an administrator.
    writeFileSync(join(site.data, 'openqa.ini'), '[global]\nbranding = plain\n[auth]\nmethod = Fake\n');
    const source = `DBI:Pg:dbname=postgres;host=127.0.0.1;port=${postgresPort(site)}`;
    writeFileSync(join(site.data, 'database.ini'), `[production]\ndsn = ${source}\nuser = postgres\n`);
    for (const folder of ['db', 'share/factory']) mkdirSync(join(site.data, 'openqa', folder), { recursive: true });
  }
  const env = { OPENQA_CONFIG: site.data, OPENQA_BASEDIR: site.data };
  site.serve('/usr/share/openqa/script/openqa', ['daemon', '--mode=production', `--listen=${site.origin}`], { env });
  await site.answers('/api/v1/machines');
}

const MACHINES = ['64bit', '64bit-large', 'uefi', 'uefi-secure', 'laptop', 'aarch64'];
const SUITES = 'textmode gnome kde xfce minimal raid1 lvm encrypted upgrade rescue firewall printing'.split(' ');
const FLAVORS = ['DVD', 'Netinst', 'Live', 'Cloud', 'Server'];
const GROUPS = ['Stable', 'Testing', 'Nightly'];

async function seed(client: Client): Promise<void> {
  await client.look('/login');
  client.keepCookies();
  const page = await client.send<string>('GET', '/admin/machines');
  client.keepCookies();
  client.headers['x-csrf-token'] = /name="csrf-token" content="([^"]+)"/.exec(page)?.[1] ?? '';
  const add = (table: string, row: Record<string, string>): Promise<unknown> =>
    client.send('POST', `/api/v1/${table}?${new URLSearchParams(row)}`);
  for (const [index, name] of MACHINES.entries()) {
    await add('machines', { name, backend: 'qemu', 'settings[QEMURAM]': String(1024 * (1 + (index % 3))) });
  }
  for (const name of SUITES) {
    await add('test_suites', { name, description: `Checks a ${name} installation.`, 'settings[PROFILE]': name });
  }
  for (const flavor of FLAVORS) await add('products', { distri: 'debian', version: '12', flavor, arch: 'x86_64' });
  for (const name of GROUPS) await add('job_groups', { name });
}

const TABLES = { machines: 'New machine', test_suites: 'New test suite', products: 'New medium' };
const EDITED_ROW = 'tbody tr:has(input)';
const SETTINGS = `${EDITED_ROW} .key-value-pairs`;

interface Changes {
  /** The new row's text boxes, from the left. */
  added: string[];
  settings: string;
  edited: string;
  removed: string;
}

async function editRow(user: User, name: string): Promise<void> {
  await user.fill('.dataTables_filter input', name);
  await user.click(`tr:has(td:text-is("${name}")) [title=Edit]`);
}

async function keepTable(user: User, table: keyof typeof TABLES, changes: Changes): Promise<void> {
  const browse = (): Promise<void> => user.open(`/admin/${table}`);
  await browse();
  await user.click('th.col_value');
  await user.choose('button', TABLES[table]);
  for (const [index, text] of changes.added.entries()) await user.fill(`${EDITED_ROW} input >> nth=${index}`, text);
  await user.fill(SETTINGS, changes.settings);
  await user.click('tbody [title=Add]');
  await browse();
  await editRow(user, changes.edited);
  await user.fill(SETTINGS, `${changes.settings}\nRETRY=2`);
  await user.click('tbody [title=Update]');
  await browse();
  await editRow(user, changes.removed);
  await user.click('tbody [title=Delete]');
  await browse();
}

async function keepGroups(user: User, added: string, described: string, description: string): Promise<void> {
  await user.open('/admin/groups');
  await user.click('[title*="new job group"]');
  await user.fill('.modal input[type=text]', added);
  // The button is enabled as a key comes up.
  await user.press('End');
  await user.choose('button', 'Create');
  await user.open('/admin/groups');
  await user.choose('link', described);
  await user.click('text=Edit job group properties');
  await user.fill('#properties textarea', description);
  await user.press('End');
  await user.click('#properties button[type=submit]');
}

/** Writes two comments, rewrites the second and deletes the first. */
async function discuss(user: User, group: string, first: string, second: string): Promise<void> {
  const inComment = (text: string, target: string): string => `.comment-row:has-text("${text}") ${target}`;
  await user.open(`/group_overview/${GROUPS.indexOf(group) + 1}`);
  for (const text of [first, second]) {
    await user.fill('[placeholder^="Write your comments"]', text);
    await user.choose('button', /Submit comment/);
  }
  await user.click(inComment(second, '[name=editComment]'));
  await user.fill('textarea.comment-editing-control', `${second} Confirmed.`);
  await user.click('[name=applyChanges]');
  await user.click(inComment(first, '[name=removeComment]'));
}

async function learn(user: User): Promise<void> {
  await keepTable(user, 'machines', {
    added: ['ppc64le', 'qemu'],
    settings: 'QEMUCPUS=4',
    edited: 'laptop',
    removed: 'uefi-secure',
  });
  await keepTable(user, 'test_suites', { added: ['mate'], settings: 'DESKTOP=mate', edited: 'kde', removed: 'lvm' });
  await keepTable(user, 'products', {
    added: ['debian', '13', 'Mini', 'aarch64'],
    settings: 'ISO_MAXSIZE=900000000',
    edited: 'Live',
    removed: 'Cloud',
  });
  await keepGroups(user, 'Backports', 'Stable', 'The current release.');
  await discuss(user, 'Stable', 'The mirror is slow today.', 'Build 41 looks good.');
}

async function probe(user: User): Promise<void> {
  await keepTable(user, 'test_suites', {
    added: ['dual-boot'],
    settings: 'NUMDISKS=2\nDESKTOP=gnome',
    edited: 'rescue',
    removed: 'printing',
  });
  await keepTable(user, 'products', {
    added: ['fedora', '38', 'Workstation', 'x86_64'],
    settings: 'LIVECD=1',
    edited: 'Server',
    removed: 'Netinst',
  });
  await keepTable(user, 'machines', {
    added: ['bare-metal', 'ipmi'],
    settings: 'WORKER_CLASS=rack',
    edited: 'aarch64',
    removed: '64bit-large',
  });
  await keepGroups(user, 'Security', 'Nightly', 'Built at two each night.');
  await discuss(user, 'Testing', 'Two workers are offline.', 'The installer hangs on RAID.');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'openQA (administration pages)',
    version: '4.6.1674490999',
    api_style: 'Form-encoded writes and JSON answers, with tables that the browser searches, sorts and pages.',
  },
  port: 19104,
  scored: /\/api\/v1\//,
  start,
  seed,
  enter: (user) => user.open('/login'),
  learn,
  probe,
};
