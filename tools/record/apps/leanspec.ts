import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PROJECTS = ['bakery', 'dairy', 'orchard', 'mill'];
const TITLES = [
  'Order form',
  'Price list',
  'Delivery rounds',
  'Order history',
  'Gift cards',
  'Price alerts',
  'Stock count',
  'Delivery notes',
  'Staff rota',
  'Stock labels',
];
const STATUSES = ['planned', 'in-progress', 'complete'];
const PRIORITIES = ['low', 'medium', 'high', 'critical'];
const TAGS = ['shop', 'office', 'van'];

const projectFolder = (site: Site, name: string): string => join(site.data, 'projects', name);

function writeSpecs(site: Site): void {
  for (const [order, project] of PROJECTS.entries()) {
    for (const [index, title] of TITLES.slice(0, TITLES.length - order).entries()) {
      const name = `${String(index + 1).padStart(3, '0')}-${title.toLowerCase().replace(' ', '-')}`;
      const folder = join(projectFolder(site, project), 'specs', name);
      const head = `status: ${STATUSES[index % 3]}\npriority: ${PRIORITIES[index % 4]}\ncreated: '2026-04-${10 + index}'\ntags: [${TAGS[(index >> 1) % 3]}]`;
      mkdirSync(folder, { recursive: true });
      writeFileSync(
        join(folder, 'README.md'),
        `---\n${head}\n---\n\n# ${title}\n\n## Overview\n\n${title} for the ${project}.\n\n## Plan\n\n- [ ] Sketch it\n- [ ] Build it\n`,
      );
    }
  }
}

async function start(site: Site): Promise<void> {
  const packages = join(site.installed, 'node_modules/@leanspec');
  const server = join(packages, 'http-linux-x64/leanspec-http');
  // The package's install script would do this.
  chmodSync(server, 0o755);
  const registry = join(site.data, '.lean-spec/projects.json');
  // Projects are listed by their full paths, which must lead into this run's copy.
  if (existsSync(registry))
    writeFileSync(registry, readFileSync(registry, 'utf8').replace(/(?<=")[^"]*(?=\/projects\/)/g, site.data));
  site.serve(server, ['--port', String(site.port), '--no-open', '--ui-dist', join(packages, 'ui/dist')]);
  await site.answers('/api/projects');
}

async function seed(client: Client, site: Site): Promise<void> {
  writeSpecs(site);
  for (const name of PROJECTS) await client.send('POST', '/api/projects', { path: projectFolder(site, name) });
}

interface Choices {
  project: string;
  word: string;
  edits: { title: string; status: string; priority: string; tag: string }[];
  renamed: string;
  removed: string;
}

const openSpecs = (user: User): Promise<void> => user.choose('link', 'Specs All Specifications');

async function keepSpecs(user: User, { project, word, edits }: Choices): Promise<void> {
  await user.choose('heading', project);
  await openSpecs(user);
  for (const text of [word, '']) await user.fill(user.page.getByPlaceholder(/^Search titles/), text);
  for (const { title, status, priority, tag } of edits) {
    await user.choose('heading', title);
    await user.choose('combobox', 'Change spec status');
    await user.choose('option', status);
    await user.choose('combobox', 'Change spec priority');
    await user.choose('option', priority);
    await user.choose('button', 'Add new tag');
    await user.choose('option', tag);
    await user.click('article [type=checkbox], article [role=checkbox]');
    await openSpecs(user);
  }
  await user.choose('link', 'Stats Analytics');
  await user.choose('link', 'Dependencies Dependency Graph');
}

async function chooseForProject(user: User, project: string, action: RegExp): Promise<void> {
  await user.page.getByPlaceholder('Search projects...').fill(project);
  await user.page.getByRole('heading', { name: project, exact: true }).hover();
  await user.choose('button', 'Open menu');
  await user.click(user.page.getByText(action).last());
}

async function keepProjects(user: User, { project, renamed, removed }: Choices): Promise<void> {
  await user.choose('link', 'Projects Manage projects');
  await chooseForProject(user, project, /favorite/i);
  await chooseForProject(user, renamed, /^Rename/);
  await user.fill('main input:not([placeholder^=Search])', `Old ${renamed}`);
  await user.press('Enter');
  await chooseForProject(user, removed, /^(?:Remove|Delete)/);
  await user.open('/projects');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepSpecs(user, choices);
  await keepProjects(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    project: 'bakery',
    word: 'order',
    edits: [
      { title: 'Order form', status: 'In Progress', priority: 'High', tag: 'van' },
      { title: 'Price alerts', status: 'Planned', priority: 'Low', tag: 'shop' },
      { title: 'Stock count', status: 'In Progress', priority: 'Critical', tag: 'office' },
    ],
    renamed: 'orchard',
    removed: 'mill',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    project: 'dairy',
    word: 'price',
    edits: [
      { title: 'Order history', status: 'In Progress', priority: 'Medium', tag: 'shop' },
      { title: 'Gift cards', status: 'Planned', priority: 'High', tag: 'office' },
    ],
    renamed: 'mill',
    removed: 'orchard',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'LeanSpec',
    version: '0.2.28',
    api_style: 'Projects with specifications under them, named by their folders, and a PATCH for their metadata.',
  },
  port: 18972,
  scored: /\/api\/projects/,
  isRead: ({ url }) => /\/(?:validate|search|batch-metadata)$/.test(url),
  start,
  seed,
  enter: (user) => user.open('/projects'),
  learn,
  probe,
};
