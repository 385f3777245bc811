import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const EXCHANGES = { orders: 'topic', 'orders.dead': 'fanout', billing: 'direct', audit: 'fanout', stock: 'topic' };
const USERS = { ines: 'administrator', tomas: 'monitoring', wei: 'management', 'till-service': '' };

async function start(site: Site): Promise<void> {
  const settings = [
    'listeners.tcp = none',
    'management.tcp.ip = 127.0.0.1',
    `management.tcp.port = ${site.port}`,
    'distribution.listener.interface = 127.0.0.1',
  ];
  writeFileSync(join(site.data, 'rabbitmq.conf'), `${settings.join('\n')}\n`);
  writeFileSync(join(site.data, 'plugins'), '[rabbitmq_management].\n');
  const env = {
    ERL_EPMD_PORT: String(site.port + 1000),
    RABBITMQ_DIST_PORT: String(site.port + 2000),
    RABBITMQ_NODENAME: 'bakery@localhost',
    RABBITMQ_CONFIG_FILE: join(site.data, 'rabbitmq.conf'),
    RABBITMQ_ENABLED_PLUGINS_FILE: join(site.data, 'plugins'),
    RABBITMQ_MNESIA_BASE: join(site.data, 'mnesia'),
    RABBITMQ_LOG_BASE: site.data,
  };
  // Left to itself, Erlang starts a name server that listens everywhere and never exits.
  site.serve('epmd', ['-address', '127.0.0.1'], { env });
  site.serve('/usr/lib/rabbitmq/bin/rabbitmq-server', [], { env });
  await site.answers('/');
}

async function seed(client: Client): Promise<void> {
  client.headers = { authorization: `Basic ${btoa('guest:guest')}` };
  for (const [name, tags] of Object.entries(USERS)) {
    await client.send('PUT', `/api/users/${name}`, { password: `${name}-password`, tags });
  }
  for (const [name, type] of Object.entries(EXCHANGES)) {
    await client.send('PUT', `/api/exchanges/%2F/${name}`, { type, durable: true });
    await client.send('PUT', `/api/queues/%2F/${name}.inbox`, { durable: true });
    await client.send('POST', `/api/bindings/%2F/e/${name}/q/${name}.inbox`, { routing_key: name });
  }
}

/** The page remembers which sections are open, so one is only clicked while it is closed. */
async function unfold(user: User, heading: string): Promise<void> {
  const closed = user.page.locator('.section-invisible > h2', { hasText: heading });
  if (await closed.count()) await user.click(closed.first());
}

async function submit(user: User, heading: string, button: string, fields: Record<string, string> = {}): Promise<void> {
  await unfold(user, heading);
  const form = user.page.locator('form', { has: user.page.getByRole('button', { name: button, exact: true }) }).first();
  for (const [name, value] of Object.entries(fields)) {
    const field = form.locator(`[name="${name}"]`);
    await (name === 'type' || name === 'durable' ? field.selectOption(value) : field.fill(value));
  }
  await user.click(form.getByRole('button', { name: button, exact: true }));
}

async function openExchange(user: User, name: string): Promise<void> {
  await user.choose('link', 'Exchanges');
  await user.choose('link', name);
  await unfold(user, 'Bindings');
}

async function filterExchanges(user: User, ...texts: string[]): Promise<void> {
  await user.choose('link', 'Exchanges');
  for (const text of [...texts, '']) {
    await user.fill('#exchanges-name', text);
    await user.press('Enter');
  }
}

async function addExchange(user: User, name: string, type: string, durable = 'true'): Promise<void> {
  await user.choose('link', 'Exchanges');
  await submit(user, 'Add a new exchange', 'Add exchange', { name, type, durable });
}

async function bind(user: User, exchange: string, destination: string, routing_key: string): Promise<void> {
  await openExchange(user, exchange);
  await submit(user, 'Bindings', 'Bind', { destination, routing_key });
}

async function unbind(user: User, exchange: string): Promise<void> {
  await openExchange(user, exchange);
  await submit(user, 'Bindings', 'Unbind');
}

async function deleteExchange(user: User, name: string): Promise<void> {
  await openExchange(user, name);
  await submit(user, 'Delete this exchange', 'Delete');
}

async function openUser(user: User, name: string): Promise<void> {
  await user.choose('link', 'Admin');
  await user.choose('link', name);
}

const account = (tags: string): Record<string, string> => ({
  password: 'changeme',
  password_confirm: 'changeme',
  tags,
});

async function addUser(user: User, username: string, tags: string): Promise<void> {
  await user.choose('link', 'Admin');
  await submit(user, 'Add a user', 'Add user', { username, ...account(tags) });
}

async function learn(user: User): Promise<void> {
  await filterExchanges(user, 'orders', 'amq');
  for (const name of ['orders', 'audit']) await openExchange(user, name);
  await addExchange(user, 'shipping', 'topic');
  await addExchange(user, 'scratch', 'fanout', 'false');
  await bind(user, 'shipping', 'orders.inbox', 'parcel');
  await bind(user, 'orders', 'audit.inbox', 'refund');
  await unbind(user, 'audit');
  await deleteExchange(user, 'scratch');
  await openUser(user, 'tomas');
  await submit(user, 'Update this user', 'Update user', account('management'));
  await addUser(user, 'noor', 'monitoring');
  await openUser(user, 'noor');
  await submit(user, 'Permissions', 'Set permission', { configure: '^noor', write: '^orders' });
  await openUser(user, 'wei');
  await submit(user, 'Permissions', 'Set permission');
  await submit(user, 'Permissions', 'Clear');
  await submit(user, 'Delete this user', 'Delete');
}

async function probe(user: User): Promise<void> {
  await filterExchanges(user, 'ing');
  await addExchange(user, 'returns', 'direct');
  await bind(user, 'returns', 'stock.inbox', 'damaged');
  await bind(user, 'orders', 'billing.inbox', 'paid');
  await unbind(user, 'orders');
  await deleteExchange(user, 'audit');
  await filterExchanges(user, 're');
  await addUser(user, 'zoe', 'policymaker');
  await openUser(user, 'zoe');
  await submit(user, 'Permissions', 'Set permission', { read: '^stock' });
  await submit(user, 'Update this user', 'Update user', account('administrator'));
  await openUser(user, 'tomas');
  await submit(user, 'Delete this user', 'Delete');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'RabbitMQ (management UI)',
    version: '3.10.8',
    api_style:
      'Composite keys with an encoded slash, creates by PUT with no answer body, form values sent as strings, paged envelopes with a name filter, and bindings between entities.',
  },
  port: 18405,
  scored: /\/api\/(?:exchanges|bindings|users|permissions|policies)/,
  start,
  seed,
  async enter(user) {
    await user.open('/');
    await user.fill('input[name=username]', 'guest');
    await user.fill('input[name=password]', 'guest');
    await user.choose('button', 'Login');
  },
  learn,
  probe,
};
