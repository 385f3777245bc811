import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { Client } from '../harness/client.ts';
import { PASSWORD, startKeystone } from '../harness/keystone.ts';
import { mariadbSocket, startMariadb } from '../harness/mariadb.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PROFILES = ['web-small', 'web-large', 'worker', 'cache', 'batch', 'mail'];
const POLICIES = ['oldest-first', 'newest-first', 'slow-drain', 'quick-drain', 'any-node'];
const CRITERIA = ['OLDEST_FIRST', 'YOUNGEST_FIRST', 'RANDOM'];
const CLUSTERS = ['shop', 'search', 'reports', 'archive'];

const keystoneUrl = (site: Site): string => `http://127.0.0.1:${site.port + 1000}/v3`;
const senlinOrigin = (site: Site): string => `http://127.0.0.1:${site.port + 2000}`;

const dashboardSettings = (site: Site): string => `
from openstack_dashboard.settings import *
ALLOWED_HOSTS = ['127.0.0.1']
OPENSTACK_KEYSTONE_URL = '${keystoneUrl(site)}'
STATICFILES_DIRS = [STATIC_ROOT, *STATICFILES_DIRS]
STATIC_ROOT = '${site.data}/static'
COMPRESS_ROOT = STATICFILES_DIRS[0]
`;
/** Its own test driver stands in for the compute service. */
const senlinSettings = (site: Site): string => `[DEFAULT]
transport_url = fake://
host = recording
cloud_backend = openstack_test
[database]
connection = mysql+pymysql://root@/senlin?unix_socket=${mariadbSocket(site)}
[senlin_api]
api_paste_config = ${site.data}/paste.ini
[authentication]
auth_url = ${keystoneUrl(site)}
service_username = admin
service_password = ${PASSWORD}
service_project_name = admin
[keystone_authtoken]
auth_type = password
auth_url = ${keystoneUrl(site)}
username = admin
password = ${PASSWORD}
project_name = admin
user_domain_id = default
project_domain_id = default
`;
const FILTERS = { negotiation: 'version', faults: 'fault', context: 'context', trust: 'trust' };
const PIPELINE = `[pipeline:senlin]
pipeline = request_id faults negotiation authtoken context trust v1
[app:v1]
paste.app_factory = senlin.api.common.wsgi:app_factory
senlin.app_factory = senlin.api.openstack.v1.router:API
[filter:request_id]
paste.filter_factory = oslo_middleware.request_id:RequestId.factory
[filter:authtoken]
paste.filter_factory = keystonemiddleware.auth_token:filter_factory
${Object.entries(FILTERS)
  .map(
    ([name, kind]) => `[filter:${name}]
paste.filter_factory = senlin.api.common.wsgi:filter_factory
senlin.filter_factory = senlin.api.middleware:${kind}_filter`,
  )
  .join('\n')}
`;

/** Its services share one process, so that they need no message broker. */
const services = (site: Site): string => `
import senlin.cmd, eventlet, eventlet.wsgi
eventlet.monkey_patch(os=False)
from senlin import objects
from senlin.api.common import wsgi
from senlin.common import config, consts, messaging
config.parse_args(['senlin', '--config-file', 'senlin.conf'], 'senlin')
objects.register_all()
messaging.setup()
from senlin.conductor.service import ConductorService
from senlin.engine.service import EngineService
for service in ConductorService('recording', consts.CONDUCTOR_TOPIC), EngineService('recording', consts.ENGINE_TOPIC):
    service.start()
eventlet.wsgi.server(eventlet.listen(('127.0.0.1', ${site.port + 2000})), wsgi.load_paste_app())`;

async function start(site: Site): Promise<void> {
  const catalog = ['public', 'internal', 'admin'].map((kind) => `--bootstrap-${kind}-url=${keystoneUrl(site)}`);
  await startKeystone(site, site.port + 1000, [...catalog, '--bootstrap-region-id=one']);
  writeFileSync(join(site.data, 'recording.py'), dashboardSettings(site));
  writeFileSync(join(site.data, 'senlin.conf'), senlinSettings(site));
  writeFileSync(join(site.data, 'paste.ini'), PIPELINE);
  await startMariadb(site, 'senlin');
  execFileSync('senlin-manage', ['--config-file=senlin.conf', 'db_sync'], { cwd: site.data, stdio: 'pipe' });
  site.serve('/usr/bin/python3', ['-c', services(site)]);
  const server = ['runserver', '--settings=recording', '--insecure', '--noreload', `127.0.0.1:${site.port}`];
  site.serve('/usr/bin/python3', ['-m', 'django', ...server]);
  await site.waitUntil(() => fetch(senlinOrigin(site)));
  await site.answers('/auth/login/');
}

const serverSpec = (flavor: string): object => ({
  type: 'os.nova.server',
  version: '1.0',
  properties: { flavor, image: 'debian-12', networks: [] },
});
const deletionSpec = (criteria: string, grace_period: number): object => ({
  type: 'senlin.policy.deletion',
  version: '1.1',
  properties: { criteria, grace_period },
});

async function seed(_: Client, site: Site): Promise<void> {
  const [keystone, senlin] = [new Client(keystoneUrl(site)), new Client(`${senlinOrigin(site)}/v1`)];
  const admin = { name: 'admin', domain: { id: 'default' } };
  const identity = { methods: ['password'], password: { user: { ...admin, password: PASSWORD } } };
  await keystone.send('POST', '/auth/tokens', { auth: { identity, scope: { project: admin } } });
  const token = keystone.log.entries.at(-1)?.response.headers.find(({ name }) => name === 'x-subject-token');
  keystone.headers = senlin.headers = { 'x-auth-token': token?.value ?? '' };
  const { service } = await keystone.send<{ service: { id: string } }>('POST', '/services', {
    service: { name: 'senlin', type: 'clustering' },
  });
  const endpoint = { service_id: service.id, interface: 'public', region_id: 'one', url: senlinOrigin(site) };
  await keystone.send('POST', '/endpoints', { endpoint });

  for (const [index, name] of PROFILES.entries())
    await senlin.send('POST', '/profiles', { profile: { name, spec: serverSpec(index % 2 ? 'large' : 'small') } });
  for (const [index, name] of POLICIES.entries())
    await senlin.send('POST', '/policies', { policy: { name, spec: deletionSpec(CRITERIA[index % 3] ?? '', index) } });
  for (const [index, name] of CLUSTERS.entries()) {
    const cluster = { name, profile_id: PROFILES[index % 2], desired_capacity: 0, max_size: 2 + index };
    await senlin.send('POST', '/clusters', { cluster });
  }
  await site.waitUntil(async () => {
    const { clusters } = await senlin.send<{ clusters: { status: string }[] }>('GET', '/clusters');
    return clusters.every(({ status }) => status === 'ACTIVE');
  });
  for (const name of CLUSTERS) {
    const receiver = { name: `grow-${name}`, type: 'webhook', cluster_id: name, action: 'CLUSTER_SCALE_OUT' };
    await senlin.send('POST', '/receivers', { receiver });
  }
}

async function enter(user: User): Promise<void> {
  await user.open('/auth/login/?next=/cluster/profiles');
  await user.fill('#id_username', 'admin');
  await user.fill('#id_password', PASSWORD);
  await user.press('Enter');
  await user.page.getByText('web-small').first().waitFor();
  await user.look();
}

const yamlOf = (spec: object): string =>
  Object.entries(spec)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
    .join('\n');

type Fields = Record<string, string>;

const row = (name: string): string => `tbody tr:has(:text-is("${name}"))`;

async function submit(user: User, texts: Fields, options: Fields = {}): Promise<void> {
  for (const [name, option] of Object.entries(options)) await user.select(`.modal-content [name=${name}]`, option);
  for (const [name, text] of Object.entries(texts)) await user.fill(`.modal-content [name=${name}]`, text);
  await user.click('.modal-footer .btn-primary');
}

/** The page goes on to show what was created, so the list is opened again. */
async function add(user: User, panel: string, texts: Fields, options?: Fields): Promise<void> {
  await user.choose('button', /Create/);
  await submit(user, texts, options);
  await user.open(`/cluster/${panel}`);
}

async function edit(user: User, panel: string, name: string, texts: Fields): Promise<void> {
  await user.click(`${row(name)} button:has-text("Update")`);
  await submit(user, texts);
  await user.open(`/cluster/${panel}`);
}

async function remove(user: User, name: string): Promise<void> {
  await user.click(`${row(name)} .dropdown-toggle`);
  await user.click(`${row(name)} a:has-text("Delete")`);
  await user.click('.modal-footer :is(button, a):has-text("Delete")');
}

const addProfile = (user: User, name: string, flavor: string, metadata = ''): Promise<void> =>
  add(user, 'profiles/', { name, spec: yamlOf(serverSpec(flavor)), metadata });
const addPolicy = (user: User, name: string, criteria: string, seconds: number): Promise<void> =>
  add(user, 'policies/', { name, spec: yamlOf(deletionSpec(criteria, seconds)) });
const addReceiver = (user: User, name: string, cluster_id: string, way: 'In' | 'Out'): Promise<void> =>
  add(user, 'receivers/', { name }, { type: 'Webhook', cluster_id, action: `Scale ${way} the Cluster` });

async function learn(user: User): Promise<void> {
  await addProfile(user, 'gateway', 'small', 'team: network');
  await addProfile(user, 'database', 'huge');
  await edit(user, 'profiles/', 'worker', { name: 'queue-worker', metadata: 'team: orders' });
  await remove(user, 'mail');
  await user.open('/cluster/policies/');
  await addPolicy(user, 'gentle', 'OLDEST_FIRST', 120);
  await addPolicy(user, 'abrupt', 'RANDOM', 0);
  await edit(user, 'policies/', 'slow-drain', { name: 'long-drain' });
  await remove(user, 'any-node');
  await user.open('/cluster/');
  await add(user, '', { name: 'edge', max_size: '6' }, { profile_id: 'gateway' });
  await add(user, '', { name: 'ledger', timeout: '600' }, { profile_id: 'database' });
  await user.open('/cluster/receivers/');
  await addReceiver(user, 'grow-edge', 'edge', 'Out');
  await addReceiver(user, 'shrink-shop', 'shop', 'In');
  await remove(user, 'grow-archive');
}

async function probe(user: User): Promise<void> {
  await remove(user, 'batch');
  await addProfile(user, 'render', 'large', 'team: design');
  await edit(user, 'profiles/', 'cache', { name: 'page-cache' });
  await edit(user, 'profiles/', 'render', { metadata: 'team: film' });
  await user.open('/cluster/policies/');
  await edit(user, 'policies/', 'oldest-first', { name: 'by-age' });
  await addPolicy(user, 'patient', 'YOUNGEST_FIRST', 300);
  await remove(user, 'quick-drain');
  await user.open('/cluster/');
  await add(user, '', { name: 'studio', max_size: '9' }, { profile_id: 'render' });
  await user.open('/cluster/receivers/');
  await addReceiver(user, 'shrink-studio', 'studio', 'In');
  await remove(user, 'grow-search');
  await addReceiver(user, 'shrink-reports', 'reports', 'In');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'OpenStack Senlin (dashboard)',
    version: '14.0.0',
    api_style: 'Lists under "items", random ids, and specifications that are sent as YAML text and kept as objects.',
  },
  port: 19965,
  scored: /\/api\/senlin\//,
  start,
  seed,
  enter,
  learn,
  probe,
};
