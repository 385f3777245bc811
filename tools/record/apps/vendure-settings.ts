import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';
import { application as vendure } from './vendure.ts';

const FACETS = {
  Diet: ['Vegan', 'Halal'],
  Origin: ['Local', 'Imported'],
  Storage: ['Chilled', 'Dry', 'Frozen'],
  Packaging: ['Glass', 'Paper'],
  Season: ['Summer', 'Winter'],
  Strength: ['Mild'],
};
const GROUPS = ['Wholesale', 'Staff', 'Regulars', 'Schools', 'Hotels'];
const ZONES = ['Mainland', 'Islands', 'Overseas'];
const TAX_CATEGORIES = ['Food', 'Drink'];

const codeOf = (name: string): string => name.toLowerCase().replaceAll(' ', '-');

async function seed(client: Client, site: Site): Promise<void> {
  await vendure.seed?.(client, site);
  async function create(kind: string, input: object): Promise<string> {
    const query = `mutation ($input: Create${kind}Input!) { made: create${kind}(input: $input) { id } }`;
    type Answer = { data?: { made: { id: string } }; errors?: unknown };
    const { data, errors } = await client.send<Answer>('POST', '/admin-api', { query, variables: { input } });
    if (!data) throw new Error(`Creating a ${kind} gave ${JSON.stringify(errors)}`);
    return data.made.id;
  }
  const named = (name: string): object => ({ code: codeOf(name), translations: [{ languageCode: 'en', name }] });
  for (const [index, [name, values]] of Object.entries(FACETS).entries())
    await create('Facet', { ...named(name), isPrivate: index % 3 === 2, values: values.map(named) });
  for (const [index, name] of GROUPS.entries())
    await create('CustomerGroup', { name, customerIds: [index + 1, index + 2] });
  const categories: string[] = [];
  for (const name of TAX_CATEGORIES) categories.push(await create('TaxCategory', { name }));
  for (const [index, zone] of ZONES.entries()) {
    const zoneId = await create('Zone', { name: zone });
    for (const [place, categoryId] of categories.entries()) {
      const name = `${TAX_CATEGORIES[place]} tax, ${zone.toLowerCase()}`;
      await create('TaxRate', { name, enabled: index < 2, value: 5 + 2 * index + 11 * place, categoryId, zoneId });
    }
  }
}

type Section = 'catalog/facets' | 'customer/groups' | 'settings/tax-rates';

const list = (user: User, section: Section): Promise<void> => user.open(`/admin/${section}`);
const row = (name: string): string => `tr:has-text("${name}")`;

async function begin(user: User, section: Section): Promise<void> {
  await list(user, section);
  await user.choose('link', /Create new/);
}

async function open(user: User, section: Section, name: string): Promise<void> {
  await list(user, section);
  await user.choose('link', name);
}

async function search(user: User, word: string): Promise<void> {
  await user.choose('button', 'Search and filter this list');
  await user.fill(user.page.locator('table').getByRole('textbox'), word);
}

async function remove(user: User, section: Section, names: string[]): Promise<void> {
  await list(user, section);
  for (const name of names) await user.click(`${row(name)} input[type=checkbox]`);
  await user.choose('button', /selected/i);
  await user.click('.cdk-overlay-container button:has-text("Delete")');
  await user.choose('button', 'Delete');
}

type Changes = [added: string[], edited: string, removed: string[]];

interface Choices {
  facets: Changes;
  value: string;
  groups: Changes;
  member: string;
  rates: Changes;
  rate: [percent: string, category: string, zone: string];
  words: [facet: string, rate: string];
}

async function keepFacets(user: User, { facets: [added, edited, removed], value, words }: Choices): Promise<void> {
  for (const name of added) {
    await begin(user, 'catalog/facets');
    await user.fill('#name', name);
    await user.choose('button', 'Create');
  }
  await open(user, 'catalog/facets', edited);
  await user.fill('#name', `${edited} type`);
  await user.choose('button', 'Update');
  await user.choose('button', /Add facet value/);
  await user.fill('.modal #name', value);
  await user.click('.modal button[type=submit]');
  await remove(user, 'catalog/facets', removed);
  await user.click('th:has-text("Name") button');
  await search(user, words[0]);
}

async function keepGroups(user: User, { groups: [added, edited, removed], member }: Choices): Promise<void> {
  for (const name of added) {
    await begin(user, 'customer/groups');
    await user.fill('#name', name);
    await user.choose('button', 'Create');
  }
  await open(user, 'customer/groups', edited);
  await user.fill('#name', `${edited} in town`);
  await user.choose('button', 'Update');
  await list(user, 'customer/groups');
  await user.click(`${row(edited)} :text("View group members")`);
  await user.choose('button', /Add customers to/);
  await user.click(`.modal ${row(member)} input[type=checkbox]`);
  await user.click('.modal button[type=submit]');
  await remove(user, 'customer/groups', removed);
}

async function keepRates(user: User, { rates: [added, edited, removed], rate, words }: Choices): Promise<void> {
  const [percent, category, zone] = rate;
  for (const name of added) {
    await begin(user, 'settings/tax-rates');
    await user.fill('#name', name);
    await user.fill('#value', percent);
    await user.select('vdr-form-field:has-text("Tax category") select', category);
    await user.click('vdr-form-field:has-text("Zone") ng-select');
    await user.click(`.ng-option:has-text("${zone}")`);
    await user.choose('button', 'Create');
  }
  await open(user, 'settings/tax-rates', edited);
  await user.fill('#value', `${percent}.5`);
  await user.choose('button', 'Update');
  await remove(user, 'settings/tax-rates', removed);
  await user.click('th:has-text("Name") button');
  await search(user, words[1]);
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepFacets(user, choices);
  await keepGroups(user, choices);
  await keepRates(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    facets: [['Grain', 'Roast level'], 'Diet', ['Strength']],
    value: 'Kosher',
    groups: [['Caterers', 'Students'], 'Wholesale', ['Hotels']],
    member: 'Greta',
    rates: [['Snack tax', 'Sweets tax'], 'Food tax, islands', ['Drink tax, overseas', 'Food tax, overseas']],
    rate: ['12', 'Food', 'Mainland'],
    words: ['in', 'Food'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    facets: [['Sweetness'], 'Packaging', ['Season', 'Origin']],
    value: 'Tin',
    groups: [['Cafés'], 'Regulars', ['Staff']],
    member: 'Farah',
    rates: [['Cider tax'], 'Drink tax, mainland', ['Food tax, mainland']],
    rate: ['21', 'Drink', 'Islands'],
    words: ['ag', 'Drink'],
  });

export const application: BrowserApplication = {
  ...vendure,
  facts: { ...vendure.facts, application: 'Vendure (facets, customer groups and tax rates)' },
  scoredBody: /"operationName":"\w*(?:Facet|Group|TaxRate)/,
  seed,
  learn,
  probe,
};
