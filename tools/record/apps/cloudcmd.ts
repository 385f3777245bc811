import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const FILES = {
  letters: ['bank.txt', 'council.txt', 'landlord.txt', 'school.txt'],
  recipes: ['bread.txt', 'jam.txt', 'scones.txt', 'soup.txt'],
  trips: ['coast.txt', 'hills.txt', 'lakes.txt', 'river.txt'],
};

async function start(site: Site): Promise<void> {
  const root = join(site.data, 'files');
  if (!existsSync(root))
    for (const [folder, names] of Object.entries(FILES)) {
      mkdirSync(join(root, folder), { recursive: true });
      for (const name of names) writeFileSync(join(root, folder, name), `Notes on ${name}\n`.repeat(name.length));
    }
  const program = join(site.installed, 'node_modules/cloudcmd/bin/cloudcmd.mjs');
  const off = ['open', 'online', 'console', 'terminal'].map((name) => `--no-${name}`);
  site.serve(process.execPath, [ON_LOOPBACK, program, '--port', String(site.port), '--root', root, ...off]);
  await site.answers('/');
}

const LEFT = '[data-name=js-left]';
const RIGHT = '[data-name=js-right]';

const rowOf = (panel: string, name: string): string => `${panel} li:has(a[title="${name}"])`;
const pick = (user: User, name: string, panel = LEFT): Promise<void> => user.click(`${rowOf(panel, name)} .size`);

async function enterFolder(user: User, name: string, panel = LEFT): Promise<void> {
  await pick(user, name, panel);
  await user.press('Enter');
}

/** Presses a command's key and accepts its dialog, after typing an answer if there is one. */
async function command(user: User, key: string, answer?: string): Promise<void> {
  await user.press(key);
  // F2 first opens a menu, in which it stands for renaming.
  if (key === 'F2') await user.press(key);
  if (answer) await user.fill('.smalltalk input', answer);
  await user.click('.smalltalk [data-name=js-ok]');
}

interface Choices {
  folder: keyof typeof FILES;
  other: keyof typeof FILES;
  newFolder: string;
  newFile: string;
}

const TO_LEARN: Choices = { folder: 'letters', other: 'trips', newFolder: 'answered', newFile: 'dentist.txt' };
const TO_PROBE: Choices = { folder: 'recipes', other: 'letters', newFolder: 'tried', newFile: 'pickle.txt' };

async function visit(user: User, { folder, other, newFolder, newFile }: Choices): Promise<void> {
  const [copied = '', moved = '', renamed = '', deleted = ''] = FILES[folder];
  await enterFolder(user, folder, RIGHT);
  await enterFolder(user, folder);
  await command(user, 'F7', newFolder);
  await command(user, 'Shift+F7', newFile);
  await user.click(`${RIGHT} [data-name=js-refresh]`);
  await enterFolder(user, newFolder, RIGHT);
  await pick(user, copied);
  await command(user, 'F5');
  await pick(user, moved);
  await command(user, 'F6');
  await pick(user, renamed);
  await command(user, 'F2', `old-${renamed}`);
  await pick(user, deleted);
  await command(user, 'F8');
  await pick(user, newFolder);
  await command(user, 'F2', `${newFolder}-2024`);
  await enterFolder(user, `${newFolder}-2024`);
  await pick(user, copied);
  await command(user, 'F2', `copy-of-${copied}`);
  await user.open('/');
  await enterFolder(user, other);
  await command(user, 'F7', 'drafts');
  await enterFolder(user, 'drafts');
  await command(user, 'Shift+F7', newFile);
  await enterFolder(user, '..');
  await pick(user, FILES[other][1] ?? '');
  await command(user, 'F8');
  await user.click(`${LEFT} [data-name=js-refresh]`);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Cloud Commander',
    version: '18.8.11',
    api_style:
      'Folders read as JSON by path, and writes that answer in plain text. Copies, moves and deletions go over a socket.',
  },
  port: 18809,
  scored: /\/api\/v1\/(?!config|user-menu)/,
  start,
  enter: (user) => user.open('/'),
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
