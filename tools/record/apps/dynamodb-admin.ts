import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

/** Dynalite stands in for DynamoDB. */
async function start(site: Site): Promise<void> {
  const program = (path: string): string => join(site.installed, 'node_modules', path);
  const storePort = String(site.port + 1000);
  const atOnce = ['--createTableMs=0', '--deleteTableMs=0'];
  site.serve(process.execPath, [
    program('dynalite/cli.js'),
    '--host=127.0.0.1',
    `--port=${storePort}`,
    '--path=store',
    ...atOnce,
  ]);
  const env = {
    DYNAMO_ENDPOINT: `http://127.0.0.1:${storePort}`,
    AWS_REGION: 'local',
    AWS_ACCESS_KEY_ID: 'unused',
    AWS_SECRET_ACCESS_KEY: 'unused',
    AWS_EC2_METADATA_DISABLED: 'true',
  };
  site.serve(
    process.execPath,
    [program('dynamodb-admin/dist/dynamodb-admin.js'), '--host=127.0.0.1', `--port=${site.port}`],
    { env },
  );
  await site.answers('/api/tables');
}

async function seed(client: Client): Promise<void> {
  for (const [TableName, rows] of Object.entries({ suppliers: SUPPLIERS, products: PRODUCTS })) {
    const TableDefinition = {
      TableName,
      HashAttributeName: 'id',
      HashAttributeType: 'N',
      ReadCapacityUnits: 3,
      WriteCapacityUnits: 3,
    };
    await client.send('POST', '/create-table', { TableDefinition, SecondaryIndexes: [] });
    for (const [index, row] of rows.entries())
      await client.send('PUT', `/tables/${TableName}/add-item`, { id: index + 1, ...row });
  }
}

async function enter(user: User): Promise<void> {
  await user.keepAnswersTo(/\/add-item$/);
  await user.open('/');
}

async function scan(user: User, table: string, key: string, operator: string, value: string | number): Promise<void> {
  await user.open(`/tables/${table}`);
  await user.fill('[placeholder=Key]', key);
  await user.select('#filters-table select >> nth=0', typeof value === 'number' ? 'Number' : 'String');
  await user.select('#filters-table select >> nth=1', operator);
  await user.fill('#value', String(value));
  await user.choose('button', 'Search');
}

async function save(user: User, path: string, item: object): Promise<void> {
  await user.open(`/tables/${path}`);
  await user.click('.ace_content');
  await user.page.keyboard.press('Control+a');
  await user.page.keyboard.insertText(JSON.stringify(item));
  await user.choose('button', 'Save');
}

async function remove(user: User, table: string, id: number): Promise<void> {
  await user.open(`/tables/${table}/items/${id}`);
  await user.choose('button', 'Delete');
}

async function visit(user: User, chosen: Choices): Promise<void> {
  const { price, supplier, edited, city } = chosen;
  await scan(user, 'products', 'status', '=', chosen.status);
  await scan(user, 'products', 'price', '>=', price);
  await scan(user, 'products', 'name', 'begins_with', chosen === TO_LEARN ? 'R' : 'Bl');
  await scan(user, 'suppliers', 'city', '=', city);

  const added = supplier + 10;
  await save(user, 'suppliers/add-item', { id: added, name: chosen.newSupplier, city });
  for (const [index, name] of chosen.newProducts.entries())
    await save(user, 'products/add-item', {
      id: edited + 20 + index,
      name,
      price: price - index,
      status: 'listed',
      supplier: added,
    });
  await scan(user, 'products', 'supplier', '=', added);
  await scan(user, 'products', 'supplier', '=', supplier);
  await save(user, `products/items/${edited}`, { id: edited, ...PRODUCTS[edited - 1], price: price + 20 });
  await save(user, `suppliers/items/${supplier}`, { id: supplier, name: `${city} Wholesale`, city });
  await scan(user, 'suppliers', 'city', '=', city);
  await scan(user, 'products', 'price', '>', price + 10);
  await remove(user, 'products', chosen.removed);
  await remove(user, 'suppliers', supplier + 1);
  await scan(user, 'products', 'price', '>=', price);
  await scan(user, 'products', 'status', '=', chosen.status);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'dynamodb-admin',
    version: '5.3.3',
    api_style: 'Scans with filters as JSON in the query string, and whole items put and deleted by key.',
  },
  port: 18807,
  scored: /\/tables\/\w+\/(items|add-item)/,
  start,
  seed,
  enter,
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
