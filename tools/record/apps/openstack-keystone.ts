import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { PASSWORD, startKeystone } from '../harness/keystone.ts';

const PEOPLE = ['amara', 'bo', 'chiara', 'dev', 'elif', 'farah', 'gosta', 'hana'];
const PROJECTS = ['bakery-web', 'bakery-tills', 'warehouse', 'analytics', 'sandbox'];
const GROUPS = ['bakers', 'drivers', 'office'];

type Type = 'user' | 'project' | 'group';

/** The calls of an administrator's script. */
class Directory {
  constructor(readonly client: Client) {}

  static async logIn(client: Client): Promise<Directory> {
    const admin = { name: 'admin', domain: { id: 'default' } };
    const identity = { methods: ['password'], password: { user: { ...admin, password: PASSWORD } } };
    await client.send('POST', '/v3/auth/tokens?nocatalog', { auth: { identity, scope: { project: admin } } });
    const token = client.log.entries.at(-1)?.response.headers.find(({ name }) => name === 'x-subject-token');
    client.headers = { 'x-auth-token': token?.value ?? '' };
    return new Directory(client);
  }

  async get(...paths: string[]): Promise<void> {
    for (const path of paths) await this.client.attempt('GET', `/v3/${path}`);
  }

  async idOf(type: Type, name: string): Promise<string> {
    const found = await this.client.send<Record<string, { id: string }[]>>('GET', `/v3/${type}s?name=${name}`);
    return found[`${type}s`]?.[0]?.id ?? '';
  }

  async create(type: Type, fields: object): Promise<string> {
    const body = { [type]: { domain_id: 'default', ...fields } };
    const created = await this.client.attempt<Record<string, { id: string }>>('POST', `/v3/${type}s`, body);
    return created[type]?.id ?? '';
  }

  async update(type: Type, id: string, fields: object): Promise<void> {
    await this.client.attempt('PATCH', `/v3/${type}s/${id}`, { [type]: fields });
  }

  async link(path: string): Promise<void> {
    await this.client.attempt('PUT', `/v3/${path}`);
  }

  async delete(path: string): Promise<void> {
    await this.client.attempt('DELETE', `/v3/${path}`);
  }
}

const person = (name: string, enabled = true): object => ({ name, email: `${name}@example.com`, enabled });

async function seed(client: Client): Promise<void> {
  const api = await Directory.logIn(client);
  for (const [index, name] of PROJECTS.entries()) {
    await api.create('project', {
      name,
      description: `Quota for ${name}`,
      enabled: index !== 4,
      tags: [index % 2 ? 'internal' : 'public'],
    });
  }
  const groups = [];
  for (const name of GROUPS) groups.push(await api.create('group', { name, description: `All ${name}` }));
  for (const [index, name] of PEOPLE.entries()) {
    await api.link(
      `groups/${groups[index % groups.length]}/users/${await api.create('user', person(name, index % 4 !== 3))}`,
    );
  }
}

async function learn(client: Client): Promise<void> {
  const api = await Directory.logIn(client);
  await api.get('users', 'projects', 'groups', 'users?enabled=false', 'users?enabled=true', 'projects?enabled=false');
  await api.get('users?name__contains=ar', 'users?name__contains=o', 'projects?name__startswith=bakery');
  await api.get('projects?tags=public', 'projects?tags=internal', `users/${'0'.repeat(32)}`);
  const [amara, bo, sandbox] = [
    await api.idOf('user', 'amara'),
    await api.idOf('user', 'bo'),
    await api.idOf('project', 'sandbox'),
  ];
  const groups = [];
  for (const name of GROUPS) groups.push(await api.idOf('group', name));
  const [bakers, drivers] = groups;
  await api.get(...groups.map((id) => `groups/${id}/users`), `users/${amara}/groups`, `users/${bo}/groups`);
  await api.get(`users/${amara}`, `projects/${sandbox}`, `groups/${bakers}`);

  const [ivo, jun] = [await api.create('user', person('ivo')), await api.create('user', person('jun', false))];
  await api.create('user', person('bo'));
  await api.get(`users/${ivo}`, 'users');
  await api.update('user', jun, { enabled: true });
  await api.update('user', amara, { email: 'amara.diallo@example.com' });
  await api.get(`users/${jun}`, `users/${amara}`);
  const fleet = await api.create('project', { name: 'fleet', description: 'Vans and bikes', tags: ['internal'] });
  await api.create('project', { name: 'labs', description: 'Trials' });
  await api.update('project', fleet, { name: 'delivery', description: 'Vans only' });
  await api.delete(`projects/${sandbox}`);
  await api.get(`projects/${fleet}`, `projects/${sandbox}`, 'projects');
  const night = await api.create('group', { name: 'night-shift', description: 'From ten to six' });
  await api.link(`groups/${night}/users/${ivo}`);
  await api.link(`groups/${drivers}/users/${amara}`);
  await api.get('groups', `groups/${night}/users`, `users/${amara}/groups`);
  await api.delete(`groups/${bakers}/users/${amara}`);
  await api.delete(`users/${bo}`);
  await api.get(`groups/${bakers}/users`, `groups/${drivers}/users`, `users/${bo}`, 'users');
}

async function probe(client: Client): Promise<void> {
  const api = await Directory.logIn(client);
  const [chiara, dev, warehouse] = [
    await api.idOf('user', 'chiara'),
    await api.idOf('user', 'dev'),
    await api.idOf('project', 'warehouse'),
  ];
  const office = await api.idOf('group', 'office');
  await api.get(`users/${chiara}`, `users/${dev}/groups`, 'users?name__contains=h', 'projects?name__startswith=a');
  const zoe = await api.create('user', person('zoe', false));
  await api.create('user', person('dev'));
  await api.update('user', dev, { enabled: true, email: 'devika@example.com' });
  await api.get(`users/${zoe}`, 'users?enabled=false');
  const cafe = await api.create('project', { name: 'bakery-café', description: 'Crème & 抹茶', tags: ['public'] });
  await api.update('project', warehouse, { description: 'Cold store too' });
  await api.get(`projects/${cafe}`, 'projects?name__startswith=bakery', 'projects?tags=public');
  const baristas = await api.create('group', { name: 'baristas', description: 'Front of house' });
  await api.link(`groups/${baristas}/users/${zoe}`);
  await api.link(`groups/${baristas}/users/${chiara}`);
  await api.delete(`groups/${office}/users/${chiara}`);
  await api.get(`groups/${baristas}/users`, `users/${chiara}/groups`, `groups/${office}/users`);
  await api.delete(`users/${zoe}`);
  await api.delete(`projects/${warehouse}`);
  await api.get(`users/${zoe}`, `groups/${baristas}/users`, 'users', 'projects', 'groups');
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'OpenStack Keystone',
    version: '22.0.2',
    api_style:
      'Envelopes named after the type, 32-digit hex ids, links to self, filters with a suffix, tags, and many-to-many membership by bodiless PUT and DELETE.',
  },
  port: 18406,
  start: startKeystone,
  seed,
  learn,
  probe,
};
