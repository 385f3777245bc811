import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { IMAP_PASSWORD, imapPort } from '../harness/dovecot.ts';
import type { Site } from '../harness/site.ts';

const ACCOUNT = 'bakery';
const USING = ['urn:ietf:params:jmap:core', 'urn:ietf:params:jmap:mail', 'https://cyrusimap.org/ns/jmap/contacts'];

const settings = (store: string): string => `configdirectory: ${store}
defaultpartition: default
partition-default: ${store}/mail
sievedir: ${store}/sieve
proc_path: ${store}/proc
mboxname_lockpath: ${store}/lock
cyrus_user: nobody
cyrus_group: nogroup
servername: example.com
allowplaintext: yes
sasl_pwcheck_method: alwaystrue
sasl_mech_list: PLAIN
autocreate_quota: 0
httpmodules: carddav jmap
httpallowcompress: no
conversations: yes
jmap_nonstandard_extensions: yes
search_engine: xapian
defaultsearchtier: main
mainsearchpartition-default: ${store}/search
`;

async function start(site: Site): Promise<void> {
  const programs = join(site.installed, 'usr/lib/cyrus/bin');
  const store = join(site.data, 'store');
  const [server, services] = [join(site.data, 'imapd.conf'), join(site.data, 'cyrus.conf')];
  if (!existsSync(store)) {
    for (const part of ['db', 'socket', 'mail', 'search']) mkdirSync(join(store, part), { recursive: true });
    // It refuses to serve as root.
    execFileSync('chown', ['-R', 'nobody:nogroup', store]);
  }
  writeFileSync(server, settings(store));
  const service = (name: string, port: number): string =>
    `${name} cmd="${programs}/${name}d -C ${server}" listen="127.0.0.1:${port}"`;
  writeFileSync(services, `SERVICES {\n${service('http', site.port)}\n${service('imap', imapPort(site))}\n}\n`);
  const env = { LD_LIBRARY_PATH: join(site.installed, 'usr/lib/x86_64-linux-gnu') };
  execFileSync(join(programs, 'ctl_cyrusdb'), ['-C', server, '-r'], { env });
  site.serve(join(programs, 'master'), ['-D', '-C', server, '-M', services, '-p', join(store, 'pid')], { env });
  await site.waitUntil(() => fetch(`${site.origin}/jmap/`));
}

type Call = [method: string, values: object];

interface Result {
  list: { id: string; name?: string; subject?: string; company?: string }[];
  created?: Record<string, { id: string }>;
}

/** Sends calls as a mail client does, and knows rows by the names that it has seen. */
class Mail {
  readonly #ids = new Map<string, string>();

  constructor(readonly client: Client) {
    client.headers = { authorization: `Basic ${btoa(`${ACCOUNT}:${IMAP_PASSWORD}`)}`, accept: 'application/json' };
  }

  id(name: string): string {
    const id = this.#ids.get(name);
    if (!id) throw new Error(`Nothing is named ${name}`);
    return id;
  }

  async call(...calls: Call[]): Promise<Result[]> {
    const methodCalls = calls.map(([method, values], index) => [
      method,
      { accountId: ACCOUNT, ...values },
      `c${index}`,
    ]);
    const body = { using: USING, methodCalls };
    const answer = await this.client.send<{ methodResponses: [string, Result][] }>('POST', '/jmap/', body);
    const text = JSON.stringify(answer);
    if (/\["error"|"not(?:Created|Updated|Destroyed)":\{"/.test(text)) throw new Error(`${calls[0]?.[0]} gave ${text}`);
    const results = answer.methodResponses.map(([, result]) => result);
    for (const row of results.flatMap(({ list }) => list ?? []))
      this.#ids.set(row.name ?? row.subject ?? row.company ?? '', row.id);
    return results;
  }

  async create(kind: string, name: string, row: object): Promise<void> {
    const [result] = await this.call([`${kind}/set`, { create: { draft: row } }]);
    this.#ids.set(name, result?.created?.draft?.id ?? '');
  }

  async update(kind: string, name: string, changes: object): Promise<void> {
    await this.call([`${kind}/set`, { update: { [this.id(name)]: changes } }]);
  }

  async destroy(kind: string, name: string): Promise<void> {
    await this.call([`${kind}/set`, { destroy: [this.id(name)] }]);
  }

  async list(kind: string): Promise<void> {
    await this.call([`${kind}/get`, { ids: null }]);
  }

  async open(kind: string, name: string, properties?: string[]): Promise<void> {
    await this.call([`${kind}/get`, { ids: [this.id(name)], properties }]);
  }

  async find(kind: string, query: object, properties?: string[]): Promise<void> {
    const found = { resultOf: 'c0', name: `${kind}/query`, path: '/ids' };
    await this.call([`${kind}/query`, query], [`${kind}/get`, { '#ids': found, properties }]);
  }
}

const FOLDERS = ['Orders', 'Invoices', 'Rota', 'Spare', 'Unused'];
const SUBJECTS =
  'Rye flour,March bill,Early shift,Olive oil,April bill,Late shift,Sea salt,May bill,Holidays,Green tea,Credit note,Training'.split(
    ',',
  );
const COMPANIES = ['Northern Mills', 'Casa Verde', 'Alpine Dairy', 'Harbour Foods', 'Sunrise Farm', 'Hill Press'];
const SUMMARY = ['subject', 'from', 'receivedAt', 'keywords', 'mailboxIds', 'size'];

const addressOf = (company: string): string => `${company.toLowerCase().replace(/\W+/g, '.')}@example.com`;

function addMessage(mail: Mail, subject: string, folder: string, day: number): Promise<void> {
  const company = COMPANIES[day % COMPANIES.length] ?? '';
  const time = `2024-05-${10 + day}T09:00:00Z`;
  return mail.create('Email', subject, {
    mailboxIds: { [mail.id(folder)]: true },
    keywords: day % 2 ? { $seen: true } : {},
    from: [{ name: company, email: addressOf(company) }],
    subject,
    messageId: [`day-${day}@example.com`],
    sentAt: time,
    receivedAt: time,
    textBody: [{ partId: 'text', type: 'text/plain' }],
    bodyValues: { text: { value: `About: ${subject}` } },
  });
}

const addContact = (mail: Mail, company: string, isFlagged = false): Promise<void> =>
  mail.create('Contact', company, { company, isFlagged, emails: [{ type: 'work', value: addressOf(company) }] });

/** An account gets its inbox at its first login over IMAP. */
async function openAccount(site: Site): Promise<void> {
  const socket = connect(imapPort(site), '127.0.0.1').resume();
  socket.write(`a LOGIN ${ACCOUNT} ${IMAP_PASSWORD}\r\nb SELECT INBOX\r\nc LOGOUT\r\n`);
  await once(socket, 'close');
}

async function seed(client: Client, site: Site): Promise<void> {
  await openAccount(site);
  const mail = new Mail(client);
  for (const name of FOLDERS) await mail.create('Mailbox', name, { name });
  for (const [day, subject] of SUBJECTS.entries()) await addMessage(mail, subject, FOLDERS[day % 3] ?? '', day);
  for (const [index, company] of COMPANIES.entries()) await addContact(mail, company, index % 3 === 0);
  for (const [index, name] of ['Weekly', 'Monthly', 'Seasonal'].entries())
    await mail.create('ContactGroup', name, { name, contactIds: [mail.id(COMPANIES[index] ?? '')] });
}

type Names = [added: string, edited: string, removed: string];

interface Choices {
  folders: Names;
  shown: string;
  messages: Names;
  moved: string;
  day: number;
  isAscending: boolean;
  contacts: Names;
  word: string;
  groups: Names;
}

const TO_LEARN: Choices = {
  folders: ['Repairs', 'Rota', 'Spare'],
  shown: 'Orders',
  messages: ['Oven quote', 'Rye flour', 'Olive oil'],
  moved: 'Sea salt',
  day: 13,
  isAscending: true,
  contacts: ['River Orchard', 'Casa Verde', 'Sunrise Farm'],
  word: 'Mills',
  groups: ['Fruit', 'Weekly', 'Seasonal'],
};
const TO_PROBE: Choices = {
  folders: ['Taxes', 'Orders', 'Unused'],
  shown: 'Invoices',
  messages: ['Tax return', 'April bill', 'May bill'],
  moved: 'Credit note',
  day: 16,
  isAscending: false,
  contacts: ['Valley Eggs', 'Alpine Dairy', 'Hill Press'],
  word: 'Foods',
  groups: ['Daily', 'Monthly', 'Weekly'],
};

async function keepFolders(mail: Mail, { folders: [added, edited, removed], shown }: Choices): Promise<void> {
  await mail.list('Mailbox');
  await mail.create('Mailbox', added, { name: added, parentId: mail.id(shown) });
  await mail.update('Mailbox', edited, { name: `Old ${edited}` });
  await mail.open('Mailbox', edited);
  await mail.destroy('Mailbox', removed);
  await mail.list('Mailbox');
}

async function keepMessages(mail: Mail, { messages, folders, shown, moved, day, isAscending }: Choices): Promise<void> {
  const [added, edited, removed] = messages;
  const show = (filter: object, property = 'receivedAt', position = 0): Promise<void> =>
    mail.find('Email', { filter, sort: [{ property, isAscending }], position, limit: 5 }, SUMMARY);
  await show({ inMailbox: mail.id(shown) });
  await mail.open('Email', edited, [...SUMMARY, 'preview']);
  await mail.update('Email', edited, { keywords: { $seen: true, $flagged: true } });
  await show({ hasKeyword: '$flagged' });
  await addMessage(mail, added, folders[0], day);
  await mail.open('Email', added, [...SUMMARY, 'preview']);
  await mail.update('Email', moved, { mailboxIds: { [mail.id(folders[0])]: true } });
  await mail.destroy('Email', removed);
  await show({ inMailbox: mail.id(shown) }, 'subject');
  await show({ inMailbox: mail.id(folders[0]) });
  await show({ notKeyword: '$seen' });
  await show({}, 'subject', 5);
  await mail.list('Mailbox');
}

async function keepContacts(mail: Mail, { contacts: [added, edited, removed], word }: Choices): Promise<void> {
  await mail.list('Contact');
  await addContact(mail, added);
  await mail.open('Contact', added);
  await mail.update('Contact', edited, { notes: `Ask ${edited} for prices`, isFlagged: true });
  await mail.open('Contact', edited);
  await mail.destroy('Contact', removed);
  await mail.find('Contact', { filter: { isFlagged: true } });
  await mail.find('Contact', { filter: { company: word } });
  await mail.list('Contact');
}

async function keepGroups(mail: Mail, { groups: [added, edited, removed], contacts }: Choices): Promise<void> {
  await mail.list('ContactGroup');
  const contactIds = [mail.id(contacts[0]), mail.id(contacts[1])];
  await mail.create('ContactGroup', added, { name: added, contactIds });
  await mail.update('ContactGroup', edited, { name: `${edited} deliveries` });
  await mail.destroy('ContactGroup', removed);
  await mail.list('ContactGroup');
  await mail.find('Contact', { filter: { inContactGroup: [mail.id(added)] } });
}

async function visit(client: Client, choices: Choices): Promise<void> {
  const mail = new Mail(client);
  for (const step of [keepFolders, keepMessages, keepContacts, keepGroups]) await step(mail, choices);
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Cyrus IMAP',
    version: '3.6.1',
    api_style: 'JMAP: batches of calls at one URL, where a call can take the result of an earlier one.',
  },
  port: 19931,
  start,
  seed,
  learn: (client) => visit(client, TO_LEARN),
  probe: (client) => visit(client, TO_PROBE),
};
