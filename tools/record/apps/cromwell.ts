import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { GraphqlClient, isQuery } from '../harness/graphql.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresPort, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { fullName: 'Edith', email: 'edith@example.com', password: 'for-recordings-only', role: 'administrator' };

const TAGS = ['Walks', 'Food', 'Museums', 'Trains', 'Weather'];
const TITLES = (
  'A day in Porto,Night train north,Bread in Basel,The harbour walk,Rain in Ghent,Small museums,Porto by tram,' +
  'The slow train,Market mornings,A walk uphill,Fog again,Leeds after dark'
).split(',');

/** The API and the admin panel are separate servers, which expect a proxy to give them one origin. */
const PROXY = `
  const [port, api, admin] = process.argv.slice(1);
  const proxy = require('http-proxy').createProxyServer();
  require('http').createServer((request, response) => {
    const target = 'http://127.0.0.1:' + (request.url.startsWith('/api/') ? api : admin);
    proxy.web(request, response, { target }, () => response.writeHead(502).end());
  }).listen(port, '127.0.0.1');`;

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const [api, admin] = [String(site.port + 2000), String(site.port + 3000)];
  const modules = join(site.data, 'node_modules');
  if (!existsSync(modules)) symlinkSync(join(site.installed, 'node_modules'), modules);
  const orm = {
    type: 'postgres',
    host: '127.0.0.1',
    port: postgresPort(site),
    username: 'postgres',
    database: 'postgres',
  };
  // Naming itself as the central server and the shop keeps its update checks and cache purges at home.
  const config = { orm, apiUrl: site.origin, frontendUrl: site.origin, centralServerUrl: site.origin };
  writeFileSync(join(site.data, 'cmsconfig.json'), JSON.stringify(config));
  writeFileSync(join(site.data, 'package.json'), '{ "name": "pantry" }');
  const serve = (part: string, ...args: string[]): void =>
    site.serve(process.execPath, [ON_LOOPBACK, `${modules}/@cromwell/${part}/startup.js`, 'prod', ...args]);
  site.serve(process.execPath, ['--eval', PROXY, String(site.port), api, admin]);
  serve('server', `--port=${api}`);
  await site.answers('/api/v1/cms/settings');
  serve('admin-panel', `--port=${admin}`);
  await site.answers('/admin/');
}

async function seed(client: Client): Promise<void> {
  const api = new GraphqlClient(client, '/api/graphql');
  async function add(type: string, data: object, input = `Create${type}`): Promise<number> {
    const mutation = `mutation ($data: ${input}!) { made: create${type}(data: $data) { id } }`;
    return (await api.send<{ made: { id: number } }>(mutation, { data })).made.id;
  }
  const authorId = await add('User', ADMIN);
  await client.send('POST', '/api/v1/cms/set-up', { url: client.origin });
  await client.send('POST', '/api/v1/auth/login', ADMIN);
  client.keepCookies();
  // Setting up adds samples with random names, which a script could not pick out.
  for (const kind of ['Posts', 'Tags']) await api.send(`mutation { deleteMany${kind}(data: { all: true, ids: [] }) }`);
  const tags = [];
  for (const name of TAGS) tags.push(await add('Tag', { name }, 'InputTag'));
  for (const [index, title] of TITLES.entries())
    await add('Post', { title, authorId, published: index % 3 > 0, tagIds: [tags[index % 4]] });
}

async function enter(user: User): Promise<void> {
  await user.open('/admin/login');
  await user.fill(user.page.getByLabel('E-mail'), ADMIN.email);
  await user.fill('[type=password]', ADMIN.password);
  await user.choose('button', 'Login');
}

type List = 'posts' | 'tags';

const list = (user: User, name: List): Promise<void> => user.open(`/admin/${name}`);

/** A column's filter applies when its box is closed. */
async function filter(user: User, column: string, choose: (input: string) => Promise<void>): Promise<void> {
  await user.click(`#column_${column} p`);
  await choose('.MuiPopover-root input');
  await user.click('.MuiPopover-root .MuiBackdrop-root');
}

async function act(user: User, within: List, name: string, action: 'edit' | 'delete'): Promise<void> {
  await list(user, within);
  const row = user.page.locator(`[class*=listItem_]:has-text("${name}")`);
  await row.hover();
  await user.click(row.getByLabel(action));
  if (action === 'delete') await user.choose('button', 'Ok');
}

async function saveTag(user: User, name: string): Promise<void> {
  await user.fill(user.page.getByRole('textbox').first(), name);
  await user.choose('button', 'Save');
}

async function savePost(user: User, title: string, tag: string, button: string): Promise<void> {
  await user.choose('button', 'Post meta info');
  await user.fill('.MuiPopover-root input', title);
  await user.choose('textbox', 'Tags');
  await user.choose('option', tag);
  await user.click('.MuiPopover-root [data-testid=CloseIcon]');
  await user.choose('button', button);
}

interface Choices {
  word: string;
  tags: [sought: string, added: string, edited: string, removed: string];
  posts: [added: string, edited: string, removed: string];
}

async function visit(user: User, { word, tags, posts }: Choices): Promise<void> {
  await list(user, 'posts');
  await user.click('#column_title [aria-label="Toggle sort"]');
  await filter(user, 'title', (input) => user.fill(input, word));
  await user.choose('button', 'Clear filters');
  await filter(user, 'tags', async (input) => {
    await user.click(input);
    await user.choose('option', tags[0]);
  });

  await list(user, 'tags');
  await user.choose('button', 'Add new');
  await saveTag(user, tags[1]);
  await act(user, 'tags', tags[2], 'edit');
  await saveTag(user, `${tags[2]} abroad`);
  await list(user, 'posts');
  await user.choose('button', 'Add new');
  await savePost(user, posts[0], tags[1], 'Save');
  await act(user, 'posts', posts[1], 'edit');
  await savePost(user, `${posts[1]}, revisited`, tags[1], 'Publish');
  await act(user, 'posts', posts[2], 'delete');
  await act(user, 'tags', tags[3], 'delete');
  await list(user, 'posts');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    word: 'porto',
    tags: ['Trains', 'Cycling', 'Food', 'Weather'],
    posts: ['Along the canal', 'The harbour walk', 'Fog again'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    word: 'train',
    tags: ['Walks', 'Cafés', 'Museums', 'Trains'],
    posts: ['Coffee at six', 'Porto by tram', 'Rain in Ghent'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Cromwell CMS (admin panel)',
    version: '2.1.12',
    api_style:
      'GraphQL with paged elements and their totals, a filter input for each type, and updates that send the whole record.',
  },
  port: 19209,
  scored: /\/api\/graphql/,
  isRead: isQuery,
  start,
  seed,
  enter,
  learn,
  probe,
};
