import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { postgresPort, runSql, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PROGRAM = '/usr/share/tt-rss';
/** Debian's www-data, since it refuses to run as root. */
const ACCOUNT = { uid: 33, gid: 33 };
const ARTICLES = `
  delete from ttrss_feeds;
  insert into ttrss_feeds (id, owner_uid, title, feed_url, update_interval, last_updated)
    select id, 1, title, 'http://127.0.0.1/' || id, -1, now()
    from unnest(array['Baking', 'Gardens', 'Railways', 'Weather']) with ordinality as feed (title, id);
  insert into ttrss_entries (id, title, guid, link, content, content_hash, lang, updated, date_entered, date_updated)
    select id, title, id, 'http://127.0.0.1/read/' || id, 'Notes on the ' || lower(title), id, 'en', day, day, day
    from generate_series(1, 24) as id,
      lateral (select (array['Quiet', 'Last', 'Salt', 'Winter', 'Paper'])[1 + id % 5] || ' ' ||
        (array['harbour', 'orchard', 'letter', 'bridge', 'garden', 'island', 'lantern'])[1 + id % 7] as title,
        date '2024-03-01' + id as day) as article;
  update ttrss_entries set tsvector_combined = to_tsvector('english', title);
  insert into ttrss_user_entries (ref_id, feed_id, owner_uid, uuid, tag_cache, label_cache, marked)
    select id, 1 + id % 4, 1, '', '', '', id % 7 = 0 from ttrss_entries;`;

/** Debian's settings, with the site's own database, folders and address. */
function settings(site: Site): string {
  const database = `$dbtype = 'pgsql'; $dbserver = '127.0.0.1'; $dbport = '${postgresPort(site)}'; $dbuser = $dbname = 'postgres'; $dbpass = '';`;
  return readFileSync('/etc/tt-rss/config.php', 'utf8')
    .replace(/include_once\(.*/, database)
    .replace('%SELF_URL_PATH', `${site.origin}/`)
    .replaceAll(/\/var\/(?:lib|cache)\/tt-rss/g, 'cache')
    .replace("'CHECK_FOR_UPDATES', true", "'CHECK_FOR_UPDATES', false");
}

async function start(site: Site): Promise<void> {
  const cwd = join(site.data, 'www');
  await startPostgres(site);
  if (!existsSync(cwd)) {
    execFileSync('cp', ['-rL', join(PROGRAM, 'www'), cwd]);
    for (const folder of ['images', 'upload', 'export']) mkdirSync(join(cwd, 'cache', folder), { recursive: true });
    writeFileSync(join(cwd, 'config.php'), settings(site));
    execFileSync('chown', ['-R', String(ACCOUNT.uid), cwd]);
    runSql(site, readFileSync(join(PROGRAM, 'schema/ttrss_schema_pgsql.sql')));
    runSql(site, ARTICLES);
  }
  site.serve('php', ['-S', `127.0.0.1:${site.port}`], { cwd, ...ACCOUNT });
  await site.answers('/');
}

const read = (user: User, feed: string): Promise<void> => user.click(`#feedTree .dijitTreeLabel:text-is("${feed}")`);
const flag = (user: User, place: number, icon: 'marked' | 'pub'): Promise<void> =>
  user.click(user.page.locator(`#headlines-frame .${icon}-pic`).nth(place));

async function pick(user: User, list: string, option: string): Promise<void> {
  await user.choose('listbox', list);
  await user.click(`.dijitMenuItemLabel:text-is("${option}")`);
}

async function search(user: User, text: string): Promise<void> {
  await user.choose('button', 'menu');
  await user.click('.dijitMenuItemLabel:text-is("Search...")');
  await user.fill('input[name=query]', text);
  await user.press('Enter');
}

async function visit(user: User, [first, second]: [string, string], place: number, words: string[]): Promise<void> {
  await pick(user, 'Show articles', 'All Articles');
  await read(user, 'All articles');
  for (const word of words) await search(user, word);
  await user.choose('link', 'Cancel search');
  await read(user, first);
  await flag(user, place, 'marked');
  await flag(user, place + 1, 'pub');
  await read(user, second);
  await flag(user, place + 1, 'marked');
  await read(user, 'Starred articles');
  await flag(user, place, 'marked');
  await read(user, 'Published articles');
  await read(user, first);
  await user.choose('button', 'Mark as read');
  await read(user, second);
  await pick(user, 'Sort articles', 'Title');
  await read(user, 'Starred articles');
  await pick(user, 'Sort articles', 'Oldest first');
  await pick(user, 'Show articles', 'Unread');
  await read(user, 'All articles');
}

const learn = (user: User): Promise<void> => visit(user, ['Baking', 'Railways'], 0, ['orchard', 'salt']);
const probe = (user: User): Promise<void> => visit(user, ['Weather', 'Gardens'], 2, ['winter', 'bridge']);

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Tiny Tiny RSS',
    version: '21 (2021-02-04)',
    api_style:
      'Form posts to one address that name the operation, flags set on lists of ids, and counters for each feed.',
  },
  port: 18714,
  scored: /\/backend\.php/,
  scoredBody: /method=(?:view|getAllCounters|markSelected|publishSelected|catchupFeed|catchupSelected)&/,
  isRead: ({ postData }) => /method=(?:view|getAllCounters)&/.test(postData?.text ?? ''),
  start,
  async enter(user) {
    await user.open('/');
    await user.fill('input[name=login]', 'admin');
    await user.fill('input[name=password]', 'password');
    await user.press('Enter');
    await user.choose('button', 'Close this window');
    await user.click('.dijitTreeRow:has-text("Uncategorized") .dijitTreeExpando');
  },
  learn,
  probe,
};
