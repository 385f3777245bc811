import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { GraphqlClient } from '../harness/graphql.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresPort, startPostgres } from '../harness/postgres.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';

const TOKEN = '1'.repeat(40);

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const env = {
    NODE_ENV: 'production',
    CONTEMBER_PORT: String(site.port),
    CONTEMBER_MONITORING_PORT: String(site.port + 2000),
    CONTEMBER_ROOT_EMAIL: 'admin@example.com',
    CONTEMBER_ROOT_PASSWORD: 'recording-password',
    CONTEMBER_ROOT_TOKEN: TOKEN,
    CONTEMBER_LOGIN_TOKEN: '2'.repeat(40),
    DEFAULT_DB_HOST: '127.0.0.1',
    DEFAULT_DB_PORT: String(postgresPort(site)),
    DEFAULT_DB_USER: 'postgres',
    DEFAULT_DB_PASSWORD: 'unused',
    TENANT_DB_NAME: 'postgres',
  };
  const cwd = join(site.installed, 'node_modules/@contember/engine-server');
  site.serve(process.execPath, [ON_LOOPBACK, 'dist/production/start.js'], { cwd, env });
  await site.answers('/');
}

function connect(client: Client, path = '/content/shop/live'): GraphqlClient {
  client.headers = { authorization: `Bearer ${TOKEN}` };
  return new GraphqlClient(client, path);
}

const COLUMN_TYPES = { Uuid: 'uuid', String: 'text', Integer: 'integer' };

type ColumnType = keyof typeof COLUMN_TYPES;

const column = (name: string, type: ColumnType): object => ({
  name,
  columnName: name,
  type,
  columnType: COLUMN_TYPES[type],
  nullable: false,
});

function createEntity(name: string, columns: Record<string, ColumnType>): object[] {
  const table = { tableName: name.toLowerCase(), primary: 'id', primaryColumn: 'id', unique: [], indexes: [] };
  const entity = { name, ...table, fields: { id: column('id', 'Uuid') }, eventLog: { enabled: true } };
  const fields = Object.entries(columns).map((each) => column(...each));
  return [
    { modification: 'createEntity', entity },
    ...fields.map((field) => ({ modification: 'createColumn', entityName: name, field })),
  ];
}

/** Contember has no data of its own. This is a shop's schema. */
const MODIFICATIONS = [
  ...createEntity('Supplier', { name: 'String', city: 'String' }),
  ...createEntity('Product', { name: 'String', price: 'Integer', status: 'String' }),
  {
    modification: 'createRelation',
    entityName: 'Product',
    owningSide: {
      name: 'supplier',
      type: 'ManyHasOne',
      target: 'Supplier',
      inversedBy: 'products',
      nullable: true,
      joiningColumn: { columnName: 'supplier_id', onDelete: 'set null' },
    },
    inverseSide: { name: 'products', type: 'OneHasMany', target: 'Product', ownedBy: 'supplier' },
  },
];

const FIELDS = { Product: 'id name price status supplier { id name }', Supplier: 'id name city' };
type Kind = keyof typeof FIELDS;
interface Row {
  id: string;
  name: string;
}

const outcome = (kind: Kind): string => `{ ok errorMessage node { ${FIELDS[kind]} } }`;

async function create(api: GraphqlClient, kind: Kind, data: object): Promise<string> {
  const query = `mutation Create${kind}($data: ${kind}CreateInput!) { create${kind}(data: $data) ${outcome(kind)} }`;
  const answer = await api.send<Record<string, { node: Row | null }>>(query, { data });
  const node = answer[`create${kind}`]?.node;
  if (!node) throw new Error(`${query} gave ${JSON.stringify(answer)}`);
  return node.id;
}

async function update(api: GraphqlClient, kind: Kind, id: string, data: object): Promise<void> {
  const heading = `mutation Update${kind}($id: UUID!, $data: ${kind}UpdateInput!)`;
  await api.send(`${heading} { update${kind}(by: { id: $id }, data: $data) ${outcome(kind)} }`, { id, data });
}

async function remove(api: GraphqlClient, kind: Kind, id: string): Promise<void> {
  await api.send(`mutation Delete${kind}($id: UUID!) { delete${kind}(by: { id: $id }) { ok errorMessage } }`, { id });
}

async function show(api: GraphqlClient, kind: Kind, id: string): Promise<void> {
  const fields =
    kind === 'Supplier' ? `${FIELDS.Supplier} products(orderBy: [{ name: asc }]) { id name }` : FIELDS.Product;
  await api.send(`query Get${kind}($id: UUID!) { get${kind}(by: { id: $id }) { ${fields} } }`, { id });
}

const BY_NAME = [{ name: 'asc' }];

async function list(api: GraphqlClient, kind: Kind, filter: object = {}): Promise<Row[]> {
  const heading = `query List${kind}s($filter: ${kind}Where, $orderBy: [${kind}OrderBy!])`;
  const query = `${heading} { list${kind}(filter: $filter, orderBy: $orderBy) { ${FIELDS[kind]} } }`;
  return (await api.send<Record<string, Row[]>>(query, { filter, orderBy: BY_NAME }))[`list${kind}`] ?? [];
}

async function page(api: GraphqlClient, sort: string, skip: number): Promise<void> {
  const query = `query PageProducts($orderBy: [ProductOrderBy!], $skip: Int, $first: Int) {
    paginateProduct(orderBy: $orderBy, skip: $skip, first: $first) {
      pageInfo { totalCount } edges { node { ${FIELDS.Product} } } } }`;
  await api.send(query, { orderBy: [{ [sort]: 'desc' }], skip, first: 5 });
}

const suppliedBy = (id: string | undefined): object => ({ supplier: { connect: { id } } });

async function seed(client: Client): Promise<void> {
  await connect(client, '/tenant').send('mutation { createProject(projectSlug: "shop") { ok } }');
  const migration = {
    version: '2025-01-01-000000',
    name: '2025-01-01-000000-shop',
    formatVersion: 5,
    modifications: MODIFICATIONS,
  };
  const migrate =
    'mutation Migrate($migrations: [Migration!]!) { migrate(migrations: $migrations) { error { developerMessage } } }';
  const system = connect(client, '/system/shop');
  const { error } = (await system.send<{ migrate: { error: unknown } }>(migrate, { migrations: [migration] })).migrate;
  if (error) throw new Error(`The schema was refused: ${JSON.stringify(error)}`);
  const api = connect(client);
  const suppliers: string[] = [];
  for (const supplier of SUPPLIERS) suppliers.push(await create(api, 'Supplier', supplier));
  for (const product of PRODUCTS)
    await create(api, 'Product', { ...product, ...suppliedBy(suppliers[product.supplier - 1]) });
}

async function browse(api: GraphqlClient, { word, status, price, city, sort, offset }: Choices): Promise<void> {
  await list(api, 'Product', { name: { containsCI: word } });
  await list(api, 'Product', { status: { eq: status }, price: { gte: price } });
  await list(api, 'Product', { supplier: { city: { eq: city } } });
  await list(api, 'Supplier', { city: { eq: city } });
  for (const skip of [0, offset]) await page(api, sort, skip);
}

async function visit(client: Client, chosen: Choices): Promise<void> {
  const api = connect(client);
  const rows = [...(await list(api, 'Product')), ...(await list(api, 'Supplier'))];
  const idOf = (among: { name: string }[], number: number): string =>
    rows.find(({ name }) => name === nameOf(among, number))?.id ?? '';
  const [edited, removed] = [idOf(PRODUCTS, chosen.edited), idOf(PRODUCTS, chosen.removed)];
  await browse(api, chosen);
  await show(api, 'Product', idOf(PRODUCTS, chosen.product));
  await show(api, 'Supplier', idOf(SUPPLIERS, chosen.supplier));

  const supplier = await create(api, 'Supplier', { name: chosen.newSupplier, city: chosen.city });
  for (const [index, name] of chosen.newProducts.entries())
    await create(api, 'Product', {
      name,
      price: chosen.price + 20 + index,
      status: chosen.status,
      ...suppliedBy(supplier),
    });
  await update(api, 'Product', edited, { price: 3 * chosen.price, ...suppliedBy(supplier) });
  await update(api, 'Supplier', supplier, { name: `${chosen.newSupplier} Ltd` });
  await show(api, 'Product', edited);
  await show(api, 'Supplier', supplier);

  await remove(api, 'Product', removed);
  await show(api, 'Product', removed);
  await update(api, 'Product', removed, { price: chosen.price });
  await remove(api, 'Supplier', idOf(SUPPLIERS, chosen.supplier));
  await browse(api, chosen);
  await list(api, 'Product');
  await list(api, 'Supplier');
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Contember',
    version: '2.0.8',
    api_style: 'GraphQL with UUIDs, filters that reach through relations, and writes that answer with ok and a node.',
  },
  port: 19405,
  start,
  seed,
  learn: (client) => visit(client, TO_LEARN),
  probe: (client) => visit(client, TO_PROBE),
};
