import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';

const SCHEMAS = {
  sales: ['orders', 'refunds', 'customers'],
  stock: ['products', 'deliveries', 'shelves'],
  staff: ['people', 'shifts'],
};
const ROLES = ['cashier', 'packer', 'auditor', 'driver'];

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const env = { PG_META_HOST: '127.0.0.1', PG_META_PORT: String(site.port), PG_META_DB_URL: postgresUrl(site) };
  const program = join(site.installed, 'node_modules/@supabase/postgres-meta/dist/server/server.js');
  site.serve(join(site.installed, 'runtime/bin/node'), [program], { env });
  await site.answers('/schemas');
}

interface Named {
  id: number | string;
  name: string;
}

const add = async (client: Client, kind: string, row: object): Promise<Named['id']> =>
  (await client.send<Named>('POST', `/${kind}`, row)).id;

async function addTable(client: Client, schema: string, name: string): Promise<Named['id']> {
  const table_id = await add(client, 'tables', { schema, name, comment: `All ${name}` });
  await add(client, 'columns', { table_id, name: 'id', type: 'int8', is_identity: true, is_primary_key: true });
  await add(client, 'columns', { table_id, name: 'label', type: 'text' });
  return table_id;
}

async function seed(client: Client): Promise<void> {
  for (const [schema, tables] of Object.entries(SCHEMAS)) {
    await add(client, 'schemas', { name: schema });
    for (const table of tables) await addTable(client, schema, table);
  }
  for (const [index, name] of ROLES.entries()) await add(client, 'roles', { name, connection_limit: 2 + index });
}

interface Choices {
  schema: keyof typeof SCHEMAS;
  addedSchema: string;
  tables: [added: string, edited: string, removed: string];
  roles: [added: string, edited: string, removed: string];
  column: string;
  limit: number;
}

async function visit(client: Client, { schema, addedSchema, tables, roles, column, limit }: Choices): Promise<void> {
  async function pathsIn(kind: string): Promise<(name: string) => string> {
    const rows = await client.send<Named[]>('GET', `/${kind}`);
    return (name) => `/${kind}/${rows.find((row) => row.name === name)?.id}`;
  }
  const [table, role] = [await pathsIn('tables'), await pathsIn('roles')];
  await client.look(
    '/schemas',
    `/tables?included_schemas=${schema}`,
    `/tables?limit=${limit}&offset=${limit}`,
    table(tables[1]),
    role(roles[1]),
  );
  await add(client, 'schemas', { name: addedSchema });
  const added = await addTable(client, addedSchema, tables[0]);
  await client.attempt('POST', '/tables', { schema: addedSchema, name: tables[0] });
  await client.send('PATCH', `/columns/${added}.2`, { name: column, is_nullable: false });
  await client.send('PATCH', table(tables[1]), { comment: `Kept for ${limit} years`, rls_enabled: true });
  await client.look(`/tables/${added}`, `/columns/${added}.2`, table(tables[1]));
  await add(client, 'roles', { name: roles[0], connection_limit: limit });
  await client.send('PATCH', role(roles[1]), { can_create_db: true });
  await client.send('DELETE', role(roles[2]));
  await client.send('DELETE', table(tables[2]));
  await client.look(table(tables[2]), role(roles[1]), '/tables', '/roles', '/schemas');
}

const learn = (client: Client): Promise<void> =>
  visit(client, {
    schema: 'sales',
    addedSchema: 'kitchen',
    tables: ['ovens', 'orders', 'shelves'],
    roles: ['baker', 'packer', 'driver'],
    column: 'model',
    limit: 3,
  });

const probe = (client: Client): Promise<void> =>
  visit(client, {
    schema: 'stock',
    addedSchema: 'fleet',
    tables: ['vans', 'shifts', 'refunds'],
    roles: ['fitter', 'cashier', 'auditor'],
    column: 'plate',
    limit: 2,
  });

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Supabase postgres-meta',
    version: '0.99.0',
    api_style:
      'Bare arrays, ids from one counter that skips, children embedded and keyed by parent and position, and deletes that return the row.',
  },
  port: 18813,
  start,
  seed,
  learn,
  probe,
};
