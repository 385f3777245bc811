import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import type { Site } from '../harness/site.ts';

const SERVICES: [name: string, paths: string[]][] = [
  ['payments', ['/charges', '/refunds', '/payouts']],
  ['couriers', ['/quotes', '/labels']],
  ['weather', ['/today']],
  ['payroll', ['/slips', '/people', '/taxes']],
  ['suppliers', ['/prices', '/orders']],
  ['loyalty', ['/points', '/cards']],
];
const STATUSES = [200, 201, 404, 503, 202];

async function start(site: Site): Promise<void> {
  const program = join(site.installed, 'node_modules/mountebank/bin/mb');
  site.serve(process.execPath, [
    ON_LOOPBACK,
    program,
    '--port',
    String(site.port),
    '--datadir',
    'imposters',
    '--nologfile',
  ]);
  await site.answers('/imposters');
}

const stubOf = (path: string, number: number): object => ({
  predicates: [{ equals: { method: number % 2 ? 'POST' : 'GET', path } }],
  responses: [
    { is: { statusCode: STATUSES[number % STATUSES.length], body: ['done', 'queued', 'try later'][number % 3] } },
  ],
});

async function add(client: Client, port: number, name: string, paths: string[]): Promise<void> {
  const stubs = paths.map((path, index) => stubOf(path, port + index));
  await client.send('POST', '/imposters', { port, protocol: 'http', name, recordRequests: port % 2 === 0, stubs });
}

async function seed(client: Client): Promise<void> {
  for (const [index, service] of SERVICES.entries()) await add(client, 4510 + index * 3, ...service);
}

interface Choices {
  ports: [added: number, extended: number, changed: number, removed: number];
  names: [string, string];
  paths: [string, string, string, string];
  position: number;
}

async function visit(client: Client, { ports, names, paths, position }: Choices): Promise<void> {
  const [added = '', extended = '', changed = '', removed = ''] = ports.map((port) => `/imposters/${port}`);
  await client.look('/imposters', extended, changed, `${removed}?replayable=true`);
  await add(client, ports[0], names[0], paths.slice(0, 2));
  await add(client, ports[0] + 1, names[1], paths.slice(3));
  await client.attempt('POST', '/imposters', { port: ports[0] + 2, protocol: names[0] });
  await client.look(added, '/imposters');
  await client.send('POST', `${extended}/stubs`, { stub: stubOf(paths[2], position) });
  await client.send('PUT', `${changed}/stubs/${position}`, stubOf(paths[3], position + 3));
  await client.look(extended, changed);
  await client.send('DELETE', `${extended}/stubs/${position}`);
  await client.send('PUT', `${added}/stubs`, { stubs: [stubOf(paths[2], position + 1)] });
  await client.send('DELETE', removed);
  await client.look(extended, added, removed, '/imposters', '/imposters?replayable=true');
}

const learn = (client: Client): Promise<void> =>
  visit(client, {
    ports: [4540, 4510, 4513, 4516],
    names: ['maps', 'texts'],
    paths: ['/routes', '/places', '/disputes', '/pickups'],
    position: 0,
  });

const probe = (client: Client): Promise<void> =>
  visit(client, {
    ports: [4561, 4519, 4522, 4525],
    names: ['bank', 'ovens'],
    paths: ['/balance', '/transfers', '/holidays', '/returns'],
    position: 1,
  });

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'mountebank',
    version: '2.9.1',
    api_style:
      'Records named by a port that the caller picks, nested stubs changed by their position, links in each answer, and deletes that return the record.',
  },
  port: 18904,

  start,
  seed,
  learn,
  probe,
};
