import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

async function start(site: Site): Promise<void> {
  const packages = join(site.installed, 'node_modules/@silexlabs');
  const env = {
    SILEX_PORT: String(site.port),
    SILEX_URL: site.origin,
    SILEX_FS_ROOT: join(site.data, 'storage'),
    SILEX_FS_HOSTING_ROOT: join(site.data, 'hosting'),
    SILEX_SERVER_CONFIG: join(packages, 'silex-dashboard/silex/server-config.js'),
  };
  site.serve(process.execPath, [ON_LOOPBACK, join(packages, 'silex/dist/server/server/cli.js')], { env });
  await site.answers('/en/');
}

async function seed(client: Client): Promise<void> {
  for (const name of ['Bakery', 'Choir', 'Library', 'Allotments', 'Chess club', 'Ferry times', 'Museum', 'Pottery'])
    await client.send('PUT', '/api/website/?connectorId=fs-storage', { name });
}

type Round = Record<'added' | 'renamed' | 'copied' | 'removed', string>;

const TO_LEARN: Round[] = [
  { added: 'Bike repairs', renamed: 'Bakery', copied: 'Choir', removed: 'Library' },
  { added: 'Farm shop', renamed: 'Choir copy', copied: 'Bike repairs', removed: 'Museum' },
];
const TO_PROBE: Round[] = [
  { added: 'Café du port', renamed: 'Pottery', copied: 'Ferry times', removed: 'Allotments' },
  { added: 'Arts & crafts', renamed: 'Café du port', copied: 'Chess club', removed: 'Ferry times' },
  { added: 'Rowing', renamed: 'Museum', copied: 'Arts & crafts', removed: 'Chess club copy' },
];

const onSite = (user: User, name: string, button: string): Promise<void> =>
  user.click(
    user.page.locator(`section:has(> h3:text-is("${name}"))`).getByRole('button', { name: button, exact: true }),
  );

async function visit(user: User, rounds: Round[]): Promise<void> {
  for (const { added, renamed, copied, removed } of rounds) {
    await user.choose('button', '+ Create website');
    await user.fill('main input', added);
    await user.press('Enter');
    user.answerNextPrompt(`${renamed} (new look)`);
    await onSite(user, renamed, 'Rename');
    await onSite(user, copied, 'Duplicate');
    await onSite(user, removed, 'X');
  }
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Silex (dashboard)',
    version: '3.6.4 (dashboard 1.0.94)',
    api_style: 'One list of websites, read again after each write, with the id in the query.',
  },
  port: 19304,
  scored: /\/api\/website/,
  start,
  seed,
  enter: (user) => user.open('/en/'),
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
