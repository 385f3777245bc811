import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const RECIPES = ['bread', 'jam', 'scones', 'soup', 'pickle'];

const IDENTITY = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'Edith'],
    [`GIT_${role}_EMAIL`, 'edith@example.com'],
  ]),
);

function createRepository(folder: string): void {
  const git = (...args: string[]): unknown =>
    execFileSync('git', args, { cwd: folder, env: { PATH: process.env.PATH, ...IDENTITY } });
  mkdirSync(folder);
  git('init', '--initial-branch=main');
  for (const name of RECIPES) {
    writeFileSync(join(folder, `${name}.txt`), `How to make ${name}\n`);
    git('add', '.');
    git('commit', '--message', `Add ${name}`);
    git('branch', `try-${name}`);
  }
  for (const name of RECIPES)
    writeFileSync(join(folder, `${name}.txt`), `How to make ${name}\nServes ${name.length}\n`);
}

async function start(site: Site): Promise<void> {
  const folder = join(site.data, 'recipes');
  if (!existsSync(folder)) createRepository(folder);
  const settings = {
    port: site.port,
    launchBrowser: false,
    autoFetch: false,
    bugtracking: false,
    isAnimate: false,
    ungitVersionCheckOverride: true,
    defaultRepositories: [folder],
  };
  writeFileSync(join(site.data, '.ungitrc'), JSON.stringify(settings));
  // The check for a newer version has no switch, so it asks the application itself.
  writeFileSync(join(site.data, '.npmrc'), `registry=${site.origin}/`);
  site.serve(process.execPath, [join(site.installed, 'node_modules/ungit/bin/ungit')], { env: IDENTITY });
  await site.answers('/');
}

async function enter(user: User): Promise<void> {
  await user.open('/');
  await user.click('a:has-text("recipes")');
}

const file = (name: string): string => `.files .file:has-text("${name}.txt")`;

/** The forms only notice text once a key is pressed. */
async function type(user: User, box: string, text: string): Promise<void> {
  await user.fill(box, text);
  await user.press('End');
}

async function commit(user: User, name: string, title: string): Promise<void> {
  await user.click(`${file(name)} .name`);
  await user.click(`${file(name)} .checkmark`);
  await type(user, '[placeholder^=Title]', title);
  await user.click('.commit-btn');
}

async function addRef(user: User, kind: 'Branch' | 'Tag', name: string): Promise<void> {
  await user.click('.showBranchingForm');
  await type(user, '.new-ref input', name);
  await user.click(`.new-ref button:text-is("${kind}")`);
}

async function inBranchMenu(user: User, branch: string, link: string): Promise<void> {
  await user.click('.branch .dropdown-toggle');
  await user.click(`.branch li:has-text("${branch}") ${link}`);
}

interface Choices {
  committed: [string, string];
  branch: string;
  tag: string;
  removed: string;
}

const TO_LEARN: Choices = { committed: ['bread', 'soup'], branch: 'winter', tag: 'first-print', removed: 'try-jam' };
const TO_PROBE: Choices = {
  committed: ['jam', 'pickle'],
  branch: 'preserves',
  tag: 'harvest-fair',
  removed: 'try-scones',
};

async function visit(user: User, { committed, branch, tag, removed }: Choices): Promise<void> {
  await addRef(user, 'Branch', branch);
  await inBranchMenu(user, branch, '.linked-remove');
  // Every changed file starts out ticked.
  await user.click('.commands button:enabled');
  await commit(user, committed[0], `Say how many the ${committed[0]} serves`);
  await addRef(user, 'Tag', tag);
  await commit(user, committed[1], `Finish the ${committed[1]}`);
  await inBranchMenu(user, removed, '.list-remove');
  await user.choose('button', 'Yes');
  await user.click('.stash-all');
  await inBranchMenu(user, 'main', '.linked-remove');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Ungit',
    version: '1.5.30',
    api_style:
      'One route for each Git command, with the repository as a parameter, and writes that answer with an empty object.',
  },
  port: 18822,
  scored: /\/api\/(status|gitlog|refs|branches|tags|stashes|commit|checkout|diff|head|discardchanges)\b/,
  start,
  enter,
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
