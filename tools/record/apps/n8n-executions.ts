import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';
import { application as n8n } from './n8n.ts';

const JOBS = ['Count loaves', 'Price cakes', 'Plan vans', 'Weigh flour', 'Label jars', 'Tally tips'];
const TAGS = ['kitchen', 'delivery', 'weekly', 'legacy'];
const INVITED = ['bruno', 'chen', 'dara', 'emil'];

const node = (name: string, type: string, x: number, parameters: object = {}): object => ({
  name,
  type: `n8n-nodes-base.${type}`,
  typeVersion: 1,
  position: [x, 0],
  parameters,
});

async function seed(client: Client, site: Site): Promise<void> {
  await n8n.seed?.(client, site);
  const post = async <Data>(path: string, body: object): Promise<Data> =>
    (await client.send<{ data: Data }>('POST', `/rest/${path}`, body)).data;
  for (const name of TAGS) await post('tags', { name });
  await post(
    'invitations',
    INVITED.map((name) => ({ email: `${name}@example.com`, role: 'global:member' })),
  );
  for (const [index, name] of JOBS.entries()) {
    const last =
      index % 3 === 2 ? node('End', 'stopAndError', 220, { errorMessage: 'Out of stock' }) : node('End', 'noOp', 220);
    const nodes = [node('Start', 'manualTrigger', 0), last];
    const connections = { Start: { main: [[{ node: 'End', type: 'main', index: 0 }]] } };
    const workflowData = await post<{ id: string }>('workflows', {
      name,
      nodes,
      connections,
      settings: {},
      active: false,
    });
    for (let run = 0; run < 2; run++) await post(`workflows/${workflowData.id}/run`, { workflowData });
  }
  await site.waitUntil(async () => {
    const { data } = await client.send<{ data: { results: { stoppedAt?: string }[] } }>('GET', '/rest/executions');
    return data.results.every(({ stoppedAt }) => stoppedAt);
  });
}

const part = (id: string): string => `[data-test-id="${id}"]`;
const confirm = (user: User): Promise<void> => user.click('.el-message-box .btn--confirm');

type Changes = [added: string[], edited: string, removed: string];

interface Choices {
  status: string;
  /** The workflows whose newest execution is deleted: one alone, then some together. */
  deleted: [alone: string, together: string[]];
  opened: string;
  tags: Changes;
  invited: string[];
  uninvited: string;
}

async function openWorkflow(user: User, name: string): Promise<void> {
  await user.open('/home/workflows');
  await user.click(`[data-test-id^=resources-list-item] h2:has-text("${name}")`);
}

async function keepExecutions(user: User, { status, deleted: [alone, together] }: Choices): Promise<void> {
  const row = (name: string): string => `${part('global-execution-list-item')}:has-text("${name}")`;
  await user.open('/home/executions');
  await user.click(part('execution-auto-refresh-checkbox'));
  await user.click(`${row(alone)} button[aria-haspopup]`);
  await user.click(part('execution-delete-dropdown-item'));
  for (const name of together) await user.click(`${row(name)} ${part('select-execution-checkbox')}`);
  await user.click(part('delete-selected-button'));
  await confirm(user);
  await user.open('/home/executions');
  await user.click(part('executions-filter-button'));
  await user.click(part('executions-filter-status-select'));
  await user.choose('option', status);
}

async function readExecutions(user: User, { opened }: Choices): Promise<void> {
  await openWorkflow(user, opened);
  await user.click(part('radio-button-executions'));
  await user.click(user.page.locator(`${part('current-executions-list')} a`).last());
  await user.click(part('execution-preview-delete-button'));
  await confirm(user);
  await user.open('/home/executions');
}

async function keepTags(user: User, { opened, tags: [added, edited, removed] }: Choices): Promise<void> {
  const row = (name: string): string => `${part('tags-table')} tr:has-text("${name}")`;
  await openWorkflow(user, opened);
  await user.click(part('new-tag-link'));
  await user.click('li:has-text("Manage tags")');
  for (const name of added) {
    await user.choose('button', 'Add new');
    await user.fill(`${part('tags-table')} input`, name);
    await user.choose('button', 'Create tag');
  }
  await user.page.locator(row(edited)).hover();
  await user.click(`${row(edited)} ${part('edit-tag-button')}`);
  await user.fill(`${part('tags-table')} input`, `${edited} jobs`);
  await user.choose('button', 'Save changes?');
  await user.page.locator(row(removed)).hover();
  await user.click(`${row(removed)} ${part('delete-tag-button')}`);
  await user.choose('button', 'Delete tag');
  await user.choose('button', 'Done');
  await user.click(part('new-tag-link'));
  await user.click(`li${part('tag')}:has-text("${added[0]}")`);
  await user.click(part('inline-edit-preview'));
  await openWorkflow(user, opened);
  await user.click(part('radio-button-executions'));
}

async function keepPeople(user: User, { invited, uninvited }: Choices): Promise<void> {
  for (const name of invited) {
    await user.open('/settings/users');
    await user.click(part('settings-users-invite-button'));
    await user.fill('[role=dialog] [name=emails]', `${name}@example.com`);
    await user.choose('button', /invite link/i);
  }
  await user.open('/settings/users');
  await user.click(`${part(`user-list-item-${uninvited}@example.com`)} ${part('action-toggle')}`);
  await user.click(part('action-delete'));
  await user.click(part('confirm-delete-user-button'));
  await user.open('/settings/users');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepExecutions(user, choices);
  await readExecutions(user, choices);
  await keepTags(user, choices);
  await keepPeople(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    status: 'Success',
    deleted: ['Tally tips', ['Plan vans', 'Weigh flour']],
    opened: 'Price cakes',
    tags: [['urgent', 'seasonal'], 'kitchen', 'legacy'],
    invited: ['farah', 'goran'],
    uninvited: 'chen',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    status: 'Error',
    deleted: ['Label jars', ['Price cakes', 'Tally tips']],
    opened: 'Weigh flour',
    tags: [['café'], 'delivery', 'weekly'],
    invited: ['hana'],
    uninvited: 'emil',
  });

export const application: BrowserApplication = {
  ...n8n,
  facts: { ...n8n.facts, application: 'n8n (executions, tags and users)' },
  scored: /\/rest\/(?:executions|tags|users|invitations|workflows\/\w+$)/,
  seed,
  learn,
  probe,
};
