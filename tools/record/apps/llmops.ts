import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { name: 'Site Admin', email: 'admin@example.com', password: 'Recording-password-1' };

/** It is published as middleware, for a server of the user's own. */
const SERVER = `
  import { llmops } from '@llmops/sdk';
  import { createLLMOpsMiddleware } from '@llmops/sdk/express';
  import express from 'express';
  import pg from 'pg';
  const database = new pg.Pool({ connectionString: process.env.DATABASE_URL });
  const dashboard = createLLMOpsMiddleware(llmops({ database, basePath: '/llmops' }));
  express().use(express.json()).use('/llmops', dashboard).listen(process.env.PORT, '127.0.0.1');`;

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const env = {
    PORT: String(site.port),
    DATABASE_URL: postgresUrl(site),
    BETTER_AUTH_SECRET: 'recording'.repeat(4),
    BETTER_AUTH_TELEMETRY: '0',
  };
  site.serve(process.execPath, ['--input-type=module', '--eval', SERVER], { cwd: site.installed, env });
  await site.answers('/llmops');
}

const ENVIRONMENTS = ['Staging', 'Preview', 'Training', 'Demo'];
const PROMPTS = ['Order reply', 'Review digest', 'Product blurb', 'Ticket label', 'Menu summary', 'Trip plan'];
const DATASETS = {
  Refunds: ['Where is my money?', 'Can I return a gift?', 'Who pays the postage?'],
  Deliveries: ['When will it come?', 'Do you ship abroad?', 'Can I collect it?', 'What if I am out?'],
  Accounts: ['How do I sign up?', 'Can I change my name?'],
  Sizes: ['Does it run small?'],
  Vouchers: ['When does it expire?'],
};

async function seed(client: Client): Promise<void> {
  client.headers.origin = client.origin;
  await client.send('POST', '/llmops/api/auth/sign-up/email', ADMIN);
  client.keepCookies();
  const create = async (path: string, body: object): Promise<string> =>
    (await client.send<{ data: { id: string } }>('POST', `/llmops/api/v1/${path}`, body)).data.id;
  await create('providers/configs', { providerId: 'openai', slug: 'openai', config: { apiKey: 'unused' } });
  for (const name of ENVIRONMENTS) await create('environments', { name, slug: name.toLowerCase() });
  for (const name of PROMPTS) {
    const prompt = await create('configs', { name });
    for (const tone of ['Brief', 'Friendly']) {
      const jsonData = { messages: [{ role: 'system', content: `Write a ${tone} ${name}.`.toLowerCase() }] };
      await create(`configs/${prompt}/variants`, { name: tone, provider: 'openai', modelName: 'gpt-4o', jsonData });
    }
  }
  for (const [name, questions] of Object.entries(DATASETS)) {
    const dataset = await create('datasets', { name, description: `Questions about ${name.toLowerCase()}` });
    for (const question of questions)
      await create(`datasets/${dataset}/records`, { input: { question }, expected: { topic: name } });
  }
}

type Names = [added: string, edited: string, renamed: string, removed: string];

interface Choices {
  prompts: Names;
  variant: string;
  instruction: string;
  environments: Names;
  dataset: [added: string, edited: string];
  questions: Names;
}

const TO_LEARN: Choices = {
  prompts: ['Welcome note', 'Order reply', 'Order answer', 'Trip plan'],
  variant: 'Brief',
  instruction: 'Answer in two sentences.',
  environments: ['Canary', 'Staging', 'Rehearsal', 'Demo'],
  dataset: ['Payments', 'Refunds'],
  questions: ['Is there a fee?', 'Where is my money?', 'When is my refund due?', 'Who pays the postage?'],
};
const TO_PROBE: Choices = {
  prompts: ['Release recap', 'Product blurb', 'Product pitch', 'Ticket label'],
  variant: 'Friendly',
  instruction: 'Mention the price last.',
  environments: ['Sandbox', 'Preview', 'Review', 'Training'],
  dataset: ['Warranties', 'Deliveries'],
  questions: ['Is it insured?', 'Can I collect it?', 'Where can I collect it?', 'What if I am out?'],
};

const EDITOR = '[contenteditable=true]';

async function openRow(user: User, section: string, name: string): Promise<void> {
  await user.open(`/llmops/${section}`);
  await user.choose('cell', name);
}

async function giveName(user: User, name: string): Promise<void> {
  await user.fillIn({ name });
  await user.press('Enter');
}

async function add(user: User, section: string, name: string): Promise<void> {
  await user.open(`/llmops/${section}`);
  await user.choose('button', /^New /);
  await giveName(user, name);
}

async function keep(user: User, section: string, [added, edited, renamed, removed]: Names): Promise<void> {
  await add(user, section, added);
  await openRow(user, section, edited);
  await giveName(user, renamed);
  await openRow(user, section, removed);
  await user.choose('link', 'Settings');
  await user.choose('button', /^Delete /);
  await user.choose('button', 'Delete');
}

async function revisePrompt(user: User, { prompts, variant, instruction, environments }: Choices): Promise<void> {
  await openRow(user, 'prompts', prompts[2]);
  await user.choose('cell', variant);
  await user.fill(EDITOR, instruction);
  await user.choose('button', 'Save');
  await user.click('[role=dialog] [role=checkbox]');
  await user.click('[role=dialog] [role=combobox]');
  await user.choose('option', new RegExp(environments[2]));
  await user.choose('button', 'Confirm');
  await openRow(user, 'prompts', prompts[2]);
  await user.choose('link', 'Targeting');
}

async function saveQuestion(user: User, question: string): Promise<void> {
  await user.fill(EDITOR, JSON.stringify({ question }));
  await user.choose('button', 'Save');
}

async function keepDatasets(
  user: User,
  { dataset, questions: [added, edited, reworded, removed] }: Choices,
): Promise<void> {
  await add(user, 'datasets', dataset[0]);
  await user.choose('button', 'Add Row');
  await saveQuestion(user, added);
  await openRow(user, 'datasets', dataset[1]);
  await user.click(`text=${edited}`);
  await saveQuestion(user, reworded);
  await openRow(user, 'datasets', dataset[1]);
  await user.click(`text=${removed}`);
  await user.choose('button', 'Delete');
  await user.choose('button', 'Delete');
}

/** No prompt is run, since that would call a model. */
async function visit(user: User, choices: Choices): Promise<void> {
  await keep(user, 'environments', choices.environments);
  await keep(user, 'prompts', choices.prompts);
  await revisePrompt(user, choices);
  await keepDatasets(user, choices);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: { application: 'LLMOps', version: '0.6.10', api_style: 'REST with UUIDs in a success and data envelope.' },
  port: 19811,
  scored: /\/api\/v1\/(?:configs|variants|targeting|environments|datasets)/,
  start,
  seed,
  async enter(user) {
    await user.open('/llmops');
    await user.fill('input[type=email]', ADMIN.email);
    await user.fill('input[type=password]', ADMIN.password);
    await user.press('Enter');
  },
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
