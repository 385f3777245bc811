import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';
import { application as medusa } from './medusa.ts';

const CATEGORIES = ['Pantry', 'Dairy', 'Drinks', 'Snacks', 'Seasonal', 'Frozen'];
const CHANNELS = ['Market stall', 'Trade counter', 'Phone orders', 'Pop-up shop', 'Mail order'];
const CAMPAIGNS = ['Spring baking', 'Summer picnics', 'Autumn harvest', 'Winter warmers', 'Back to school'];
const SUPPLIES = ['Paper bag', 'Cake box', 'Glass jar', 'Gift box', 'Tea tin', 'Oil bottle', 'Cloth bag', 'Jam jar'];

const codeOf = (name: string): string => name.toUpperCase().replaceAll(' ', '-');

async function seed(client: Client, site: Site): Promise<void> {
  await medusa.seed?.(client, site);
  const post = <Answer>(path: string, body: object): Promise<Answer> => client.send('POST', `/admin/${path}`, body);
  for (const [index, name] of CATEGORIES.entries())
    await post('product-categories', { name, is_active: index % 3 !== 2, is_internal: index === 3 });
  for (const [index, name] of CHANNELS.entries())
    await post('sales-channels', { name, description: `Sold by ${name.toLowerCase()}`, is_disabled: index === 3 });
  for (const name of CAMPAIGNS) await post('campaigns', { name, campaign_identifier: codeOf(name) });
  const locations: string[] = [];
  for (const name of ['Cellar', 'Back room'])
    locations.push((await post<{ stock_location: { id: string } }>('stock-locations', { name })).stock_location.id);
  for (const [index, title] of SUPPLIES.entries()) {
    const location_levels = [{ location_id: locations[index % 2], stocked_quantity: 20 + ((index * 37) % 90) }];
    await post('inventory-items', { title, sku: codeOf(title), location_levels });
  }
}

const MENU = 'main button[aria-haspopup=menu]';
type Section = 'categories' | 'inventory' | 'campaigns' | 'settings/sales-channels';
type Fields = Record<string, string>;

const list = (user: User, section: Section): Promise<void> => user.open(`/app/${section}`);
const search = (user: User, text: string): Promise<void> => user.fill('main input[type=search]', text);

async function open(user: User, section: Section, name: string): Promise<void> {
  await list(user, section);
  await user.click(user.page.locator('main td').getByText(name, { exact: true }).first());
}

async function type(user: User, fields: Fields): Promise<void> {
  for (const [name, text] of Object.entries(fields))
    await user.page.locator(`[role=dialog] [name="${name}"]`).last().fill(text);
}

async function submit(user: User, fields: Fields = {}): Promise<void> {
  await type(user, fields);
  await user.click(user.page.locator('[role=dialog] button[type=submit]').last());
}

async function act(user: User, action: string, menu: string = MENU): Promise<void> {
  await user.click(menu);
  await user.choose('menuitem', action);
}

async function remove(user: User, section: Section, name: string): Promise<void> {
  await open(user, section, name);
  await act(user, 'Delete');
  if (section === 'settings/sales-channels') await user.fill('[role=alertdialog] input', name);
  await user.choose('button', 'Delete');
}

async function tick(user: User, names: string[]): Promise<void> {
  for (const name of names) await user.click(`[role=dialog] tr:has-text("${name}") [role=checkbox]`);
  await submit(user);
}

type Changes = [added: string[], edited: string, removed: string];

interface Choices {
  categories: Changes;
  channels: Changes;
  campaigns: Changes;
  supplies: [added: string[], counted: string];
  products: string[];
  searches: [category: string, supply: string];
  counts: [stocked: string, reserved: string];
  text: string;
}

async function keepCategories(user: User, { categories, products, searches, text }: Choices): Promise<void> {
  const [added, edited, removed] = categories;
  for (const name of added) {
    await list(user, 'categories');
    await user.choose('link', 'Create');
    await type(user, { name });
    await user.choose('button', 'Continue');
    await submit(user);
  }
  await open(user, 'categories', edited);
  await act(user, 'Edit');
  await submit(user, { description: text });
  await act(
    user,
    'Add',
    'main h2:text-is("Products") + * button[aria-haspopup=menu], main h2:text-is("Products") + button',
  );
  await tick(user, products);
  await remove(user, 'categories', removed);
  await search(user, searches[0]);
}

async function keepStock(user: User, { supplies: [added, counted], searches, counts, text }: Choices): Promise<void> {
  for (const title of added) {
    await list(user, 'inventory');
    await user.choose('link', 'Create');
    await type(user, { title, sku: codeOf(title) });
    await user.choose('button', 'Next');
    await submit(user);
  }
  await search(user, searches[1]);
  await open(user, 'inventory', counted);
  await act(user, 'Edit', 'main td button[aria-haspopup=menu]');
  await submit(user, { stocked_quantity: counts[0] });
  await user.choose('link', 'Create');
  await user.click(user.page.getByRole('dialog').getByRole('combobox').nth(1));
  await user.choose('option', 'Cellar');
  await submit(user, { quantity: counts[1], description: text });
  await user.open('/app/reservations');
}

async function keepCampaigns(user: User, { campaigns: [added, edited, removed], text }: Choices): Promise<void> {
  for (const name of added) {
    await list(user, 'campaigns');
    await user.choose('link', 'Create');
    await submit(user, { name, campaign_identifier: codeOf(name) });
  }
  await open(user, 'campaigns', edited);
  await act(user, 'Edit');
  await submit(user, { description: text });
  await remove(user, 'campaigns', removed);
}

async function keepChannels(user: User, { channels: [added, edited, removed], products }: Choices): Promise<void> {
  for (const name of added) {
    await list(user, 'settings/sales-channels');
    await user.choose('link', 'Create');
    await submit(user, { name, description: `Sold by ${name.toLowerCase()}` });
  }
  await open(user, 'settings/sales-channels', edited);
  await user.choose('link', 'Add');
  await tick(user, products);
  await remove(user, 'settings/sales-channels', removed);
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepCategories(user, choices);
  await keepStock(user, choices);
  await keepCampaigns(user, choices);
  await keepChannels(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    categories: [['Bakery', 'Preserves'], 'Pantry', 'Frozen'],
    channels: [['Bike courier', 'School shop'], 'Market stall', 'Mail order'],
    campaigns: [['Bread week', 'Cheese month'], 'Spring baking', 'Back to school'],
    supplies: [['Bread bag', 'Egg box'], 'Glass jar'],
    products: ['Rye flour', 'Sea salt'],
    searches: ['pre', 'bag'],
    counts: ['140', '12'],
    text: 'For the weekend bake',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    categories: [['Dried fruit'], 'Drinks', 'Snacks'],
    channels: [['Ferry kiosk'], 'Trade counter', 'Pop-up shop'],
    campaigns: [['Tea festival'], 'Winter warmers', 'Summer picnics'],
    supplies: [['Honey jar'], 'Tea tin'],
    products: ['Green tea', 'Black tea', 'Oat milk'],
    searches: ['dri', 'jar'],
    counts: ['75', '9'],
    text: 'Hot & cold, for the café',
  });

export const application: BrowserApplication = {
  ...medusa,
  facts: { ...medusa.facts, application: 'Medusa (categories, stock, campaigns and channels)' },
  scored:
    /:\d+\/admin\/(?:product-categories|inventory-items|reservations|campaigns|sales-channels|products\?.*(?:category|channel)_id)/,
  seed,
  learn,
  probe,
};
