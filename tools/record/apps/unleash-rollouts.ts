import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';
import { application as unleash } from './unleash.ts';

const FEATURES = 'projects/default/features';
const SEGMENTS = ['Northern shops', 'Southern shops', 'Airport kiosks', 'Pilot shops', 'Night bakeries'];
const PEOPLE = ['Ada Lind', 'Bruno Costa', 'Chen Wei', 'Dara Novak', 'Emil Brandt', 'Farah Aziz'];
const ROLLED_OUT = ['checkout-wallet', 'gift-cards', 'dark-mode', 'loyalty-points', 'order-tracking', 'oven-alerts'];
const TEAMS = ['tills', 'web', 'kitchen'];

const emailOf = (name: string): string => `${name.toLowerCase().replace(' ', '.')}@example.com`;

async function seed(client: Client, site: Site): Promise<void> {
  await unleash.seed?.(client, site);
  const post = (path: string, body: object): Promise<unknown> => client.send('POST', `/api/admin/${path}`, body);
  for (const [index, name] of SEGMENTS.entries()) {
    const constraints = [{ contextName: 'shop', operator: 'IN', values: [`shop-${index}`, `shop-${index + 10}`] }];
    await post('segments', { name, description: `Customers of the ${name.toLowerCase()}`, constraints });
  }
  for (const [index, name] of PEOPLE.entries())
    await post('user-admin', { name, email: emailOf(name), rootRole: 1 + (index % 3), sendEmail: false });
  for (const [index, flag] of ROLLED_OUT.entries()) {
    const parameters = { rollout: String(10 + 15 * index), stickiness: 'default', groupId: flag };
    await post(`${FEATURES}/${flag}/environments/production/strategies`, { name: 'flexibleRollout', parameters });
    await post(`features/${flag}/tags`, { type: 'team', value: TEAMS[index % TEAMS.length] });
  }
  for (const name of ['old-menu', 'paper-receipts', 'fax-orders', 'summer-sale']) {
    await post(FEATURES, { name });
    await client.send('DELETE', `/api/admin/${FEATURES}/${name}`);
  }
}

const PROJECT = '/projects/default';
const CONFIRM = '[data-testid=DIALOGUE_CONFIRM_ID]';
const SUBMIT = 'form button[type=submit]';

const row = (text: string): string => `tr:has-text("${text}")`;
const openFlag = (user: User, name: string): Promise<void> => user.open(`${PROJECT}/features/${name}`);

async function pressInRow(user: User, text: string, button: string): Promise<void> {
  await user.click(user.page.locator(row(text)).getByRole('button', { name: button }));
}

type Changes = [added: string[], edited: string, removed: string];

interface Choices {
  segments: Changes;
  people: Changes;
  role: string;
  /** Each flag gets a strategy of that title. */
  strategies: Record<string, string>;
  widened: string;
  withdrawn: string;
  tagged: [flag: string, team: string];
  cloned: [flag: string, copy: string];
  stale: string[];
  revived: string;
  purged: string;
}

async function keepSegments(user: User, { segments: [added, edited, removed] }: Choices): Promise<void> {
  await user.open('/segments');
  for (const name of added) {
    await user.choose('button', 'New segment');
    await user.fillIn({ 'Segment name': name, 'Description (optional)': `Regulars of the ${name.toLowerCase()}` });
    await user.choose('button', 'Next');
    await user.choose('button', 'Create segment');
  }
  await pressInRow(user, edited, 'Edit segment');
  await user.fillIn({ 'Segment name': `${edited} and vans` });
  await user.choose('button', 'Next');
  await user.choose('button', 'Save');
  await pressInRow(user, removed, 'Remove segment');
  await user.fill('[role=dialog] input', removed);
  await user.click(CONFIRM);
}

async function openProduction(user: User, flag: string): Promise<void> {
  await openFlag(user, flag);
  await user.choose('heading', 'production');
}

async function keepStrategies(user: User, { strategies, widened, withdrawn, segments }: Choices): Promise<void> {
  for (const [flag, title] of Object.entries(strategies)) {
    await openFlag(user, flag);
    await user.click(user.page.getByRole('button', { name: 'Add strategy', exact: true }).first());
    await user.fillIn({ 'Strategy title': title });
    await user.choose('tab', /Targeting/);
    await user.click('form [role=combobox]');
    await user.choose('option', new RegExp(segments[1]));
    await user.choose('button', 'Save strategy');
  }
  await openProduction(user, widened);
  await user.click('a[href*="strategies/edit"]');
  await user.page.getByRole('slider').press('End');
  await user.choose('button', 'Save strategy');
  await user.click(CONFIRM);
  await openProduction(user, withdrawn);
  await user.choose('button', 'More actions');
  await user.choose('menuitem', /Remove strategy/);
  await user.click(CONFIRM);
}

async function tagAndClone(user: User, { tagged: [flag, team], cloned: [original, copy] }: Choices): Promise<void> {
  await openFlag(user, flag);
  await user.choose('button', 'Favorite this feature flag');
  await user.choose('button', 'Add tag');
  await user.click(user.page.getByRole('dialog').getByRole('combobox').first());
  await user.choose('option', /^team/);
  await user.click(user.page.getByRole('dialog').getByRole('combobox').last());
  await user.choose('option', team);
  await user.choose('heading', /tags/i);
  await user.click(CONFIRM);
  await openFlag(user, original);
  await user.choose('link', 'Clone');
  await user.fillIn({ Name: copy });
  await user.choose('button', 'Create from copy');
}

async function tidyUp(user: User, { stale, revived, purged }: Choices): Promise<void> {
  await user.open(PROJECT);
  for (const flag of stale) await user.click(`${row(flag)} input[type=checkbox]`);
  await user.choose('button', 'More bulk actions');
  await user.choose('menuitem', 'Mark as stale');
  await user.open(`${PROJECT}/archive`);
  await pressInRow(user, revived, 'Revive feature flag');
  await user.click(CONFIRM);
  await pressInRow(user, purged, 'Delete feature flag');
  await user.fill('[role=dialog] input', 'I want to delete');
  await user.click(CONFIRM);
  await user.open(PROJECT);
}

async function pickRole(user: User, role: string): Promise<void> {
  await user.choose('combobox', 'Role');
  await user.choose('option', new RegExp(`^${role}`));
}

async function keepPeople(user: User, { people: [added, edited, removed], role }: Choices): Promise<void> {
  await user.open('/admin/users');
  for (const name of added) {
    await user.choose('button', 'Add new user');
    await user.fillIn({ 'Full name': name, Email: emailOf(name) });
    await pickRole(user, 'Editor');
    await user.click(SUBMIT);
    await user.click(CONFIRM);
  }
  await pressInRow(user, edited, 'User actions');
  await user.choose('menuitem', /Edit/);
  await pickRole(user, role);
  await user.click(SUBMIT);
  await pressInRow(user, removed, 'User actions');
  await user.choose('menuitem', /Remove/);
  await user.click(CONFIRM);
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepSegments(user, choices);
  await keepStrategies(user, choices);
  await tagAndClone(user, choices);
  await tidyUp(user, choices);
  await keepPeople(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    segments: [['Station stalls', 'Campus counters'], 'Northern shops', 'Pilot shops'],
    people: [['Greta Berg', 'Hugo Blanc'], 'Bruno Costa', 'Emil Brandt'],
    role: 'Viewer',
    strategies: { 'gift-cards': 'North first', 'menu-photos': 'Half of the north' },
    widened: 'dark-mode',
    withdrawn: 'oven-alerts',
    tagged: ['bulk-export', 'web'],
    cloned: ['gift-cards', 'gift-boxes'],
    stale: ['checkout-v2', 'search-synonyms'],
    revived: 'old-menu',
    purged: 'fax-orders',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    segments: [['Harbour cafés'], 'Airport kiosks', 'Night bakeries'],
    people: [['Ines Duarte'], 'Chen Wei', 'Dara Novak'],
    role: 'Admin',
    strategies: { 'invoice-pdf': 'Travellers only' },
    widened: 'loyalty-points',
    withdrawn: 'checkout-wallet',
    tagged: ['search-ranking', 'tills'],
    cloned: ['order-tracking', 'van-tracking'],
    stale: ['dark-mode', 'bulk-export', 'menu-photos'],
    revived: 'summer-sale',
    purged: 'paper-receipts',
  });

export const application: BrowserApplication = {
  ...unleash,
  facts: { ...unleash.facts, application: 'Unleash (segments, strategies and users)' },
  scored:
    /\/api\/admin\/(?:segments|user-admin|archive|features|search\/features|projects\/default\/(?:features|stale|revive|delete|tags))/,
  seed,
  learn,
  probe,
};
