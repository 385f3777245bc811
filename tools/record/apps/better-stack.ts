import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

/** The blog's pages and routes are mounted in a site. This one keeps rows in memory and saves them when it stops. */
const SITE: Record<string, string> = {
  'server.mjs': `
    import { existsSync, readFileSync, writeFileSync } from 'node:fs';
    import { createServer } from 'node:http';
    import { deserialize, serialize } from 'node:v8';
    import { betterStack, toNodeHandler } from '@btst/stack/api';
    import { blogBackendPlugin } from '@btst/stack/plugins/blog/api';
    import { memoryAdapter } from 'better-auth/adapters/memory';
    const rows = existsSync('rows') ? deserialize(readFileSync('rows')) : { post: [], tag: [], postTag: [] };
    process.on('SIGTERM', () => process.exit(writeFileSync('rows', serialize(rows))));
    const adapter = (db) => memoryAdapter(rows)({ plugins: [{ id: 'blog', schema: db.getSchema() }] });
    const api = toNodeHandler(betterStack({ basePath: '/api/data', plugins: { blog: blogBackendPlugin() }, adapter }).handler);
    const page = '<!doctype html><meta charset=utf-8><link rel=stylesheet href=/out.css><div id=root></div><script src=/out.js></script>';
    createServer((request, response) => {
      if (request.url.startsWith('/api/')) return api(request, response);
      const type = { '/out.js': 'text/javascript', '/out.css': 'text/css' }[request.url];
      response.setHeader('content-type', type ?? 'text/html');
      response.end(type ? readFileSync(new URL('.' + request.url, import.meta.url)) : page);
    }).listen(process.argv[2], '127.0.0.1');`,
  'pages.jsx': `
    import { createStackClient } from '@btst/stack/client';
    import { BetterStackProvider } from '@btst/stack/context';
    import { blogClientPlugin } from '@btst/stack/plugins/blog/client';
    import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
    import { createRoot } from 'react-dom/client';
    const queryClient = new QueryClient();
    const api = { apiBaseURL: location.origin, apiBasePath: '/api/data' };
    const blog = blogClientPlugin({ ...api, siteBaseURL: location.origin, siteBasePath: '', queryClient });
    const { router } = createStackClient({ plugins: { blog } });
    const root = createRoot(document.getElementById('root'));
    function draw() {
      const { PageComponent } = router.getRoute(location.pathname);
      const navigate = (path) => draw(history.pushState(null, '', path));
      root.render(
        <QueryClientProvider client={queryClient}>
          <BetterStackProvider basePath="" overrides={{ blog: { ...api, navigate } }}><PageComponent /></BetterStackProvider>
        </QueryClientProvider>,
      );
    }
    draw();`,
  'site.css': `@import 'tailwindcss'; @source './node_modules/@btst/stack/dist';`,
};

async function start(site: Site): Promise<void> {
  if (!existsSync(join(site.installed, 'out.js'))) {
    for (const [name, text] of Object.entries(SITE)) writeFileSync(join(site.installed, name), text);
    const options = { cwd: site.installed, stdio: 'inherit' } as const;
    execFileSync('node_modules/.bin/tailwindcss', ['--input=site.css', '--output=out.css'], options);
    const flags = ['--bundle', '--minify', '--jsx=automatic', '--loader:.css=empty', '--outfile=out.js'];
    execFileSync('node_modules/.bin/esbuild', ['pages.jsx', ...flags], options);
  }
  site.serve(process.execPath, [join(site.installed, 'server.mjs'), String(site.port)]);
  await site.answers('/api/data/tags');
}

const TAGS = ['Baking', 'Cycling', 'Gardens', 'Travel'];
const POSTS =
  'Rye loaves,Hill climbs,Bean poles,Night trains,Plum tarts,Chain care,Pond life,Island ferries,Oat biscuits,Night rides,Plum trees,Hill towns,Seed cake,Winter tyres,Seed trays,Winter crossings,Ginger buns'.split(
    ',',
  );

async function seed(client: Client): Promise<void> {
  for (const [index, title] of POSTS.entries()) {
    const tags = [TAGS[index % 4], ...(index % 3 ? [] : ['Weekend'])].map((name) => ({ name }));
    const published = index % 5 !== 2;
    const publishedAt = new Date(Date.UTC(2024, 2, 1 + index));
    const text = { title, excerpt: `Notes on ${title}`, content: `${title}, in brief.` };
    await client.send('POST', '/api/data/posts', { ...text, tags, published, ...(published && { publishedAt }) });
  }
}

const pathOf = (title: string): string => `/blog/${title.toLowerCase().replaceAll(' ', '-')}`;

async function type(user: User, text: string): Promise<void> {
  await user.page.keyboard.insertText(text);
  await user.look();
}

async function addTag(user: User, tag: string): Promise<void> {
  await user.click('role=combobox');
  await type(user, tag);
  await user.press('Enter');
  await user.click('role=heading[level=1]');
}

async function write(user: User, title: string, tag: string, isPublished: boolean): Promise<void> {
  await user.open('/blog/new');
  await user.fillIn({ 'Title *': title, 'Excerpt *': `Notes on ${title}` });
  await user.click('.ProseMirror');
  await type(user, `${title}, at length.`);
  await addTag(user, tag);
  if (isPublished) await user.choose('switch', 'Published');
  await user.choose('button', /^Create/);
}

async function search(user: User, word: string): Promise<void> {
  await user.open('/blog');
  await user.choose('button', /Search Posts/);
  await type(user, word);
  await user.look();
}

interface Choices {
  tags: [browsed: string, given: string, invented: string];
  words: [before: string, after: string];
  added: [published: string, draft: string];
  posts: [read: string, edited: string, published: string, removed: string];
  excerpt: string;
}

async function visit(user: User, { tags, words, added, posts, excerpt }: Choices): Promise<void> {
  const [read, edited, published, removed] = posts;
  await user.choose('button', 'Load more posts');
  await user.choose('link', read);
  await user.choose('link', tags[0]);
  await search(user, words[0]);
  await write(user, added[0], tags[1], true);
  await write(user, added[1], tags[2], false);

  await user.open(`${pathOf(edited)}/edit`);
  await user.fillIn({ 'Title *': `${edited} revisited`, 'Excerpt *': excerpt });
  await addTag(user, tags[1]);
  await user.choose('button', 'Update Post');
  await user.open(`${pathOf(published)}/edit`);
  await user.choose('switch', 'Published');
  await user.choose('button', 'Update Post');
  await user.open(`${pathOf(removed)}/edit`);
  await user.choose('button', 'Delete Post');
  await user.choose('button', 'Delete');

  await user.choose('button', 'Load more posts');
  await user.choose('link', tags[1]);
  await user.open('/blog/drafts');
  await user.open(pathOf(added[0]));
  await search(user, words[1]);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    tags: ['Cycling', 'Baking', 'Preserves'],
    words: ['plum', 'night'],
    added: ['Night baking', 'Quince jelly'],
    posts: ['Chain care', 'Pond life', 'Bean poles', 'Night rides'],
    excerpt: 'Checked in the spring',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    tags: ['Gardens', 'Travel', 'Walking'],
    words: ['hill', 'winter'],
    added: ['Winter markets', 'Coast paths'],
    posts: ['Seed trays', 'Oat biscuits', 'Seed cake', 'Winter tyres'],
    excerpt: 'Now with measures in grams',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Better Stack blog',
    version: '1.1.11',
    api_style:
      'REST with bare lists, posts read by a slug in the query and written by id, and tags made by naming them.',
  },
  port: 19502,
  scored: /\/api\/data\//,
  start,
  seed,
  enter: (user) => user.open('/blog'),
  learn,
  probe,
};
