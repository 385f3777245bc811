import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { redisPort, startRedis } from '../harness/redis.ts';
import type { Site } from '../harness/site.ts';

const PEOPLE = ['Ada Marsh', 'Bruno Silva', 'Chen Wei', 'Dara Marsh', 'Emil Novak', 'Farah Khan', 'Greta Silva'];
const APPS = ['till', 'scanner', 'kiosk', 'web-shop', 'rota', 'ledger'];
const SCOPES = ['orders', 'stock', 'payroll', 'reports', 'invoices'];

/** Only the administration API is served, so nothing is forwarded. */
async function start(site: Site): Promise<void> {
  await startRedis(site);
  const program = join(site.installed, 'node_modules/express-gateway/lib');
  cpSync(join(program, 'config/models'), join(site.data, 'models'), { recursive: true });
  const system = {
    db: { redis: { host: '127.0.0.1', port: redisPort(site), namespace: 'EG' } },
    crypto: { cipherKey: 'for-recordings-only', algorithm: 'aes256', saltRounds: 4 },
    session: { secret: 'for-recordings-only', resave: false, saveUninitialized: false },
    accessTokens: { timeToExpiry: 7_200_000 },
    refreshTokens: { timeToExpiry: 7_200_000 },
    authorizationCodes: { timeToExpiry: 300_000 },
  };
  const gateway = { admin: { host: '127.0.0.1', port: site.port }, policies: ['key-auth'], pipelines: {} };
  writeFileSync(join(site.data, 'system.config.yml'), JSON.stringify(system));
  writeFileSync(join(site.data, 'gateway.config.yml'), JSON.stringify(gateway));
  site.serve(process.execPath, [join(program, 'index.js')], { env: { EG_CONFIG_DIR: site.data } });
  await site.answers('/users');
}

async function addUser(client: Client, name: string): Promise<string> {
  const [firstname = '', lastname] = name.split(' ');
  const username = firstname.toLowerCase();
  await client.send('POST', '/users', { username, firstname, lastname, email: `${username}@example.com` });
  return username;
}

const addApp = async (client: Client, name: string, userId: string): Promise<string> =>
  (await client.send<{ id: string }>('POST', '/apps', { name, userId, redirectUri: `https://${name}.example.com/` }))
    .id;

const addKey = async (client: Client, consumerId: string, scopes: string[]): Promise<string> =>
  (
    await client.send<{ keyId: string }>('POST', '/credentials', {
      consumerId,
      type: 'key-auth',
      credential: { scopes },
    })
  ).keyId;

async function seed(client: Client): Promise<void> {
  await client.send('POST', '/scopes', { scopes: SCOPES });
  for (const [index, name] of PEOPLE.entries()) {
    const username = await addUser(client, name);
    if (index % 2) await addKey(client, username, SCOPES.slice(0, 1 + (index % 3)));
    for (const app of APPS.slice(index, index + 1)) await addApp(client, app, username);
  }
}

interface Choices {
  people: [added: string, shown: string, edited: string, removed: string];
  apps: [added: string, edited: string, removed: string];
  scopes: [added: string, granted: string, removed: string];
  surname: string;
}

async function visit(client: Client, { people, apps, scopes, surname }: Choices): Promise<void> {
  const [shown, edited, removed] = [`/users/${people[1]}`, `/users/${people[2]}`, `/users/${people[3]}`];
  await client.look('/users', '/apps', '/scopes', shown, `/credentials/${people[1]}`, `/apps/${apps[1]}`);
  await client.send('POST', '/scopes', { scopes: [scopes[0]] });
  const username = await addUser(client, people[0]);
  await client.attempt('POST', '/users', { username: people[1], firstname: 'Second', lastname: surname });
  const app = await addApp(client, apps[0], username);
  const key = `/credentials/key-auth/${await addKey(client, username, [scopes[0]])}`;
  await client.send('PUT', `${key}/scopes/${scopes[1]}`);
  await client.look(`/users/${username}`, `/apps/${app}`, key, `/credentials/${username}`);
  await client.send('PUT', edited, { lastname: surname });
  await client.send('PUT', `${shown}/status`, { status: false });
  await client.send('PUT', `/apps/${apps[1]}`, { redirectUri: `https://${apps[1]}.example.org/back` });
  await client.look(edited, shown, `/apps/${apps[1]}`);
  await client.send('DELETE', `/apps/${apps[2]}`);
  await client.send('DELETE', `/scopes/${scopes[2]}`);
  // This version fails to delete a user who has a key, so these have none.
  await client.send('DELETE', removed);
  await client.look(removed, '/users', '/apps', '/scopes');
}

const learn = (client: Client): Promise<void> =>
  visit(client, {
    people: ['Hugo Blanc', 'bruno', 'chen', 'emil'],
    apps: ['refunds', 'till', 'ledger'],
    scopes: ['returns', 'stock', 'reports'],
    surname: 'Berg',
  });

const probe = (client: Client): Promise<void> =>
  visit(client, {
    people: ['Ines Byrne', 'farah', 'ada', 'chen'],
    apps: ['ovens', 'web-shop', 'scanner'],
    scopes: ['sensors', 'orders', 'invoices'],
    surname: 'Okafor',
  });

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Express Gateway',
    version: '1.16.11',
    api_style:
      'Records found by name or random id, lists in no set order, errors in plain text, and cascading deletes.',
  },
  port: 18804,
  start,
  seed,
  learn,
  probe,
};
