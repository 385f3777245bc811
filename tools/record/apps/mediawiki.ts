import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const PROGRAM = '/usr/share/mediawiki';
const API = '/rest.php/v1';
/** The edit token of a visitor who is not logged in. */
const token = '+\\';
const PAGES: Record<string, string> = {
  'Rye bread': 'Start the dough the night before.',
  'Rye crackers': 'Roll the dough thinly.',
  'Plum tart': 'Halve the plums and chill the pastry.',
  'Plum jam': 'Boil with half their weight of sugar.',
  'Apple tart': 'Blind bake the pastry.',
  'Oven care': 'Sweep the deck daily.',
  'Spelt rolls': 'Knead the dough gently.',
  Suppliers: 'The mill delivers flour and sugar on Mondays.',
};

interface Page {
  source: string;
  latest: { id: number };
}

async function start(site: Site): Promise<void> {
  const env = { PATH: process.env.PATH, MW_CONFIG_FILE: join(site.data, 'LocalSettings.php') };
  if (!existsSync(env.MW_CONFIG_FILE)) {
    const places = [`--dbpath=${site.data}`, `--confpath=${site.data}`, `--server=${site.origin}`, '--scriptpath='];
    execFileSync(
      'php',
      [
        join(PROGRAM, 'maintenance/install.php'),
        '--dbtype=sqlite',
        ...places,
        '--pass=for-recordings-only',
        'Bakery',
        'Owner',
      ],
      { env, stdio: 'pipe' },
    );
    // Each run has a copy of the data in another folder.
    const settings = readFileSync(env.MW_CONFIG_FILE, 'utf8').replaceAll(`"${site.data}"`, '__DIR__');
    writeFileSync(env.MW_CONFIG_FILE, `${settings}\n$wgPingback = false;\n$wgRateLimits = [];\n`);
  }
  site.serve('php', ['-d', 'display_errors=0', '-S', `127.0.0.1:${site.port}`], { cwd: PROGRAM, env });
  await site.answers(`${API}/page/Main_Page/bare`);
}

const pathOf = (title: string): string => `${API}/page/${title.replaceAll(' ', '_')}`;

const add = (client: Client, title: string, source: string): Promise<unknown> =>
  client.attempt('POST', `${API}/page`, { title, source, comment: `Start ${title}`, token });

async function extend(client: Client, title: string, text: string): Promise<number> {
  const { source, latest } = await client.send<Page>('GET', pathOf(title));
  return (
    await client.send<Page>('PUT', pathOf(title), {
      source: `${source} ${text}`,
      comment: `Add to ${title}`,
      latest: { id: latest.id },
      token,
    })
  ).latest.id;
}

async function seed(client: Client): Promise<void> {
  for (const [title, source] of Object.entries(PAGES)) await add(client, title, source);
  for (const title of ['Rye bread', 'Plum tart', 'Oven care']) await extend(client, title, 'Ask the head baker.');
}

interface Choices {
  read: string;
  added: [title: string, source: string];
  edits: [title: string, text: string][];
  prefix: string;
  word: string;
}

async function visit(client: Client, { read, added, edits, prefix, word }: Choices): Promise<void> {
  const searches = [`${API}/search/title?q=${prefix}&limit=5`, `${API}/search/page?q=${word}&limit=5`];
  await client.look(...searches, pathOf(read), `${pathOf(read)}/bare`, `${pathOf(read)}/history`, pathOf(added[0]));
  await add(client, ...added);
  await add(client, read, added[1]);
  await client.look(pathOf(added[0]), `${pathOf(added[0])}/history`);
  for (const [title, text] of edits) {
    const revision = await extend(client, title, text);
    await client.look(pathOf(title), `${pathOf(title)}/history`, `${API}/revision/${revision}/bare`);
  }
  await client.look(...searches);
}

const learn = (client: Client): Promise<void> =>
  visit(client, {
    read: 'Oven care',
    added: ['Rye starter', 'Feed it before making dough.'],
    edits: [
      ['Plum tart', 'Glaze while warm.'],
      ['Suppliers', 'Eggs come on Fridays.'],
    ],
    prefix: 'Rye',
    word: 'dough',
  });

const probe = (client: Client): Promise<void> =>
  visit(client, {
    read: 'Apple tart',
    added: ['Plum turnover', 'Fold the pastry twice.'],
    edits: [
      ['Rye bread', 'Bake for an hour.'],
      ['Spelt rolls', 'Shape twelve.'],
    ],
    prefix: 'Plum',
    word: 'pastry',
  });

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'MediaWiki',
    version: '1.39.17',
    api_style: 'Pages named by their title, a counted revision for each edit, histories, and search by title or text.',
  },
  port: 18930,
  start,
  seed,
  learn,
  probe,
};
