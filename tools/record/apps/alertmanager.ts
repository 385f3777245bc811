import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

type Labels = Record<string, string>;

const TEAMS = ['shop', 'warehouse', 'office'];
const HOSTS = ['ash', 'birch', 'cedar', 'elm', 'fir'];
const FAULTS = ['DiskFull', 'SlowAnswers', 'BackupLate', 'QueueLong'];
const DAY_MS = 86_400_000;

/** Receivers with no address send nothing. */
const SETTINGS = {
  route: {
    receiver: 'office',
    group_by: ['team'],
    routes: TEAMS.map((team) => ({ receiver: team, match: { team } })),
  },
  receivers: TEAMS.map((name) => ({ name })),
};

const inDays = (days: number): string => new Date((Math.floor(Date.now() / DAY_MS) + days) * DAY_MS).toISOString();
const filterOf = (name: string, value: string): string => `filter=${encodeURIComponent(`${name}="${value}"`)}`;

const alertOf = (labels: Labels): object => ({
  labels,
  annotations: { summary: `${labels.alertname} on ${labels.instance}` },
  startsAt: inDays(-1),
  endsAt: inDays(2),
});

const silenceOf = (labels: Labels, createdBy: string, comment: string): object => ({
  matchers: Object.entries(labels).map(([name, value]) => ({ name, value, isRegex: false, isEqual: true })),
  startsAt: inDays(0),
  endsAt: inDays(3),
  createdBy,
  comment,
});

async function start(site: Site): Promise<void> {
  writeFileSync(join(site.data, 'alertmanager.yml'), JSON.stringify(SETTINGS));
  const files = ['--config.file=alertmanager.yml', '--storage.path=store'];
  const listening = [`--web.listen-address=127.0.0.1:${site.port}`, '--cluster.listen-address='];
  site.serve('prometheus-alertmanager', [...files, ...listening]);
  await site.answers('/api/v2/status');
  // Only silences outlast a restart, so each start is told of the alerts again.
  const alerts = Array.from({ length: 12 }, (_, index) =>
    alertOf({
      alertname: FAULTS[index % FAULTS.length] ?? '',
      instance: HOSTS[index % HOSTS.length] ?? '',
      team: TEAMS[index % TEAMS.length] ?? '',
      severity: index % 5 < 2 ? 'critical' : 'warning',
    }),
  );
  const headers = { 'content-type': 'application/json' };
  await fetch(`${site.origin}/api/v2/alerts`, { method: 'POST', headers, body: JSON.stringify(alerts) });
}

const save = async (client: Client, silence: object): Promise<string> =>
  (await client.send<{ silenceID: string }>('POST', '/api/v2/silences', silence)).silenceID;

async function seed(client: Client): Promise<void> {
  for (const [index, instance] of HOSTS.entries()) {
    const silence = silenceOf({ instance, alertname: 'BackupLate' }, 'Edith', `Moving the backups of ${instance}`);
    await save(client, { ...silence, endsAt: inDays(4 + index) });
  }
}

interface Choices {
  person: string;
  team: string;
  host: string;
  fault: string;
  newFault: string;
  severity: string;
}

async function visit(client: Client, { person, team, host, fault, newFault, severity }: Choices): Promise<void> {
  const onHost = filterOf('instance', host);
  const [alerts, silences] = [`/api/v2/alerts?${onHost}`, `/api/v2/silences?${onHost}`];
  await client.look(
    `/api/v2/alerts/groups?receiver=${team}`,
    `/api/v2/alerts?${filterOf('severity', severity)}`,
    alerts,
  );
  const raised = alertOf({ alertname: newFault, instance: host, team, severity });
  await client.send('POST', '/api/v2/alerts', [raised]);
  await client.look(alerts);

  const id = await save(client, silenceOf({ instance: host }, person, `Rebuilding ${host}`));
  await save(client, silenceOf({ alertname: fault, team }, person, `Known to the ${team}`));
  await client.attempt('POST', '/api/v2/silences', silenceOf({}, person, `Everything in the ${team}`));
  await client.look(`/api/v2/silence/${id}`, '/api/v2/silences', `/api/v2/alerts?silenced=false&receiver=${team}`);
  const stored = await client.send<object>('GET', `/api/v2/silence/${id}`);
  await save(client, { ...stored, comment: `Waiting for parts for ${host}`, endsAt: inDays(12) });
  await client.look(`/api/v2/silence/${id}`, alerts);

  const listed = await client.send<{ id: string }[]>('GET', silences);
  for (const each of listed) await client.send('DELETE', `/api/v2/silence/${each.id}`);
  await client.look(`/api/v2/silence/${id}`, silences, alerts);
  await client.send('POST', '/api/v2/alerts', [{ ...raised, endsAt: inDays(0) }]);
  await client.look(alerts, `/api/v2/alerts?${filterOf('alertname', fault)}`);
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Prometheus Alertmanager',
    version: '0.25.0',
    api_style: 'REST with label matchers as filters, one POST to create or update, and a DELETE that only expires.',
  },
  port: 18823,
  start,
  seed,
  learn: (client) =>
    visit(client, {
      person: 'Noor',
      team: 'shop',
      host: 'birch',
      fault: 'DiskFull',
      newFault: 'FanStopped',
      severity: 'critical',
    }),
  probe: (client) =>
    visit(client, {
      person: 'Felix',
      team: 'warehouse',
      host: 'elm',
      fault: 'QueueLong',
      newFault: 'ClockAdrift',
      severity: 'warning',
    }),
};
