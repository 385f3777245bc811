import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

/** It has no login of its own, and expects this from a proxy. */
const IDENTITY = { 'x-forwarded-email': 'ada@example.com' };

const THREADS: Record<string, string[]> = {
  shop: ['Price list', 'Slow checkout', 'Gift cards', 'Stock alerts'],
  farm: ['Harvest plan', 'Water meters', 'Seed orders', 'Frost warnings'],
  office: ['Payroll export', 'Holiday rota'],
};

async function start(site: Site): Promise<void> {
  const parts = join(site.installed, 'node_modules/@whoz-oss');
  const env = { PORT: String(site.port), CODAY_CLIENT_PATH: join(parts, 'coday-client/browser') };
  site.serve(process.execPath, [ON_LOOPBACK, join(parts, 'coday-server/server.js'), '--multi', '--auth'], { env });
  await site.answers('/');
}

async function seed(client: Client): Promise<void> {
  client.headers = IDENTITY;
  await client.send('PUT', '/api/config/user', { version: 2, ai: [], temp_groups: ['CODAY_ADMIN'] });
  for (const [project, threads] of Object.entries(THREADS)) {
    await client.send('POST', '/api/projects', { name: project, path: '.' });
    for (const name of threads) await client.send('POST', `/api/projects/${project}/threads`, { name });
    const digest = { name: `Digest of ${project}`, commandType: 'template', commands: ['Sum up {{day}}'] };
    await client.send('POST', '/api/webhooks', { ...digest, project });
    await client.send('POST', '/api/webhooks', { name: `Questions on ${project}`, commandType: 'free', project });
  }
}

async function enter(user: User): Promise<void> {
  await user.page.setExtraHTTPHeaders(IDENTITY);
  await user.open('/');
}

async function pickProject(user: User, name: string): Promise<void> {
  await user.select('select', name);
  await user.choose('button', 'Submit selection');
}

async function onThread(user: User, name: string, action: string): Promise<void> {
  await user.page.getByRole('menuitem', { name }).hover();
  await user.choose('button', `${action} thread`);
}

const onWebhook = (user: User, name: string, action: string): Promise<void> =>
  user.click(user.page.getByRole('row', { name }).getByRole('button', { name: `${action} webhook` }));

async function saveWebhook(user: User, fields: Record<string, string>): Promise<void> {
  await user.fillIn(fields);
  await user.choose('button', 'Save Webhook');
}

interface Choices {
  /** A new one and one to work in. */
  projects: [string, string];
  /** One to rename, one to star for good, one to star for a moment and one to delete. */
  threads: [string, string, string, string];
  suffix: string;
  /** The new webhooks, each with its command. */
  webhooks: Record<string, string>;
}

/** No thread is opened, since that starts a conversation with a language model. */
async function visit(user: User, { projects, threads, suffix, webhooks }: Choices): Promise<void> {
  await pickProject(user, 'New project...');
  await user.fillIn({ 'Project Name': projects[0], 'Project Path': '.' });
  await user.choose('button', 'Create Project');
  await user.choose('button', 'coday');
  await pickProject(user, projects[1]);

  await onThread(user, threads[0], 'Rename');
  await user.fill('[role=menu] input', `${threads[0]} ${suffix}`);
  await user.press('Enter');
  await onThread(user, threads[1], 'Star');
  await onThread(user, threads[2], 'Star');
  await onThread(user, threads[3], 'Delete');
  await onThread(user, threads[2], 'Unstar');

  await user.choose('button', 'Webhooks');
  for (const [name, command] of Object.entries(webhooks)) {
    await user.choose('button', 'New Webhook');
    await saveWebhook(user, { 'Name *': name, 'Project *': projects[0], 'Commands *': command });
  }
  await onWebhook(user, `Digest of ${projects[1]}`, 'Edit');
  await saveWebhook(user, { 'Name *': `Digest ${suffix}`, 'Commands *': `Sum up {{week}} ${suffix}` });
  await onWebhook(user, `Questions on ${projects[1]}`, 'Delete');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Coday',
    version: '0.63.0',
    api_style:
      'REST with projects by name, UUID threads below them, and writes that answer with a sentence or a part of the record.',
  },
  port: 18987,
  scored: /\/api\/(?:projects|webhooks)/,
  start,
  seed,
  enter,
  learn: (user) =>
    visit(user, {
      projects: ['bakery', 'shop'],
      threads: ['Price list', 'Gift cards', 'Stock alerts', 'Slow checkout'],
      suffix: 'for spring',
      webhooks: { 'Order check': 'Check order {{number}}', 'Menu draft': 'Draft a menu for {{day}}' },
    }),
  probe: (user) =>
    visit(user, {
      projects: ['dairy', 'farm'],
      threads: ['Seed orders', 'Frost warnings', 'Harvest plan', 'Water meters'],
      suffix: 'by field',
      webhooks: {
        'Yield note': 'Note {{litres}} litres',
        'Vet visit': 'Plan a visit on {{day}}',
        Labels: 'Word a label for {{cheese}}',
      },
    }),
};
