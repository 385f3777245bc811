import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

/** The least that Canon builds: a site that has only the editor. */
const PROJECT = {
  'canon.js': `module.exports = { db: [{
    connection: process.env.DATABASE_URL,
    tables: [require('@datawheel/canon-core/models'), require('@datawheel/canon-cms/models')],
  }] };`,
  'app/routes.jsx': `import React from 'react';
    import { Route } from 'react-router';
    import { Builder } from '@datawheel/canon-cms';
    export default () => <Route path="/cms" component={Builder} />;`,
  'app/store/index.js': `import { cmsReducer } from '@datawheel/canon-cms';
    export const initialState = {}, middleware = [], reducers = { cms: cmsReducer };`,
  'app/components/Loading.jsx': 'export default () => null;',
  'app/d3plus.js': 'export default {};',
  'app/helmet.js': 'module.exports = { link: [], meta: [], title: "Canon" };',
  'app/style.yml': 'black: "#000"',
  'locales/en/canon.json': '{}',
};

/** It builds only beside its own `node_modules`. */
function build(folder: string): void {
  for (const [name, text] of Object.entries(PROJECT)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const program = 'node_modules/@datawheel/canon-core/bin/build.js';
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync(process.execPath, ['--openssl-legacy-provider', program], { cwd: folder, env, stdio: 'pipe' });
}

async function start(site: Site): Promise<void> {
  if (!existsSync(join(site.installed, 'static/assets/server.js'))) build(site.installed);
  await startPostgres(site);
  const env = {
    NODE_ENV: 'production',
    DATABASE_URL: postgresUrl(site),
    CANON_API: site.origin,
    CANON_PORT: String(site.port),
    CANON_CMS_CUBES: `${site.origin}/cubes`,
    CANON_CMS_ENABLE: 'true',
    CANON_LANGUAGE_DEFAULT: 'en',
    CANON_LANGUAGES: 'en',
  };
  site.serve(process.execPath, [ON_LOOPBACK, 'index.js'], { cwd: site.installed, env });
  await site.answers('/api/cms/tree');
}

const STORIES = ['Rents rise', 'River levels', 'School places', 'Bus delays', 'Harvest yields'];

const slugOf = (title: string): string => title.toLowerCase().replace(' ', '-');

async function seed(client: Client): Promise<void> {
  const post = (path: string, body: object): Promise<{ id: number }> => client.send('POST', `/api/cms/${path}`, body);
  for (const title of STORIES) {
    const { id } = await post('story/newScaffold', {});
    await post('story/update', { id, slug: slugOf(title), content: [{ id, locale: 'en', title }] });
    await post('story_description/new', { story_id: id, description: `Summary of ${title}` });
    await post('story_footnote/new', { story_id: id, title: 'Source', description: 'Yearly survey' });
    for (const section of ['Findings', 'Method']) await post('storysection/new', { story_id: id, title: section });
  }
}

interface Choices {
  edited: string;
  removed: string;
  added: string;
  section: string;
  removedSection: string;
  layout: string;
}

const TO_LEARN: Choices = {
  edited: 'Rents rise',
  removed: 'Bus delays',
  added: 'Park visits',
  section: 'Findings',
  removedSection: 'Method',
  layout: 'Tabs',
};
const TO_PROBE: Choices = {
  edited: 'School places',
  removed: 'River levels',
  added: 'Shop closures',
  section: 'Method',
  removedSection: 'Findings',
  layout: 'MultiColumn',
};

async function openStory(user: User, title: string): Promise<void> {
  await user.open('/cms?tab=stories');
  await user.choose('button', 'show Stories');
  await user.choose('button', title);
}

/** In this bare site the page goes blank after each edit. */
const reload = (user: User): Promise<void> => user.open(user.page.url());

/** Writes into the first field of a card's editor. */
async function write(user: User, opener: string, text: string): Promise<void> {
  await user.choose('button', opener);
  await user.click('.cms-dialog [contenteditable=true]');
  await user.page.keyboard.press('Control+a');
  await user.page.keyboard.type(text);
  await user.look();
  await user.choose('button', 'Save & close');
  await reload(user);
}

async function remove(user: User, button: string): Promise<void> {
  await user.click(button);
  await user.click('.cms-alert button:has-text("Delete")');
  await reload(user);
}

async function visit(user: User, { edited, removed, added, section, removedSection, layout }: Choices): Promise<void> {
  await user.choose('button', 'show Stories');
  await user.choose('button', 'Create new story');
  await write(user, 'edit New Story', added);
  await user.fillIn({ 'Story slug Rename': slugOf(added) });
  await user.choose('button', 'Rename');
  await reload(user);
  await write(user, 'Add first paragraph', `Follows ${edited}`);
  await user.click('nav :text-is("New Section")');
  await user.choose('button', 'Add new section');
  await write(user, 'edit New Section', `${section} in brief`);

  await openStory(user, edited);
  await user.select(user.page.getByLabel('Story Visibility'), 'Hidden');
  await reload(user);
  await write(user, `edit Summary of ${edited}`, `See ${added}`);
  await remove(user, '.cms-card:has-text("Yearly survey") button:has-text("delete entry")');
  await user.click(`nav :text-is("${section}")`);
  await user.select(user.page.getByLabel('Layout'), layout);
  await reload(user);
  await write(user, 'Add first subtitle', `Before ${added}`);
  await user.click(`nav :text-is("${removedSection}")`);
  await remove(user, '.cms-header-delete-button');

  await openStory(user, removed);
  await remove(user, '.cms-header-delete-button');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Canon CMS (stories)',
    version: '0.22.10',
    api_style: 'One read of a tree of stories, with texts by language, and new, update and delete for each table.',
  },
  port: 19307,
  scored: /\/api\/cms\/story/,
  start,
  seed,
  enter: (user) => user.open('/cms'),
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
