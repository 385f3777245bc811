import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

async function start(site: Site): Promise<void> {
  const program = join(site.installed, 'vibe-kanban');
  if (!existsSync(program)) {
    execFileSync('unzip', ['node_modules/vibe-kanban/dist/linux-x64/vibe-kanban.zip'], { cwd: site.installed });
    execFileSync('chmod', ['+x', program]);
  }
  site.serve(program, [], { env: { HOST: '127.0.0.1', PORT: String(site.port), BROWSER: 'true', TMPDIR: site.data } });
  await site.answers('/api/health');
}

const TASKS = {
  Storefront: 'Gift cards,Basket totals,Size guide,Search box,Order emails,Stock badges,Returns form',
  Timetable: 'Night routes,Stop names,Holiday hours,Fare table,Delay banner,Print layout',
  Library: 'Loan limits,Late fees,Shelf map,Author pages,Reading lists,Barcode scan',
  Weather: 'Rain radar,Wind units,Tide chart,Frost alerts,Station list',
  Recipes: 'Oven timer,Metric cups,Menu planner,Allergy labels',
  Intranet: 'Phone list,Room booking',
  Newsletter: 'Footer links',
};
const STATUSES = ['todo', 'inprogress', 'todo', 'inreview', 'done', 'cancelled'];
const TEMPLATES = ['Translation', 'Release notes', 'Speed check', 'Upgrade'];
const FIRST_RUN_NOTICES = ['disclaimer', 'onboarding', 'github_login', 'telemetry'];

async function seed(client: Client): Promise<void> {
  const { data } = await client.send<{ data: { config: object } }>('GET', '/api/info');
  const noticed = Object.fromEntries(FIRST_RUN_NOTICES.map((name) => [`${name}_acknowledged`, true]));
  await client.send('PUT', '/api/config', { ...data.config, ...noticed, analytics_enabled: false });
  const create = async (kind: string, body: object): Promise<string> =>
    (await client.send<{ data: { id: string } }>('POST', `/api/${kind}`, body)).data.id;
  const template = (name: string): object => ({ template_name: name, title: `${name} for [page]` });
  let count = 0;
  for (const [name, titles] of Object.entries(TASKS)) {
    const repository = { git_repo_path: `repositories/${name.toLowerCase()}`, use_existing_repo: false };
    const project_id = await create('projects', { name, ...repository, setup_script: count % 2 ? 'make' : null });
    await create('templates', { ...template(`${name} defect`), project_id, description: 'Steps to see it' });
    for (const title of titles.split(',')) {
      const description = count % 3 ? `Finish the ${title.toLowerCase()}` : null;
      const id = await create('tasks', { project_id, title, description });
      await client.send('PUT', `/api/tasks/${id}`, { status: STATUSES[count++ % STATUSES.length] });
    }
  }
  for (const name of TEMPLATES) await create('templates', template(name));
}

async function useMenu(user: User, card: string, action: string): Promise<void> {
  await user.click(`${card} button[aria-haspopup=menu]`);
  await user.choose('menuitem', action);
}

const projectCard = (name: string): string => `.cursor-pointer:has(:text-is("${name}"))`;
const taskCard = (title: string): string => `[role=button]:has(h4:text-is("${title}"))`;
const templateRow = (name: string): string => `tr:has(td:text-is("${name}"))`;

async function openBoard(user: User, project: string): Promise<void> {
  await user.open('/projects');
  await user.click(`:text-is("${project}")`);
}

async function addProject(user: User, folder: string, name: string): Promise<void> {
  await user.open('/projects');
  await user.choose('button', 'Create Project');
  await user.choose('radio', 'Create new repository');
  await user.fillIn({ 'Parent Directory': 'repositories', 'Repository Folder Name': folder, 'Project Name': name });
  await user.click('form [type=submit]');
}

/** A task is never started, since that would run a coding agent. */
async function addTask(user: User, Title: string, description: string): Promise<void> {
  await user.choose('button', 'Create new task');
  await user.fillIn({ Title });
  await user.fill('textarea', description);
  await user.choose('button', 'Create Task');
}

async function addTemplate(user: User, name: string): Promise<void> {
  await user.choose('button', 'Add Template');
  await user.fillIn({ 'Template Name': name, 'Default Title': `${name} of [feature]` });
  await user.choose('button', 'Create');
}

type Names = [added: string, edited: string, removed: string];

interface Choices {
  projects: Names;
  boards: [worked: string, glanced: string];
  tasks: Names;
  status: string;
  templates: Names;
  script: string;
  note: string;
}

async function keepTasks(
  user: User,
  { boards, tasks: [added, edited, removed], status, note }: Choices,
): Promise<void> {
  await openBoard(user, boards[0]);
  await addTask(user, added, note);
  await useMenu(user, taskCard(edited), 'Edit');
  await user.fillIn({ Title: `${edited} on phones` });
  await user.click('[role=combobox]');
  await user.choose('option', status);
  await user.choose('button', 'Update Task');
  await useMenu(user, taskCard(removed), 'Delete');
  await useMenu(user, taskCard(added), 'Edit');
  await user.fill('textarea', `${note}, twice`);
  await user.choose('button', 'Update Task');
  await user.click(`h4:text-is("${added}")`);
  await user.fill('[placeholder^=Search]', edited.slice(0, 4));
  await openBoard(user, boards[1]);
}

async function keepProjects(user: User, choices: Choices): Promise<void> {
  const [added, edited, removed] = choices.projects;
  // This folder already belongs to a project.
  await addProject(user, edited.toLowerCase(), added);
  await addProject(user, added.toLowerCase(), added);
  await openBoard(user, added);
  await addTask(user, `Plan the ${added.toLowerCase()}`, '');
  await user.open('/projects');
  await useMenu(user, projectCard(edited), 'Edit');
  await user.choose('tab', 'Task Templates');
  await addTemplate(user, `${edited} request`);
  await user.choose('tab', 'General');
  await user.fillIn({ 'Project Name': `${edited} online`, 'Dev Server Script (Optional)': choices.script });
  await user.click('form [type=submit]');
  await useMenu(user, projectCard(removed), 'Delete');
  await openBoard(user, `${edited} online`);
  await user.choose('button', 'Create new task');
}

async function keepTemplates(user: User, { templates: [added, edited, removed], note }: Choices): Promise<void> {
  await user.open('/settings');
  await addTemplate(user, added);
  await user.click(`${templateRow(edited)} [title="Edit template"]`);
  await user.fillIn({ 'Default Description': note });
  await user.choose('button', 'Update');
  await user.click(`${templateRow(removed)} [title="Delete template"]`);
  // The name is taken.
  await addTemplate(user, edited);
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepTasks(user, choices);
  await keepProjects(user, choices);
  await keepTemplates(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    projects: ['Museum', 'Weather', 'Newsletter'],
    boards: ['Storefront', 'Library'],
    tasks: ['Wish list', 'Size guide', 'Order emails'],
    status: 'In Review',
    templates: ['Design review', 'Translation', 'Upgrade'],
    script: 'npm run dev',
    note: 'Asked for by the support desk',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    projects: ['Campsite', 'Recipes', 'Intranet'],
    boards: ['Timetable', 'Storefront'],
    tasks: ['Bike spaces', 'Fare table', 'Stop names'],
    status: 'Done',
    templates: ['Audit', 'Speed check', 'Release notes'],
    script: 'make serve',
    note: 'Needed before the summer',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Vibe Kanban',
    version: '0.0.71',
    api_style: 'REST with UUIDs in a success and data envelope, and lists narrowed by a parent in the query.',
  },
  port: 19701,
  scored: /\/api\/(?:projects|tasks|templates)/,
  start,
  seed,
  enter: (user) => user.open('/projects'),
  learn,
  probe,
};
