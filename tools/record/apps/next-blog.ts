import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const BASE = '/api/next-blog';
const ACCOUNT = { username: 'admin', password: 'password' };
const PASSWORD = 'recording-password';

/** Next-Blog is one route of a Next.js site. This one keeps rows in files and logins in memory. */
const ROUTE = `
  import { FileDBAdapter } from '@supergrowthai/next-blog/adapters';
  import { nextBlog } from '@supergrowthai/next-blog/next';
  let files;
  const logins = new Map();
  const store = { get: (key) => logins.get(key), set: (key, value) => logins.set(key, value), del: (key) => logins.delete(key) };
  export const { GET, POST } = nextBlog({
    db: async () => (files ??= new FileDBAdapter(process.env.BLOG_DATA)),
    sessionStore: async () => store,
  });`;

async function start(site: Site): Promise<void> {
  const env = { PATH: process.env.PATH, NEXT_TELEMETRY_DISABLED: '1', BLOG_DATA: `${site.data}/` };
  const options = { cwd: site.installed, env };
  if (!existsSync(join(site.installed, '.next/BUILD_ID'))) {
    const folder = join(site.installed, 'app', BASE, '[[...page]]');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'route.js'), ROUTE);
    execFileSync('node_modules/.bin/next', ['build'], { ...options, stdio: 'inherit' });
  }
  site.serve('node_modules/.bin/next', ['start', '--hostname', '127.0.0.1', '--port', String(site.port)], options);
  await site.answers(`${BASE}/dashboard`);
}

const CATEGORIES = ['Baking', 'Cycling', 'Gardens', 'Travel', 'Books', 'Music'];
const TAGS = 'Autumn,Beginners,Budget,Coast,Evening,Family,Guide,Local,Quick,Review,Spring,Weekend,Winter'.split(',');
const POSTS =
  'Rye loaves,Hill climbs,Bean poles,Night trains,Short novels,Brass bands,Plum tarts,Chain care,Pond life,Island ferries,Old atlases,Folk songs,Oat biscuits'.split(
    ',',
  );
const AUTHORS = ['Editor', 'Reporter', 'Columnist', 'Reviewer', 'Guest'];

const slugOf = (name: string): string => name.toLowerCase().replaceAll(' ', '-');

async function seed(client: Client): Promise<void> {
  // The first refused call makes the account.
  await client.look(`${BASE}/api/me`);
  await client.send('POST', `${BASE}/api/login`, ACCOUNT);
  client.keepCookies();
  client.headers['x-csrf-token'] = /csrf=([^;]+)/.exec(client.headers.cookie ?? '')?.[1] ?? '';
  const create = async (kind: string, body: object): Promise<string> =>
    (await client.send<{ payload: { _id: string } }>('POST', `${BASE}/api/${kind}/create`, body)).payload._id;
  const createNamed = async (kind: string, names: string[]): Promise<string[]> => {
    const ids: string[] = [];
    for (const name of names)
      ids.push(await create(kind, { name, slug: slugOf(name), description: `About ${slugOf(name)}` }));
    return ids;
  };
  const [categories, tags] = [await createNamed('categories', CATEGORIES), await createNamed('tags', TAGS)];
  for (const [index, title] of POSTS.entries()) {
    const text = { title, slug: slugOf(title), excerpt: `Notes on ${title}`, content: `<p>${title}, in brief.</p>` };
    const filed = { categoryId: categories[index % 4], tagIds: [tags[index % 3], tags[3 + (index % 5)]] };
    await create('blogs', { ...text, ...filed, status: index % 3 ? 'published' : 'draft' });
  }
  for (const name of AUTHORS) {
    const username = slugOf(name);
    await create('users', {
      name,
      username,
      email: `${username}@example.com`,
      password: PASSWORD,
      permissions: ['blogs:list'],
    });
  }
}

const inRow = (name: string, action: string): string =>
  `tr:has(td:first-child:has-text("${name}")) :text-is("${action}")`;

async function edit(user: User, name: string, fields: Record<string, string>): Promise<void> {
  await user.click(inRow(name, 'Edit'));
  await user.fillIn(fields);
  await user.choose('button', /^Update/);
}

async function add(user: User, fields: Record<string, string>): Promise<void> {
  await user.choose('link', /^(?:Create|Add) New/);
  await user.fillIn(fields);
  await user.choose('button', /^Create/);
}

/** Deleting a row takes the list's page buttons away until it is loaded again. */
async function openSecondPage(user: User, list: string): Promise<void> {
  await user.open(`${BASE}/dashboard/${list}`);
  await user.choose('button', 'Next');
}

type Names = [added: string, edited: string, removed: string];

interface Choices {
  tags: Names;
  categories: Names;
  authors: Names;
  posts: [edited: string, removed: string, onSecondPage: string];
  note: string;
}

async function keepLabels(user: User, list: string, [added, edited, removed]: Names, note: string): Promise<void> {
  await user.choose('link', list);
  await add(user, { Name: added, Slug: slugOf(added), Description: `About ${slugOf(added)}` });
  await edit(user, edited, { Description: note });
  await user.click(inRow(removed, 'Delete'));
}

/** A post's text is left alone, since its editor loads from another host. */
async function keepPosts(user: User, { posts: [edited, removed, onSecondPage], note }: Choices): Promise<void> {
  await user.choose('link', 'Blogs');
  await edit(user, edited, { Title: `${edited} revisited`, Excerpt: note });
  await user.click(inRow(removed, 'Delete'));
  await openSecondPage(user, 'blogs');
  await edit(user, onSecondPage, { Slug: `more-${slugOf(onSecondPage)}` });
  await user.click(inRow(edited, 'Edit'));
}

async function keepAuthors(user: User, { authors: [Name, edited, removed], note }: Choices): Promise<void> {
  const Username = slugOf(Name);
  await user.choose('link', 'Users');
  await add(user, { Username, Email: `${Username}@example.com`, Name, Slug: Username, Password: PASSWORD });
  await edit(user, edited, { Name: `Senior ${slugOf(edited)}`, Bio: note });
  await user.click(inRow(removed, 'Delete'));
  await user.click(inRow(Name, 'Edit'));
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepLabels(user, 'Tags', choices.tags, choices.note);
  await openSecondPage(user, 'tags');
  await keepLabels(user, 'Categories', choices.categories, choices.note);
  await keepPosts(user, choices);
  await keepAuthors(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    tags: ['Long read', 'Budget', 'Quick'],
    categories: ['Crafts', 'Cycling', 'Books'],
    authors: ['Proofreader', 'Reporter', 'Guest'],
    posts: ['Hill climbs', 'Short novels', 'Folk songs'],
    note: 'Checked in the spring',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    tags: ['Rainy day', 'Family', 'Review'],
    categories: ['Science', 'Travel', 'Music'],
    authors: ['Translator', 'Columnist', 'Reviewer'],
    posts: ['Plum tarts', 'Bean poles', 'Oat biscuits'],
    note: 'Due for a rewrite',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Next-Blog',
    version: '3.0.10',
    api_style:
      'Reads under a plural name and writes by POST under the singular with a verb, in a code and message envelope.',
  },
  port: 19403,
  scored: /\/api\/next-blog\/api\/(?:blog|categor|tag|user)/,
  start,
  seed,
  async enter(user) {
    await user.open(`${BASE}/dashboard`);
    await user.fillIn({ Username: ACCOUNT.username, Password: ACCOUNT.password });
    await user.choose('button', 'Login');
  },
  learn,
  probe,
};
