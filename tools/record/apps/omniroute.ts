import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { act, COMBOS, enter, logInAndAddKeys, PASSWORD } from '../harness/model-router.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

async function start(site: Site): Promise<void> {
  const cwd = join(site.installed, 'node_modules/omniroute/app');
  const env = {
    PORT: String(site.port),
    HOSTNAME: '127.0.0.1',
    DATA_DIR: site.data,
    INITIAL_PASSWORD: PASSWORD,
    JWT_SECRET: 'a-token-key-that-is-only-for-this-recording',
    API_KEY_SECRET: 'an-api-key-secret-only-for-this-recording',
    OMNIROUTE_DISABLE_BACKGROUND_SERVICES: 'true',
    DISABLE_SQLITE_AUTO_BACKUP: 'true',
    NEXT_TELEMETRY_DISABLED: '1',
  };
  site.serve(join(site.installed, 'runtime/bin/node'), ['server.js'], { cwd, env });
  await site.answers('/login');
}

const WEBHOOKS = ['Billing', 'Pager', 'Audit', 'Chat', 'Metrics'];
const MEMORIES: [key: string, type: string, content: string][] = [
  ['bread', 'factual', 'The best seller is rye bread'],
  ['hours', 'factual', 'The shop opens at seven'],
  ['refund', 'procedural', 'Ask for the receipt before a refund'],
  ['closing', 'procedural', 'Count the till and lock the shop'],
  ['flood', 'episodic', 'The cellar flooded in March'],
  ['fair', 'episodic', 'The bread sold out at the fair'],
  ['starter', 'semantic', 'A starter is flour and water'],
];

const hookUrl = (name: string): string => `http://127.0.0.1:3100/${name.toLowerCase()}`;

async function seed(client: Client): Promise<void> {
  await logInAndAddKeys(client);
  for (const [name, models] of Object.entries(COMBOS))
    await client.send('POST', '/api/combos', { name, models, strategy: 'priority' });
  for (const [index, description] of WEBHOOKS.entries()) {
    const events = index % 2 ? ['provider.error', 'request.failed'] : ['*'];
    await client.send('POST', '/api/webhooks', { url: hookUrl(description), events, description });
  }
  for (const [key, type, content] of MEMORIES)
    await client.send('POST', '/api/memory', { key, type, content, sessionId: 'counter', apiKeyId: 'till' });
}

const button = (text: string): string => `button:has-text("${text}")`;
const inRow = (name: string, text: string): string => `tr:has(:text-is("${name}")) ${button(text)}`;
const DIALOG_FIELD = '[role=dialog] input';

interface Choices {
  keys: [added: string, addedToo: string, removed: string];
  combos: [edited: string, renamed: string, copied: string, paused: string, removed: string];
  webhooks: [added: string, event: string, edited: string, renamed: string, paused: string, removed: string];
  memories: [word: string, wordToo: string, removed: string];
}

async function visit(user: User, { keys, combos, webhooks, memories }: Choices): Promise<void> {
  await user.open('/dashboard/api-manager');
  for (const name of keys.slice(0, 2)) {
    await user.click(button('Create API Key'));
    await user.fill(DIALOG_FIELD, name);
    await user.choose('button', 'Create API Key');
    await user.choose('button', 'Done');
  }
  await act(user, keys[2], button('delete'));

  await user.open('/dashboard/combos');
  await act(user, combos[0], 'button[title=Edit]');
  await user.fill('[placeholder=my-combo]', combos[1]);
  for (let stage = 1; stage < 4; stage++) await user.choose('button', 'Next');
  await user.choose('button', 'Save');
  await act(user, combos[2], 'button[title=Duplicate]');
  await act(user, combos[3], '[role=switch]');
  await act(user, combos[4], button('delete'));

  await user.open('/dashboard/webhooks');
  await user.click(button('Add Webhook'));
  await user.fill(DIALOG_FIELD, webhooks[0]);
  await user.fill('[placeholder^="https://"]', hookUrl(webhooks[0]));
  await user.choose('button', webhooks[1]);
  await user.choose('button', 'Save');
  await user.click(inRow(webhooks[2], 'edit'));
  await user.fill(DIALOG_FIELD, webhooks[3]);
  await user.choose('button', 'Save');
  await user.click(inRow(webhooks[4], 'toggle_on'));
  await user.click(inRow(webhooks[5], 'delete'));
  await user.choose('button', 'Delete');

  await user.open('/dashboard/memory');
  for (const word of [memories[0], memories[1], '']) await user.fill('[placeholder^="Search memories"]', word);
  await user.click(inRow(memories[2], 'Delete'));
  for (const page of ['api-manager', 'combos', 'webhooks', 'memory']) await user.open(`/dashboard/${page}`);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    keys: ['Kiosk', 'Stock counts', 'Trial'],
    combos: ['careful', 'thorough', 'quick', 'reviews', 'drafts'],
    webhooks: ['Quotas', 'quota.exceeded', 'Pager', 'Night pager', 'Audit', 'Metrics'],
    memories: ['bread', 'cellar', 'hours'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    keys: ['Rota', 'Van tablets', 'Till'],
    combos: ['thrifty', 'budget', 'reviews', 'drafts', 'quick'],
    webhooks: ['Recovery', 'provider.recovered', 'Billing', 'Accounts', 'Chat', 'Pager'],
    memories: ['shop', 'flour', 'flood'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'OmniRoute',
    version: '3.7.9',
    api_style: 'Next.js routes with random ids, envelopes that differ by collection, and PUT for partial changes.',
  },
  port: 19073,
  scored: /\/api\/(?:keys|combos(?!\/(?:metrics|builder))|webhooks|memory)/,
  start,
  seed,
  enter,
  learn,
  probe,
};
