import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PASSWORD = 'kettle-orchard-42';
const POLICIES = ['Read only', 'Ask for edits', 'No shell', 'Docs work', 'Test runs', 'Web lookups'];
const TOOLS = ['Read', 'Edit', 'Bash', 'Write', 'Grep', 'WebFetch'];
const ACTIONS = ['allow', 'ask', 'deny'];
const SETS = ['Cautious', 'Reviewers', 'Writers', 'Night shift'];
const WORKSPACES = ['shop', 'handbook', 'ledger', 'atlas'];
const ENVIRONMENTS = ['Staging', 'Preview', 'Testing', 'Demo'];

/** Signing in takes a one-time code, so the visits reuse the session that seeding opened. */
let sessionCookie = '';
/** A workspace must be a folder that exists. */
let workFolder = '';

const socketOf = (site: Site): string => join(site.data, 'daemon.sock');
const idOf = (name: string): string => name.toLowerCase().replaceAll(' ', '-');

async function start(site: Site): Promise<void> {
  const root = join(site.installed, 'node_modules/codepiper');
  execFileSync(process.execPath, [join(root, 'scripts/postinstall-link-workspaces.mjs')]);
  const flags = ['--web', '--port', String(site.port), '--socket', socketOf(site)];
  const bun = join(site.installed, 'node_modules/@oven/bun-linux-x64/bin/bun');
  // It ends tmux sessions that it takes for its own leftovers, so it gets a tmux socket of its own.
  const env = { TMUX_TMPDIR: site.data, DO_NOT_TRACK: '1' };
  site.serve(bun, ['--no-install', join(root, 'packages/daemon/src/main.ts'), ...flags], { env });
  await site.answers('/api/auth/status');
}

async function signUp(client: Client, site: Site): Promise<void> {
  const reset = ['--json', JSON.stringify({ password: PASSWORD }), 'http://localhost/auth/cli/reset-password'];
  execFileSync('curl', ['--silent', '--fail', '--noproxy', '*', '--unix-socket', socketOf(site), ...reset]);
  client.headers = { origin: client.origin };
  await client.attempt('POST', '/api/auth/login', { password: PASSWORD });
  client.keepCookies();
  const { secret } = await client.send<{ secret: string }>('POST', '/api/auth/mfa/setup', {});
  const { TOTP } = createRequire(`${site.installed}/`)('otpauth');
  await client.send('POST', '/api/auth/mfa/verify', { totpCode: new TOTP({ secret }).generate() });
  client.keepCookies();
  sessionCookie = client.headers.cookie?.split(';')[0] ?? '';
}

async function seed(client: Client, site: Site): Promise<void> {
  const post = (kind: string, body: object): Promise<unknown> => client.send('POST', `/api/${kind}`, body);
  await signUp(client, site);
  for (const [index, name] of POLICIES.entries()) {
    const rules = [{ id: `rule-${index}`, action: ACTIONS[index % 3], tool: TOOLS[index] }];
    const settings = { enabled: index !== 4, priority: ((index * 30) % 70) + 5, sessionId: null };
    await post('policies', { id: idOf(name), name, description: `Rules for ${TOOLS[index]}`, ...settings, rules });
  }
  for (const [index, name] of SETS.entries()) {
    const policyIds = POLICIES.slice(index, index + 1 + (index % 2)).map(idOf);
    await post('policy-sets', { id: idOf(name), name, description: `Set ${index + 1}`, isDefault: !index, policyIds });
  }
  workFolder = join(site.installed, 'work');
  for (const name of [...WORKSPACES, 'garden', 'orchard', 'bakery', 'studio'])
    mkdirSync(join(workFolder, name), { recursive: true });
  for (const name of WORKSPACES) await post('workspaces', { name, path: join(workFolder, name) });
  for (const [index, name] of ENVIRONMENTS.entries())
    await post('env-sets', {
      name,
      description: `For ${idOf(name)}`,
      vars: { STAGE: idOf(name), PORT: `800${index}` },
    });
}

async function enter(user: User): Promise<void> {
  const [name = '', value = ''] = sessionCookie.split('=');
  await user.page.context().addCookies([{ name, value, domain: '127.0.0.1', path: '/' }]);
  await user.open('/');
}

async function show(user: User, page: 'policies' | 'settings', tab: string): Promise<void> {
  await user.click(`a[href="/${page}"]`);
  await user.choose('tab', tab);
}

/** Clicks an icon on the innermost card that has both it and the name. */
const onCard = (user: User, name: string, icon: string): Promise<void> =>
  user.click(
    user.page
      .locator(`main div:has(:text-is("${name}")):has(svg[class*=${icon}])`)
      .last()
      .locator(`button:has(svg[class*=${icon}])`)
      .last(),
  );

async function submit(user: User, texts: string[]): Promise<void> {
  const boxes = user.page.getByRole('dialog').locator('input:not([type=checkbox]), textarea');
  for (const [index, text] of texts.entries()) await boxes.nth(index).fill(text);
  await user.choose('button', /^(?:Create|Save|Update)/);
}

async function add(user: User, button: string, texts: string[]): Promise<void> {
  await user.choose('button', button);
  await submit(user, texts);
}

async function edit(user: User, name: string, texts: string[]): Promise<void> {
  await onCard(user, name, 'lucide-pen');
  await submit(user, texts);
}

async function addSet(user: User, name: string, policies: string[]): Promise<void> {
  await user.choose('button', 'New Set');
  for (const policy of policies) await user.choose('checkbox', new RegExp(policy));
  await submit(user, [name, `For ${name.toLowerCase()}`]);
}

async function addToSet(user: User, set: string, policy: string): Promise<void> {
  await user.click(`h3:text-is("${set}")`);
  await user.choose('button', `+ ${policy}`);
}

/** No policy is created, since the server refuses what that form sends. */
async function learn(user: User): Promise<void> {
  await show(user, 'policies', 'Policies');
  await edit(user, 'Docs work', ['Handbook work', '70']);
  await onCard(user, 'Test runs', 'trash');
  await show(user, 'policies', 'Policy Sets');
  await addSet(user, 'Analysts', ['Web lookups', 'Read only']);
  await addSet(user, 'Guests', []);
  await addToSet(user, 'Reviewers', 'Read only');
  await onCard(user, 'Night shift', 'trash');
  await show(user, 'settings', 'Workspaces');
  for (const name of ['garden', 'orchard']) await add(user, 'New Workspace', [name, join(workFolder, name)]);
  await edit(user, 'shop', ['web shop']);
  await onCard(user, 'atlas', 'trash');
  await show(user, 'settings', 'Env Sets');
  await add(user, 'New Env Set', ['Local', 'On a laptop', 'LOG_LEVEL', 'debug']);
  await add(user, 'New Env Set', ['Nightly', '', 'TZ', 'Europe/Lisbon']);
  await edit(user, 'Preview', ['Previews', 'One for each branch', 'STAGE', 'branch', 'PORT', '8100']);
  await onCard(user, 'Demo', 'trash');
}

async function probe(user: User): Promise<void> {
  await show(user, 'policies', 'Policies');
  await edit(user, 'Web lookups', ['Web research', '45', 'Public pages only']);
  await onCard(user, 'Ask for edits', 'trash');
  await show(user, 'policies', 'Policy Sets');
  await addSet(user, 'Planners', ['Test runs', 'No shell']);
  await addToSet(user, 'Writers', 'Docs work');
  await onCard(user, 'Reviewers', 'trash');
  await show(user, 'settings', 'Workspaces');
  await add(user, 'New Workspace', ['bäckerei', join(workFolder, 'bakery')]);
  await edit(user, 'ledger', ['accounts', join(workFolder, 'studio')]);
  await onCard(user, 'handbook', 'trash');
  await show(user, 'settings', 'Env Sets');
  await add(user, 'New Env Set', ['Load tests', 'Many workers', 'WORKERS', '16']);
  await edit(user, 'Testing', ['Acceptance', 'Before a release', 'STAGE', 'acceptance', 'PORT', '8200']);
  await onCard(user, 'Staging', 'trash');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'CodePiper',
    version: '0.2.1',
    api_style:
      'Named envelopes, ids chosen by the page or the server, sets with members and counts, and masked values.',
  },
  port: 19962,
  scored: /\/api\/(?:policies|policy-sets|workspaces|env-sets)/,
  start,
  seed,
  enter,
  learn,
  probe,
};
