import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const SERVER = `
  import { AgentServer } from '@elizaos/server';
  await new AgentServer().start({ port: Number(process.env.SERVER_PORT) });`;

async function start(site: Site): Promise<void> {
  const env = {
    SERVER_HOST: '127.0.0.1',
    SERVER_PORT: String(site.port),
    PGLITE_DATA_DIR: join(site.data, 'database'),
    // Error reports have no switch, but an address that is not valid stops them.
    SENTRY_DSN: 'off',
  };
  site.serve('node', ['--input-type=module', '--eval', SERVER], { cwd: site.installed, env });
  await site.answers('/api/server/ping');
}

const AGENTS = {
  Tutor: 'algebra',
  Guide: 'museums',
  Clerk: 'invoices',
  Baker: 'bread',
  Coach: 'running',
  Editor: 'grammar',
  Planner: 'holidays',
  Gardener: 'roses',
  Mechanic: 'bicycles',
  Librarian: 'novels',
  Translator: 'idioms',
  Forecaster: 'storms',
};
const GROUPS = ['Front desk', 'Study hall', 'Kitchen', 'Workshop', 'Book club', 'Field trip', 'Accounts', 'Newsroom'];
const DEFAULT_SERVER = '00000000-0000-0000-0000-000000000000';

async function seed(client: Client): Promise<void> {
  const ids: string[] = [];
  for (const [name, topic] of Object.entries(AGENTS)) {
    const character = { name, username: name.toLowerCase(), system: `Answer questions on ${topic}.`, plugins: [] };
    const traits = { bio: [`Knows about ${topic}`], topics: [topic], adjectives: ids.length % 2 ? ['patient'] : [] };
    const body = { characterJson: { ...character, ...traits } };
    ids.push((await client.send<{ data: { id: string } }>('POST', '/api/agents', body)).data.id);
  }
  for (const [index, name] of GROUPS.entries()) {
    const participantCentralUserIds = [ids[index], ...ids.slice(8 + (index % 3), 10 + (index % 2))];
    const group = { name, type: 'GROUP', message_server_id: DEFAULT_SERVER, participantCentralUserIds };
    await client.send('POST', '/api/messaging/channels', group);
  }
}

async function openSettings(user: User, tab: 'Agents' | 'Groups', name: string): Promise<void> {
  await user.open('/');
  await user.choose('tab', new RegExp(tab));
  await user.click(`main .grid > :has(h3:text-is("${name}")) button:has(.lucide-settings)`);
}

async function addAgent(user: User, name: string, system: string): Promise<void> {
  await user.open('/');
  await user.choose('button', 'Create New Agent');
  await user.fillIn({ 'Name*': name, Username: name.toLowerCase(), 'System*': system });
  await user.choose('button', 'Save');
}

async function pickAgents(user: User, names: string[]): Promise<void> {
  await user.click('main label:has-text("Select Agents") + *');
  for (const name of names) await user.click(user.page.locator('main').getByText(`${name} (Inactive)`).last());
  await user.click('main h3:has-text("Group Chat")');
}

type Names = [added: string, edited: string, removed: string];

interface Choices {
  agents: Names;
  groups: Names;
  members: string[];
  joining: string;
  switched: string;
  system: string;
  fact: string;
}

/** Only a seeded agent is switched on, since one made in the form would fetch its model's plugin. */
async function keepAgents(user: User, { agents: [added, edited, removed], ...choices }: Choices): Promise<void> {
  await addAgent(user, added, choices.system);
  await openSettings(user, 'Agents', edited);
  await user.fillIn({ 'System*': choices.system });
  await user.choose('tab', 'Content');
  await user.fill('[placeholder^="Type and press"]', choices.fact);
  await user.press('Enter');
  await user.choose('button', 'Save');
  await openSettings(user, 'Agents', added);
  await user.fillIn({ 'Name*': `Senior ${added.toLowerCase()}` });
  await user.choose('button', 'Save');
  await openSettings(user, 'Agents', removed);
  await user.choose('button', 'More options');
  await user.choose('menuitem', 'Delete Agent');
  await user.choose('button', 'Delete');
  await user.open('/');
  await user.choose('switch', `Toggle ${choices.switched}`);
  await user.choose('switch', `Toggle ${choices.switched}`);
}

async function keepGroups(user: User, { groups: [added, edited, removed], members, joining }: Choices): Promise<void> {
  await user.open('/group/new');
  await user.fillIn({ 'Chat Name (Optional)': added });
  await pickAgents(user, members);
  await user.choose('button', 'Create Group');
  await openSettings(user, 'Groups', edited);
  await user.fillIn({ 'Chat Name (Optional)': `${edited} upstairs` });
  await pickAgents(user, [joining]);
  await user.choose('button', 'Update Group');
  await openSettings(user, 'Groups', removed);
  await user.choose('button', 'Delete Group');
  await user.choose('button', 'Delete');
  await user.open('/');
  await user.choose('link', new RegExp(edited));
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepAgents(user, choices);
  await keepGroups(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    agents: ['Curator', 'Baker', 'Forecaster'],
    groups: ['Sports day', 'Kitchen', 'Accounts'],
    members: ['Coach', 'Planner'],
    joining: 'Gardener',
    switched: 'Tutor',
    system: 'Keep answers short.',
    fact: 'Works mornings',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    agents: ['Navigator', 'Editor', 'Translator'],
    groups: ['Night shift', 'Workshop', 'Study hall'],
    members: ['Clerk', 'Guide', 'Librarian'],
    joining: 'Coach',
    switched: 'Mechanic',
    system: 'Give an example with each answer.',
    fact: 'Prefers metric units',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'ElizaOS',
    version: '1.7.2',
    api_style: 'REST with UUIDs in a success and data envelope, changes by PATCH, and actions under an item.',
  },
  port: 19702,
  scored: /\/api\/(?:agents|messaging)/,
  start,
  seed,
  async enter(user) {
    await user.open('/');
    await user.choose('button', 'Skip');
  },
  learn,
  probe,
};
