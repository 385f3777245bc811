import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const API = '/v1/local';
const MODELS = ['Grid', 'Transport', 'Farming'];
const SCENARIOS = ['Baseline', 'Net zero'];
const UNITS = ['GW', 'km', 'tonnes', 'hectares', 'EUR', 'litres'];
const REGIONS = { North: 'zone', South: 'zone', Coast: 'terrain', Uplands: 'terrain', Islands: 'terrain' };

async function start(site: Site): Promise<void> {
  const program = join(site.installed, 'bin/ixmp4');
  const env = { HOME: site.data, IXMP4_MANAGED: 'false', IXMP4_MANAGER_URL: `${site.origin}/no-manager` };
  // The database's path is relative, so that a copy uses its own.
  if (!existsSync(join(site.data, 'local.db'))) {
    const options = { cwd: site.data, env, stdio: 'pipe' } as const;
    execFileSync(program, ['platforms', 'add', 'local', '--dsn', 'sqlite:///local.db'], options);
    execFileSync(program, ['platforms', 'upgrade'], options);
  }
  site.serve(program, ['server', 'start', '--host', '127.0.0.1', '--port', String(site.port)], { env });
  await site.answers(`${API}/`);
}

const create = async (client: Client, kind: string, body: object): Promise<number> =>
  (await client.send<{ id: number }>('POST', `${API}/${kind}/`, body)).id;

const list = (client: Client, kind: string, filter: object = {}, query = ''): Promise<unknown> =>
  client.send('PATCH', `${API}/${kind}/${query}`, filter);

async function seed(client: Client): Promise<void> {
  for (const name of UNITS) await create(client, 'units', { name });
  for (const [name, hierarchy] of Object.entries(REGIONS)) await create(client, 'regions', { name, hierarchy });
  for (const [index, model_name] of MODELS.entries()) {
    for (const scenario_name of SCENARIOS) {
      const run_id = await create(client, 'runs', { model_name, scenario_name });
      await client.send('POST', `${API}/runs/${run_id}/set-as-default-version/`);
      await create(client, 'meta', { run__id: run_id, key: 'status', value: run_id % 2 ? 'draft' : 'checked' });
      await create(client, 'optimization/scalars', {
        run_id,
        name: 'capacity',
        value: 12.5 * run_id,
        unit_name: UNITS[index],
      });
    }
  }
}

interface Choices {
  model_name: string;
  scenario_name: string;
  unit: string;
  region: { name: string; hierarchy: string };
  /** The id of a seeded run, scalar and region alike. */
  row: number;
  value: number;
}

const TO_LEARN: Choices = {
  model_name: 'Grid',
  scenario_name: 'Baseline',
  unit: 'kWh',
  region: { name: 'East', hierarchy: 'zone' },
  row: 2,
  value: 40.5,
};
const TO_PROBE: Choices = {
  model_name: 'Farming',
  scenario_name: 'Net zero',
  unit: 'm³',
  region: { name: 'Marshes', hierarchy: 'terrain' },
  row: 4,
  value: 7.25,
};

async function manageNames(client: Client, { unit, region, row }: Choices): Promise<void> {
  await list(client, 'units');
  const dimension_id = await create(client, 'units', { name: unit });
  await client.attempt('POST', `${API}/units/`, { name: unit });
  await create(client, 'docs/units', { dimension_id, description: `Amounts in ${unit}` });
  await client.look(`${API}/docs/units/?dimension_id=${dimension_id}`);
  await list(client, 'units', {}, `?limit=${row}&offset=${row}`);
  await list(client, 'regions');
  await create(client, 'regions', region);
  await client.send('DELETE', `${API}/regions/${row}/`);
  await list(client, 'regions', { hierarchy: region.hierarchy });
}

async function manageRuns(client: Client, { model_name, scenario_name, unit, row, value }: Choices): Promise<void> {
  await list(client, 'runs', { default_only: false });
  const run_id = await create(client, 'runs', { model_name, scenario_name });
  await client.send('POST', `${API}/runs/${run_id}/set-as-default-version/`);
  await client.look(`${API}/runs/${run_id}/`);
  await list(client, 'runs', { default_only: false, model: { name: model_name } });

  await list(client, 'meta');
  await create(client, 'meta', { run__id: run_id, key: 'status', value: `after run ${row}` });
  await client.send('DELETE', `${API}/meta/${row}/`);
  await list(client, 'meta', { run_id });
  await list(client, 'meta', { key: 'status' });

  const scalars = 'optimization/scalars';
  await list(client, scalars);
  const scalar = await create(client, scalars, { run_id, name: 'demand', value, unit_name: unit });
  await client.send('PATCH', `${API}/${scalars}/${row}/`, { value: value * 2, unit_id: row });
  await client.look(`${API}/${scalars}/${row}/`);
  await list(client, scalars, { run_id });
  await client.send('DELETE', `${API}/${scalars}/${scalar}/`);
  await client.look(`${API}/${scalars}/${scalar}/`);
  await list(client, scalars);
}

async function visit(client: Client, chosen: Choices): Promise<void> {
  await manageNames(client, chosen);
  await manageRuns(client, chosen);
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'ixmp4',
    version: '0.14.0',
    api_style: 'REST with numbered rows, lists asked for by PATCH with a filter, and relations named on creation.',
  },
  port: 19308,
  start,
  seed,
  learn: (client) => visit(client, TO_LEARN),
  probe: (client) => visit(client, TO_PROBE),
};
