import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';
import { application as nocobase } from './nocobase.ts';

const VARIABLES = {
  SHOP_NAME: 'Corner bakery',
  SHOP_PHONE: '5550100',
  VAN_COUNT: '3',
  OVEN_HEAT: '240',
  VAN_DEPOT: 'North yard',
};
const KEYS = ['Till sync', 'Label printer', 'Web shop', 'Night batch'];
const CHANNELS = ['Shift news', 'Oven alarms', 'Late vans', 'Till notes'];

async function seed(client: Client, site: Site): Promise<void> {
  await nocobase.seed?.(client, site);
  const add = (kind: string, row: object): Promise<unknown> => client.send('POST', `/api/${kind}:create`, row);
  for (const [name, value] of Object.entries(VARIABLES))
    await add('environmentVariables', { name, value, type: 'default' });
  for (const name of KEYS) await add('apiKeys', { name, role: { name: 'admin' }, expiresIn: '90d' });
  for (const title of CHANNELS)
    await add('notificationChannels', {
      title,
      name: title.toLowerCase().replace(' ', '_'),
      notificationType: 'in-app-message',
    });
}

const DIALOG = '[role=dialog]';
const field = (label: string): string => `${DIALOG} .ant-formily-item:has(label:has-text("${label}"))`;
const act = (user: User, name: string, action: string): Promise<void> =>
  user.click(`tr:has-text("${name}") :is(a, button):has-text("${action}")`);

async function show(user: User, path: string): Promise<void> {
  await user.open(`/admin/settings/${path}`);
  await user.page.locator('tbody tr').first().waitFor({ state: 'attached' });
  await user.look();
}

async function submit(user: User, texts: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(texts)) await user.fill(`${field(label)} :is(input, textarea)`, text);
  await user.click(`${DIALOG} button:has-text("Submit")`);
}

async function remove(user: User, name: string): Promise<void> {
  await act(user, name, 'Delete');
  await user.choose('button', 'OK');
}

async function addNew(user: User, kind: string): Promise<void> {
  await user.page.getByText('Add new').hover();
  await user.choose('menuitem', kind);
}

/** New names, one to change and one to delete. */
type Names = [added: string[], edited: string, removed: string];

interface Choices {
  variables: Names;
  channels: Names;
  keys: [added: string[], removed: string];
  members: [role: string, added: string[], removed: string];
  text: string;
}

async function keepVariables(user: User, { variables: [added, edited, removed], text }: Choices): Promise<void> {
  await show(user, 'environment');
  for (const name of added) {
    await addNew(user, 'Add variable');
    await submit(user, { Name: name, Value: String(name.length * 7) });
  }
  await act(user, edited, 'Edit');
  await submit(user, { Value: text });
  await remove(user, removed);
}

async function keepChannels(user: User, { channels: [added, edited, removed], text }: Choices): Promise<void> {
  await show(user, 'notification-manager/channels');
  for (const title of added) {
    await addNew(user, 'In-app message');
    await submit(user, { 'Channel display name': title, 'Channel name': title.toLowerCase().replace(' ', '_') });
  }
  await act(user, edited, 'Edit');
  await submit(user, { Description: text });
  await remove(user, removed);
}

async function keepKeys(user: User, { keys: [added, removed] }: Choices): Promise<void> {
  await show(user, 'api-keys');
  for (const name of added) {
    await user.click('text=Add API key');
    await user.click(`${field('Role')} .ant-select`);
    await user.click('.ant-select-item-option:has-text("Member")');
    await submit(user, { 'Key name': name });
    await user.choose('button', 'OK');
  }
  await remove(user, removed);
}

async function keepMembers(user: User, { members: [role, added, removed] }: Choices): Promise<void> {
  await user.open('/admin/settings/users-permissions/roles');
  await user.click(`[role=menuitem]:has-text("${role}")`);
  await user.choose('tab', 'Users');
  await user.click('text=Add users');
  for (const name of added) {
    const row = user.page.locator(`${DIALOG} tr:has-text("${name}")`);
    await row.locator('td').first().hover();
    await user.click(row.locator('input[type=checkbox]'));
  }
  await submit(user, {});
  await act(user, removed, 'Remove');
  await user.choose('button', 'OK');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepVariables(user, choices);
  await keepChannels(user, choices);
  await keepKeys(user, choices);
  await keepMembers(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    variables: [['PROOF_HOURS', 'TILL_FLOAT'], 'SHOP_NAME', 'VAN_COUNT'],
    channels: [['Stock warnings', 'Rota changes'], 'Shift news', 'Late vans'],
    keys: [['Stock counter', 'Menu board'], 'Web shop'],
    members: ['Baker', ['Bruno Marsh', 'Chen Marsh'], 'Ada Marsh'],
    text: 'Baked fresh each morning',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    variables: [['FRIDGE_LIMIT'], 'VAN_DEPOT', 'OVEN_HEAT'],
    channels: [['Tea orders'], 'Till notes', 'Oven alarms'],
    keys: [['Van planner'], 'Till sync'],
    members: ['Driver', ['Dara Marsh', 'Emil Marsh'], 'Farah Marsh'],
    text: 'Crème, fruit & nuts',
  });

export const application: BrowserApplication = {
  ...nocobase,
  facts: { ...nocobase.facts, application: 'NocoBase (variables, channels, keys and role members)' },
  scored: /\/api\/(?:environmentVariables|notificationChannels|apiKeys|roles\/\w+\/users)[:/]/,
  seed,
  learn,
  probe,
};
