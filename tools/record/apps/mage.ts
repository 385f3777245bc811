import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PASSWORD = 'Field-notes-4821-Qx!';
const DEVICE = 'desk';

async function start(site: Site): Promise<void> {
  await startMongo(site);
  const folders = ['attachment', 'export', 'icon', 'layer', 'security', 'temp', 'user', 'sftp-key'];
  const flags = [
    ...['--address', '127.0.0.1', '--port', String(site.port), '--mongo.url', `${mongoUrl(site)}/mage`],
    ...folders.flatMap((name) => [`--${name}-dir`, join(site.data, name)]),
  ];
  const program = join(site.installed, 'node_modules/@ngageoint/mage.service/bin/mage.service.js');
  site.serve(process.execPath, [program, ...flags], { env: { MAGE_SESSION_COOKIE_SECURE: 'false' } });
  await site.answers('/api');
}

async function seed(client: Client): Promise<void> {
  const secret = { password: PASSWORD, passwordconfirm: PASSWORD };
  await client.send('POST', '/api/setup', { username: 'admin', ...secret, uid: DEVICE });
  const signedIn = await client.send<{ token: string }>('POST', '/auth/local/signin', { username: 'admin', ...secret });
  client.headers.authorization = `Bearer ${signedIn.token}`;
  const { token } = await client.send<{ token: string }>('POST', '/auth/token', { uid: DEVICE });
  client.headers.authorization = `Bearer ${token}`;
  const roles = await client.send<{ id: string; name: string }[]>('GET', '/api/roles');
  const roleId = roles.find(({ name }) => name === 'USER_ROLE')?.id;
  for (const job of ['Pilot', 'Medic', 'Ranger', 'Driver', 'Scout', 'Diver']) {
    const username = job.toLowerCase();
    await client.send('POST', '/api/users', {
      username,
      displayName: job,
      email: `${username}@example.com`,
      roleId,
      ...secret,
    });
  }
  for (const place of ['River', 'Forest', 'Harbour', 'Valley']) {
    await client.send('POST', '/api/teams', {
      name: `${place} crew`,
      description: `Works in the ${place.toLowerCase()}`,
    });
    await client.send('POST', '/api/events', { name: `${place} survey`, description: 'Spring count' });
    await client.send('POST', '/api/layers', { name: `${place} points`, type: 'Feature', description: 'Landmarks' });
  }
}

async function enter(user: User): Promise<void> {
  await user.open('/');
  await user.fillIn({ Username: 'admin', Password: PASSWORD });
  await user.press('Enter');
  await user.fillIn({ 'Access Code': DEVICE });
  await user.press('Enter');
  await user.arriveAt(/home/);
}

interface Choices {
  place: string;
  newPlace: string;
  removedPlace: string;
  member: string;
  newUser: string;
  removedUser: string;
}

const TO_LEARN: Choices = {
  place: 'River',
  newPlace: 'Marsh',
  removedPlace: 'Valley',
  member: 'Pilot',
  newUser: 'Cook',
  removedUser: 'Scout',
};
const TO_PROBE: Choices = {
  place: 'Harbour',
  newPlace: 'Côte',
  removedPlace: 'Forest',
  member: 'Medic',
  newUser: 'Mechanic',
  removedUser: 'Diver',
};

const list = (user: User, kind: string): Promise<void> => user.open(`/#/admin/${kind}`);

async function show(user: User, kind: string, name: string): Promise<void> {
  await list(user, kind);
  await user.click(`text="${name}"`);
}

async function attach(user: User, button: string, option: string): Promise<void> {
  await user.choose('button', button);
  await user.choose('option', new RegExp(option));
  await user.choose('button', /^Add Selected/);
}

async function submit(user: User, opener: string, fields: Record<string, string>, closer: string): Promise<void> {
  await user.choose('button', opener);
  await user.fillIn(fields);
  await user.choose('button', closer);
}

async function visit(user: User, chosen: Choices): Promise<void> {
  const { place, newPlace, removedPlace, member, newUser } = chosen;
  await list(user, 'users');
  await user.fillIn({ 'Search users': member.slice(0, 3) });
  await user.click(`text="${member}"`);
  await submit(user, 'Edit User', { Email: `${place.toLowerCase()}@example.com` }, 'Save');
  await list(user, 'users');
  await user.choose('button', 'New User');
  await user.choose('combobox', 'Role');
  await user.choose('option', 'USER_ROLE');
  await user.fillIn({
    Username: newUser.toLowerCase(),
    'Display Name': newUser,
    Password: PASSWORD,
    'Confirm Password': PASSWORD,
  });
  await user.choose('button', 'Create User');
  await show(user, 'users', chosen.removedUser);
  await submit(user, 'Delete', {}, 'Delete User');

  await list(user, 'teams');
  await submit(user, 'New Team', { 'Team Name': `${newPlace} crew`, Description: 'Just formed' }, 'Create Team');
  await show(user, 'teams', `${place} crew`);
  await attach(user, 'Add Member', member);
  await submit(user, 'Edit Team', { Description: `Led by the ${member.toLowerCase()}` }, 'Save');
  await show(user, 'teams', `${removedPlace} crew`);
  await submit(user, 'Delete', {}, 'Delete Team');
  await user.fillIn({ 'Search teams': newPlace });

  await list(user, 'events');
  await submit(user, 'New Event', { 'Event Name': `${newPlace} survey`, Description: 'Autumn count' }, 'Create Event');
  await show(user, 'events', `${place} survey`);
  await attach(user, 'Add Team', `${place} crew`);
  await submit(user, 'Edit Event', { Description: `Moved to the ${newPlace}` }, 'Save');
  await show(user, 'events', `${removedPlace} survey`);
  await submit(
    user,
    'Delete',
    { [`Type "${removedPlace} survey" to confirm`]: `${removedPlace} survey` },
    'Delete Event',
  );
  await user.choose('option', 'Active');
  await user.fillIn({ 'Search events': place });

  await show(user, 'layers', `${place} points`);
  await submit(user, 'Edit Layer', { 'Layer Name': `${newPlace} points` }, 'Save Layer');
  await show(user, 'layers', `${removedPlace} points`);
  await submit(user, 'Delete', {}, 'Delete Layer');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'MAGE (administration)',
    version: '6.5.8 (front end 6.7.0)',
    api_style:
      'REST with paged and searched lists, numbered events and layers, and members as sub-resources of teams and events.',
  },
  port: 18802,
  scored: /\/api\/(next-users|users|teams|events|layers|devices)(?!.*\/(myself|observations|locations|avatar|icon))/,
  start,
  seed,
  enter,
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
