import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { postgresPort, postgresUrl, runSql, startPostgres } from '../harness/postgres.ts';
import { PRODUCTS } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const COLUMNS = { name: 'string', price: 'integer', status: 'string' };
const GROUPS = { Cheap: 5, Modest: 9, Affordable: 13, 'Under twenty': 20 };

function createProject(site: Site): void {
  const rows = PRODUCTS.map(({ name, price, status }) => `('${name}', ${price}, '${status}')`);
  runSql(
    site,
    `create database shop;
    \\connect shop
    create table products (id serial primary key, name text, price int, status text);
    insert into products (name, price, status) values ${rows.join()};`,
  );
  const connection = { host: '127.0.0.1', port: postgresPort(site), database: 'shop', user: 'postgres' };
  const column = (id: string, type: string): object => ({
    class: 'property',
    id,
    name: id,
    type,
    sourceId: 'stock',
    unique: id === 'product',
    options: { column: id === 'product' ? 'id' : id, aggregationMethod: 'exact' },
  });
  const objects = [
    { class: 'app', id: 'shop', name: 'Shop', type: 'postgres', options: connection },
    ...['Products', 'Suppliers', 'Buyers'].map((name) => ({
      class: 'model',
      id: name.toLowerCase(),
      name,
      type: 'custom',
    })),
    {
      class: 'source',
      id: 'stock',
      name: 'Stock',
      type: 'postgres-import-table',
      appId: 'shop',
      modelId: 'products',
      options: { table: 'products' },
      mapping: { id: 'product' },
    },
    ...Object.entries({ product: 'integer', ...COLUMNS }).map(([id, type]) => column(id, type)),
    ...Object.entries(GROUPS).map(([name, limit]) => ({
      class: 'group',
      id: `below_${limit}`,
      name,
      modelId: 'products',
      rules: [{ propertyId: 'price', op: 'lt', match: limit }],
    })),
    ...[1, 2, 3, 4, 5, 6].map((id) => ({
      class: 'record',
      id: `sample_${id}`,
      modelId: 'products',
      properties: { product: [id] },
    })),
  ];
  const project = { dependencies: { '@grouparoo/ui-config': '*' }, grouparoo: { plugins: ['@grouparoo/postgres'] } };
  for (const folder of ['config', '.local']) mkdirSync(join(site.data, folder));
  writeFileSync(join(site.data, 'config/shop.json'), JSON.stringify(objects));
  writeFileSync(join(site.data, 'package.json'), JSON.stringify(project));
  // Stands for the first page's form, which would send an address to the makers.
  writeFileSync(join(site.data, '.local/user.json'), JSON.stringify({ email: true }));
  symlinkSync(join(site.installed, 'node_modules'), join(site.data, 'node_modules'));
}

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  if (!existsSync(join(site.data, 'config'))) createProject(site);
  site.serve(join(site.installed, 'runtime/bin/node'), ['dist/grouparoo.js'], {
    cwd: join(site.installed, 'node_modules/@grouparoo/core'),
    env: {
      PORT: String(site.port),
      WEB_URL: site.origin,
      WEB_SERVER: 'true',
      WORKERS: '0',
      SERVER_TOKEN: 'for-recordings-only',
      DATABASE_URL: postgresUrl(site),
      REDIS_URL: 'redis://mock',
      ACTIONHERO_CONFIG_OVERRIDES: JSON.stringify({ web: { bindIP: '127.0.0.1' } }),
      GROUPAROO_PARENT_PATH: site.data,
      GROUPAROO_RUN_MODE: 'cli:config',
      GROUPAROO_TELEMETRY_ENABLED: 'false',
      NEXT_DEVELOPMENT_MODE: 'false',
      NEXT_TELEMETRY_DISABLED: '1',
    },
  });
  await site.answers('/api/v1/status/public');
  // The objects are in the database now, and a later start would fail on creating them again.
  rmSync(join(site.data, 'config/shop.json'), { force: true });
}

interface Choices {
  newModel: string;
  renamedModel: string;
  removedModel: string;
  newGroup: string;
  rule: [property: string, operation: string, value: string];
  renamedGroup: string;
  removedGroup: string;
  newRecords: number[];
  removedRecord: number;
}

const NAME = 'form input[type=text]';

async function keepModels(user: User, { newModel, renamedModel, removedModel }: Choices): Promise<void> {
  await user.choose('tab', 'New Model');
  await user.fill(NAME, newModel);
  await user.choose('button', 'Submit');
  await user.choose('tab', renamedModel);
  await user.choose('tab', 'Edit');
  await user.fill(NAME, `Former ${renamedModel.toLowerCase()}`);
  await user.choose('button', 'Update');
  await user.choose('tab', removedModel);
  await user.choose('tab', 'Edit');
  await user.choose('button', 'Delete');
}

async function editGroup(user: User, name: string): Promise<void> {
  await user.choose('tab', 'Products');
  await user.choose('link', name);
  await user.choose('tab', 'Edit');
}

async function keepGroups(user: User, { newGroup, rule, renamedGroup, removedGroup }: Choices): Promise<void> {
  const [property, operation, value] = rule;
  await user.choose('tab', 'Products');
  await user.choose('button', 'Add new Group');
  await user.fill(NAME, newGroup);
  await user.choose('button', 'Submit');
  await user.choose('button', 'Add Rule');
  await user.select('tbody select >> nth=0', property);
  await user.select('tbody select >> nth=1', operation);
  await user.fill('tbody input', value);
  await user.choose('button', 'Save Rules');
  await editGroup(user, renamedGroup);
  await user.fill(NAME, `${renamedGroup} goods`);
  await user.choose('button', 'Update');
  await editGroup(user, removedGroup);
  await user.choose('button', 'Delete');
}

async function keepRecords(user: User, { newRecords, removedRecord }: Choices): Promise<void> {
  await user.choose('tab', 'Products');
  for (const product of newRecords) {
    await user.choose('tab', 'Records');
    await user.choose('button', /Add/);
    await user.fill('[role=dialog] input', String(product));
    await user.choose('button', 'Submit');
  }
  await user.choose('tab', 'Records');
  await user.click(`a[href*="/sample_${removedRecord}/"]`);
  await user.choose('button', /Remove|Delete/);
  await user.choose('tab', 'Products');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepModels(user, choices);
  await keepGroups(user, choices);
  await keepRecords(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    newModel: 'Deliveries',
    renamedModel: 'Buyers',
    removedModel: 'Suppliers',
    newGroup: 'Dear',
    rule: ['price', 'is greater than', '12'],
    renamedGroup: 'Cheap',
    removedGroup: 'Modest',
    newRecords: [7, 10],
    removedRecord: 3,
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    newModel: 'Invoices',
    renamedModel: 'Suppliers',
    removedModel: 'Buyers',
    newGroup: 'Mid-priced and up',
    rule: ['price', 'is greater than or equal to', '8'],
    renamedGroup: 'Affordable',
    removedGroup: 'Under twenty',
    newRecords: [12, 9],
    removedRecord: 5,
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Grouparoo',
    version: '0.9.0',
    api_style:
      'Plural paths for lists and singular ones for items, answers wrapped by name, and the data of each page as one more JSON call.',
  },
  port: 18962,
  scored: /\/api\/v1\/(?:model|group|record)|\/_next\/data\//,
  start,
  enter: (user) => user.open('/model/products/overview'),
  learn,
  probe,
};
