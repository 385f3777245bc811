import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PEOPLE = ['Ada', 'Bruno', 'Chen', 'Dara', 'Emil', 'Farah', 'Goran'];
const AGENTS = ['Backup', 'Deploy', 'Billing', 'Triage', 'Digest', 'Uptime'];
const INVITED = ['Hana', 'Ines', 'Jonas', 'Kofi'];

/** The package is a Nuxt module. A passkey needs a host name, so a route of the site's own stands in for signing in. */
const PROJECT = {
  'nuxt.config.ts': `export default defineNuxtConfig({
    modules: ['@nuxt/ui', '@openape/nuxt-auth-idp'], css: ['~/main.css'], ui: { fonts: false }, ssr: false,
    telemetry: false, icon: { fallbackToApi: false }, openapeIdp: { adminEmails: 'ada@example.com' } });`,
  'app/main.css': '@import "tailwindcss"; @import "@nuxt/ui";',
  'app/app.vue': '<template><UApp><NuxtPage /></UApp></template>',
  'app/pages/index.vue': '<template><NuxtLink to="/admin">Admin</NuxtLink></template>',
  'server/routes/enter.ts': `export default defineEventHandler(async (event) => {
    await (await getAppSession(event)).update({ userId: 'ada@example.com', userName: 'Ada Sample' });
    return sendRedirect(event, '/admin');
  });`,
};

const emailOf = (name: string): string => `${name.toLowerCase()}@example.com`;
const keyOf = (name: string): string => `ssh-ed25519 AAAA${createHash('sha256').update(name).digest('base64')}`;

async function start(site: Site): Promise<void> {
  const node = join(site.installed, 'runtime/bin/node');
  const server = join(site.installed, '.output/server/index.mjs');
  if (!existsSync(server)) {
    for (const [file, text] of Object.entries(PROJECT)) {
      mkdirSync(dirname(join(site.installed, file)), { recursive: true });
      writeFileSync(join(site.installed, file), text);
    }
    execFileSync(node, ['node_modules/.bin/nuxt', 'build'], { cwd: site.installed, stdio: 'pipe', encoding: 'utf8' });
  }
  site.serve(node, [server], { env: { HOST: '127.0.0.1', PORT: String(site.port) } });
  await site.answers('/login');
}

async function seed(client: Client): Promise<void> {
  const post = (kind: string, body: object): Promise<unknown> => client.send('POST', `/api/admin/${kind}`, body);
  await client.look('/enter');
  client.keepCookies();
  for (const name of PEOPLE) await post('users', { name: `${name} Sample`, email: emailOf(name) });
  for (const [index, name] of AGENTS.entries()) {
    const [owner, approver] = [index, index % 2].map((at) => emailOf(PEOPLE[at] ?? ''));
    await post('agents', { name: `${name} bot`, email: emailOf(name), owner, approver, publicKey: keyOf(name) });
  }
  for (const [index, name] of INVITED.entries())
    await post('registration-urls', { name: `${name} Sample`, email: emailOf(name), expiresInHours: 24 * (index + 1) });
}

const enter = (user: User): Promise<void> => user.open('/enter');
const show = (user: User, tab: string): Promise<void> => user.click(`[role=tab]:has-text("${tab}")`);
const onRow = (user: User, name: string, button: string): Promise<void> =>
  user.click(`tr:has(td:text-is("${name}")) button:has-text("${button}")`);

async function submit(user: User, fields: Record<string, string>): Promise<void> {
  const form = user.page.locator('form').filter({ visible: true }).last();
  for (const [label, text] of Object.entries(fields)) await form.getByLabel(new RegExp(`^${label}`)).fill(text);
  await user.click(form.locator('[type=submit]'));
}

const addPerson = (user: User, name: string, more: Record<string, string> = {}): Promise<void> =>
  submit(user, { Name: `${name} Sample`, Email: emailOf(name), ...more });

const addAgent = (user: User, name: string, owner: string, approver: string): Promise<void> =>
  submit(user, {
    'Agent Email': emailOf(name),
    'Agent Name': `${name} bot`,
    Owner: emailOf(owner),
    Approver: emailOf(approver),
    Public: keyOf(name),
  });

async function editAgent(user: User, name: string, fields: Record<string, string>): Promise<void> {
  await onRow(user, name, 'Edit');
  await submit(user, fields);
}

async function learn(user: User): Promise<void> {
  for (const name of ['Lena', 'Mateo']) await addPerson(user, name);
  await onRow(user, 'Goran Sample', 'Delete');
  await show(user, 'Agents');
  await addAgent(user, 'Invoice', 'Lena', 'Ada');
  await addAgent(user, 'Search', 'Chen', 'Bruno');
  await editAgent(user, 'Deploy bot', { Name: 'Release bot', Approver: emailOf('Dara') });
  for (const name of ['Digest bot', 'Search bot']) await onRow(user, name, 'Deactivate');
  await onRow(user, 'Search bot', 'Activate');
  await onRow(user, 'Uptime bot', 'Delete');
  await show(user, 'Registration');
  await addPerson(user, 'Noor');
  await addPerson(user, 'Otto', { Expires: '72' });
  await onRow(user, 'Hana Sample', 'Delete');
  await user.open('/admin');
}

async function probe(user: User): Promise<void> {
  await onRow(user, 'Farah Sample', 'Delete');
  await addPerson(user, 'Zoe', { Name: 'Zoë Sample' });
  await addPerson(user, 'Piet');
  await show(user, 'Agents');
  await onRow(user, 'Backup bot', 'Deactivate');
  await addAgent(user, 'Translate', 'Zoe', 'Emil');
  await editAgent(user, 'Billing bot', { Owner: emailOf('Piet') });
  await editAgent(user, 'Translate bot', { Name: 'Translator (日本語)' });
  await onRow(user, 'Triage bot', 'Delete');
  await onRow(user, 'Backup bot', 'Activate');
  await show(user, 'Registration');
  await addPerson(user, 'Rosa', { Expires: '6' });
  await onRow(user, 'Jonas Sample', 'Delete');
  await show(user, 'Users');
  await onRow(user, 'Piet Sample', 'Delete');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'OpenApe identity provider (admin)',
    version: '0.1.15',
    api_style: 'Bare arrays and objects, with rows keyed by an email address, a UUID or a token, and partial PUTs.',
  },
  port: 19961,
  scored: /\/api\/admin\//,
  start,
  seed,
  enter,
  learn,
  probe,
};
