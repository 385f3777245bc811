import { createHash } from 'node:crypto';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { postgresUrl, runSql, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PACKAGES = 'node_modules/@hot-updater';
const CHANNELS = ['production', 'staging', 'beta'];
const CHANGES = ['Fix', 'Speed up', 'Translate', 'Restyle'].flatMap((verb) =>
  ['basket', 'login', 'search', 'receipts', 'map', 'settings', 'alerts'].map((screen) => `${verb} ${screen}`),
);

/** The bundles are rows only, so the storage has no files to delete. */
const CONFIGURATION = `
  import { postgres } from '@hot-updater/postgres';
  export default {
    updateStrategy: 'appVersion',
    database: postgres({ connectionString: process.env.DATABASE_URL }),
    storage: () => ({ name: 'empty', supportedProtocol: 's3', profiles: { node: { delete: async () => {} } } }),
  };`;

const md5 = (text: string): string => createHash('md5').update(text).digest('hex');

function bundleRow(message: string, index: number): string {
  // The console reads a bundle's date from its id, a UUID of version 7.
  const time = Date.UTC(2025, 2, 1 + 3 * index)
    .toString(16)
    .padStart(12, '0');
  const id = `${time.slice(0, 8)}-${time.slice(8)}-7${md5(message).slice(0, 3)}-8000-${md5(message).slice(-12)}`;
  const platform = index % 2 ? 'android' : 'ios';
  const texts = [id, platform, md5(id), message, CHANNELS[index % 3], `s3://bundles/${id}.zip`, `1.${index >> 2}.x`];
  return `('${texts.join("', '")}', ${index % 5 !== 0}, ${index % 7 === 0})`;
}

function createProject(site: Site): void {
  runSql(site, readFileSync(join(site.installed, PACKAGES, 'postgres/sql/bundles.sql')));
  const columns =
    'id, platform, file_hash, message, channel, storage_uri, target_app_version, enabled, should_force_update';
  runSql(site, `insert into bundles (${columns}) values ${CHANGES.map(bundleRow).join()}`);
  symlinkSync(join(site.installed, 'node_modules'), join(site.data, 'node_modules'));
  writeFileSync(join(site.data, 'package.json'), '{}');
  writeFileSync(join(site.data, 'hot-updater.config.mjs'), CONFIGURATION);
}

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  if (!existsSync(join(site.data, 'package.json'))) createProject(site);
  const env = { HOST: '127.0.0.1', PORT: String(site.port), DATABASE_URL: postgresUrl(site) };
  site.serve(process.execPath, [join(site.installed, PACKAGES, 'console/.output/server/index.mjs')], { env });
  await site.answers('/');
}

const row = (message: string): string => `tbody tr:has-text("${message}")`;

async function pick(user: User, filter: number, option: string): Promise<void> {
  await user.click(user.page.getByRole('combobox').nth(filter));
  await user.choose('option', option);
}

interface Choices {
  platform: string;
  channel: string;
  version: string;
  edited: [reworded: string, switchedOff: string];
  moved: string;
  removed: string;
  rollout: string;
}

async function browse(user: User, { platform, channel, version }: Choices): Promise<void> {
  await user.choose('button', /Next/);
  await pick(user, 0, platform);
  await pick(user, 1, channel);
  await user.open('/');
  await user.fillIn({ 'Target app version': version });
  await user.press('Enter');
  await user.open('/');
}

const openBundle = (user: User, message: string): Promise<void> => user.click(`${row(message)} >> text=${message}`);

async function keepBundles(user: User, { edited, moved, removed, channel, rollout }: Choices): Promise<void> {
  await openBundle(user, edited[0]);
  await user.fillIn({ Message: `${edited[0]} on tablets`, 'Rollout Percentage': rollout });
  await user.choose('button', 'Save Changes');
  await openBundle(user, edited[1]);
  await user.choose('switch', 'Enabled');
  await user.choose('button', 'Save Changes');

  await openBundle(user, moved);
  await user.choose('button', 'Promote to Channel');
  await user.choose('button', `Use ${channel} as target channel`);
  await user.choose('button', 'Move');
  await user.open('/');
  await openBundle(user, removed);
  await user.choose('button', 'Delete Bundle');
  await user.choose('button', 'Delete');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await browse(user, choices);
  await keepBundles(user, choices);
  await browse(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    platform: 'iOS',
    channel: 'production',
    version: '1.4.x',
    edited: ['Restyle alerts', 'Translate map'],
    moved: 'Restyle settings',
    removed: 'Translate search',
    rollout: '25',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    platform: 'Android',
    channel: 'staging',
    version: '1.5.x',
    edited: ['Translate receipts', 'Restyle search'],
    moved: 'Restyle basket',
    removed: 'Restyle login',
    rollout: '60',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Hot Updater (console)',
    version: '0.36.3',
    api_style: 'Server functions named by hashes, with arguments and answers written as trees of typed nodes.',
  },
  port: 19404,
  scored: /\/_serverFn\//,
  start,
  enter: (user) => user.open('/'),
  learn,
  probe,
};
