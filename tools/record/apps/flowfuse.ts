import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresPort, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { username: 'edith', password: 'for-recordings-only' };
const SERVER = `
const config = JSON.parse(process.env.SETTINGS);
require('@flowfuse/flowfuse/forge/forge')({ config }).then(async (app) => {
  if (!app.settings.get('setup:initialised')) {
    const owner = { ...${JSON.stringify(ADMIN)}, name: 'Edith', email: 'edith@example.com', email_verified: true, admin: true };
    await app.db.models.User.create(owner);
    await require('@flowfuse/flowfuse/forge/setup').finishSetup(app);
  }
  await app.listen({ host: config.host, port: config.port });
});
`;
const APPLICATIONS = ['Ovens', 'Cold store', 'Vans', 'Shop floor', 'Mixers', 'Roof'];
/** The free edition allows five. */
const DEVICES = ['sensor', 'gateway', 'display', 'scale'];

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const settings = {
    host: '127.0.0.1',
    port: site.port,
    db: { type: 'postgres', host: '127.0.0.1', port: postgresPort(site), user: 'postgres', database: 'postgres' },
    driver: { type: 'stub' },
    telemetry: { enabled: false },
  };
  const env = { NODE_PATH: join(site.installed, 'node_modules'), SETTINGS: JSON.stringify(settings) };
  site.serve(process.execPath, ['--eval', SERVER], { env });
  await site.answers('/api/v1/settings');
}

async function seed(client: Client): Promise<void> {
  const add = async (path: string, row: object): Promise<string> =>
    (await client.send<{ id: string }>('POST', `/api/v1/${path}`, row)).id;
  await client.send('POST', '/account/login', ADMIN);
  client.keepCookies();
  const { types } = await client.send<{ types: { id: string }[] }>('GET', '/api/v1/team-types');
  const team = await add('teams', { name: 'Bakery', slug: 'bakery', type: types[0]?.id });
  for (const name of APPLICATIONS)
    await add('applications', { name, description: `Watches the ${name.toLowerCase()}`, teamId: team });
  for (const [index, type] of DEVICES.entries()) await add('devices', { name: `${type}-${10 + index}`, type, team });
}

const field = (name: string): string => `[data-form=${name}] input`;
const section = (user: User, name: string): Promise<void> => user.open(`/team/bakery/${name}`);

async function openApplication(user: User, name: string, tab: string): Promise<void> {
  await section(user, 'applications');
  await user.click(`main >> text="${name}"`);
  await user.click(`main a[href^="/application/"][href$=${tab}]`);
}

async function act(user: User, device: string, action: string): Promise<void> {
  await user.click(`tr:has-text("${device}") .ff-kebab-menu svg`);
  await user.click(`text="${action}"`);
}

const confirm = (user: User): Promise<void> => user.click('.ff-dialog-actions button:last-child');

interface Choices {
  added: string;
  renamed: [string, string];
  removed: string;
  device: [name: string, type: string];
  edited: string;
  retired: string;
}

async function visit(user: User, { added, renamed, removed, device, edited, retired }: Choices): Promise<void> {
  await section(user, 'applications/create');
  await user.fill(field('application-name'), added);
  await user.fill(field('application-description'), `All about ${added.toLowerCase()}`);
  await user.click('[data-form=create-instance] .checkbox');
  await user.choose('button', 'Create Application');
  await openApplication(user, renamed[0], 'settings');
  await user.choose('button', 'Edit');
  await user.fill('main input[type=text]:enabled', renamed[1]);
  await user.choose('button', 'Save');
  await openApplication(user, removed, 'settings');
  await user.choose('button', 'Delete Application');
  await user.fill('.ff-dialog-box input', removed);
  await confirm(user);
  await section(user, 'devices');
  await act(user, retired, 'Delete Device');
  await confirm(user);
  await act(user, edited, 'Edit Details');
  await user.fill(field('device-type'), `spare ${device[1]}`);
  await confirm(user);
  await user.choose('button', 'Add Device');
  await user.fill(field('device-name'), device[0]);
  await user.fill(field('device-type'), device[1]);
  await confirm(user);
  await section(user, 'devices');
  await act(user, edited, 'Add to Application');
  await user.click('.ff-dialog-box .ff-dropdown-selected');
  await user.click(`.ff-dropdown-option:has-text("${added}")`);
  await confirm(user);
  await user.fill('[placeholder="Search Devices"]', device[1]);
  await user.click(`a:has-text("${edited}")`);
  await openApplication(user, added, 'devices');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    added: 'Cellar',
    renamed: ['Ovens', 'Deck ovens'],
    removed: 'Mixers',
    device: ['probe-20', 'sensor'],
    edited: 'gateway-11',
    retired: 'scale-13',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    added: 'Market stall',
    renamed: ['Vans', 'Cargo bikes'],
    removed: 'Roof',
    device: ['till-31', 'tablet'],
    edited: 'display-12',
    retired: 'sensor-10',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'FlowFuse',
    version: '2.4.0',
    api_style:
      'Hashed ids, lists under their plural with a count and a cursor, children listed under a team and written at the top level, and summaries of parents inside records.',
  },
  port: 18713,
  scored: /\/api\/v1\/(?!.*status)(?:teams\/\w+\/(?:applications|devices)|applications|devices)/,
  start,
  seed,
  async enter(user) {
    await user.open('/');
    await user.fill('input[type=text]', ADMIN.username);
    await user.press('Enter');
    await user.fill('input[type=password]', ADMIN.password);
    await user.press('Enter');
    await user.arriveAt(/team/);
  },
  learn,
  probe,
};
