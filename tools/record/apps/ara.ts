import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const API = '/api/v1';
const JOBS = ['deploy', 'backup', 'upgrade', 'audit'];
const TARGETS = ['web', 'database', 'mail'];
const STATUSES = ['completed', 'completed', 'failed', 'completed', 'running'];

async function start(site: Site): Promise<void> {
  // The settings file that it would otherwise write ties each copy to the first one's database.
  const settings = join(site.data, 'empty.yaml');
  writeFileSync(settings, 'default: {}');
  const env = { PATH: process.env.PATH, ARA_BASE_DIR: site.data, ARA_SETTINGS: settings, ARA_TIME_ZONE: 'UTC' };
  if (!existsSync(join(site.data, 'ansible.sqlite'))) execFileSync('ara-manage', ['migrate'], { env, stdio: 'pipe' });
  site.serve('ara-manage', ['runserver', '--noreload', `127.0.0.1:${site.port}`], { env });
  await site.answers(`${API}/labels`);
}

const add = async (client: Client, table: string, row: object): Promise<number> =>
  (await client.send<{ id: number }>('POST', `${API}/${table}`, row)).id;

const playbookOf = (name: string): object => ({ name, path: `/srv/playbooks/${name}.yml`, ansible_version: '2.14.3' });

async function seed(client: Client): Promise<void> {
  for (let index = 0; index < 12; index++) {
    const target = TARGETS[index % TARGETS.length];
    const playbook = await add(client, 'playbooks', {
      ...playbookOf(`${JOBS[index % JOBS.length]}-${target}`),
      status: STATUSES[index % STATUSES.length],
      controller: index % 2 ? 'north' : 'south',
      labels: [index % 4 ? 'production' : 'staging'],
    });
    await add(client, 'hosts', { playbook, name: `${target}-${1 + (index % 2)}`, ok: 3 + index, failed: index % 2 });
  }
}

interface Choices {
  filters: string[];
  shown: number;
  added: string;
  label: string;
  host: string;
  relabelled: number;
  removed: number;
}

async function visit(
  client: Client,
  { filters, shown, added, label, host, relabelled, removed }: Choices,
): Promise<void> {
  await client.look(...filters.map((filter) => `${API}/playbooks?${filter}`));
  await client.look(`${API}/playbooks/${shown}`, `${API}/hosts?playbook=${shown}`, `${API}/hosts?name=${host}`);
  const playbook = await add(client, 'playbooks', { ...playbookOf(added), status: 'running', controller: 'north' });
  await client.attempt('POST', `${API}/playbooks`, { name: added });
  const reached = await add(client, 'hosts', { playbook, name: `${host}-3` });
  await add(client, 'records', { playbook, key: 'release', value: `${label}-${shown}`, type: 'text' });
  await client.send('PATCH', `${API}/hosts/${reached}`, { ok: shown + 10, changed: shown });
  await client.send('PATCH', `${API}/playbooks/${playbook}`, { status: 'completed' });
  await client.look(`${API}/playbooks/${playbook}`, `${API}/hosts/${reached}`, `${API}/records?playbook=${playbook}`);
  await client.send('PATCH', `${API}/playbooks/${relabelled}`, { labels: [label] });
  await client.look(`${API}/playbooks?label=${label}`, `${API}/labels`);
  await client.send('DELETE', `${API}/playbooks/${removed}`);
  await client.look(`${API}/playbooks/${removed}`, `${API}/playbooks`, `${API}/hosts`);
}

async function learn(client: Client): Promise<void> {
  await client.look(`${API}/playbooks`, `${API}/hosts`, `${API}/labels`);
  await visit(client, {
    filters: [
      'status=failed',
      'name=deploy',
      'controller=north&label=production',
      'order=-id&limit=3',
      'limit=5&offset=5',
    ],
    shown: 3,
    added: 'restart-cache',
    label: 'urgent',
    host: 'web',
    relabelled: 4,
    removed: 6,
  });
}

const probe = (client: Client): Promise<void> =>
  visit(client, {
    filters: ['status=running', 'name=mail', 'controller=south&label=staging', 'order=id&limit=6', 'limit=4&offset=8'],
    shown: 8,
    added: 'rotate-keys',
    label: 'nightly',
    host: 'database',
    relabelled: 11,
    removed: 9,
  });

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'ARA Records Ansible',
    version: '1.5.8',
    api_style:
      'Django REST framework pages with links, counts of children in each parent, labels created by naming them, and cascading deletes.',
  },
  port: 18705,
  start,
  seed,
  learn,
  probe,
};
