import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';
import { application as mlflow } from './mlflow.ts';

const METHODS = ['ridge', 'forest', 'boosted'];
const SIZES = ['small', 'medium', 'large'];
/** The models that get versions, by the experiment that trained them. */
const MODELS = { '1': 'demand-forecast-tuned', '2': 'oven-anomaly-tuned' };
const PROMPTS = ['menu-blurb', 'review-reply', 'order-summary', 'allergen-note'];
const FIRST_START_MS = Date.UTC(2025, 2, 3);
const HOUR_MS = 3_600_000;

async function seed(client: Client, site: Site): Promise<void> {
  await mlflow.seed?.(client, site);
  const post = <Answer>(path: string, body: object): Promise<Answer> =>
    client.send('POST', `/api/2.0/mlflow/${path}`, body);
  const names = METHODS.flatMap((method) => SIZES.map((size) => `${method}-${size}`));
  for (const [experiment_id, model] of Object.entries(MODELS)) {
    for (const [index, run_name] of names.entries()) {
      const start_time = FIRST_START_MS + (index + 24 * Number(experiment_id)) * HOUR_MS;
      type Made = { run: { info: { run_id: string } } };
      const { run_id } = (await post<Made>('runs/create', { experiment_id, run_name, start_time })).run.info;
      const error = ((index * 37 + Number(experiment_id) * 11) % 90) / 100;
      const metrics = [{ key: 'rmse', value: error, timestamp: start_time, step: 0 }];
      await post('runs/log-batch', { run_id, metrics, params: [{ key: 'depth', value: String(2 + (index % 4)) }] });
      await post('runs/update', {
        run_id,
        status: index % 4 === 3 ? 'FAILED' : 'FINISHED',
        end_time: start_time + 90_000,
      });
      if (index % 2 === 0)
        await post('model-versions/create', { name: model, run_id, source: `runs:/${run_id}/model` });
    }
  }
  const isPrompt = { key: 'mlflow.prompt.is_prompt', value: 'true' };
  for (const name of PROMPTS) {
    await post('registered-models/create', { name, tags: [isPrompt] });
    const text = { key: 'mlflow.prompt.text', value: `Write a ${name.replace('-', ' ')} for {{shop}}.` };
    await post('model-versions/create', { name, source: 'dummy-source', tags: [isPrompt, text] });
  }
}

const part = (id: string): string => `[data-testid="${id}"]`;
const showRuns = (user: User, experiment: string): Promise<void> => user.open(`/#/experiments/${experiment}/runs`);

interface Choices {
  experiment: keyof typeof MODELS;
  filter: string;
  renamed: Record<string, string>;
  described: string;
  deleted: string[];
  versions: [promoted: number, removed: number];
  alias: string;
  prompts: [added: string[], revised: string, removed: string];
  tag: [key: string, value: string];
  text: string;
}

async function tick(user: User, run: string): Promise<void> {
  await user.click(`.ag-row:has(a:has-text("${run}")) input[type=checkbox]`);
}

async function findRuns(user: User, { experiment, filter }: Choices): Promise<void> {
  await showRuns(user, experiment);
  for (const text of [filter, '']) {
    await user.fill(`${part('runs-search-autocomplete')} input, [placeholder^="metrics.rmse"]`, text);
    await user.press('Escape');
    await user.press('Enter');
  }
}

async function annotateRuns(user: User, { experiment, renamed, described, tag, text }: Choices): Promise<void> {
  for (const [name, to] of Object.entries(renamed)) {
    await showRuns(user, experiment);
    await user.choose('link', name);
    await user.click(part('overflow-menu-trigger'));
    await user.choose('menuitem', 'Rename');
    await user.fillIn({ 'New run name': to });
    await user.choose('button', 'Save');
  }
  await showRuns(user, experiment);
  await user.choose('link', described);
  await user.choose('button', /(?:Add|Edit) description/);
  await user.fill('textarea', text);
  await user.choose('button', 'Save');
  await user.choose('button', 'Add tags');
  await user.fill(user.page.getByRole('dialog').getByRole('combobox'), tag[0]);
  await user.press('Enter');
  await user.fillIn({ Value: tag[1] });
  await user.choose('button', 'Add tag');
  await user.choose('button', /^Save/);
}

async function deleteRuns(user: User, { experiment, deleted }: Choices): Promise<void> {
  await showRuns(user, experiment);
  for (const run of deleted) await tick(user, run);
  await user.click(part('runs-delete-button'));
  await user.choose('button', 'Delete selected');
  await user.choose('combobox', /^State/);
  await user.click(part('deleted-runs-menu-item'));
  await tick(user, deleted[0] ?? '');
  await user.click(part('runs-restore-button'));
  await user.choose('button', /^Restore/);
  await user.choose('combobox', /^State/);
  await user.click(part('active-runs-menu-item'));
}

async function keepVersions(user: User, { experiment, versions, alias, tag, text }: Choices): Promise<void> {
  const model = `/#/models/${MODELS[experiment]}`;
  await user.open(model);
  await user.choose('link', `Version ${versions[0]}`);
  await user.click(part('descriptionEditButton'));
  await user.fill('textarea', text);
  await user.choose('button', 'Save');
  await user.click(`${part('descriptions-item')}:has-text("Aliases") button`);
  await user.fill(user.page.getByRole('dialog').getByRole('combobox'), alias);
  await user.press('Enter');
  await user.click('text=Aliases allow you');
  await user.choose('button', 'Save aliases');
  const folded = user.page.getByRole('button', { name: 'Tags', exact: true, expanded: false });
  if (await folded.count()) await user.click(folded);
  await user.fill(part('tags-form-input-name'), tag[0]);
  await user.fill(part('tags-form-input-value'), tag[1]);
  await user.click(part('add-tag-button'));
  await user.open(model);
  await user.choose('link', `Version ${versions[1]}`);
  await user.click(part('overflow-menu-trigger'));
  await user.choose('menuitem', 'Delete');
  await user.choose('button', 'Delete');
}

async function keepPrompts(user: User, { prompts: [added, revised, removed], text }: Choices): Promise<void> {
  const dialog = user.page.getByRole('dialog');
  for (const name of added) {
    await user.open('/#/prompts');
    await user.choose('button', 'Create prompt');
    await user.fill(dialog.getByRole('textbox').first(), name);
    await user.fill(dialog.locator('textarea').first(), `Draft a ${name.replace('-', ' ')} for {{shop}}.`);
    await user.choose('button', 'Create');
  }
  await user.open('/#/prompts');
  await user.choose('link', revised);
  await user.choose('button', 'Create prompt version');
  await user.fill(dialog.locator('textarea').first(), `${text} Keep it short for {{shop}}.`);
  await user.choose('button', 'Create');
  await user.open('/#/prompts');
  await user.choose('link', removed);
  await user.choose('button', 'More actions');
  await user.choose('menuitem', 'Delete');
  await user.choose('button', 'Delete');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await findRuns(user, choices);
  await annotateRuns(user, choices);
  await deleteRuns(user, choices);
  await keepVersions(user, choices);
  await keepPrompts(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    experiment: '1',
    filter: 'metrics.rmse < 0.4',
    renamed: { 'ridge-small': 'ridge-first', 'forest-large': 'forest-deep' },
    described: 'boosted-medium',
    deleted: ['ridge-medium', 'boosted-small'],
    versions: [4, 1],
    alias: 'champion',
    prompts: [['shelf-label', 'staff-notice'], 'menu-blurb', 'allergen-note'],
    tag: ['checked', 'march'],
    text: 'Best on weekends.',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    experiment: '2',
    filter: 'metrics.rmse < 0.55',
    renamed: { 'boosted-large': 'boosted-final' },
    described: 'forest-medium',
    deleted: ['forest-small', 'ridge-large'],
    versions: [3, 2],
    alias: 'challenger',
    prompts: [['cake-greeting'], 'review-reply', 'order-summary'],
    tag: ['oven', 'deck'],
    text: 'Steady above 200 °C.',
  });

export const application: BrowserApplication = {
  ...mlflow,
  facts: { ...mlflow.facts, application: 'MLflow (runs, model versions and prompts)' },
  scored: /\/ajax-api\/2\.0\/mlflow\/(?:registered-models|model-versions|runs)\/|\/graphql$/,
  isRead: ({ url }) => /\/(?:search|get|graphql)/.test(url),
  seed,
  learn,
  probe,
};
