import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const SIGNED_IN = { 'x-vault-token': 'for-recordings-only' };
const PEOPLE = ['ada', 'bruno', 'chen', 'dara', 'emil', 'farah', 'greta', 'hugo'];
const TEAMS = ['bakers', 'drivers', 'cashiers'];
const SERVICES = ['orders', 'billing', 'stock', 'search', 'mail'];
const [ENTITY, GROUP, SETTINGS] = ['/v1/identity/entity', '/v1/identity/group', '/v1/settings'];

async function start(site: Site): Promise<void> {
  const settings = {
    storage: { file: { path: 'storage' } },
    listener: { tcp: { address: `127.0.0.1:${site.port}`, tls_disable: true } },
    disable_mlock: true,
  };
  writeFileSync(join(site.data, 'vault.json'), JSON.stringify(settings));
  site.serve(join(site.installed, 'bin/vault'), ['server', '-config=vault.json']);
  await site.answers('/v1/sys/init');
  const client = new Client(site.origin);
  const file = join(site.data, 'keys.json');
  const isNew = !existsSync(file);
  if (isNew)
    writeFileSync(
      file,
      JSON.stringify(await client.send('PUT', '/v1/sys/init', { secret_shares: 1, secret_threshold: 1 })),
    );
  const made: { keys: string[]; root_token: string } = JSON.parse(readFileSync(file, 'utf8'));
  await client.send('PUT', '/v1/sys/unseal', { key: made.keys[0] });
  await site.answers('/v1/sys/health');
  client.headers = { 'x-vault-token': made.root_token };
  if (isNew) await client.send('POST', '/v1/auth/token/create', { id: SIGNED_IN['x-vault-token'] });
}

const add = async (client: Client, path: string, row: object): Promise<string> =>
  (await client.send<{ data: { id: string } }>('POST', path, row)).data.id;

async function seed(client: Client, site: Site): Promise<void> {
  client.headers = SIGNED_IN;
  const ids: string[] = [];
  for (const [index, name] of PEOPLE.entries())
    ids.push(
      await add(client, ENTITY, { name, metadata: { desk: String(10 + index) }, policies: [SERVICES[index % 5]] }),
    );
  for (const [team, name] of TEAMS.entries())
    await add(client, GROUP, { name, member_entity_ids: ids.filter((_, index) => index % 3 === team) });
  await client.send('POST', '/v1/sys/mounts/settings', { type: 'kv', options: { version: '2' } });
  await site.waitUntil(() => client.send('GET', `${SETTINGS}/config`));
  for (const [index, service] of SERVICES.entries())
    await client.send('POST', `${SETTINGS}/data/${service}`, { data: { owner: PEOPLE[index], workers: 2 + index } });
}

interface Choices {
  people: [added: string, edited: string, removed: string];
  teams: [shown: string, added: string];
  services: [added: string, edited: string, removed: string];
  desk: number;
}

const lists = (client: Client): Promise<void> =>
  client.look(`${ENTITY}/name?list=true`, `${GROUP}/name?list=true`, `${SETTINGS}/metadata?list=true`);

async function visit(client: Client, { people, teams, services, desk }: Choices): Promise<void> {
  const person = (name: string): string => `${ENTITY}/name/${name}`;
  const service = (name: string): string => `${SETTINGS}/data/${name}`;
  await client.look(person(people[1]), `${GROUP}/name/${teams[0]}`, service(services[1]));
  const id = await add(client, ENTITY, { name: people[0], metadata: { desk: String(desk) }, policies: [services[0]] });
  await add(client, GROUP, { name: teams[1], member_entity_ids: [id] });
  await client.send('POST', person(people[1]), { metadata: { desk: String(desk + 1) } });
  await client.send('DELETE', person(people[2]));
  await client.look(`${ENTITY}/id/${id}`, `${GROUP}/name/${teams[1]}`, person(people[1]), person(people[2]));
  await client.send('POST', service(services[0]), { data: { owner: people[0], workers: 1 } });
  await client.send('POST', service(services[1]), { data: { owner: people[1], workers: desk } });
  await client.send('DELETE', `${SETTINGS}/metadata/${services[2]}`);
  await client.look(...services.map(service), `${service(services[1])}?version=1`);
  await lists(client);
}

async function learn(client: Client): Promise<void> {
  client.headers = SIGNED_IN;
  await lists(client);
  await client.look(...PEOPLE.map((name) => `${ENTITY}/name/${name}`), ...TEAMS.map((name) => `${GROUP}/name/${name}`));
  await client.look(...SERVICES.map((name) => `${SETTINGS}/data/${name}`));
  await visit(client, {
    people: ['ines', 'bruno', 'dara'],
    teams: ['bakers', 'tasters'],
    services: ['loyalty', 'orders', 'stock'],
    desk: 30,
  });
}

function probe(client: Client): Promise<void> {
  client.headers = SIGNED_IN;
  return visit(client, {
    people: ['zoe', 'farah', 'hugo'],
    teams: ['cashiers', 'cleaners'],
    services: ['rota', 'search', 'billing'],
    desk: 44,
  });
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Vault',
    version: '2.0.1',
    api_style:
      'An envelope with a request id, lists of bare keys, records found by name or id, members kept on both sides, and numbered versions.',
  },
  port: 18721,
  start,
  seed,
  learn,
  probe,
};
