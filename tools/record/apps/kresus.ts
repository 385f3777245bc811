import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresPort, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';

// Recorded through its API, since the front end opens only where the Woob bank connector is installed.

const CATEGORIES = ['Groceries', 'Rent', 'Travel', 'Books', 'Garden', 'Music'];
const PAYEES = ['Corner shop', 'Landlord', 'Railway', 'Book stall', 'Seed merchant', 'Concert hall'];

const dayOf = (day: number): string => new Date(Date.UTC(2024, 2, day, 12)).toISOString();
const ruleOf = (value: string, categoryId: number): object => ({
  conditions: [{ type: 'label_matches_text', value }],
  actions: [{ type: 'categorize', categoryId }],
});

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const env = {
    NODE_ENV: 'production',
    HOST: '127.0.0.1',
    PORT: String(site.port),
    KRESUS_DIR: join(site.data, 'kresus'),
    KRESUS_DB_TYPE: 'postgres',
    KRESUS_DB_HOST: '127.0.0.1',
    KRESUS_DB_PORT: String(postgresPort(site)),
    KRESUS_DB_NAME: 'postgres',
    KRESUS_DB_USERNAME: 'postgres',
    KRESUS_DB_PASSWORD: 'unused',
  };
  const program = join(site.installed, 'node_modules/kresus/bin/kresus.js');
  site.serve(join(site.installed, 'runtime/bin/node'), [program], { env });
  await site.answers('/api/rules');
}

/** A manual bank has three accounts and connects to nothing. */
async function seed(client: Client): Promise<void> {
  const fields = [{ name: 'currency', value: 'EUR' }];
  await client.send('POST', '/api/accesses', { vendorId: 'manual', customLabel: 'Household', fields });
  for (const [index, label] of CATEGORIES.entries())
    await client.send('POST', '/api/categories', { label, color: `#${index + 1}0a0c0` });
  for (let index = 0; index < 12; index++) {
    const kind = index % PAYEES.length;
    await client.send('POST', '/api/transactions', {
      accountId: index < 6 ? 1 : 2,
      label: PAYEES[kind],
      categoryId: kind + 1,
      amount: -5 - index * 7,
      date: dayOf(index + 1),
      type: 'type.card',
    });
  }
  for (const [index, value] of PAYEES.slice(0, 3).entries()) {
    await client.send('POST', '/api/rules', ruleOf(value, index + 1));
  }
}

interface Choices {
  account: number;
  category: string;
  payee: string;
  amount: number;
  /** The id of a seeded category, rule and transaction alike. */
  row: number;
  month: number;
}

const TO_LEARN: Choices = { account: 1, category: 'Pets', payee: 'Vet', amount: 42, row: 1, month: 2 };
const TO_PROBE: Choices = { account: 2, category: 'Cafés', payee: 'Tea room', amount: 18.5, row: 3, month: 3 };

async function visit(client: Client, { account, category, payee, amount, row, month }: Choices): Promise<void> {
  const create = async (path: string, body: object): Promise<number> =>
    (await client.send<{ id: number }>('POST', `/api/${path}`, body)).id;
  const budgets = `/api/budgets/${account}/2024/${month}`;
  const recurring = `recurringTransactions/${account}`;
  await client.look('/api/all', budgets, `/api/${recurring}`);

  const categoryId = await create('categories', { label: category, color: '#aa5500' });
  await client.attempt('POST', '/api/categories', { label: 'No colour' });
  await client.send('PUT', `/api/categories/${row}`, { label: `${CATEGORIES[row - 1]} and more`, color: '#336699' });
  const paid = {
    accountId: account,
    label: payee,
    categoryId,
    amount: -amount,
    date: dayOf(20 + row),
    type: 'type.card',
  };
  await client.send('POST', '/api/transactions', paid);
  await client.attempt('POST', '/api/transactions', { ...paid, categoryId: 90 + row });
  await client.send('PUT', `/api/transactions/${row}`, { customLabel: `${payee} by mistake`, categoryId });
  await client.send('DELETE', `/api/transactions/${row + 6}`);
  await client.send('PUT', `/api/accounts/${account}`, { customLabel: `${category} fund` });
  await client.look(budgets);
  await client.send('PUT', `/api/budgets/${account}/${categoryId}/2024/${month}`, { threshold: -amount * 4 });
  await client.look(budgets);

  const rule = await create('rules', ruleOf(payee, categoryId));
  await client.look('/api/rules');
  await client.send('PUT', `/api/rules/swap/${rule}/2`);
  await client.send('DELETE', `/api/rules/${row}`);
  await client.look('/api/rules');

  const monthly = { label: payee, type: 'type.order', amount: -amount, dayOfMonth: row + 4, listOfMonths: '1;4;7;10' };
  const first = await create(recurring, monthly);
  const second = await create(recurring, { ...monthly, label: `${category} club`, amount: -row });
  await client.look(`/api/${recurring}`);
  await client.send('PUT', `/api/recurringTransactions/${first}`, { ...monthly, dayOfMonth: row + 20 });
  await client.send('DELETE', `/api/recurringTransactions/${second}`);
  await client.look(`/api/${recurring}`);

  const alert = await create('alerts', { accountId: account, type: 'balance', limit: amount, order: 'lt' });
  await client.send('PUT', `/api/alerts/${alert}`, { limit: amount * 2 });
  const view = await create('views', { label: category, accounts: [{ accountId: account }, { accountId: 3 }] });
  await client.send('PUT', `/api/views/${view}`, { label: `All ${category}` });
  await client.look('/api/all');
  await client.send('DELETE', `/api/alerts/${alert}`);
  await client.send('DELETE', `/api/views/${view}`);
  await client.send('DELETE', `/api/categories/${row + 3}`, { replaceByCategoryId: categoryId });
  await client.look(budgets, '/api/all');
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Kresus',
    version: '0.26.0',
    api_style:
      'One read that loads nearly everything, then REST writes, with budgets, rules and recurring payments read apart.',
  },
  port: 18801,
  start,
  seed,
  learn: (client) => visit(client, TO_LEARN),
  probe: (client) => visit(client, TO_PROBE),
};
