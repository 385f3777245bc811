import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { GraphqlClient } from '../harness/graphql.ts';
import { postgresUrl, runSql, startPostgres } from '../harness/postgres.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';

const TABLES = `
  create table if not exists suppliers (id serial primary key, name text not null unique, city text);
  create table if not exists products (
    id serial primary key, name text not null, price integer not null, status text not null default 'listed',
    supplier_id integer not null references suppliers, created_at timestamptz not null default now());`;

const PRODUCT = 'fragment ProductFields on Product { id name price status supplierBySupplierId { id name } }';
const LIST_PRODUCTS = `
  query Products($first: Int, $offset: Int, $after: Cursor, $orderBy: [ProductsOrderBy!], $condition: ProductCondition, $filter: ProductFilter) {
    allProducts(first: $first, offset: $offset, after: $after, orderBy: $orderBy, condition: $condition, filter: $filter) {
      totalCount pageInfo { hasNextPage endCursor } nodes { ...ProductFields }
    }
  } ${PRODUCT}`;
const GET_PRODUCT = `query Product($id: Int!) { productById(id: $id) { ...ProductFields nodeId createdAt } } ${PRODUCT}`;
const ADD_PRODUCT = `
  mutation AddProduct($product: ProductInput!) {
    createProduct(input: { product: $product }) { product { ...ProductFields } }
  } ${PRODUCT}`;
const EDIT_PRODUCT = `
  mutation EditProduct($id: Int!, $patch: ProductPatch!) {
    updateProductById(input: { id: $id, productPatch: $patch }) { product { ...ProductFields } }
  } ${PRODUCT}`;
const REMOVE_PRODUCT = `
  mutation RemoveProduct($id: Int!) { deleteProductById(input: { id: $id }) { deletedProductId product { id name } } }`;
const LIST_SUPPLIERS = `
  query Suppliers($condition: SupplierCondition) {
    allSuppliers(condition: $condition, orderBy: NAME_ASC) { nodes { id name city productsBySupplierId { totalCount } } }
  }`;
const GET_SUPPLIER = `
  query Supplier($id: Int!) { supplierById(id: $id) { id name city productsBySupplierId { nodes { id name price } } } }`;
const ADD_SUPPLIER = `
  mutation AddSupplier($input: CreateSupplierInput!) { createSupplier(input: $input) { supplier { id name city } } }`;
const EDIT_SUPPLIER = `
  mutation EditSupplier($input: UpdateSupplierByIdInput!) { updateSupplierById(input: $input) { supplier { id name city } } }`;
const REMOVE_SUPPLIER =
  'mutation RemoveSupplier($id: Int!) { deleteSupplierById(input: { id: $id }) { supplier { id } } }';

type Page = { allProducts: { pageInfo: { endCursor: string } } };
type AddedSupplier = { createSupplier: { supplier: { id: number } } };
type AddedProduct = { createProduct: { product: { id: number } } };

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  runSql(site, TABLES);
  const program = join(site.installed, 'node_modules/.bin/postgraphile');
  const plugins = ['--append-plugins', join(site.installed, 'node_modules/postgraphile-plugin-connection-filter')];
  site.serve(program, ['-c', postgresUrl(site), '-n', '127.0.0.1', '-p', String(site.port), ...plugins]);
  await site.answers('/graphiql');
}

async function seed(client: Client): Promise<void> {
  const api = new GraphqlClient(client);
  for (const supplier of SUPPLIERS) await api.send(ADD_SUPPLIER, { input: { supplier } });
  for (const { supplier, ...rest } of PRODUCTS)
    await api.send(ADD_PRODUCT, { product: { ...rest, supplierId: supplier } });
}

async function browse(api: GraphqlClient, chosen: Choices): Promise<void> {
  const { price, status, supplier } = chosen;
  const orderBy = [`${chosen.sort.toUpperCase()}_ASC`];
  const { allProducts } = await api.send<Page>(LIST_PRODUCTS, { first: 5, orderBy });
  await api.send(LIST_PRODUCTS, { first: 5, orderBy, after: allProducts.pageInfo.endCursor });
  await api.send(LIST_PRODUCTS, { first: 4, offset: chosen.offset });
  await api.send(LIST_PRODUCTS, { condition: { status } });
  await api.send(LIST_PRODUCTS, { condition: { supplierId: supplier }, orderBy: ['NAME_DESC'] });
  await api.send(LIST_PRODUCTS, { filter: { name: { includesInsensitive: chosen.word } } });
  await api.send(LIST_PRODUCTS, { filter: { price: { greaterThanOrEqualTo: price } }, orderBy: ['PRICE_DESC'] });
  await api.send(GET_PRODUCT, { id: chosen.product });
  await api.send(GET_SUPPLIER, { id: supplier });
  await api.send(LIST_SUPPLIERS, { condition: { city: chosen.city } });
  await api.send(`{ allProducts(condition: { status: "${status}" }, first: 3) { edges { node { name price } } } }`);
}

async function change(api: GraphqlClient, chosen: Choices): Promise<void> {
  const { price, supplier, edited, removed } = chosen;
  const addSupplier = async (name: string): Promise<number> =>
    (await api.send<AddedSupplier>(ADD_SUPPLIER, { input: { supplier: { name, city: chosen.city } } })).createSupplier
      .supplier.id;
  const [added, mistaken] = [await addSupplier(chosen.newSupplier), await addSupplier(`${chosen.city} Depot`)];
  const [first, second] = chosen.newProducts;
  const made = await api.send<AddedProduct>(ADD_PRODUCT, { product: { name: first, price, supplierId: added } });
  await api.send(ADD_PRODUCT, { product: { name: second, price: price - 3, status: 'retired', supplierId: supplier } });
  await api.send(GET_PRODUCT, { id: made.createProduct.product.id });
  await api.send(EDIT_PRODUCT, { id: edited, patch: { price: price + 20 } });
  await api.send(EDIT_PRODUCT, { id: chosen.product, patch: { name: `Organic ${chosen.word}`, supplierId: added } });
  await api.send(EDIT_SUPPLIER, { input: { id: supplier, supplierPatch: { name: `${chosen.city} Wholesale` } } });
  await api.send(GET_SUPPLIER, { id: added });
  await api.send(REMOVE_PRODUCT, { id: removed });
  await api.send(GET_PRODUCT, { id: removed });
  await api.attempt(REMOVE_SUPPLIER, { id: supplier });
  await api.send(REMOVE_SUPPLIER, { id: mistaken });
  await api.send(LIST_PRODUCTS, { condition: { supplierId: supplier } });
  await api.send(LIST_SUPPLIERS);
  await api.send(LIST_PRODUCTS);
}

async function learn(client: Client): Promise<void> {
  const api = new GraphqlClient(client);
  await api.send(LIST_SUPPLIERS);
  await api.send(LIST_PRODUCTS);
  await browse(api, TO_LEARN);
  await change(api, TO_LEARN);
}

async function probe(client: Client): Promise<void> {
  const api = new GraphqlClient(client);
  await browse(api, TO_PROBE);
  await api.send('{ productById(id: 5) { name supplierBySupplierId { name city } } }');
  await change(api, TO_PROBE);
  await api.send('{ products: allProducts { totalCount } suppliers: allSuppliers { totalCount } }');
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'PostGraphile',
    version: '4.14.1',
    api_style:
      'GraphQL with connections and cursors, conditions and filters, and mutations that take a patch and give a payload.',
  },
  port: 19201,
  start,
  seed,
  learn,
  probe,
};
