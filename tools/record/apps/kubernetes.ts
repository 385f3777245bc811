import { generateKeyPairSync } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const TOKEN = 'recording';

/** The API server alone, with no node to run anything. It speaks only TLS, so `kubectl proxy` stands before it. */
async function start(site: Site): Promise<void> {
  const program = (name: string): string => join(site.installed, 'bin', name);
  const [store, peers] = [1, 2].map((step) => `http://127.0.0.1:${site.port + step * 1000}`);
  const securePort = site.port + 3000;
  const key = join(site.data, 'accounts.key');
  if (!existsSync(key)) {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    writeFileSync(key, privateKey.export({ type: 'pkcs1', format: 'pem' }));
    writeFileSync(join(site.data, 'tokens.csv'), `${TOKEN},admin,1,system:masters\n`);
  }
  site.serve(program('etcd'), [
    '--data-dir=etcd',
    `--listen-client-urls=${store}`,
    `--advertise-client-urls=${store}`,
    `--listen-peer-urls=${peers}`,
  ]);
  site.serve(program('kube-apiserver'), [
    `--etcd-servers=${store}`,
    '--bind-address=127.0.0.1',
    '--advertise-address=127.0.0.1',
    '--endpoint-reconciler-type=none',
    `--secure-port=${securePort}`,
    '--cert-dir=certs',
    '--token-auth-file=tokens.csv',
    '--service-cluster-ip-range=10.0.0.0/24',
    '--service-account-issuer=https://example.com',
    `--service-account-key-file=${key}`,
    `--service-account-signing-key-file=${key}`,
  ]);
  const certificate = join(site.data, 'certs/apiserver.crt');
  await site.waitUntil(() => existsSync(certificate));
  const server = [
    `--server=https://127.0.0.1:${securePort}`,
    `--certificate-authority=${certificate}`,
    `--token=${TOKEN}`,
  ];
  site.serve(program('kubectl'), ['proxy', `--port=${site.port}`, ...server]);
  await site.answers('/readyz');
}

const configMaps = (namespace: string): string => `/api/v1/namespaces/${namespace}/configmaps`;
const deployments = (namespace: string): string => `/apis/apps/v1/namespaces/${namespace}/deployments`;

const configMapOf = (name: string, tier: string, level: string): object => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, labels: { tier } },
  data: { level },
});

function deploymentOf(name: string, tier: string, replicas: number): object {
  const labels = { app: name, tier };
  const template = { metadata: { labels }, spec: { containers: [{ name, image: `${name}:1` }] } };
  const spec = { replicas, selector: { matchLabels: labels }, template };
  return { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name, labels }, spec };
}

const addNamespace = (client: Client, name: string): Promise<unknown> =>
  client.send('POST', '/api/v1/namespaces', { apiVersion: 'v1', kind: 'Namespace', metadata: { name } });

async function seed(client: Client): Promise<void> {
  for (const namespace of ['shop', 'staging']) {
    await addNamespace(client, namespace);
    for (const [index, name] of ['basket', 'catalogue', 'mailer', 'search'].entries()) {
      const tier = index % 2 ? 'back' : 'front';
      await client.send('POST', configMaps(namespace), configMapOf(name, tier, 'info'));
      await client.send('POST', deployments(namespace), deploymentOf(name, tier, index + 1));
    }
  }
}

interface Choices {
  namespace: string;
  newNamespace: string;
  tier: string;
  added: string;
  edited: string;
  removed: string;
  replicas: number;
}

const TO_LEARN: Choices = {
  namespace: 'shop',
  newNamespace: 'trial',
  tier: 'front',
  added: 'reviews',
  edited: 'basket',
  removed: 'search',
  replicas: 5,
};
const TO_PROBE: Choices = {
  namespace: 'staging',
  newNamespace: 'preview',
  tier: 'back',
  added: 'invoices',
  edited: 'catalogue',
  removed: 'mailer',
  replicas: 7,
};

async function patch(client: Client, path: string, changes: object): Promise<void> {
  client.headers = { 'content-type': 'application/merge-patch+json' };
  await client.send('PATCH', path, changes);
  client.headers = {};
}

async function visit(client: Client, chosen: Choices): Promise<void> {
  const { namespace, tier, added, edited, removed, replicas } = chosen;
  const [maps, apps] = [configMaps(namespace), deployments(namespace)];
  const ofTier = `?labelSelector=tier%3D${tier}`;
  await client.look(maps, maps + ofTier, apps + ofTier, `/api/v1/namespaces/${namespace}`);
  await client.look(`/apis/apps/v1/deployments?fieldSelector=metadata.name%3D${edited}`);
  await addNamespace(client, chosen.newNamespace);
  await client.send('POST', configMaps(chosen.newNamespace), configMapOf(added, tier, 'debug'));
  await client.look('/api/v1/namespaces', configMaps(chosen.newNamespace));

  await client.send('POST', maps, configMapOf(added, tier, 'warn'));
  await client.attempt('POST', maps, configMapOf(edited, tier, 'warn'));
  const read = await client.send<object>('GET', `${maps}/${edited}`);
  await client.send('PUT', `${maps}/${edited}`, { ...read, data: { level: 'debug', workers: String(replicas) } });
  await patch(client, `${maps}/${added}`, { metadata: { labels: { owner: edited } } });
  await client.send('DELETE', `${maps}/${removed}`);
  await client.look(`${maps}/${added}`, `${maps}/${removed}`, `${maps}?labelSelector=owner%3D${edited}`, maps);

  await client.send('POST', apps, deploymentOf(added, tier, replicas - 3));
  await client.attempt('POST', apps, deploymentOf(`${added}-copy`, tier, -replicas));
  await patch(client, `${apps}/${edited}`, { spec: { replicas } });
  await client.send('DELETE', `${apps}/${removed}`);
  await client.look(`${apps}/${edited}`, `${apps}/${edited}/scale`, `${apps}/${removed}`, apps + ofTier, apps);
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Kubernetes (API server)',
    version: '1.34.3',
    api_style:
      'REST by namespace and name, with the name nested in metadata, label selectors, merge patches and filled-in defaults.',
  },
  port: 18804,
  start,
  seed,
  learn: (client) => visit(client, TO_LEARN),
  probe: (client) => visit(client, TO_PROBE),
};
