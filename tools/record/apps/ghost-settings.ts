import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';
import { application as ghost } from './ghost.ts';

const PAGES = [
  'Opening hours',
  'Our ovens',
  'Stockists',
  'Allergens',
  'Work with us',
  'Press kit',
  'Gift cards',
  'Classes',
];
const NEWSLETTERS = ['Weekly loaf', 'Market notes', 'Pantry tips', 'Supper club'];
const INTEGRATIONS = ['Till sync', 'Recipe importer', 'Shop window', 'Label printer'];

async function seed(client: Client, site: Site): Promise<void> {
  await ghost.seed?.(client, site);
  const add = (kind: string, row: object): Promise<unknown> =>
    client.send('POST', `/ghost/api/admin/${kind}/`, { [kind]: [row] });
  for (const [index, title] of PAGES.entries())
    await add('pages', { title, status: index % 2 ? 'draft' : 'published', featured: index === 2 });
  for (const name of NEWSLETTERS) await add('newsletters', { name, description: `The ${name.toLowerCase()} letter` });
  for (const name of INTEGRATIONS) await add('integrations', { name, description: `Feeds the ${name.toLowerCase()}` });
}

const MODAL = '#modal-backdrop';
const showPages = (user: User): Promise<void> => user.click('.gh-nav a[href^="#/pages/"]');

interface Choices {
  filter: [type: string, order: string];
  /** Each is written and published. */
  written: string[];
  featured: string[];
  duplicated: string;
  unpublished: string;
  removed: string;
  newsletters: [added: string[], edited: string, archived: string];
  integrations: [added: string[], edited: string, removed: string];
  event: string;
  text: string;
}

async function writePages(user: User, { written, text }: Choices): Promise<void> {
  for (const title of written) {
    await showPages(user);
    await user.choose('link', 'New page');
    await user.fillIn({ 'Page title': title });
    await user.press('Tab');
    await user.arriveAt(/editor\/page\/\w+/);
    await user.click('[title=Settings]');
    await user.fill('#custom-excerpt', text);
    await user.press('Tab');
    await user.choose('button', 'Publish');
    await user.choose('button', /Continue, final review/);
    // The button pulses, so it never holds still for a click.
    await user.page.getByRole('button', { name: /Publish page, right now/ }).press('Enter');
    await user.arriveAt(/#\/pages/);
    await user.press('Escape');
  }
}

/** The menu acts on every page that is selected. */
async function actOn(user: User, titles: string[], action: string): Promise<void> {
  const rows = titles.map((title) => user.page.getByRole('menuitem').filter({ hasText: title }).last());
  if (rows.length > 1) for (const row of rows) await row.click({ modifiers: ['Control'] });
  await rows[0]?.click({ button: 'right' });
  await user.choose('button', action);
}

async function tidyPages(user: User, { filter, featured, duplicated, unpublished, removed }: Choices): Promise<void> {
  await showPages(user);
  await actOn(user, [duplicated], 'Duplicate');
  await actOn(user, [unpublished], 'Unpublish');
  await user.choose('button', 'Unpublish');
  await actOn(user, [removed], 'Delete');
  await user.choose('button', 'Delete');
  await actOn(user, featured, 'Feature');
  await user.press('Escape');
  for (const [menu, option] of Object.entries({ type: filter[0], sort: filter[1] })) {
    await user.click(`.gh-contentfilter-${menu} .ember-power-select-trigger`);
    await user.choose('option', option);
  }
}

async function openSettings(user: User, section: string): Promise<void> {
  await user.open(`/ghost/#/settings/${section}`);
  await user.page.getByTestId(section).waitFor();
}

async function saveAndClose(user: User): Promise<void> {
  await user.click(`${MODAL} button:has-text("Save")`);
  await user.choose('button', 'Close');
}

async function keepNewsletters(user: User, { newsletters: [added, edited, archived], text }: Choices): Promise<void> {
  await openSettings(user, 'newsletters');
  for (const name of added) {
    await user.choose('button', 'Add newsletter');
    await user.fillIn({ Name: name, Description: `News of ${name.toLowerCase()}` });
    await user.choose('button', 'Create');
    await user.choose('button', 'Close');
  }
  await user.click(`[data-testid=newsletters] >> text="${edited}"`);
  await user.fillIn({ Description: text, 'Sender name': `${edited} desk` });
  await saveAndClose(user);
  await user.click(`[data-testid=newsletters] >> text="${archived}"`);
  await user.choose('button', 'Archive newsletter');
  await user.choose('button', 'Archive');
  await user.choose('button', 'Close');
  await user.choose('tab', 'Archived');
}

async function keepIntegrations(user: User, { integrations, event, text }: Choices): Promise<void> {
  const [added, edited, removed] = integrations;
  await openSettings(user, 'integrations');
  for (const name of added) {
    await user.choose('button', 'Add custom integration');
    await user.fillIn({ Name: name });
    await user.choose('button', 'Add');
    await user.choose('button', /Add webhook/);
    // The visit changes no tag, so the hook is never called.
    const target = new URL(`/hooks/${name.toLowerCase().replace(' ', '-')}/`, user.page.url());
    await user.fillIn({ Name: `Tell the ${name}`, 'Target URL': target.href });
    await user.click('[data-testid=event-select]');
    await user.choose('option', event);
    await user.choose('button', 'Add');
    await user.choose('button', 'Close');
  }
  await user.choose('tab', 'Custom');
  await user.click(`text="${edited}"`);
  await user.fillIn({ Description: text });
  await saveAndClose(user);
  await user.page.getByText(removed, { exact: true }).hover();
  await user.click('[data-testid=integrations] button:has-text("Delete")');
  await user.choose('button', 'Delete Integration');
}

async function lookAgain(user: User): Promise<void> {
  await user.page.reload();
  await openSettings(user, 'integrations');
  await user.choose('tab', 'Custom');
  await user.open('/ghost/#/pages');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await writePages(user, choices);
  await tidyPages(user, choices);
  await keepNewsletters(user, choices);
  await keepIntegrations(user, choices);
  await lookAgain(user);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    filter: ['Draft pages', 'Oldest first'],
    written: ['Delivery areas', 'Our millers'],
    featured: ['Classes', 'Gift cards'],
    duplicated: 'Our ovens',
    unpublished: 'Opening hours',
    removed: 'Press kit',
    newsletters: [['Harvest diary', 'Trade prices'], 'Weekly loaf', 'Pantry tips'],
    integrations: [['Stock counter', 'Menu board'], 'Till sync', 'Shop window'],
    event: 'Tag created',
    text: 'Baked fresh each morning',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    filter: ['Published pages', 'Oldest first'],
    written: ['Wedding cakes'],
    featured: ['Allergens', 'Opening hours', 'Our ovens'],
    duplicated: 'Gift cards',
    unpublished: 'Work with us',
    removed: 'Classes',
    newsletters: [['Tea room post'], 'Market notes', 'Supper club'],
    integrations: [['Van planner'], 'Label printer', 'Recipe importer'],
    event: 'Tag deleted',
    text: 'Crème, fruit & nuts',
  });

export const application: BrowserApplication = {
  ...ghost,
  facts: { ...ghost.facts, application: 'Ghost (pages, newsletters and integrations)' },
  scored: /\/api\/admin\/(?:pages|slugs|newsletters|integrations|webhooks)\//,
  seed,
  learn,
  probe,
};
