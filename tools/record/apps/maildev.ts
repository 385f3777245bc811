import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const SENDERS = ['mill', 'dairy', 'orchard', 'bank'];
const SUBJECTS = [
  'Flour order',
  'Butter prices',
  'Plums are ripe',
  'March statement',
  'Flour is late',
  'Cream order',
  'Apple crates',
  'Card renewal',
  'New rye',
  'Holiday rounds',
  'Pear prices',
  'April statement',
];

const smtpPort = (site: Site): number => site.port + 1000;

async function start(site: Site): Promise<void> {
  const listening = [
    '--ip',
    '127.0.0.1',
    '--smtp',
    String(smtpPort(site)),
    '--web-ip',
    '127.0.0.1',
    '--web',
    String(site.port),
  ];
  site.serve(join(site.installed, 'node_modules/.bin/maildev'), [
    ...listening,
    '--mail-directory',
    join(site.data, 'mail'),
  ]);
  await site.answers('/api/email');
}

function seed(_: Client, site: Site): Promise<void> {
  for (const [index, subject] of SUBJECTS.entries()) {
    const [from, to] = [`${SENDERS[index % 4]}@example.com`, 'bakery@example.org'];
    const input = `From: ${from}\r\nTo: ${to}\r\nSubject: ${subject}\r\nDate: ${new Date(Date.UTC(2026, 3, 1 + index)).toUTCString()}\r\n\r\nAbout week ${index + 9}.\r\n`;
    execFileSync(
      'curl',
      [
        '--silent',
        '--noproxy',
        '*',
        `smtp://127.0.0.1:${smtpPort(site)}`,
        '--mail-from',
        from,
        '--mail-rcpt',
        to,
        '--upload-file',
        '-',
      ],
      { input },
    );
  }
  return Promise.resolve();
}

async function search(user: User, word: string): Promise<void> {
  await user.fill('aside input', word);
  // The search starts after a pause.
  await user.look();
}

interface Choices {
  read: string[];
  removed: string[];
  words: string[];
}

async function visit(user: User, { read, removed, words }: Choices): Promise<void> {
  for (const subject of read) await user.click(`aside >> text=${subject}`);
  await user.choose('button', 'Refresh emails');
  for (const word of [...words, '']) await search(user, word);
  for (const subject of removed) {
    await user.click(`aside >> text=${subject}`);
    await user.choose('button', 'Delete email');
    await user.choose('button', 'Refresh emails');
  }
  for (const word of [...words, '']) await search(user, word);
  await user.choose('button', 'Mark all as read');
  await user.choose('button', 'Refresh emails');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    read: ['Cream order', 'New rye', 'March statement', 'Butter prices'],
    removed: ['Flour is late', 'Card renewal', 'Apple crates'],
    words: ['flour', 'bank', 'order'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    read: ['Apple crates', 'Flour order', 'Holiday rounds', 'Card renewal'],
    removed: ['Pear prices', 'Plums are ripe', 'Cream order'],
    words: ['prices', 'orchard', 'statement'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'MailDev',
    version: '3.0.0',
    api_style:
      'Messages with short random ids, a list of summaries with counts, and a GET that marks a message as read.',
  },
  port: 18928,
  scored: /\/api\/email(?!.*\/(?:source|html))/,
  start,
  seed,
  enter: (user) => user.open('/'),
  learn,
  probe,
};
