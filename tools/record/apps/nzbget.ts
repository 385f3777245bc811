import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const DOWNLOADS: [name: string, category: string, priority: number][] = [
  ['Harbour lecture', 'Talks', 0],
  ['Bird atlas', 'Books', 50],
  ['Organ recital', 'Music', -50],
  ['Census tables', '', 0],
  ['Sea shanties', 'Music', 100],
  ['Baking history', 'Books', 0],
  ['Bridge design', 'Talks', 50],
  ['Tide charts', '', -100],
];

/** It has no news server, so nothing is downloaded. */
async function start(site: Site): Promise<void> {
  const settings = `MainDir=${site.data}
DestDir=\${MainDir}/done
WebDir=/usr/share/nzbget/webui
ConfigTemplate=/usr/share/nzbget/webui/nzbget.conf
ControlIP=127.0.0.1
ControlPort=${site.port}
ControlPassword=
UpdateCheck=none
OutputMode=log
${['Books', 'Music', 'Talks'].map((name, index) => `Category${index + 1}.Name=${name}`).join('\n')}
`;
  writeFileSync(join(site.data, 'nzbget.conf'), settings);
  site.serve('nzbget', ['--server', '--configfile', join(site.data, 'nzbget.conf')]);
  await site.answers('/jsonrpc/version');
}

async function seed(client: Client): Promise<void> {
  for (const [index, [name, category, priority]] of DOWNLOADS.entries()) {
    const file = `<file subject="&quot;part${index}.bin&quot; yEnc (1/1)" date="${1_770_000_000 + index * 90_000}"><groups><group>alt.test</group></groups>
      <segments><segment bytes="${name.length * 700_000 + index}" number="1">${index}@example.com</segment></segments></file>`;
    const content = Buffer.from(`<?xml version="1.0"?><nzb>${file}</nzb>`).toString('base64');
    await client.send('POST', '/jsonrpc', {
      method: 'append',
      params: [`${name}.nzb`, content, category, priority, false, true, '', 0, 'SCORE'],
    });
  }
}

/** The lists are read again every second. */
async function confirm(user: User, button: string): Promise<void> {
  await user.click(button);
  await user.look();
}

async function act(user: User, table: string, name: string, button: string): Promise<void> {
  await user.click(`#${table}Table tr:has-text("${name}") .check`);
  await confirm(user, button);
}

interface Choices {
  downloads: [renamed: string, filed: string, ranked: string, moved: string];
  removed: [kept: string, forgotten: string];
  name: string;
  category: string;
  priority: string;
}

async function visit(user: User, { downloads, removed, name, category, priority }: Choices): Promise<void> {
  await user.choose('link', downloads[0]);
  await user.fill('#DownloadsEdit_NZBName', name);
  await confirm(user, '#DownloadsEdit_Save');
  await user.choose('link', downloads[1]);
  await user.select('#DownloadsEdit_Category', category);
  await confirm(user, '#DownloadsEdit_Save');
  await user.choose('link', downloads[2]);
  await user.select('#DownloadsEdit_Priority', priority);
  await confirm(user, '#DownloadsEdit_Save');
  for (const each of removed) {
    await act(user, 'Downloads', each, 'button:has-text("Delete")');
    await confirm(user, '#ConfirmDialog_OK');
  }
  await act(user, 'Downloads', downloads[3], 'button[title*="to the top"]');
  for (const each of downloads.slice(2)) {
    await user.choose('link', each);
    await user.choose('button', /Files/);
    await user.click('#DownloadsEdit_Close');
  }
  await user.choose('link', /^History/);
  await user.choose('link', removed[0]);
  await user.select('#HistoryEdit_Category', category);
  await confirm(user, '#HistoryEdit_Save');
  await act(user, 'History', removed[1], 'button:has-text("Delete")');
  await confirm(user, '#ConfirmDialog_OK');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    downloads: ['Bird atlas', 'Census tables', 'Organ recital', 'Bridge design'],
    removed: ['Tide charts', 'Harbour lecture'],
    name: 'Atlas of birds',
    category: 'Books',
    priority: 'high',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    downloads: ['Harbour lecture', 'Tide charts', 'Bridge design', 'Baking history'],
    removed: ['Sea shanties', 'Bird atlas'],
    name: 'Lecture on docks',
    category: 'Talks',
    priority: 'low',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'NZBGet',
    version: '21.0',
    api_style:
      'JSON-RPC with reads by GET, one method for every edit, arguments by position, and a history that deleted records move to.',
  },
  port: 18914,
  scored: /\/jsonrpc(?:$|\/(?:listgroups|listfiles|history))/,
  start,
  seed,
  enter: (user) => user.open('/'),
  learn,
  probe,
};
