import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const SECRETS: [name: string, type: string, algorithm: string, bits: number][] = [
  ['till-pin', 'passphrase', 'aes', 128],
  ['backup-disk', 'symmetric', 'aes', 256],
  ['wifi-guests', 'passphrase', 'des', 56],
  ['payroll-export', 'opaque', 'aes', 192],
  ['door-code', 'passphrase', 'camellia', 128],
  ['invoice-archive', 'symmetric', 'camellia', 256],
  ['van-tracker', 'opaque', 'des', 168],
  ['mail-relay', 'opaque', 'aes', 256],
  ['cold-store-alarm', 'passphrase', 'aes', 192],
  ['ledger-sync', 'symmetric', 'aes', 128],
  ['web-shop', 'opaque', 'camellia', 192],
  ['rota-feed', 'opaque', 'des', 112],
];

async function start(site: Site): Promise<void> {
  const settings = `[DEFAULT]
host_href = ${site.origin}
sql_connection = sqlite:///barbican.db
db_auto_create = true
[oslo_policy]
enforce_new_defaults = false
enforce_scope = false
`;
  mkdirSync(join(site.data, '.barbican'), { recursive: true });
  writeFileSync(join(site.data, '.barbican/barbican.conf'), settings);
  const program = `
from wsgiref.simple_server import make_server
from barbican.api.app import create_main_app
from barbican.api.middleware.context import UnauthenticatedContextMiddleware
from oslo_middleware import RequestId
from paste.urlmap import URLMap
routes = URLMap()
routes['/v1'] = UnauthenticatedContextMiddleware(create_main_app({}))
make_server('127.0.0.1', ${site.port}, routes).serve_forever()`;
  site.serve('/usr/bin/python3', ['-c', program]);
  await site.waitUntil(() => fetch(`${site.origin}/v1/secrets`));
}

const HEADERS = { 'x-project-id': 'bakery', accept: 'application/json' };
const pathOf = (url: string): string => new URL(url).pathname;

const addSecret = async (client: Client, secret: object): Promise<string> =>
  (await client.send<{ secret_ref: string }>('POST', '/v1/secrets', secret)).secret_ref;

async function addContainer(client: Client, name: string, secrets: string[]): Promise<string> {
  const secret_refs = secrets.map((secret_ref, index) => ({ name: ['current', 'previous'][index], secret_ref }));
  const container = { name, type: 'generic', secret_refs };
  return pathOf((await client.send<{ container_ref: string }>('POST', '/v1/containers', container)).container_ref);
}

async function seed(client: Client): Promise<void> {
  client.headers = HEADERS;
  const made = [];
  for (const [name, secret_type, algorithm, bit_length] of SECRETS)
    made.push(
      await addSecret(client, { name, secret_type, algorithm, bit_length, mode: bit_length > 150 ? 'ctr' : 'cbc' }),
    );
  for (const [index, name] of ['shop floor', 'office', 'depot', 'fleet', 'accounts'].entries())
    await addContainer(client, name, made.slice(index, index + 1 + (index % 2)));
}

interface Choices {
  queries: string[];
  secrets: [added: string, edited: string, removed: string];
  containers: [added: string, removed: string];
  bits: number;
  notes: [owner: string, key: string, value: string];
}

async function visit(client: Client, { queries, secrets, containers, bits, notes }: Choices): Promise<void> {
  client.headers = HEADERS;
  const find = async (name: string): Promise<string> =>
    (await client.send<{ secrets: { secret_ref: string }[] }>('GET', `/v1/secrets?name=${name}`)).secrets[0]
      ?.secret_ref ?? '';
  await client.look(...queries.map((query) => `/v1/secrets?${query}`));
  const [edited, removed] = [await find(secrets[1]), await find(secrets[2])];
  await client.look(pathOf(edited));
  const added = await addSecret(client, {
    name: secrets[0],
    algorithm: 'aes',
    bit_length: bits,
    secret_type: 'symmetric',
  });
  await client.attempt('POST', '/v1/secrets', { name: secrets[0], secret_type: notes[1] });
  const metadata = `${pathOf(edited)}/metadata`;
  await client.send('PUT', metadata, { metadata: { owner: notes[0] } });
  await client.send('POST', metadata, { key: notes[1], value: notes[2] });
  await client.look(pathOf(added), metadata);
  await client.send('DELETE', `${metadata}/owner`);
  const container = await addContainer(client, containers[0], [added]);
  await client.look(container);
  await client.send('POST', `${container}/secrets`, { name: notes[1], secret_ref: edited });
  await client.look(container, metadata);
  const found = await client.send<{ containers: { container_ref: string }[] }>(
    'GET',
    `/v1/containers?name=${containers[1]}`,
  );
  await client.send('DELETE', pathOf(found.containers[0]?.container_ref ?? ''));
  await client.send('DELETE', pathOf(removed));
  await client.look(pathOf(removed), '/v1/secrets', '/v1/secrets?limit=10&offset=10', '/v1/containers');
}

async function learn(client: Client): Promise<void> {
  client.headers = HEADERS;
  await client.look('/v1/secrets', '/v1/secrets?limit=10&offset=10', '/v1/containers');
  await visit(client, {
    queries: ['alg=aes', 'bits=128', 'secret_type=opaque', 'sort=name:asc&limit=5', 'limit=4&offset=4', 'mode=cbc'],
    secrets: ['oven-logs', 'backup-disk', 'web-shop'],
    containers: ['kitchen', 'depot'],
    bits: 256,
    notes: ['Ada Marsh', 'rotation', 'monthly'],
  });
}

const probe = (client: Client): Promise<void> =>
  visit(client, {
    queries: [
      'alg=camellia',
      'bits=192',
      'secret_type=passphrase',
      'sort=name:desc&limit=6',
      'limit=3&offset=6',
      'mode=ctr',
    ],
    secrets: ['supplier-portal', 'mail-relay', 'ledger-sync'],
    containers: ['buying', 'office'],
    bits: 192,
    notes: ['Chen Wei', 'location', 'top drawer'],
  });

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'OpenStack Barbican',
    version: '15.0.1',
    api_style:
      'Records named by their whole URL, creates that answer with only that URL, offsets with links, and containers that refer to secrets.',
  },
  port: 18901,

  start,
  seed,
  learn,
  probe,
};
