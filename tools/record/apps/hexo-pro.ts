import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const POSTS: [title: string, category: string, tags: string[], text: string][] = [
  ['Rye at last', 'Bread', ['rye', 'starter'], 'It took three tries.'],
  ['A new oven', 'Shop', ['tools'], 'Two decks and steam.'],
  ['Plum season', 'Cakes', ['fruit', 'autumn'], 'The first crates came on Monday.'],
  ['Winter hours', 'Shop', ['notice'], 'We open at eight until March.'],
  ['Feeding a starter', 'Bread', ['starter'], 'Equal weights of flour and water.'],
  ['Apple tart', 'Cakes', ['fruit'], 'Slice them thinly.'],
  ['Market day', 'Shop', ['notice', 'autumn'], 'Find us by the fountain.'],
  ['Spelt rolls', 'Bread', [], 'Knead less than you think.'],
];

async function start(site: Site): Promise<void> {
  if (!existsSync(join(site.data, 'source'))) {
    mkdirSync(join(site.data, 'source/_posts'), { recursive: true });
    mkdirSync(join(site.data, 'scaffolds'));
    symlinkSync(join(site.installed, 'node_modules'), join(site.data, 'node_modules'));
    const dependencies = { 'hexo-pro': '*', 'hexo-renderer-marked': '*', 'hexo-server': '*' };
    writeFileSync(join(site.data, 'package.json'), JSON.stringify({ hexo: { version: '7.3.0' }, dependencies }));
    writeFileSync(join(site.data, '_config.yml'), `title: Bakery notes\nurl: ${site.origin}\n`);
    for (const [index, [title, category, tags, text]] of POSTS.entries()) {
      const head = `title: ${title}\ndate: 2026-0${index + 1}-1${index} 09:00:00\ncategories: [${category}]\ntags: [${tags.join()}]`;
      writeFileSync(
        join(site.data, `source/_posts/${title.toLowerCase().replaceAll(' ', '-')}.md`),
        `---\n${head}\n---\n${text}\n`,
      );
    }
  }
  site.serve(process.execPath, [
    'node_modules/hexo/bin/hexo',
    'server',
    '--ip',
    '127.0.0.1',
    '--port',
    String(site.port),
  ]);
  await site.answers('/pro/');
}

async function seed(client: Client): Promise<void> {
  for (const content of ['Photograph the rye', 'Answer comments', 'Fix the map link', 'Plan December'])
    await client.send('POST', '/hexopro/api/dashboard/todos/add', { content });
}

async function enter(user: User): Promise<void> {
  await user.page.addInitScript("localStorage.setItem('hexo-pro-lang', 'en-US')");
  await user.open('/pro/');
}

const buttonOf = (title: string, index: number): string => `.ant-card:has-text("${title}") button >> nth=${index}`;

interface Choices {
  todos: [added: string, done: string, removed: string];
  posts: [added: string, withdrawn: string, removed: string];
  categories: string[];
}

async function visit(user: User, { todos, posts, categories }: Choices): Promise<void> {
  await user.fill('[placeholder="Add new todo"]', todos[0]);
  await user.choose('button', 'Add');
  await user.click(`.ant-list-item:has-text("${todos[1]}") .ant-checkbox`);
  await user.click(`.ant-list-item:has-text("${todos[2]}") button`);
  await user.choose('button', 'file-add New Post');
  await user.fill('[role=dialog] input', posts[0]);
  await user.choose('button', 'Create');
  await user.open('/pro/content/posts/blogs');
  await user.click(buttonOf(posts[1], 0));
  await user.click(buttonOf(posts[2], 2));
  await user.choose('menuitem', 'Delete');
  await user.click('.ant-popconfirm .ant-btn-primary, .ant-modal .ant-btn-primary, .ant-modal .ant-btn-dangerous');
  await user.open('/pro/content/posts/drafts');
  await user.open('/pro/content/recycle');
  for (const category of categories) {
    await user.open('/pro/content/categories');
    await user.click(`main .ant-list-item:has-text("${category}")`);
  }
  await user.open('/pro/');
}

async function learn(user: User): Promise<void> {
  for (const page of ['content/posts/drafts', 'content/recycle', 'content/categories', ''])
    await user.open(`/pro/${page}`);
  await visit(user, {
    todos: ['Order boxes', 'Answer comments', 'Plan December'],
    posts: ['Seeded crackers', 'Market day', 'Plum season'],
    categories: ['Shop', 'Cakes'],
  });
}

const probe = (user: User): Promise<void> =>
  visit(user, {
    todos: ['Thank the miller', 'Photograph the rye', 'Fix the map link'],
    posts: ['Our new van', 'Apple tart', 'Feeding a starter'],
    categories: ['Cakes', 'Bread'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Hexo Pro',
    version: '2.0.0',
    api_style:
      'Posts named by their address in Base64, changes made by GET, a bin that deleted posts move to, and counts for a dashboard.',
  },
  port: 18911,
  scored: /\/api\/(?:posts|recycle|categories|dashboard\/(?:todos|tags|categories|posts\/stats))/,
  start,
  seed,
  enter,
  learn,
  probe,
};
