import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PORT = 18411;
const API_KEY = 'seeding-key';

/** With discovery off, a device has no address, so nothing is ever dialled. */
const OFFLINE_CONFIG = `<configuration version="36">
  <gui enabled="true" tls="false"><address>127.0.0.1:${PORT}</address><apikey>${API_KEY}</apikey></gui>
  <options>
    <listenAddress>tcp://127.0.0.1:${PORT + 1000}</listenAddress>
    <globalAnnounceEnabled>false</globalAnnounceEnabled>
    <localAnnounceEnabled>false</localAnnounceEnabled>
    <relaysEnabled>false</relaysEnabled>
    <natEnabled>false</natEnabled>
    <stunKeepaliveStartS>0</stunKeepaliveStartS>
    <urAccepted>-1</urAccepted>
    <crashReportingEnabled>false</crashReportingEnabled>
    <autoUpgradeIntervalH>0</autoUpgradeIntervalH>
    <setLowPriority>false</setLowPriority>
  </options>
</configuration>`;

/** An id holds check digits, so these are the ids of keys that were made and thrown away. */
const DEVICE_IDS = {
  Laptop: 'P5GM3JN-LVEXCAQ-3Y27S3U-MQ2NSEL-FZVQAYW-PRWSJ3Q-KOUSN5Y-P2JCPAX',
  Phone: 'QVRUJ4X-IMXSSAQ-PQ7LBRD-X22HU6I-XTBQ6V7-3VUQAHM-IGIYBWP-VYU3VAE',
  Office: 'AYC2LQW-3PG5SYK-JCKJIKB-BJ23QRN-QQKMQJ7-JSOVH4N-LTOIXGB-J3AL7QF',
  Tablet: 'XGYBZ4H-HOSCZSC-72TAIH5-QY7REER-EKDPNQL-IRQTUZX-TWU6CVL-YJCG5QI',
  Studio: 'WLKER7L-AEIZGJF-Q3LCS5S-LOM2MVI-WYUGXP2-RKWY2DA-UMVGM5G-XEFA3AS',
};
type Device = keyof typeof DEVICE_IDS;

async function seed(client: Client): Promise<void> {
  client.headers = { 'x-api-key': API_KEY };
  const devices = (['Laptop', 'Phone', 'Office'] as const).map((name) => ({ name, deviceID: DEVICE_IDS[name] }));
  for (const device of devices) await client.send('POST', '/rest/config/devices', device);
  for (const [index, label] of ['Documents', 'Photos', 'Music', 'Invoices', 'Recipes'].entries()) {
    const sharedWith = devices.slice(0, index % 3).map(({ deviceID }) => ({ deviceID }));
    const folder = { id: label.toLowerCase(), label, path: `~/${label}`, devices: sharedWith };
    await client.send('POST', '/rest/config/folders', folder);
  }
}

const button = (text: string): string => `button:has-text("${text}")`;
const panel = (name: string): string => `.panel:has(> .panel-heading:has-text("${name}"))`;
const openTab = (user: User, name: string): Promise<void> => user.click(`.modal.in .nav-tabs a:has-text("${name}")`);

/** The server announces a change up to five seconds late, and the page then redraws with its panels folded. */
async function applied(user: User, change: () => Promise<void>): Promise<void> {
  const announced = user.page.waitForResponse(
    async (answer) => answer.url().includes('/rest/events?since') && (await answer.text()).includes('"ConfigSaved"'),
  );
  await Promise.all([announced, change()]);
  await user.look();
}

const confirm = (user: User, label: string): Promise<void> =>
  applied(user, () => user.click(`.modal.in ${button(label)}`));

/** Unfolds the panel of a folder or a device, again if a redraw folds it, and presses one of its buttons. */
async function act(user: User, name: string, action: string): Promise<void> {
  const target = user.page.locator(`${panel(name)} .panel-footer ${button(action)}`);
  for (let tries = 0; tries < 5 && !(await target.isVisible()); tries++) {
    await user.click(`${panel(name)} > .panel-heading`);
  }
  await user.click(target);
}

async function addFolder(user: User, label: string): Promise<void> {
  await user.click(button('Add Folder'));
  await user.fill('#folderLabel', label);
  await user.fill('#folderID', label.toLowerCase());
  await user.fill('#folderPath', `~/${label}`);
  await confirm(user, 'Save');
}

async function addDevice(user: User, name: Device): Promise<void> {
  await user.click(button('Add Remote Device'));
  await user.fill('input#deviceID', DEVICE_IDS[name]);
  await user.fill('#editDevice #name', name);
  await confirm(user, 'Save');
}

async function rename(user: User, name: string, newName: string): Promise<void> {
  await act(user, name, 'Edit');
  await user.fill('#folderLabel, #editDevice #name', newName);
  await confirm(user, 'Save');
}

async function share(user: User, folder: string, device: Device): Promise<void> {
  await act(user, folder, 'Edit');
  await openTab(user, 'Sharing');
  await user.click(`.modal.in label:has-text("${device}")`);
  await confirm(user, 'Save');
}

async function ignore(user: User, folder: string, ...patterns: string[]): Promise<void> {
  await act(user, folder, 'Edit');
  await openTab(user, 'Ignore Patterns');
  await user.fill('#folder-ignores textarea', patterns.join('\n'));
  await confirm(user, 'Save');
}

async function remove(user: User, name: string): Promise<void> {
  await act(user, name, 'Edit');
  await user.click(`.modal.in ${button('Remove')}`);
  await confirm(user, 'Yes');
}

async function learn(user: User): Promise<void> {
  await addFolder(user, 'Projects');
  await addDevice(user, 'Tablet');
  await addFolder(user, 'Scans');
  await share(user, 'Projects', 'Tablet');
  await ignore(user, 'Documents', '*.tmp', '.cache');
  await rename(user, 'Documents', 'Papers');
  await rename(user, 'Phone', 'Old mobile');
  await applied(user, () => act(user, 'Music', 'Pause'));
  await applied(user, () => act(user, 'Music', 'Resume'));
  await applied(user, () => act(user, 'Office', 'Pause'));
  await act(user, 'Photos', 'Rescan');
  await remove(user, 'Invoices');
  await remove(user, 'Laptop');
  await user.open('/');
}

async function probe(user: User): Promise<void> {
  await addDevice(user, 'Studio');
  await addFolder(user, 'Videos');
  await share(user, 'Recipes', 'Studio');
  await ignore(user, 'Photos', '*.raw', 'Thumbs.db');
  await rename(user, 'Photos', 'Été 2026');
  await rename(user, 'Office', 'Front desk');
  await applied(user, () => act(user, 'Invoices', 'Pause'));
  await applied(user, () => act(user, 'Laptop', 'Pause'));
  await act(user, 'Videos', 'Rescan');
  await remove(user, 'Music');
  await remove(user, 'Phone');
  await user.open('/');
}

async function start(site: Site): Promise<void> {
  const home = join(site.data, 'syncthing');
  if (!existsSync(home)) {
    execFileSync('syncthing', ['generate', `--home=${home}`, '--no-default-folder', '--skip-port-probing']);
    writeFileSync(join(home, 'config.xml'), OFFLINE_CONFIG);
  }
  site.serve('syncthing', ['serve', `--home=${home}`, '--no-browser', '--no-restart', '--no-upgrade']);
  await site.answers('/');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Syncthing (web GUI)',
    version: '1.19.2',
    api_style:
      'One configuration document that is read and written whole, with folders and devices under keys the client chooses, and reads and actions that name a folder in the query.',
  },
  port: PORT,
  scored: /\/rest\/(?:config|db\/(?:ignores|scan)|svc\/deviceid)/,
  start,
  seed,
  enter: (user) => user.open('/'),
  learn,
  probe,
};
