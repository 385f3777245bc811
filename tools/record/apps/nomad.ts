import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const TOKEN = '2b778dd9-f5f1-6f29-b4b4-9a5fa948757a';
const SIGNED = { 'x-nomad-token': TOKEN };
const TEAMS = ['shop', 'bakery', 'office'];

/** A server with no clients, so nothing is run. */
async function start(site: Site): Promise<void> {
  const settings = {
    data_dir: join(site.data, 'state'),
    bind_addr: '127.0.0.1',
    advertise: { http: '127.0.0.1', rpc: '127.0.0.1', serf: '127.0.0.1' },
    ports: { http: site.port, rpc: site.port + 1000, serf: site.port + 2000 },
    disable_update_check: true,
    server: { enabled: true, bootstrap_expect: 1 },
    acl: { enabled: true },
    consul: { auto_advertise: false, server_auto_join: false, client_auto_join: false },
  };
  writeFileSync(join(site.data, 'nomad.json'), JSON.stringify(settings));
  site.serve(join(site.installed, 'bin/nomad'), ['agent', '-config=nomad.json'], {}, 'SIGINT');
  await site.answers('/v1/status/leader');
}

const addPolicy = (client: Client, Name: string, namespace: string): Promise<unknown> =>
  client.send('POST', `/v1/acl/policy/${Name}`, {
    Name,
    Description: `Access to ${namespace}`,
    Rules: `namespace "${namespace}" { policy = "read" }`,
  });

async function seed(client: Client): Promise<void> {
  await client.send('POST', '/v1/acl/bootstrap', { BootstrapSecret: TOKEN });
  client.headers = SIGNED;
  for (const Name of TEAMS) {
    await client.send('POST', '/v1/namespace', { Name, Description: `The ${Name} team` });
    await addPolicy(client, `${Name}-reader`, Name);
    await client.send('POST', '/v1/acl/role', { Name: `${Name}-staff`, Policies: [{ Name: `${Name}-reader` }] });
    for (const [index, service] of ['web', 'queue', 'mail', 'cache'].entries()) {
      await client.send('PUT', `/v1/var/${Name}/${service}`, { Items: { replicas: String(index + 1), owner: Name } });
    }
  }
}

interface Choices {
  team: string;
  other: string;
  newTeam: string;
  service: string;
  pageSize: number;
}

async function visit(client: Client, { team, other, newTeam, service, pageSize }: Choices): Promise<void> {
  client.headers = SIGNED;
  const variable = `/v1/var/${team}/${service}`;
  await client.look(`/v1/vars?prefix=${team}`, `/v1/vars?per_page=${pageSize}`, variable, `/v1/namespace/${team}`);
  await client.look(`/v1/acl/policy/${team}-reader`, `/v1/acl/role/name/${team}-staff`, `/v1/namespace/${newTeam}`);
  await client.send('POST', '/v1/namespace', { Name: newTeam, Description: `The ${newTeam} team` });
  await client.send('POST', `/v1/namespace/${team}`, { Name: team, Description: `Works with ${newTeam}` });
  await addPolicy(client, `${newTeam}-reader`, newTeam);
  const role = { Name: `${newTeam}-staff`, Policies: [{ Name: `${newTeam}-reader` }] };
  const { ID } = await client.send<{ ID: string }>('POST', '/v1/acl/role', role);
  await client.attempt('POST', '/v1/acl/role', role);
  await client.send('POST', `/v1/acl/role/${ID}`, { ...role, ID, Description: `Everyone in ${newTeam}` });
  await client.look(`/v1/acl/role/${ID}`, '/v1/acl/policies');
  await client.send('PUT', `/v1/var/${newTeam}/${service}`, { Items: { replicas: '1', owner: newTeam } });
  await client.send('PUT', variable, { Items: { replicas: String(pageSize), owner: other } });
  await client.send('DELETE', `/v1/var/${other}/${service}`);
  await client.send('DELETE', `/v1/acl/role/${ID}`);
  await client.send('DELETE', `/v1/namespace/${other}`);
  await client.look(variable, `/v1/var/${other}/${service}`, `/v1/vars?prefix=${other}`, '/v1/namespaces', '/v1/vars');
}

async function learn(client: Client): Promise<void> {
  client.headers = SIGNED;
  await client.look('/v1/namespaces', '/v1/vars', '/v1/acl/policies', '/v1/acl/roles');
  await visit(client, { team: 'shop', other: 'office', newTeam: 'delivery', service: 'web', pageSize: 5 });
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Nomad',
    version: '1.11.3',
    api_style:
      'Records keyed by name or by a path with slashes, upserts with empty answers, lists that show fewer fields, and one change counter across all types.',
  },
  port: 18618,
  start,
  seed,
  learn,
  probe: (client) =>
    visit(client, { team: 'bakery', other: 'shop', newTeam: 'catering', service: 'mail', pageSize: 7 }),
};
