import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const OPERATOR = { 'x-roles': 'admin,member,reader', 'x-project-id': 'bakery', 'x-user-id': 'operator' };

/** Only the API is served, so no alarm is evaluated. */
async function start(site: Site): Promise<void> {
  const settings =
    '[DEFAULT]\ntransport_url = fake://\n[database]\nconnection = sqlite:///aodh.db\n[api]\nauth_mode = noauth\n';
  writeFileSync(join(site.data, 'aodh.conf'), settings);
  const program = `
from wsgiref.simple_server import make_server
from aodh import service, storage
from aodh.api.app import load_app
settings = service.prepare_service(argv=[], config_files=['aodh.conf'])
storage.get_connection_from_config(settings).upgrade()
make_server('127.0.0.1', ${site.port}, load_app(settings)).serve_forever()`;
  site.serve('/usr/bin/python3', ['-c', program]);
  await site.answers('/');
}

const SEVERITIES = ['low', 'moderate', 'critical'];
const NAMES =
  'oven.cold,freezer.warm,till.offline,van.late,door.open,mixer.jammed,stock.short,power.lost,drain.blocked,scale.drift';

function describe(name: string, index: number): object {
  const common = {
    name,
    description: `Raised on ${name.replace('.', ' ')}`,
    severity: SEVERITIES[index % 3],
    state: ['ok', 'insufficient data', 'ok', 'alarm'][index % 4],
    enabled: index % 5 !== 3,
    alarm_actions: ['log://'],
  };
  const query = [{ field: 'traits.branch', op: 'eq', type: 'string', value: index % 2 ? 'harbour' : 'mill' }];
  return { ...common, type: 'event', event_rule: { event_type: `shop.${name}`, query } };
}

async function seed(client: Client): Promise<void> {
  client.headers = OPERATOR;
  for (const [index, name] of NAMES.split(',').entries())
    await client.send('POST', '/v2/alarms', describe(name, index));
}

interface Alarm {
  alarm_id: string;
  name: string;
}

interface Choices {
  filters: [severity: string, state: string, enabled: string];
  page: [order: string, size: number];
  added: [name: string, kind: number][];
  alarms: [read: string, edited: string, raised: string, removed: string];
  edit: object;
  state: string;
}

const where = (field: string, value: string): string =>
  `/v2/alarms?${new URLSearchParams({ 'q.field': field, 'q.op': 'eq', 'q.value': value })}`;

async function visit(client: Client, { filters, page, added, alarms, edit, state }: Choices): Promise<void> {
  client.headers = OPERATOR;
  const [read, edited, raised, removed] = alarms;
  async function find(name: string): Promise<string> {
    const [alarm] = await client.send<Alarm[]>('GET', where('name', name));
    return `/v2/alarms/${alarm?.alarm_id}`;
  }

  await client.look(
    where('severity', filters[0]),
    where('state', filters[1]),
    `${where('enabled', filters[2])}&q.type=boolean`,
  );
  const sorted = `/v2/alarms?sort=${page[0]}&limit=${page[1]}`;
  const firstPage = await client.send<Alarm[]>('GET', sorted);
  await client.look(`${sorted}&marker=${firstPage.at(-1)?.alarm_id}`);
  const readPath = await find(read);
  await client.look(readPath, `${readPath}/state`, `${readPath}/history`);

  for (const [name, kind] of added) {
    const { alarm_id } = await client.send<Alarm>('POST', '/v2/alarms', describe(name, kind));
    await client.look(`/v2/alarms/${alarm_id}`);
  }
  const editedPath = await find(edited);
  await client.send('PUT', editedPath, { ...(await client.send<Alarm>('GET', editedPath)), ...edit });
  await client.look(editedPath, `${editedPath}/history`);
  const raisedPath = await find(raised);
  await client.send('PUT', `${raisedPath}/state`, state);
  await client.look(`${raisedPath}/state`, raisedPath, where('state', state));
  const removedPath = await find(removed);
  await client.send('DELETE', removedPath);
  await client.look(removedPath, where('severity', filters[0]), sorted, '/v2/alarms');
}

async function learn(client: Client): Promise<void> {
  client.headers = OPERATOR;
  await client.look('/v2/alarms');
  await visit(client, {
    filters: ['critical', 'ok', 'false'],
    page: ['name:asc', 4],
    added: [
      ['boiler.leak', 2],
      ['light.out', 3],
    ],
    alarms: ['van.late', 'oven.cold', 'door.open', 'mixer.jammed'],
    edit: { severity: 'critical', description: 'Checked before the first bake' },
    state: 'alarm',
  });
}

const probe = (client: Client): Promise<void> =>
  visit(client, {
    filters: ['moderate', 'insufficient data', 'true'],
    page: ['name:desc', 3],
    added: [
      ['window.broken', 1],
      ['tap.dripping', 6],
    ],
    alarms: ['stock.short', 'till.offline', 'power.lost', 'freezer.warm'],
    edit: { severity: 'moderate', enabled: false, description: 'Paused while the till is replaced' },
    state: 'ok',
  });

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'OpenStack Aodh',
    version: '15.0.0',
    api_style: 'REST with bare lists, filters given as field, operator and value, marker paging, and whole-record PUT.',
  },
  port: 19613,
  start,
  seed,
  learn,
  probe,
};
