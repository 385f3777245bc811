import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { GraphqlClient } from '../harness/graphql.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';

const KEYS = { appId: 'pantry', masterKey: 'for-recordings-only' };
const SERVER = `
  const { ParseServer, ParseGraphQLServer } = require('parse-server');
  const options = JSON.parse(process.argv[1]);
  const server = new ParseServer({ ...options, logsFolder: null });
  server.start().then(() => {
    const app = require('express')().use('/parse', server.app);
    new ParseGraphQLServer(server, { graphQLPath: '/graphql' }).applyGraphQL(app);
    app.listen(options.port, '127.0.0.1');
  });`;

const PRODUCT = 'fragment ProductRow on Product { id name price status updatedAt supplier { id name } }';
const LIST_PRODUCTS = `
  query Products($where: ProductWhereInput, $order: [ProductOrder!] = [createdAt_ASC], $first: Int, $skip: Int, $after: String) {
    products(where: $where, order: $order, first: $first, skip: $skip, after: $after) {
      count pageInfo { hasNextPage endCursor } edges { node { ...ProductRow } }
    }
  } ${PRODUCT}`;
const GET_PRODUCT = `query Product($id: ID!) { product(id: $id) { ...ProductRow objectId createdAt } } ${PRODUCT}`;
const ADD_PRODUCT = `
  mutation AddProduct($fields: CreateProductFieldsInput) {
    createProduct(input: { fields: $fields }) { product { ...ProductRow } }
  } ${PRODUCT}`;
const EDIT_PRODUCT = `
  mutation EditProduct($input: UpdateProductInput!) { updateProduct(input: $input) { product { ...ProductRow } } } ${PRODUCT}`;
const REMOVE_PRODUCT = 'mutation RemoveProduct($id: ID!) { deleteProduct(input: { id: $id }) { product { id name } } }';
const LIST_SUPPLIERS = `
  query Suppliers($where: SupplierWhereInput) { suppliers(where: $where, order: [name_ASC]) { count edges { node { id name city } } } }`;
const ADD_SUPPLIER = `
  mutation AddSupplier($name: String!, $city: String) {
    createSupplier(input: { fields: { name: $name, city: $city } }) { supplier { id name city } }
  }`;
const EDIT_SUPPLIER = `
  mutation EditSupplier($input: UpdateSupplierInput!) { updateSupplier(input: $input) { supplier { id name city } } }`;
const REMOVE_SUPPLIER = 'mutation RemoveSupplier($id: ID!) { deleteSupplier(input: { id: $id }) { supplier { id } } }';

type Page = { products: { pageInfo: { endCursor: string } } };
type AddedProduct = { createProduct: { product: { id: string } } };
type AddedSupplier = { createSupplier: { supplier: { id: string } } };

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const options = { ...KEYS, port: site.port, serverURL: `${site.origin}/parse`, databaseURI: postgresUrl(site) };
  site.serve(process.execPath, ['--eval', SERVER, JSON.stringify(options)], {
    cwd: site.installed,
    env: { NODE_ENV: 'production' },
  });
  await site.answers('/parse/health');
}

function connect(client: Client): GraphqlClient {
  client.headers['x-parse-application-id'] = KEYS.appId;
  return new GraphqlClient(client);
}

const addProduct = async (api: GraphqlClient, fields: object): Promise<string> =>
  (await api.send<AddedProduct>(ADD_PRODUCT, { fields })).createProduct.product.id;
const addSupplier = async (api: GraphqlClient, fields: object): Promise<string> =>
  (await api.send<AddedSupplier>(ADD_SUPPLIER, fields)).createSupplier.supplier.id;

/** Filled by the seed, since the server makes up the ids. */
const ids: Record<'suppliers' | 'products', string[]> = { suppliers: [], products: [] };

async function seed(client: Client): Promise<void> {
  const api = connect(client);
  client.headers['x-parse-master-key'] = KEYS.masterKey;
  const text = { type: 'String' };
  await client.send('POST', '/parse/schemas/Supplier', { fields: { name: text, city: text } });
  await client.send('POST', '/parse/schemas/Product', {
    fields: {
      name: text,
      price: { type: 'Number' },
      status: text,
      supplier: { type: 'Pointer', targetClass: 'Supplier' },
    },
  });
  for (const supplier of SUPPLIERS) ids.suppliers.push(await addSupplier(api, supplier));
  for (const { supplier, ...rest } of PRODUCTS)
    ids.products.push(await addProduct(api, { ...rest, supplier: { link: ids.suppliers[supplier - 1] } }));
}

async function visit(client: Client, chosen: Choices): Promise<void> {
  const api = connect(client);
  const { price, status, city } = chosen;
  const supplier = ids.suppliers[chosen.supplier - 1];
  const [read, edited, removed] = [chosen.product, chosen.edited, chosen.removed].map(
    (place) => ids.products[place - 1],
  );
  const from = (id?: string): object => ({ where: { supplier: { have: { id: { equalTo: id } } } } });
  if (chosen === TO_LEARN) for (const list of [LIST_SUPPLIERS, LIST_PRODUCTS]) await api.send(list);
  const order = [`${chosen.sort}_ASC`];
  const { products } = await api.send<Page>(LIST_PRODUCTS, { order, first: 6 });
  await api.send(LIST_PRODUCTS, { order, first: 6, after: products.pageInfo.endCursor });
  await api.send(LIST_PRODUCTS, { first: 4, skip: chosen.offset });
  await api.send(LIST_PRODUCTS, { where: { status: { equalTo: status } } });
  await api.send(LIST_PRODUCTS, { where: { name: { matchesRegex: chosen.word, options: 'i' } } });
  await api.send(LIST_PRODUCTS, { where: { price: { lessThan: price } }, order: ['price_DESC'] });
  await api.send(LIST_PRODUCTS, from(supplier));
  await api.send(GET_PRODUCT, { id: read });
  await api.send(LIST_SUPPLIERS, { where: { city: { equalTo: city } } });
  await api.send(`{ supplier(id: "${supplier}") { name city } }`);

  const added = await addSupplier(api, { name: chosen.newSupplier, city });
  const mistaken = await addSupplier(api, { name: `${city} Depot` });
  const made = await addProduct(api, { name: chosen.newProducts[0], price, status, supplier: { link: added } });
  await addProduct(api, { name: chosen.newProducts[1], price: 4.5, status: 'listed', supplier: { link: supplier } });
  await api.send(GET_PRODUCT, { id: made });
  await api.send(EDIT_PRODUCT, { input: { id: edited, fields: { price: price + 20 } } });
  await api.send(EDIT_PRODUCT, { input: { id: read, fields: { status: 'retired', supplier: { link: added } } } });
  await api.send(EDIT_SUPPLIER, { input: { id: supplier, fields: { name: `${city} Wholesale` } } });
  await api.send(LIST_PRODUCTS, from(added));
  await api.send(REMOVE_PRODUCT, { id: removed });
  await api.attempt(GET_PRODUCT, { id: removed });
  await api.send(REMOVE_SUPPLIER, { id: mistaken });
  for (const list of [LIST_SUPPLIERS, LIST_PRODUCTS]) await api.send(list);
  if (chosen === TO_LEARN) return;
  await api.send('{ products(where: { status: { equalTo: "retired" } }) { count } }');
  await api.send(
    '{ dearest: products(order: [price_DESC], first: 2) { edges { node { name price supplier { city } } } } }',
  );
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Parse Server (GraphQL)',
    version: '7.5.4',
    api_style:
      'Relay-style GraphQL with global ids, edges and cursors, nested where inputs, and pointers written as links.',
  },
  port: 19203,
  start,
  seed,
  learn: (client) => visit(client, TO_LEARN),
  probe: (client) => visit(client, TO_PROBE),
};
