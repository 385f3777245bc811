import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { mariadbSocket, startMariadb } from '../harness/mariadb.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { name: 'edith', password: 'for-recordings-only' };
const TITLES =
  'Rye starter,Shaping baguettes,Winter menu,New oven,Croissant week,Flour prices,Summer menu,Opening hours,Rye and caraway,Meet the team,Market days,Oven repairs';

const configuration = (site: Site): string => `<?php
  define('DB_NAME', 'blog'); define('DB_USER', 'root'); define('DB_PASSWORD', ''); define('DB_HOST', 'localhost:${mariadbSocket(site)}');
  define('WP_HOME', '${site.origin}'); define('WP_SITEURL', WP_HOME);
  define('WP_HTTP_BLOCK_EXTERNAL', true); define('DISABLE_WP_CRON', true); define('AUTOMATIC_UPDATER_DISABLED', true);
  $table_prefix = 'wp_';
  require_once __DIR__ . '/wp-settings.php';`;

const SEEDING = `
  define('WP_INSTALLING', true);
  function wp_new_blog_notification() {}
  require 'wp-load.php';
  require 'wp-admin/includes/upgrade.php';
  wp_install('The bakery', '${ADMIN.name}', 'edith@example.com', false, '', '${ADMIN.password}');
  foreach (['show_avatars', 'default_pingback_flag'] as $option) update_option($option, 0);
  update_option('ping_sites', '');
  update_option('permalink_structure', '/index.php/%postname%/');
  $categories = array_map(fn ($name) => wp_insert_term($name, 'category')['term_id'], ['Recipes', 'News', 'Events']);
  foreach (explode(',', '${TITLES}') as $index => $title) wp_insert_post([
    'post_title' => $title, 'post_author' => 1, 'post_status' => $index % 4 == 3 ? 'draft' : 'publish',
    'post_content' => "<!-- wp:paragraph --><p>Notes on $title.</p><!-- /wp:paragraph -->",
    'post_date' => sprintf('2026-03-%02d 09:00:00', $index + 1), 'post_category' => [$categories[$index % 3]],
    'tags_input' => [['bread', 'pastry', 'seasonal', 'shop'][$index % 4]],
  ]);`;

async function start(site: Site): Promise<void> {
  const root = join(site.data, 'wordpress');
  const isNew = !existsSync(root);
  if (isNew) execFileSync('cp', ['-rL', '/usr/share/wordpress', root]);
  writeFileSync(join(root, 'wp-config.php'), configuration(site));
  await startMariadb(site, 'blog');
  if (isNew) execFileSync('php', ['-r', SEEDING], { cwd: root });
  site.serve('php', ['-d', 'opcache.enable_cli=1', '-S', `127.0.0.1:${site.port}`, '-t', root]);
  await site.answers('/wp-login.php');
}

async function openPost(user: User, title: string): Promise<void> {
  await user.open('/wp-admin/edit.php');
  await user.choose('link', `“${title}” (Edit)`);
  await user.page.locator('.edit-post-layout').waitFor();
  await user.look();
}

async function addTag(user: User, name: string): Promise<void> {
  await user.fill(user.page.getByRole('combobox', { name: 'Add New Tag' }), name);
  await user.press('Enter');
}

async function addCategory(user: User, name: string): Promise<void> {
  await user.choose('button', 'Add New Category');
  await user.fill(user.page.getByRole('textbox', { name: 'New Category Name' }), name);
  await user.press('Enter');
}

const setTitle = (user: User, title: string): Promise<void> =>
  user.fill(user.page.getByRole('textbox', { name: 'Add title' }), title);

interface Choices {
  edited: [title: string, newTitle: string, tag: string, category: string];
  written: [title: string, tag: string, category: string];
  unpublished: string;
  trashed: string;
}

async function visit(user: User, { edited, written, unpublished, trashed }: Choices): Promise<void> {
  await openPost(user, edited[0]);
  await setTitle(user, edited[1]);
  await addTag(user, edited[2]);
  await user.choose('checkbox', edited[3]);
  await user.choose('button', 'Update');

  await user.open('/wp-admin/post-new.php');
  await setTitle(user, written[0]);
  await addTag(user, written[1]);
  await addCategory(user, written[2]);
  await user.fill(user.page.getByRole('textbox', { name: 'Write an excerpt' }), `All about ${written[1]}.`);
  await user.choose('button', 'Save draft');
  await user.choose('button', 'Publish');
  await user.click('.editor-post-publish-panel .editor-post-publish-button');

  await openPost(user, unpublished);
  await user.choose('button', 'Switch to draft');
  await user.choose('button', 'OK');
  await openPost(user, trashed);
  await user.choose('button', 'Move to trash');
  await user.arriveAt(/edit\.php/);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    edited: ['Rye starter', 'Feeding a rye starter', 'pastry', 'News'],
    written: ['Spring market', 'outdoors', 'Markets'],
    unpublished: 'Flour prices',
    trashed: 'Opening hours',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    edited: ['Shaping baguettes', 'Shaping long loaves', 'seasonal', 'Events'],
    written: ['Cinnamon knots', 'spices', 'Sweet things'],
    unpublished: 'Summer menu',
    trashed: 'Meet the team',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'WordPress (block editor)',
    version: '6.1',
    api_style:
      'Raw and rendered texts, updates as POST with an override header, chosen fields, terms by lists of ids, searches, and a trash.',
  },
  port: 18606,
  scored: /\/wp\/v2\/(?:posts|tags|categories|search)/,
  isRead: ({ method }) => method === 'OPTIONS',
  start,
  async enter(user) {
    await user.open('/wp-login.php?redirect_to=/wp-admin/edit.php');
    await user.fill('#user_login', ADMIN.name);
    await user.fill('#user_pass', ADMIN.password);
    await user.click('#wp-submit');
    await openPost(user, 'Winter menu');
    for (const name of ['Close dialog', 'Categories', 'Tags', 'Excerpt']) await user.choose('button', name);
    // The editor saves which panels are open only after a pause.
    await user.page.waitForTimeout(3000);
  },
  learn,
  probe,
};
