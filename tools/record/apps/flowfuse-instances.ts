import type { BrowserApplication } from '../harness/application.ts';
import { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';
import { application as flowfuse } from './flowfuse.ts';

/** The free edition allows five instances and five accounts. */
const INSTANCES = ['oven-timer', 'oven-alarm', 'cold-log', 'van-tracker'];
const PEOPLE = ['ada', 'bruno', 'chen', 'dara'];
const SNAPSHOTS = ['First draft', 'Before Easter', 'Summer hours'];

async function seed(client: Client, site: Site): Promise<void> {
  await flowfuse.seed?.(client, site);
  const add = async (path: string, row: object): Promise<string> =>
    (await client.send<{ id: string }>('POST', `/api/v1/${path}`, row)).id;
  const team = await client.send<{ id: string }>('GET', '/api/v1/teams/slug/bakery');
  const list = async (path: string, member: string): Promise<string[]> =>
    (await client.send<Record<string, { id: string }[]>>('GET', `/api/v1/${path}`))[member]?.map(({ id }) => id) ?? [];
  // Devices count as instances.
  for (const id of await list(`teams/${team.id}/devices`, 'devices'))
    await client.send('DELETE', `/api/v1/devices/${id}`);
  const applications = await list(`teams/${team.id}/applications`, 'applications');
  const [projectType] = await list('project-types', 'types');
  const [stack] = await list('stacks', 'stacks');
  const [template] = await list('templates', 'templates');
  for (const [index, name] of INSTANCES.entries()) {
    const id = await add('projects', { name, applicationId: applications[index % 3], projectType, stack, template });
    for (const title of SNAPSHOTS) await add(`projects/${id}/snapshots`, { name: title, description: `Of ${name}` });
  }
  for (const username of PEOPLE) {
    const account = { username, password: 'for-recordings-only' };
    await add('users', { ...account, name: `${username} sample`, email: `${username}@example.com` });
  }
  for (const username of PEOPLE.slice(0, 2)) {
    await add(`teams/${team.id}/invitations`, { user: username, role: 30 });
    const guest = new Client(site.origin);
    await guest.send('POST', '/account/login', { username, password: 'for-recordings-only' });
    guest.keepCookies();
    const { invitations } = await guest.send<{ invitations: { id: string }[] }>('GET', '/api/v1/user/invitations');
    for (const { id } of invitations) await guest.send('PATCH', `/api/v1/user/invitations/${id}`);
  }
}

const DIALOG = '.ff-dialog-box';
const confirm = (user: User): Promise<void> => user.click('.ff-dialog-actions button:last-child');
const showInstances = (user: User): Promise<void> => user.open('/team/bakery/instances');

async function openInstance(user: User, name: string, tab: string): Promise<void> {
  await showInstances(user);
  await user.click(`main >> text="${name}"`);
  await user.click(`a[href^="/instance/"][href$=${tab}]`);
}

async function act(user: User, row: string, action: string): Promise<void> {
  await user.click(`tr:has-text("${row}") .ff-kebab-menu svg`);
  await user.click(`.ff-kebab-options >> text="${action}"`);
}

interface Choices {
  /** Each is a name and the application that it goes into. */
  added: [string, string][];
  edited: string;
  suspended: string;
  removed: string;
  variable: [name: string, value: string];
  snapshots: [added: string[], target: string, removed: string];
  members: [changed: string, role: string, removed: string];
  /** The first invitation is withdrawn. */
  invited: [string, string];
}

async function keepInstances(user: User, { added, suspended, removed }: Choices): Promise<void> {
  await openInstance(user, removed, 'overview');
  await user.choose('button', /Actions/);
  await user.choose('menuitem', 'Delete');
  await user.fill(`${DIALOG} input`, removed);
  await confirm(user);
  for (const [name, parent] of added) {
    await user.open('/team/bakery/instances/create');
    await user.click('[data-form=application-id] .ff-dropdown-selected');
    await user.click(`.ff-dropdown-option:has-text("${parent}")`);
    await user.fill('[data-form=project-name] input', name);
    await user.choose('button', 'Create Instance');
  }
  await openInstance(user, suspended, 'overview');
  await user.choose('button', /Actions/);
  await user.choose('menuitem', 'Suspend');
  await confirm(user);
}

async function setVariable(user: User, { edited, variable: [name, value] }: Choices): Promise<void> {
  await openInstance(user, edited, 'settings');
  await user.choose('link', 'Environment');
  await user.choose('button', 'Add variable');
  const boxes = user.page.locator('tbody tr').last().getByRole('textbox');
  await user.fill(boxes.first(), name);
  await user.fill(boxes.last(), value);
  await user.choose('button', 'Save settings');
}

async function keepSnapshots(user: User, { edited, snapshots: [added, target, removed] }: Choices): Promise<void> {
  await openInstance(user, edited, 'snapshots');
  for (const name of added) {
    await user.choose('button', 'Create Snapshot');
    await user.fill(`${DIALOG} input[type=text]`, name);
    await user.fill(`${DIALOG} textarea`, `Kept as ${name.toLowerCase()}`);
    await confirm(user);
  }
  await act(user, target, 'Set as Device Target');
  await confirm(user);
  await act(user, removed, 'Delete Snapshot');
  await confirm(user);
  await openInstance(user, edited, 'snapshots');
}

async function keepMembers(user: User, { members: [changed, role, removed], invited }: Choices): Promise<void> {
  await user.open('/team/bakery/members/general');
  await act(user, changed, 'Change Role');
  await user.click(`${DIALOG} >> text="${role}"`);
  await confirm(user);
  await act(user, removed, 'Remove From Team');
  await confirm(user);
  for (const username of invited) {
    await user.choose('button', 'Invite Member');
    await user.fill(`${DIALOG} input[type=text]`, username);
    await user.click(`${DIALOG} >> text="${role}"`);
    await confirm(user);
  }
  await user.choose('link', /^Invitations/);
  await act(user, invited[0], 'Remove Invite');
  await user.choose('link', 'Team Members');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepInstances(user, choices);
  await setVariable(user, choices);
  await keepSnapshots(user, choices);
  await keepMembers(user, choices);
  await showInstances(user);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    added: [
      ['roof-panels', 'Roof'],
      ['dough-scale', 'Mixers'],
    ],
    edited: 'oven-timer',
    suspended: 'cold-log',
    removed: 'van-tracker',
    variable: ['TOP_HEAT', '240'],
    snapshots: [['Night shift', 'New burners'], 'Before Easter', 'First draft'],
    members: ['ada', 'Viewer', 'bruno'],
    invited: ['chen', 'dara'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    added: [['door-counter', 'Shop floor']],
    edited: 'van-tracker',
    suspended: 'oven-timer',
    removed: 'oven-alarm',
    variable: ['DEPOT', 'North yard'],
    snapshots: [['Winter routes'], 'First draft', 'Summer hours'],
    members: ['bruno', 'Owner', 'ada'],
    invited: ['dara', 'chen'],
  });

export const application: BrowserApplication = {
  ...flowfuse,
  facts: { ...flowfuse.facts, application: 'FlowFuse (instances, snapshots and members)' },
  scored: /\/api\/v1\/(?!.*status)(?:projects|snapshots|teams\/\w+\/(?:projects|members|invitations))/,
  seed,
  learn,
  probe,
};
