import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PROJECTS: Record<string, string[]> = {
  shop: ['products', 'orders', 'baskets', 'refunds'],
  library: ['books', 'loans', 'members', 'fines'],
  fleet: ['vans', 'routes'],
  payroll: ['wages'],
  canteen: ['menus'],
};

/** Its own command asks a registry for updates, so this starts the library. */
async function start(site: Site): Promise<void> {
  const options = {
    port: site.port,
    socketIoPort: site.port + 1000,
    mode: 'prod',
    database: join(site.data, 'hub.db'),
  };
  const library = JSON.stringify(join(site.installed, 'node_modules/macaca-datahub'));
  writeFileSync(join(site.data, 'server.cjs'), `new (require(${library}))(${JSON.stringify(options)}).startServer();`);
  site.serve(process.execPath, ['server.cjs'], { env: { NODE_OPTIONS: ON_LOOPBACK } });
  await site.answers('/api/project');
}

const create = async (client: Client, kind: string, body: object): Promise<string> =>
  (await client.send<{ data: { uniqId: string } }>('POST', `/api/${kind}`, body)).data.uniqId;

async function seed(client: Client): Promise<void> {
  for (const [projectName, paths] of Object.entries(PROJECTS)) {
    const projectUniqId = await create(client, 'project', { projectName, description: `Mocks for the ${projectName}` });
    const group = { belongedUniqId: projectUniqId, groupName: 'Public', groupType: 'Interface' };
    const groupUniqId = await create(client, 'group', group);
    for (const [index, pathname] of paths.entries()) {
      const route = { pathname, method: index % 2 ? 'POST' : 'GET', description: `About ${pathname}` };
      const interfaceUniqId = await create(client, 'interface', { projectUniqId, groupUniqId, ...route });
      for (const [sceneName, count] of Object.entries({ empty: 0, busy: 10 + pathname.length }))
        await create(client, 'scene', {
          interfaceUniqId,
          sceneName,
          contextConfig: {},
          data: { count },
          format: 'json',
        });
    }
  }
}

const hub = (name: string): string => `.ant-card:has(:text-is("${name}"))`;
const route = (path: string): string => `aside li:has(h3:text-is("${path}"))`;
const scene = (name: string): string => `[data-accessbilityid^=project-api-scene-list]:has-text("${name}")`;

/** Fills the open dialog's text boxes, each found by a part of its label. */
async function submit(user: User, fields: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(fields))
    await user.fill(user.page.getByRole('textbox', { name }).last(), text);
  await user.choose('button', 'Confirm');
}

/** A row shows its icons only under the pointer. */
async function act(user: User, row: string, icon: 'setting' | 'edit' | 'delete', fields = {}): Promise<void> {
  await user.page.hover(row);
  await user.click(`${row} .anticon-${icon}`);
  await submit(user, fields);
}

async function addFromMenu(user: User, item: string, fields: Record<string, string>): Promise<void> {
  await user.click('.add-btn');
  await user.click(`li:text-is("${item}")`);
  await submit(user, fields);
}

/** A dialog keeps what was last typed in it until the page is loaded again. */
async function reload(user: User): Promise<void> {
  await user.page.reload();
  await user.look();
}

async function reopenRoutes(user: User): Promise<void> {
  await reload(user);
  const folded = user.page.getByRole('button', { name: 'Public', expanded: false });
  if (await folded.isVisible()) await user.click('text=Public');
}

type Names = [added: string, edited: string, removed: string];

interface Choices {
  hubs: Names;
  routes: Names;
  group: string;
  newScene: string;
  description: string;
}

async function keepHubs(user: User, { hubs: [added, edited, removed], description }: Choices): Promise<void> {
  await user.click('.anticon-folder-add');
  await submit(user, { 'Hub name': added, 'Hub description': `Mocks for the ${added}` });
  await reload(user);
  await act(user, hub(edited), 'setting', { 'Hub description': description });
  await act(user, hub(removed), 'delete');
}

async function keepRoutes(
  user: User,
  { routes: [added, edited, removed], group, description }: Choices,
): Promise<void> {
  await addFromMenu(user, 'Add group', { 'group name': group });
  await addFromMenu(user, 'Add API', { pathname: added, description: `About ${added}` });
  await reopenRoutes(user);
  await act(user, route(edited), 'setting', { description });
  await act(user, route(removed), 'delete');
  for (const path of [added, edited]) await user.click(route(path));
}

async function keepScenes(user: User, { routes, newScene }: Choices): Promise<void> {
  await user.choose('button', /Create scene/);
  await user.click('.monaco-editor');
  await user.press('Control+a');
  await user.page.keyboard.insertText(JSON.stringify({ count: newScene.length }));
  await submit(user, { 'Scene name': newScene });
  await reopenRoutes(user);
  await user.click(route(routes[1]));
  await user.click(`${scene('busy')} >> text=busy`);
  await act(user, scene('busy'), 'edit', { 'Scene name': `before-${newScene}` });
  await act(user, scene('empty'), 'delete');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepHubs(user, choices);
  await user.click(`${hub(choices.hubs[1])} a`);
  await keepRoutes(user, choices);
  await keepScenes(user, choices);
  await user.open(`/project/${choices.hubs[0]}`);
  await user.open('/dashboard');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    hubs: ['garage', 'shop', 'payroll'],
    routes: ['coupons', 'orders', 'refunds'],
    group: 'Staff',
    newScene: 'sale',
    description: 'Used by the till',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    hubs: ['clinic', 'library', 'fleet'],
    routes: ['holds', 'members', 'loans'],
    group: 'Partners',
    newScene: 'closing',
    description: 'Shared with the branches',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Macaca DataHub',
    version: '4.2.2',
    api_style: 'REST in a success envelope, with UUIDs, parents named in the query, and lists nested in their groups.',
  },
  port: 19402,
  scored: /\/api\/(?:project|interface|scene|group|schema)\b(?!\/statistics)/,
  start,
  seed,
  enter: (user) => user.open('/dashboard'),
  learn,
  probe,
};
