import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';
import { application as flowise } from './flowise.ts';

const SYSTEMS = ['Tills', 'Web shop', 'Kitchen', 'Vans', 'Payroll'];
const SECRET = 'for-recordings-only';

async function seed(client: Client, site: Site): Promise<void> {
  await flowise.seed?.(client, site);
  const post = (path: string, body: object): Promise<unknown> => client.send('POST', `/api/v1/${path}`, body);
  for (const [index, system] of SYSTEMS.entries()) {
    await post('apikey', { keyName: `${system} key` });
    const credentialName = index % 2 ? 'serpApi' : 'cohereApi';
    const plainDataObj = { [`${credentialName}Key`]: SECRET };
    await post('credentials', { name: `${system} account`, credentialName, plainDataObj });
  }
  const flows = await client.send<{ id: string; name: string }[]>('GET', '/api/v1/chatflows');
  for (const { id, name } of flows.slice(0, 4))
    await post('marketplaces/custom', { chatflowId: id, name: `${name} starter`, description: `A bare ${name}` });
}

const pressInRow = (user: User, name: string, title: string): Promise<void> =>
  user.click(`tr:has-text("${name}") [title=${title}]`);

async function submit(user: User, button: string, ...texts: string[]): Promise<void> {
  const boxes = user.page.getByRole('dialog').getByRole('textbox');
  for (const [place, text] of texts.entries()) await boxes.nth(place).fill(text);
  await user.choose('button', button);
}

async function remove(user: User, name: string): Promise<void> {
  await pressInRow(user, name, 'Delete');
  await submit(user, 'Delete');
}

type Changes = [added: string[], edited: string, removed: string];

interface Choices {
  keys: Changes;
  accounts: Changes;
  service: string;
  /** Each of these flows is saved as a template. */
  templates: string[];
  removedTemplate: string;
  filed: [flow: string, category: string];
}

async function keepKeys(user: User, { keys: [added, edited, removed] }: Choices): Promise<void> {
  await user.open('/apikey');
  for (const name of added) {
    await user.choose('button', 'Create Key');
    await submit(user, 'Add', name);
  }
  await pressInRow(user, edited, 'Edit');
  await submit(user, 'Save', `${edited}, spare`);
  await remove(user, removed);
}

async function keepAccounts(user: User, { accounts: [added, edited, removed], service }: Choices): Promise<void> {
  await user.open('/credentials');
  for (const name of added) {
    await user.choose('button', 'Add Credential');
    await user.click(`[role=dialog] :text-is("${service}")`);
    await user.fill('[role=dialog] [type=password]', SECRET);
    await submit(user, 'Add', name);
  }
  await pressInRow(user, edited, 'Edit');
  await submit(user, 'Save', `${edited}, trial`);
  await remove(user, removed);
}

async function actOnFlow(user: User, name: string, action: string): Promise<void> {
  await user.open('/chatflows');
  await user.choose('button', 'List View');
  await user.click(`tr:has-text("${name}") button:has-text("Options")`);
  await user.choose('menuitem', action);
}

async function keepTemplates(user: User, { templates, removedTemplate }: Choices): Promise<void> {
  for (const flow of templates) {
    await actOnFlow(user, flow, 'Save As Template');
    await submit(user, 'Save Template', `${flow} pattern`, `Copied from the ${flow.toLowerCase()}`);
  }
  await user.open('/marketplaces');
  await user.choose('tab', 'My Templates');
  await user.choose('button', 'List View');
  await remove(user, removedTemplate);
}

async function fileFlow(user: User, { filed: [flow, category] }: Choices): Promise<void> {
  await actOnFlow(user, flow, 'Update Category');
  await user.fill('[role=dialog] input', category);
  await user.press('Enter');
  await submit(user, 'Submit');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepKeys(user, choices);
  await keepAccounts(user, choices);
  await keepTemplates(user, choices);
  await fileFlow(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    keys: [['Kiosk key', 'Oven key'], 'Tills key', 'Payroll key'],
    accounts: [['Kiosk account', 'Oven account'], 'Kitchen account', 'Vans account'],
    service: 'Cohere API',
    templates: ['Review digest', 'Shop assistant'],
    removedTemplate: 'Recipe finder starter',
    filed: ['Order tracker', 'Deliveries'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    keys: [['Café key', 'Stall key'], 'Vans key', 'Kitchen key'],
    accounts: [['Café account'], 'Web shop account', 'Tills account'],
    service: 'Serp API',
    templates: ['Menu translator'],
    removedTemplate: 'Order tracker starter',
    filed: ['Staff handbook', 'Training'],
  });

export const application: BrowserApplication = {
  ...flowise,
  facts: { ...flowise.facts, application: 'Flowise (keys, credentials and templates)' },
  scored: /\/api\/v1\/(?:apikey|credentials|components-credentials\/|marketplaces\/custom|chatflows(?![\w-]))/,
  seed,
  learn,
  probe,
};
