import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { User } from '../harness/user.ts';

const TOPICS = ['demand-forecast', 'oven-anomaly', 'churn', 'basket-ranking', 'waste-forecast', 'review-sentiment'];
const OWNERS = ['ines', 'tomas', 'wei'];

async function seed(client: Client): Promise<void> {
  const post = (path: string, body: object): Promise<unknown> => client.send('POST', `/api/2.0/mlflow/${path}`, body);
  for (const [index, topic] of TOPICS.entries()) {
    const tags = [{ key: 'owner', value: OWNERS[index % OWNERS.length] }];
    await post('experiments/create', { name: topic, tags });
    for (const name of [`${topic}-baseline`, `${topic}-tuned`]) {
      await post('registered-models/create', { name, description: `Trained for ${topic}.`, tags });
    }
  }
}

async function search(user: User, box: string, ...texts: string[]): Promise<void> {
  for (const text of [...texts, '']) {
    await user.fill(user.page.getByRole('textbox', { name: box }), text);
    await user.press('Enter');
  }
}

async function searchExperiments(user: User, ...texts: string[]): Promise<void> {
  await user.open('/#/experiments');
  await search(user, 'Search experiments', ...texts);
}

async function searchModels(user: User, ...texts: string[]): Promise<void> {
  await user.open('/#/models');
  await search(user, 'Search registered models', ...texts);
}

async function addExperiment(user: User, name: string): Promise<void> {
  await user.open('/#/experiments');
  await user.choose('button', 'Create');
  await user.fill(user.page.getByRole('textbox', { name: 'Experiment Name' }), name);
  await user.choose('button', 'Create');
  await user.arriveAt(/experiments\/\d+\/\w+/);
}

async function deleteExperiment(user: User, name: string): Promise<void> {
  await user.open('/#/experiments');
  await user.click(user.page.getByRole('row', { name }).getByRole('checkbox'));
  await user.choose('button', 'Delete');
  await user.choose('button', 'Delete');
}

async function addModel(user: User, name: string): Promise<void> {
  await user.open('/#/models');
  await user.choose('button', 'Create Model');
  await user.fill(user.page.getByRole('dialog').getByRole('textbox'), name);
  await user.choose('button', 'Create');
  await user.arriveAt(/models\/./);
}

async function openModel(user: User, name: string): Promise<void> {
  await user.open('/#/models');
  await user.choose('link', name);
}

async function describeModel(user: User, description: string): Promise<void> {
  await user.choose('button', 'Edit');
  await user.fill('textarea', description);
  await user.choose('button', 'Save');
}

async function tagModel(user: User, name: string, value: string): Promise<void> {
  const folded = user.page.getByRole('button', { name: 'Tags', exact: true, expanded: false });
  if (await folded.count()) await user.click(folded);
  await user.fill(user.page.getByRole('textbox', { name: 'tag name' }), name);
  await user.fill(user.page.getByRole('textbox', { name: 'tag value' }), value);
  await user.choose('button', 'Add');
}

async function deleteModel(user: User, name: string): Promise<void> {
  await openModel(user, name);
  await user.choose('button', 'Open header dropdown menu');
  await user.choose('menuitem', 'Delete');
  await user.choose('button', 'Delete');
}

async function learn(user: User): Promise<void> {
  await searchExperiments(user, 'forecast', 'oven');
  await user.choose('button', 'Name');
  await user.choose('button', 'Name');
  await addExperiment(user, 'price-elasticity');
  await addExperiment(user, 'staff-rota');
  await deleteExperiment(user, 'churn');
  await searchModels(user, 'tuned', 'churn');
  await user.choose('button', 'Name');
  await user.choose('button', 'Name');
  await openModel(user, 'churn-tuned');
  await describeModel(user, 'Retrained every Monday.');
  await tagModel(user, 'stage', 'shadow');
  await addModel(user, 'price-linear');
  await describeModel(user, 'A first attempt.');
  await tagModel(user, 'owner', 'noor');
  await addModel(user, 'rota-solver');
  await deleteModel(user, 'oven-anomaly-baseline');
  await searchModels(user, 'oven');
}

async function probe(user: User): Promise<void> {
  await searchExperiments(user, 'ranking');
  await addExperiment(user, 'crème-forecast');
  await searchExperiments(user, 'forecast');
  await deleteExperiment(user, 'waste-forecast');
  await user.choose('button', 'Name');
  await searchModels(user, 'waste', 'baseline');
  await addModel(user, 'delivery-eta');
  await tagModel(user, 'region', 'north');
  await describeModel(user, 'Minutes to the door & back.');
  await openModel(user, 'basket-ranking-tuned');
  await describeModel(user, 'Serves the till screens.');
  await tagModel(user, 'tier', 'gold');
  await deleteModel(user, 'review-sentiment-baseline');
  await searchModels(user, 'review', 'eta');
  await user.choose('button', 'Name');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'MLflow (web UI)',
    version: '3.10.1',
    api_style:
      'Verbs in the path, targets in the query or the body, models keyed by name, tags as lists of pairs, SQL-like filter strings, empty receipts and soft deletes.',
  },
  port: 18402,
  scored: /\/ajax-api\/2\.0\/mlflow\/(?:experiments|registered-models|model-versions|runs)\//,
  isRead: ({ url }) => /\/search|\/get/.test(url),
  async start(site) {
    const flags = ['--backend-store-uri=sqlite:///mlflow.db', '--host=127.0.0.1', `--port=${site.port}`, '--workers=1'];
    const env = {
      PATH: `${join(site.installed, 'bin')}:${process.env.PATH}`,
      MLFLOW_DISABLE_TELEMETRY: 'true',
      DO_NOT_TRACK: 'true',
      MLFLOW_SERVER_ENABLE_JOB_EXECUTION: 'false',
    };
    site.serve('mlflow', ['server', ...flags], { env });
    await site.answers('/health');
  },
  seed,
  async enter(user) {
    await user.open('/#/models');
    await user.choose('button', 'Try it now');
  },
  learn,
  probe,
};
