import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, runSql, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';
import { application as superset } from './superset.ts';

const TABLES = ['sales', 'stock', 'deliveries', 'shifts', 'waste', 'refunds'];
const CUTS = { 'by shop': 'pie', 'by week': 'table', 'in total': 'big_number_total' };
const QUERIES = ['Best sellers', 'Late vans', 'Low stock', 'Night shifts', 'Late refunds', 'Stock value'];
const TEMPLATES = ['Large type', 'Shop window'];

/** Charts need a database to draw from. */
async function start(site: Site): Promise<void> {
  await startPostgres(site);
  await superset.start(site);
}

async function seed(client: Client, site: Site): Promise<void> {
  await superset.seed?.(client, site);
  const add = async (kind: string, row: object): Promise<number> =>
    (await client.send<{ id: number }>('POST', `/api/v1/${kind}/`, row)).id;
  const sqlalchemy_uri = postgresUrl(site).replace('postgres:', 'postgresql:');
  const database = await add('database', { database_name: 'Bakery', sqlalchemy_uri });
  for (const [index, table_name] of TABLES.entries()) {
    runSql(site, `create table ${table_name} as select 'North' as shop, ${index} as amount`);
    const datasource_id = await add('dataset', { database, schema: 'public', table_name });
    for (const [cut, viz_type] of Object.entries(CUTS).slice(0, Math.max(0, 4 - index))) {
      const source = { datasource_id, datasource_type: 'table', params: '{}' };
      await add('chart', { slice_name: `${table_name} ${cut}`, viz_type, ...source, dashboards: [1 + index] });
    }
  }
  for (const [index, label] of QUERIES.entries())
    await add('saved_query', { label, db_id: database, schema: 'public', sql: `select * from ${TABLES[index]}` });
  for (const template_name of TEMPLATES) await add('css_template', { template_name, css: 'h1 { font-size: 3em }' });
}

const row = (name: string): string => `tbody tr:has-text("${name}")`;

async function search(user: User, word: string): Promise<void> {
  for (const text of [word, '']) {
    await user.fill('[placeholder="Type a value"]', text);
    await user.press('Enter');
  }
}

async function actOn(user: User, name: string, icon: string): Promise<void> {
  await user.page.locator(row(name)).first().hover();
  await user.click(`${row(name)} [aria-label^=${icon}]`);
}

async function confirmDeletion(user: User): Promise<void> {
  await user.fill('[role=dialog] input', 'DELETE');
  await user.choose('button', /^delete$/i);
}

async function removeMany(user: User, names: string[]): Promise<void> {
  await user.choose('button', /^bulk select$/i);
  for (const name of names) await user.click(`${row(name)} input[type=checkbox]`);
  await user.choose('button', /^delete$/i);
  await confirmDeletion(user);
}

interface Choices {
  charts: { word: string; starred: string[]; renamed: [string, string]; removed: string[]; dataset: string };
  datasets: { word: string; edited: string; removed: string };
  queries: { word: string; removed: string[] };
  templates: { added: string[]; edited: string; removed: string };
  text: string;
}

async function keepCharts(user: User, { charts, text }: Choices): Promise<void> {
  await user.open('/chart/list/');
  await search(user, charts.word);
  await user.click('th:has-text("Name")');
  for (const name of charts.starred) await actOn(user, name, 'favorite');
  await actOn(user, charts.renamed[0], 'edit');
  await user.fill('[role=dialog] input[type=text]', charts.renamed[1]);
  await user.fill('[role=dialog] textarea', text);
  await user.choose('button', /^save$/i);
  await removeMany(user, charts.removed);
  await user.click('.ant-select:has(input[aria-label=Dataset])');
  await user.click(`.ant-select-item-option:has-text("${charts.dataset}")`);
}

async function keepDatasets(user: User, { datasets, text }: Choices): Promise<void> {
  await user.open('/tablemodelview/list/');
  await search(user, datasets.word);
  await actOn(user, datasets.edited, 'edit');
  await user.choose('tab', 'Settings');
  await user.click('[role=dialog] .ace_content');
  await user.page.keyboard.insertText(text);
  await user.look();
  await user.choose('button', /^save$/i);
  await user.choose('button', /^ok$/i);
  await actOn(user, datasets.removed, 'trash');
  await confirmDeletion(user);
}

async function keepQueries(user: User, { queries }: Choices): Promise<void> {
  await user.open('/savedqueryview/list/');
  await search(user, queries.word);
  await actOn(user, queries.removed[0] ?? '', 'binoculars');
  await user.press('Escape');
  await removeMany(user, queries.removed);
}

async function keepTemplates(user: User, { templates }: Choices): Promise<void> {
  await user.open('/csstemplatemodelview/list/');
  for (const name of templates.added) {
    await user.click('button:has-text("CSS template")');
    await user.fill('[role=dialog] [name=template_name]', name);
    await user.click('.ace_content');
    await user.page.keyboard.insertText(`p { margin: ${name.length}px }`);
    await user.look();
    await user.choose('button', /^add$/i);
    // The form would otherwise keep what was typed.
    await user.page.reload();
    await user.look();
  }
  await actOn(user, templates.edited, 'edit');
  await user.fill('[role=dialog] [name=template_name]', `${templates.edited} (old)`);
  await user.choose('button', /^save$/i);
  await actOn(user, templates.removed, 'trash');
  await confirmDeletion(user);
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepCharts(user, choices);
  await keepDatasets(user, choices);
  await keepQueries(user, choices);
  await keepTemplates(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    charts: {
      word: 'week',
      starred: ['sales by shop', 'stock in total'],
      renamed: ['stock by week', 'Flour by week'],
      removed: ['sales in total', 'deliveries by week'],
      dataset: 'stock',
    },
    datasets: { word: 'st', edited: 'sales', removed: 'waste' },
    queries: { word: 'late', removed: ['Low stock', 'Night shifts'] },
    templates: { added: ['Autumn', 'High contrast'], edited: 'Plain', removed: 'Print' },
    text: 'Checked each Monday',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    charts: {
      word: 'shop',
      starred: ['deliveries by week'],
      renamed: ['sales in total', 'Takings'],
      removed: ['stock by shop', 'shifts by shop', 'sales by week'],
      dataset: 'sales',
    },
    datasets: { word: 're', edited: 'deliveries', removed: 'refunds' },
    queries: { word: 'stock', removed: ['Late vans', 'Best sellers'] },
    templates: { added: ['Tea room'], edited: 'Night', removed: 'Large type' },
    text: 'Crème, fruit & nuts included',
  });

export const application: BrowserApplication = {
  ...superset,
  facts: { ...superset.facts, application: 'Apache Superset (charts, datasets and saved queries)' },
  scored: /\/api\/v1\/(?:chart|dataset|saved_query|css_template)\/(?!_info|related\/)/,
  start,
  seed,
  learn,
  probe,
};
