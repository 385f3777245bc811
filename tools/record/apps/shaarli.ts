import { createHmac } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const SECRET = 'for-recordings-only';
const LINKS: [title: string, description: string, tags: string][] = [
  ['Rye starter guide', 'Feed it twice a day', 'bread howto'],
  ['Flour prices', 'Updated each week', 'buying flour'],
  ['Oven repair manual', '', 'tools howto'],
  ['Plum tart', 'Good in autumn', 'cakes fruit'],
  ['Food safety rules', 'Read before the audit', 'law'],
  ['Spelt loaf', 'Short knead, long rest', 'bread flour'],
  ['Van leasing', 'Three offers compared', 'buying fleet'],
  ['Apple varieties', 'A guide to baking apples', 'fruit'],
  ['Holiday pay', 'Rules for part time staff', 'law staff'],
  ['Mixer review', 'Quiet but slow', 'tools buying'],
  ['Rye crackers', '', 'bread'],
  ['Shift planning', 'A week at a time', 'staff howto'],
];

/** Debian's build keeps its files in fixed places, so its entry point is copied with another path for the settings. */
async function start(site: Site): Promise<void> {
  const program = '/usr/share/shaarli';
  const files = ['datastore', 'ban_file', 'updates', 'log', 'update_check', 'history'].map((name) => [
    name,
    join(site.data, `${name}.php`),
  ]);
  const folders = ['data_dir', 'raintpl_tmp', 'thumbnails_cache', 'page_cache'].map((name) => [name, `${site.data}/`]);
  const settings = {
    resource: Object.fromEntries([...files, ...folders]),
    credentials: { login: 'owner', hash: 'none', salt: 'none' },
    general: { timezone: 'UTC', title: 'Bakery links' },
    api: { enabled: true, secret: SECRET },
    updates: { check_updates: false },
    thumbnails: { mode: 'none' },
  };
  writeFileSync(join(site.data, 'config.json.php'), `<?php /*\n${JSON.stringify(settings)}\n*/ ?>`);
  const entry = readFileSync(join(program, 'index.php'), 'utf8')
    .replace('new ConfigManager()', `new ConfigManager('${site.data}/config')`)
    .replaceAll('__DIR__', `'${program}'`);
  writeFileSync(join(site.data, 'index.php'), entry);
  site.serve('php', ['-d', 'display_errors=0', '-S', `127.0.0.1:${site.port}`, join(site.data, 'index.php')], {
    cwd: program,
  });
  await site.waitUntil(() => fetch(`${site.origin}/api/v1/info`));
}

function signIn(client: Client): void {
  const parts = [{ typ: 'JWT', alg: 'HS512' }, { iat: Math.floor(Date.now() / 1000) }];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  client.headers.authorization = `Bearer ${signed}.${createHmac('sha512', SECRET).update(signed).digest('base64url')}`;
}

const linkOf = (title: string, description: string, tags: string): object => ({
  url: `https://${tags.replace(/ .*/, '')}.example.com/${title.toLowerCase().replace(/.* /, '')}`,
  title,
  description,
  tags: tags.split(' '),
  private: /law|staff/.test(tags),
});

async function seed(client: Client): Promise<void> {
  signIn(client);
  for (const [index, link] of LINKS.entries())
    await client.send('POST', '/api/v1/links', { ...linkOf(...link), created: `2026-03-${10 + index}T09:00:00+00:00` });
}

interface Choices {
  queries: string[];
  added: [title: string, description: string, tags: string][];
  ids: [edited: number, removed: number];
  remark: string;
  tags: [renamed: string, name: string, removed: string];
}

async function visit(client: Client, { queries, added, ids, remark, tags }: Choices): Promise<void> {
  const [edited, removed] = [`/api/v1/links/${ids[0]}`, `/api/v1/links/${ids[1]}`];
  await client.look(...queries.map((query) => `/api/v1/${query}`), `/api/v1/tags/${tags[0]}`);
  const { url, title, tags: held } = await client.send<{ url: string; title: string; tags: string[] }>('GET', edited);
  for (const link of added) {
    const { id } = await client.send<{ id: number }>('POST', '/api/v1/links', linkOf(...link));
    await client.look(`/api/v1/links/${id}`);
    // Links are listed by when they were made, which is kept in whole seconds.
    await sleep(1000);
  }
  await client.attempt('POST', '/api/v1/links', { url, title: remark });
  await client.send('PUT', edited, { url, title, tags: held, description: remark, private: true });
  await client.send('DELETE', removed);
  await client.look(edited, removed, '/api/v1/links', '/api/v1/tags');
  await client.send('PUT', `/api/v1/tags/${tags[0]}`, { name: tags[1] });
  await client.send('DELETE', `/api/v1/tags/${tags[2]}`);
  await client.look('/api/v1/tags', `/api/v1/links?searchtags=${tags[1]}`, '/api/v1/links', '/api/v1/info');
}

async function learn(client: Client): Promise<void> {
  signIn(client);
  await client.look('/api/v1/info', '/api/v1/links', '/api/v1/tags');
  await visit(client, {
    queries: [
      'links?searchterm=rye',
      'links?searchtags=buying',
      'links?visibility=private',
      'links?limit=4&offset=4',
      'tags?limit=3',
    ],
    added: [
      ['Butter suppliers', 'Two are local', 'buying dairy'],
      ['Seeded rolls', 'For Saturdays', 'bread'],
    ],
    ids: [3, 8],
    remark: 'Needs checking',
    tags: ['tools', 'equipment', 'howto'],
  });
}

async function probe(client: Client): Promise<void> {
  signIn(client);
  await visit(client, {
    queries: [
      'links?searchterm=guide',
      'links?searchtags=flour',
      'links?visibility=public',
      'links?limit=3&offset=6',
      'tags?limit=5',
    ],
    added: [
      ['Pear cake', 'Use firm ones', 'cakes fruit'],
      ['Fire drill', 'Once a term', 'staff safety'],
    ],
    ids: [9, 5],
    remark: 'Ask the miller',
    tags: ['bread', 'loaves', 'buying'],
  });
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Shaarli',
    version: '0.12.1',
    api_style:
      'Bookmarks with counted ids and lists of tags, tags that exist only through their bookmarks, and search by words or tags.',
  },
  port: 18913,

  start,
  seed,
  learn,
  probe,
};
