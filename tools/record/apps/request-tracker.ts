import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const API = '/REST/2.0';
/** The account that a new installation comes with. */
const SIGNED_IN = { authorization: `Basic ${btoa('root:password')}` };
const QUEUES = ['Bakery', 'Delivery', 'Website'];
const VERBS = ['Repair', 'Order', 'Clean', 'Replace'];
const THINGS = ['oven', 'van', 'till', 'mixer', 'sign'];

const configuration = (site: Site): string => `
Set($rtname, 'example.com');
Set($WebDomain, '127.0.0.1');
Set($WebPort, ${site.port});
Set($DatabaseType, 'SQLite');
Set($DatabaseName, '${site.data}/rtdb');
Set($MailCommand, 'testfile');
Set($MasonDataDir, '${site.data}/mason');
1;
`;

async function start(site: Site): Promise<void> {
  const database = join(site.data, 'rtdb');
  if (!existsSync(database)) copyFileSync('/var/lib/dbconfig-common/sqlite3/request-tracker5/rtdb', database);
  const env = { RT_SITE_CONFIG: join(site.data, 'RT_SiteConfig.pm'), RT_SITE_CONFIG_DIR: join(site.data, 'none') };
  writeFileSync(env.RT_SITE_CONFIG, configuration(site));
  const listening = ['--server', 'HTTP::Server::PSGI', '--host', '127.0.0.1', '--port', String(site.port)];
  site.serve('/usr/share/request-tracker5/libexec/rt-server', listening, { env });
  await site.waitUntil(async () => (await fetch(`${site.origin}${API}/queues/all`, { headers: SIGNED_IN })).ok);
}

const add = async (client: Client, kind: string, row: object): Promise<string> =>
  (await client.send<{ id: string }>('POST', `${API}/${kind}`, row)).id;

async function seed(client: Client): Promise<void> {
  client.headers = SIGNED_IN;
  for (const Name of QUEUES) await add(client, 'queue', { Name, Description: `Jobs for the ${Name.toLowerCase()}` });
  for (let index = 0; index < 16; index++) {
    await add(client, 'ticket', {
      Subject: `${VERBS[index % VERBS.length]} the ${THINGS[index % THINGS.length]}`,
      Queue: QUEUES[index % QUEUES.length],
      Status: index % 4 ? 'new' : 'open',
      Priority: 10 + ((index * 7) % 19) * 4,
    });
  }
}

const search = (query: string, rest = ''): string =>
  `${API}/tickets?query=${encodeURIComponent(query)}&fields=Subject,Status,Priority,Queue${rest}`;

interface Choices {
  searches: string[];
  queue: string;
  subjects: [string, string];
  edited: number;
  resolved: number;
  removed: number;
}

async function visit(client: Client, { searches, queue, subjects, edited, resolved, removed }: Choices): Promise<void> {
  const ticket = (id: number | string): string => `${API}/ticket/${id}`;
  await client.look(...searches, ticket(edited), ticket(edited + 90));
  const queueId = await add(client, 'queue', { Name: queue, Description: `Jobs for the ${queue.toLowerCase()}` });
  await client.attempt('POST', `${API}/queue`, { Name: queue });
  const added = await add(client, 'ticket', { Subject: subjects[0], Queue: queue, Priority: edited * 5 });
  await client.send('PUT', ticket(edited), { Subject: subjects[1], Priority: 90 + edited });
  await client.send('PUT', ticket(resolved), { Status: 'resolved' });
  await client.send('DELETE', ticket(removed));
  await client.look(ticket(added), ticket(edited), ticket(resolved), ticket(removed), `${API}/queue/${queueId}`);
  await client.look(search(`Queue = '${queue}'`), search("Status = 'resolved'"), search('id > 0'));
  await client.look(`${API}/queues/all?fields=Name`);
}

async function learn(client: Client): Promise<void> {
  client.headers = SIGNED_IN;
  await client.look(`${API}/queues/all?fields=Name`, search('id > 0'));
  await visit(client, {
    searches: [
      search("Queue = 'Bakery'"),
      search("Status = 'open'"),
      search("Subject LIKE 'oven'"),
      search('Priority > 50', '&orderby=Priority&order=DESC'),
      search('id > 0', '&per_page=5&page=2'),
    ],
    queue: 'Market',
    subjects: ['Book a stall', 'Order a second van'],
    edited: 2,
    resolved: 5,
    removed: 7,
  });
}

function probe(client: Client): Promise<void> {
  client.headers = SIGNED_IN;
  return visit(client, {
    searches: [
      search("Queue = 'Website'"),
      search("Status = 'new'"),
      search("Subject LIKE 'Clean'"),
      search('Priority > 30', '&orderby=Subject&order=ASC'),
      search('id > 0', '&per_page=4&page=3'),
    ],
    queue: 'Cafe',
    subjects: ['Choose the chairs', 'Repaint the sign'],
    edited: 8,
    resolved: 13,
    removed: 15,
  });
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Request Tracker (REST2)',
    version: '5.0.3',
    api_style:
      'Singular paths for records and plural ones for searches, a query language in a parameter, references as links, and updates answered with sentences.',
  },
  port: 18715,
  start,
  seed,
  learn,
  probe,
};
