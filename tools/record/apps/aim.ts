import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const TAGS = ['baseline', 'candidate', 'broken', 'nightly', 'released', 'slow'];
const RUNS = `
from aim import Run
for index in range(8):
    run = Run(repo='.', experiment=['demand', 'prices', 'churn', 'fraud'][index % 4], system_tracking_interval=None, capture_terminal_logs=False)
    run.name = f'trial-{index + 1}'
    run['depth'] = 2 + index
    run.track(1 / (1 + index), name='loss')
    run.close()
`;

async function start(site: Site): Promise<void> {
  const programs = join(site.installed, 'bin');
  const env = { PATH: `${programs}:${process.env.PATH}`, HOME: site.data };
  if (!existsSync(join(site.data, '.aim'))) {
    execFileSync('aim', ['init'], { env, cwd: site.data, stdio: 'pipe' });
    execFileSync('python', ['-c', RUNS], { env, cwd: site.data, stdio: 'pipe' });
  }
  site.serve(join(programs, 'aim'), ['up', '--host=127.0.0.1', `--port=${site.port}`], { env });
  await site.answers('/api/projects/');
}

async function seed(client: Client): Promise<void> {
  for (const name of TAGS)
    await client.send('POST', '/api/tags/', { name, color: '#3E72E7', description: `Runs that are ${name}` });
}

async function actOnTag(user: User, name: string, icon: string): Promise<void> {
  await user.open('/tags');
  await user.click(`[role=gridcell]:has-text("${name}")`);
  await user.click(`.TagDetail .icon-${icon}`);
}

async function openRun(user: User, experiment: string, run: string): Promise<void> {
  await user.open('/');
  await user.choose('link', experiment);
  await user.choose('tab', 'Runs');
  await user.choose('link', run);
}

async function describe(user: User, text: string): Promise<void> {
  await user.choose('tab', 'Settings');
  await user.fill('textarea', text);
  await user.choose('button', 'Save');
}

interface Choices {
  tags: [added: string, edited: string, hidden: string, removed: string];
  /** Each is an experiment and one of its runs. */
  tagged: [string, string];
  archived: [string, string];
  remark: string;
}

async function visit(user: User, { tags, tagged, archived, remark }: Choices): Promise<void> {
  const dialog = user.page.getByRole('dialog');
  await user.open('/tags');
  await user.choose('button', /Create Tag/);
  await user.fill(dialog.getByRole('textbox').first(), tags[0]);
  await user.choose('button', 'Create');
  await actOnTag(user, tags[1], 'edit');
  await user.fill(dialog.getByRole('textbox').last(), remark);
  await user.choose('button', 'Save');
  await actOnTag(user, tags[2], 'eye-outline-hide');
  await user.choose('button', 'Hide');
  await actOnTag(user, tags[3], 'delete');
  await user.fill(dialog.getByRole('textbox'), tags[3]);
  await user.choose('button', 'Delete');

  await openRun(user, ...tagged);
  await user.click('.AttachedTagsList button');
  for (const name of tags.slice(0, 2)) await user.click(`.SelectTag :text("${name}")`);
  await user.press('Escape');
  await describe(user, `Best of ${tagged[0]}`);
  await openRun(user, ...archived);
  await user.choose('tab', 'Settings');
  await user.choose('button', 'Archive');

  await user.open('/');
  await user.choose('link', tagged[0]);
  await describe(user, remark);
  await user.choose('tab', 'Notes');
  await user.click('[contenteditable=true]');
  await user.page.keyboard.insertText(`Compare with ${archived[0]}`);
  await user.look();
  await user.choose('button', 'Save');
  await user.open(user.page.url());
  await openRun(user, ...tagged);
  await user.open('/tags');
  await user.click(`[role=gridcell]:has-text("${tags[0]}")`);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    tags: ['tuned', 'baseline', 'slow', 'broken'],
    tagged: ['prices', 'trial-2'],
    archived: ['churn', 'trial-7'],
    remark: 'Uses last year as input',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    tags: ['pruned', 'nightly', 'candidate', 'released'],
    tagged: ['fraud', 'trial-8'],
    archived: ['demand', 'trial-1'],
    remark: 'Waits for review',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Aim',
    version: '3.27.0',
    api_style:
      'Bare arrays with counts of children, random ids, writes answered by an id and a status, and tags attached by name.',
  },
  port: 18805,
  scored: /\/api\/(?:tags|experiments|runs\/(?!search))/,
  start,
  seed,
  async enter(user) {
    await user.open('/tags');
    await user.choose('button', 'Skip');
  },
  learn,
  probe,
};
