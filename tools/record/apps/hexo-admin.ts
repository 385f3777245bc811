import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const TITLES =
  'Rye starters,Spring menu,New ovens,Market days,Olive harvest,Winter hours,Cheese tasting,Tea rooms,Salt crusts,Our millers';
const TAGS = ['news', 'recipes', 'events'];
const SITE = {
  hexo: { version: '6.3.0' },
  dependencies: { 'hexo-admin': '*', 'hexo-renderer-marked': '*', 'hexo-server': '*' },
};

function writeBlog(site: Site): void {
  const posts = join(site.data, 'source/_posts');
  mkdirSync(posts, { recursive: true });
  symlinkSync(join(site.installed, 'node_modules'), join(site.data, 'node_modules'));
  writeFileSync(join(site.data, 'package.json'), JSON.stringify(SITE));
  writeFileSync(join(site.data, '_config.yml'), 'title: The bakery\n');
  for (const [index, title] of TITLES.split(',').entries()) {
    const heading = `title: ${title}\ndate: 2024-03-${10 + index} 09:00:00\ntags: [${TAGS[index % TAGS.length]}]`;
    writeFileSync(
      join(posts, `${title.replace(' ', '-')}.md`),
      `---\n${heading}\n---\nNotes on ${title.toLowerCase()}.\n`,
    );
  }
}

async function start(site: Site): Promise<void> {
  if (!existsSync(join(site.data, 'source'))) writeBlog(site);
  const command = ['node_modules/hexo/bin/hexo', 'server', '--ip=127.0.0.1', `--port=${site.port}`];
  // It keeps the ids of its posts only when it is interrupted.
  site.serve(process.execPath, command, {}, 'SIGINT');
  await site.answers('/admin/api/posts/list');
}

async function edit(user: User, title: string): Promise<void> {
  await user.choose('link', 'Posts');
  await user.click(`.posts_post:has(:text-is("${title}"))`);
  await user.click(`.posts_post:has(:text-is("${title}")) .posts_edit-link`);
}

async function add(user: User, title: string): Promise<void> {
  await user.choose('link', 'Posts');
  await user.click('.new-post_button');
  await user.fill('.new-post_input', title);
  await user.press('Enter');
}

/** The editor saves by itself, a moment after each change. */
async function saved(user: User, change: () => Promise<unknown>): Promise<void> {
  await Promise.all([user.page.waitForResponse((answer) => answer.request().method() === 'POST'), change()]);
  await user.look();
}

async function write(user: User, text: string): Promise<void> {
  await user.click('.CodeMirror');
  await saved(user, () => user.page.keyboard.insertText(text));
}

interface Choices {
  added: string;
  text: string;
  renamed: [string, string];
  withdrawn: string[];
}

/** No post is removed, since the dialog that confirms it does not open in this version. */
async function visit(user: User, { added, text, renamed, withdrawn }: Choices): Promise<void> {
  await add(user, added);
  await write(user, text);
  await user.choose('button', 'Publish');
  await edit(user, renamed[0]);
  await saved(user, () => user.page.locator('.editor_title').fill(renamed[1]));
  for (const title of withdrawn) {
    await edit(user, title);
    await user.choose('button', 'Unpublish');
  }
  await add(user, `More on ${added.toLowerCase()}`);
  await write(user, 'To be written.');
  for (const title of [added, renamed[1], ...withdrawn]) await edit(user, title);
  await user.choose('link', 'Posts');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    added: 'Plum season',
    text: 'The first plums are in.',
    renamed: ['New ovens', 'Two new ovens'],
    withdrawn: ['Winter hours', 'Spring menu'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    added: 'Night shift',
    text: 'We now bake from three.',
    renamed: ['Tea rooms', 'Tea and cake'],
    withdrawn: ['Market days', 'Salt crusts'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Hexo Admin',
    version: '2.3.0',
    api_style:
      'Verbs at the ends of paths, every write a POST, whole lists, and records that hold their own rendered text.',
  },
  port: 18709,
  scored: /\/admin\/api\/posts/,
  start,
  enter: (user) => user.open('/admin/'),
  learn,
  probe,
};
