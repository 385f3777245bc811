import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresPort, runSql, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';

const ADMIN = { display_name: 'Edith', email: 'edith@example.com', password: 'for-recordings-only' };
const READERS = ['Omar', 'Ines', 'Tariq', 'Wanda'];
const PAGES = ['/posts/bread', '/posts/trains', '/posts/gardens'];
const REMARKS =
  'Worked first time,Which flour is best,Lovely photos,The link is broken,Thanks for the map,Too long for me,Best post so far,Any update on this,Cheap watches here,I tried it twice,Thanks again,See you there'.split(
    ',',
  );

/** The package leaves it to its user to make the tables. */
const STAMPS = 'createdat timestamp default now(), updatedat timestamp default now()';
const TABLES = `
  create table if not exists wl_comment (id serial primary key, user_id int, comment text, insertedat timestamp,
    ip text, link text, mail text, nick text, pid int, rid int, sticky numeric, status text, "like" int, ua text,
    url text, ${STAMPS});
  create table if not exists wl_counter (id serial primary key, time int, url text, ${STAMPS});
  create table if not exists wl_users (id serial primary key, display_name text, email text, password text, type text,
    label text, url text, avatar text, github text, twitter text, facebook text, google text, weibo text, qq text,
    oidc text, huawei text, "2fa" text, ${STAMPS});`;

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  runSql(site, TABLES);
  const env = {
    PG_DB: 'postgres',
    PG_USER: 'postgres',
    PG_PORT: String(postgresPort(site)),
    JWT_TOKEN: 'for-recordings-only',
    AKISMET_KEY: 'false',
    IPQPS: '-1',
    // Each request otherwise fetches a list of login providers from the makers' server.
    OAUTH_URL: 'data:application/json,{"services":[]}',
  };
  const program = join(site.installed, 'node_modules/@waline/vercel/vanilla.js');
  site.serve(process.execPath, [ON_LOOPBACK, program, String(site.port)], { env });
  await site.answers('/api/comment?path=/');
}

/** Gives the data in the envelope, which reports a failure with status 200. */
async function call<Data>(client: Client, method: string, path: string, body?: object): Promise<Data> {
  const answer = await client.send<{ errno: number; data: Data }>(method, `/api/${path}`, body);
  if (answer.errno) throw new Error(`${method} ${path} gave ${JSON.stringify(answer)}`);
  return answer.data;
}

async function post(client: Client, nick: string, fields: object): Promise<number> {
  const author = {
    nick,
    mail: `${nick.toLowerCase()}@example.com`,
    link: '',
    ua: 'Mozilla/5.0 (X11; Linux x86_64) Firefox/128.0',
  };
  return (await call<{ objectId: number }>(client, 'POST', 'comment', { ...author, ...fields })).objectId;
}

async function seed(client: Client): Promise<void> {
  await call(client, 'POST', 'user', ADMIN);
  for (const name of READERS)
    await call(client, 'POST', 'user', { ...ADMIN, display_name: name, email: `${name.toLowerCase()}@example.com` });
  for (const [index, comment] of REMARKS.entries()) {
    await post(client, READERS[index % READERS.length] ?? '', { comment, url: PAGES[index % PAGES.length] });
    // Comments are ordered by a time in whole seconds.
    await sleep(1100);
  }
  for (const path of PAGES) await call(client, 'POST', 'article', { path, type: 'time', action: 'inc' });
}

interface Choices {
  page: string;
  reader: string;
  remark: string;
  word: string;
  spam: number;
  removed: number;
  member: number;
}

async function read(client: Client, { page, reader, remark }: Choices): Promise<number> {
  const thread = `/api/comment?path=${encodeURIComponent(page)}&pageSize=10&page=1`;
  await call(client, 'POST', 'article', { path: page, type: 'time', action: 'inc' });
  await client.look(`${thread}&sortBy=insertedAt_desc`, `/api/article?path=${encodeURIComponent(page)}&type=time`);
  const id = await post(client, reader, { comment: remark, url: page });
  await sleep(1100);
  await post(client, 'Pavel', { comment: `Well said, ${reader}`, url: page, pid: id, rid: id, at: reader });
  await call(client, 'PUT', `comment/${id}`, { like: true });
  await client.look(`${thread}&sortBy=insertedAt_asc`, `/api/comment?type=count&url=${encodeURIComponent(page)}`);
  await client.attempt('POST', '/api/comment', { nick: reader, url: page, comment: '' });
  await client.look('/api/comment?type=recent&count=4');
  return id;
}

async function visit(client: Client, chosen: Choices): Promise<void> {
  const id = await read(client, chosen);
  const { token } = await call<{ token: string }>(client, 'POST', 'token', {
    email: ADMIN.email,
    password: ADMIN.password,
  });
  client.headers.authorization = `Bearer ${token}`;
  const list = (status: string, keyword = ''): string =>
    `/api/comment?type=list&owner=all&status=${status}&keyword=${keyword}&page=1`;
  await client.look(list('approved'), list('approved', chosen.word));
  await call(client, 'PUT', `comment/${chosen.spam}`, { status: 'spam' });
  await call(client, 'PUT', `comment/${chosen.spam - 1}`, { status: 'waiting' });
  await client.look(list('spam'), list('waiting'));
  await call(client, 'PUT', `comment/${id}`, { comment: `${chosen.remark} (edited)` });
  await call(client, 'PUT', `comment/${id}`, { sticky: 1 });
  await call(client, 'DELETE', `comment/${chosen.removed}`);
  await call(client, 'PUT', `comment/${chosen.spam - 1}`, { status: 'approved' });
  await client.look(list('approved'));
  await call(client, 'PUT', `user/${chosen.member}`, { label: `Friend of ${chosen.reader}` });
  await client.look('/api/user?page=1', `/api/comment?path=${encodeURIComponent(chosen.page)}&pageSize=10&page=1`);
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Waline',
    version: '1.39.3',
    api_style:
      'REST in an envelope with an error number, replies nested under comments, and a query parameter that picks the kind of list.',
  },
  port: 18821,
  start,
  seed,
  learn: (client) =>
    visit(client, {
      page: '/posts/bread',
      reader: 'Noor',
      remark: 'Rye needs more water',
      word: 'Thanks',
      spam: 9,
      removed: 4,
      member: 2,
    }),
  probe: (client) =>
    visit(client, {
      page: '/posts/trains',
      reader: 'Felix',
      remark: 'Book the top bunk',
      word: 'best',
      spam: 6,
      removed: 11,
      member: 4,
    }),
};
