import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { isQuery } from '../harness/graphql.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const TITLE = { type: 'string', name: 'title', label: 'Title', isTitle: true, required: true };
const collection = (name: string, label: string, fields: object[]): object => ({
  name,
  label,
  path: `content/${name}`,
  format: 'json',
  fields: [TITLE, ...fields],
});
const COLLECTIONS = [
  collection('supplier', 'Suppliers', [{ type: 'string', name: 'city', label: 'City' }]),
  collection('product', 'Products', [
    { type: 'number', name: 'price', label: 'Price' },
    { type: 'string', name: 'status', label: 'Status' },
    { type: 'reference', name: 'supplier', label: 'Supplier', collections: ['supplier'] },
  ]),
];

const fileOf = (kind: string, name = ''): string => `content/${kind}/${name.replaceAll(' ', '-')}.json`;

function writeProject(site: Site): void {
  function write(path: string, content: string | object): void {
    mkdirSync(dirname(join(site.data, path)), { recursive: true });
    writeFileSync(join(site.data, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
  symlinkSync(join(site.installed, 'node_modules'), join(site.data, 'node_modules'));
  write('package.json', { type: 'module' });
  write(
    'tina/config.js',
    `import { defineConfig, LocalAuthProvider } from 'tinacms';
    export default defineConfig({
      authProvider: new LocalAuthProvider(),
      contentApiUrlOverride: '/graphql',
      telemetry: 'disabled',
      build: { publicFolder: 'public', outputFolder: 'admin', host: '127.0.0.1' },
      schema: { collections: ${JSON.stringify(COLLECTIONS)} },
    });`,
  );
  for (const { name, city } of SUPPLIERS) write(fileOf('supplier', name), { title: name, city });
  for (const { name, supplier, ...rest } of PRODUCTS)
    write(fileOf('product', name), {
      title: name,
      ...rest,
      supplier: fileOf('supplier', SUPPLIERS[supplier - 1]?.name),
    });
}

async function start(site: Site): Promise<void> {
  if (!existsSync(join(site.data, 'tina'))) writeProject(site);
  const ports = ['--port', String(site.port), '--datalayer-port', String(site.port + 1000)];
  const program = join(site.installed, 'node_modules/.bin/tinacms');
  site.serve(join(site.installed, 'runtime/bin/node'), [ON_LOOPBACK, program, 'dev', '--noTelemetry', ...ports]);
  await site.answers('/admin/index.html');
}

type Kind = 'product' | 'supplier';

const list = (user: User, kind: Kind): Promise<void> => user.open(`/admin/index.html#/collections/${kind}/~`);

async function save(user: User, texts: Record<string, string>, supplier?: string): Promise<void> {
  // The field for a number has no name.
  for (const [field, text] of Object.entries(texts))
    await user.fill(field === 'price' ? 'input[type=number]' : `input[name=${field}]`, text);
  if (supplier) {
    await user.click('button[role=combobox]');
    await user.choose('option', new RegExp(supplier.split(' ').at(-1) ?? ''));
  }
  await user.choose('button', 'Save');
}

async function add(user: User, kind: Kind, texts: Record<string, string>, supplier?: string): Promise<void> {
  await list(user, kind);
  await user.choose('link', 'Add File');
  await save(user, texts, supplier);
}

async function edit(
  user: User,
  kind: Kind,
  title: string,
  texts: Record<string, string>,
  supplier?: string,
): Promise<void> {
  await list(user, kind);
  await user.click(`td a:has-text("${title}")`);
  await save(user, texts, supplier);
}

async function remove(user: User, kind: Kind, title: string): Promise<void> {
  await list(user, kind);
  await user.click(`tr:has-text("${title}") button`);
  await user.click(':text-is("Delete")');
  await user.choose('button', 'Delete');
}

async function visit(user: User, chosen: Choices): Promise<void> {
  const [price, isLearning] = [String(chosen.price), chosen === TO_LEARN];
  const supplier = isLearning ? chosen.newSupplier : 'Valley Press';
  await list(user, 'product');
  for (const order of isLearning
    ? ['Price (Ascending)', 'Title (Descending)']
    : ['Price (Descending)', 'Title (Ascending)'])
    await user.select('#sort', order);
  await add(user, 'supplier', { title: supplier, city: chosen.city });
  await add(user, 'product', { title: chosen.newProducts[0], price, status: chosen.status }, supplier);
  await edit(user, 'product', nameOf(PRODUCTS, chosen.edited), { title: `Organic ${chosen.word}`, price }, supplier);
  await remove(user, 'product', nameOf(PRODUCTS, chosen.removed));
  await edit(user, 'supplier', nameOf(SUPPLIERS, chosen.supplier), { city: 'Turin' });
  await remove(user, 'supplier', 'Sunrise Farm');
  await list(user, 'product');
  await user.click(`td a:has-text("${chosen.newProducts[0]}")`);
}

async function enter(user: User): Promise<void> {
  await user.open('/admin/index.html');
  await user.choose('button', 'Enter Edit Mode');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'TinaCMS (local admin)',
    version: '3.14.1',
    api_style:
      'GraphQL over files: documents named by collection and path, their values as one JSON scalar, and connections with cursors.',
  },
  port: 19208,
  scored: /\/graphql$/,
  isRead: isQuery,
  start,
  enter,
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
