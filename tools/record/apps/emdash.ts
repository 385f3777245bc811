import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const POSTS = [
  'Rye at last',
  'A new oven',
  'Plum season',
  'Winter hours',
  'Feeding a starter',
  'Apple tart',
  'Market day',
  'Spelt rolls',
  'Rye crackers',
  'Summer hours',
];
const CATEGORIES = ['bread', 'shop', 'cakes'];

const CONTENT = {
  version: '1',
  collections: [
    {
      slug: 'posts',
      label: 'Posts',
      labelSingular: 'Post',
      supports: ['drafts', 'revisions', 'search'],
      fields: [
        { slug: 'title', label: 'Title', type: 'string', required: true, searchable: true },
        { slug: 'summary', label: 'Summary', type: 'text' },
      ],
    },
  ],
  taxonomies: [
    {
      name: 'category',
      label: 'Categories',
      labelSingular: 'Category',
      hierarchical: true,
      collections: ['posts'],
      terms: CATEGORIES.map((slug) => ({ slug, label: slug })),
    },
  ],
  content: {
    posts: POSTS.map((title, index) => ({
      id: `post-${index}`,
      slug: title.toLowerCase().replaceAll(' ', '-'),
      status: index % 3 === 1 ? 'draft' : 'published',
      data: { title, summary: `Notes from week ${index + 3}.` },
      taxonomies: { category: [CATEGORIES[index % 3]] },
    })),
  },
};

/** Its own login needs a passkey, so the site has an outside provider that knows one editor. */
const projectOf = (site: Site): Record<string, string> => ({
  '.emdash/seed.json': JSON.stringify(CONTENT),
  // Astro leaves React out of a site that has no page of its own.
  'src/pages/index.astro': '<h1>Bakery notes</h1>',
  'editor.mjs': `export const authenticate = async () => ({ email: 'editor@example.com', name: 'Editor', role: 50 });`,
  'astro.config.mjs': `
    import node from '@astrojs/node';
    import react from '@astrojs/react';
    import emdash from 'emdash/astro';
    import { sqlite } from 'emdash/db';
    const auth = { type: 'editor', entrypoint: '${site.installed}/editor.mjs', config: {} };
    const cms = emdash({ database: sqlite({ url: 'file:./data.db' }), auth, fonts: false, registry: false, updateCheck: false });
    export default { output: 'server', adapter: node({ mode: 'standalone' }), session: { driver: 'memory' }, integrations: [react(), cms] };`,
});

/** Astro builds only beside its packages, so the site is built in the install folder. */
async function start(site: Site): Promise<void> {
  const node = join(site.installed, 'runtime/bin/node');
  const env = {
    ASTRO_TELEMETRY_DISABLED: '1',
    EMDASH_SITE_URL: site.origin,
    HOST: '127.0.0.1',
    PORT: String(site.port),
  };
  if (!existsSync(join(site.installed, 'dist/server/entry.mjs'))) {
    for (const folder of ['.emdash', 'src/pages']) mkdirSync(join(site.installed, folder), { recursive: true });
    for (const [name, text] of Object.entries(projectOf(site))) writeFileSync(join(site.installed, name), text);
    execFileSync(node, ['node_modules/.bin/astro', 'build'], { cwd: site.installed, env, stdio: 'pipe' });
  }
  site.serve(node, [join(site.installed, 'dist/server/entry.mjs')], { env });
  await site.answers('/_emdash/api/setup/status');
}

async function seed(client: Client): Promise<void> {
  client.headers['x-emdash-request'] = '1';
  await client.send('POST', '/_emdash/api/setup', { title: 'Bakery notes', includeContent: true });
}

async function enter(user: User): Promise<void> {
  await user.open('/_emdash/admin/content/posts');
  await user.choose('button', 'Get Started');
}

async function browse(user: User, word: string, state: RegExp): Promise<void> {
  for (const text of [word, '']) await user.fill(user.page.getByRole('searchbox', { name: 'Search posts' }), text);
  await user.choose('button', 'Title');
  for (const option of [state, /^All/]) {
    await user.choose('combobox', 'Filter by status');
    await user.choose('option', option);
  }
}

async function edit(user: User, post: string, summary: string, category: string): Promise<void> {
  await user.choose('link', post);
  const saved = user.page.waitForResponse((response) => response.request().method() === 'PUT');
  await user.fill('#field-summary', summary);
  await saved;
  await user.choose('button', 'Choose Categories');
  await user.choose('checkbox', category);
  await user.press('Escape');
  await user.choose('button', /^Publish/);
  await user.choose('button', 'Publish now');
}

interface Choices {
  posts: [added: string, edited: string, removed: string];
  summary: string;
  category: string;
  word: string;
  state: RegExp;
}

async function visit(user: User, { posts, summary, category, word, state }: Choices): Promise<void> {
  await browse(user, word, state);
  await user.choose('link', 'Categories');
  await user.choose('button', 'Add Category');
  await user.fill(user.page.getByRole('textbox', { name: 'Name' }), category);
  await user.choose('button', 'Create');
  await user.choose('link', 'Posts');
  await edit(user, posts[1], summary, category);
  await user.choose('link', 'Posts');
  await user.choose('link', 'Add New');
  await user.fill('#field-title', posts[0]);
  await user.choose('button', /^Save/);
  await user.choose('link', 'Posts');
  await user.choose('button', `Actions for ${posts[2]}`);
  await user.choose('menuitem', /Trash/i);
  await user.choose('button', /Trash/i);
  await user.choose('tab', /Trash/);
  await user.choose('link', 'Categories');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    posts: ['Seeded crackers', 'A new oven', 'Market day'],
    summary: 'Two decks and steam.',
    category: 'tools',
    word: 'rye',
    state: /^Draft/,
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    posts: ['Our new van', 'Spelt rolls', 'Apple tart'],
    summary: 'Knead less than you think.',
    category: 'recipes',
    word: 'hours',
    state: /^Publish/,
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'EmDash',
    version: '1.5.0',
    api_style:
      'REST in a success envelope, with ULIDs, drafts that are published by an action, a bin, and terms with counts.',
  },
  port: 18921,
  scored: /\/api\/(?:content|taxonomies)\/(?!.*\/lock)/,
  start,
  seed,
  enter,
  learn,
  probe,
};
