import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PASSWORD = 'For-recordings-only-4821';
const DEVICE = 'front-desk';
const FOLDERS = ['attachment', 'export', 'icon', 'layer', 'security', 'temp', 'user', 'sftp-key'];

const PEOPLE = ['Ada Marsh', 'Bruno Silva', 'Chen Wei', 'Dara Marsh', 'Emil Novak', 'Farah Khan'];
const TEAMS = ['North patrol', 'Boat crew', 'South patrol', 'Medics', 'Radio crew', 'Drivers'];
const EVENTS = ['River flood', 'City marathon', 'Bird survey', 'Coast flood', 'Tree survey', 'Harvest fair'];

async function start(site: Site): Promise<void> {
  const parts = join(site.installed, 'node_modules/@ngageoint');
  // The service looks for the front end one folder below where this release has it.
  if (!existsSync(join(parts, 'mage.web-app/app'))) symlinkSync('.', join(parts, 'mage.web-app/app'));
  await startMongo(site);
  site.serve(process.execPath, [
    join(parts, 'mage.service/bin/mage.service.js'),
    '--address=127.0.0.1',
    `--port=${site.port}`,
    `--mongo.url=${mongoUrl(site)}/mage`,
    `--sftp-key-file=${join(site.data, 'sftp-key/key')}`,
    ...FOLDERS.map((name) => `--${name}-dir=${join(site.data, name)}`),
  ]);
  await site.answers('/api');
}

async function seed(client: Client): Promise<void> {
  const secret = { password: PASSWORD, passwordconfirm: PASSWORD };
  await client.send('POST', '/api/setup', { username: 'admin', ...secret, uid: DEVICE });
  for (const [path, body] of [
    ['/auth/local/signin', { username: 'admin', password: PASSWORD }],
    ['/auth/token', { uid: DEVICE }],
  ] as const) {
    client.headers.authorization = `Bearer ${(await client.send<{ token: string }>('POST', path, body)).token}`;
  }
  const roles = await client.send<{ id: string; name: string }[]>('GET', '/api/roles');
  const roleId = roles.find(({ name }) => name === 'USER_ROLE')?.id;
  for (const [index, displayName] of PEOPLE.entries()) {
    const username = displayName.toLowerCase().replace(' ', '.');
    const person = await client.send('POST', '/api/users', { username, displayName, roleId, ...secret });
    const crew = { name: TEAMS[index], description: `Led by ${displayName}` };
    const team = await client.send<{ id: string }>('POST', '/api/teams', crew);
    await client.send('POST', `/api/teams/${team.id}/users`, person);
    const plan = { name: EVENTS[index], description: `Planned for week ${10 + 3 * index}` };
    const event = await client.send<{ id: number }>('POST', '/api/events', plan);
    await client.send('POST', `/api/events/${event.id}/teams`, team);
  }
}

async function enter(user: User): Promise<void> {
  await user.open('/');
  await user.fillIn({ Username: 'admin', Password: PASSWORD });
  await user.choose('button', 'Sign In');
  await user.fillIn({ 'Access Code': DEVICE });
  await user.press('Enter');
  await user.open('/#/admin/teams');
}

const list = (user: User, name: string): Promise<void> =>
  user.click(`nav a:has-text("${name}"), [role=navigation] a:has-text("${name}")`);
const pick = (user: User, name: string): Promise<void> => user.click(`[matlistitemtitle]:text-is("${name}")`);

async function submit(user: User, button: string, fields: Record<string, string>): Promise<void> {
  await user.choose('button', button);
  await user.fillIn(fields);
  await user.click('mat-dialog-actions button >> nth=-1');
}

async function attach(user: User, button: string, name: string): Promise<void> {
  await user.choose('button', button);
  await user.choose('option', new RegExp(name));
  await user.choose('button', /Add Selected/);
}

interface Choices {
  /** Each names a new one, one to change and one to delete. */
  teams: [string, string, string];
  events: [string, string, string];
  member: string;
  teamWord: string;
  eventWord: string;
  remark: string;
}

async function visit(user: User, { teams, events, member, teamWord, eventWord, remark }: Choices): Promise<void> {
  await user.fillIn({ 'Search teams': teamWord });
  await pick(user, teams[1]);
  await submit(user, 'Edit Team', { Description: remark });
  await list(user, 'Teams');
  await submit(user, 'New Team', { 'Team Name': teams[0], Description: `Led by ${member}` });
  await list(user, 'Teams');
  await pick(user, teams[0]);
  await attach(user, 'Add Member', member);

  await list(user, 'Events');
  await user.fillIn({ 'Search events': eventWord });
  await pick(user, events[1]);
  await submit(user, 'Edit Event', { Description: remark });
  await attach(user, 'Add Team', teams[0]);
  await user.choose('button', 'Complete');
  await list(user, 'Events');
  await pick(user, events[2]);
  await submit(user, 'Delete', { [`Type "${events[2]}" to confirm`]: events[2] });
  await submit(user, 'New Event', { 'Event Name': events[0], Description: `Asked for by ${member}` });
  await list(user, 'Events');
  await user.choose('option', 'Active');

  await list(user, 'Teams');
  await pick(user, teams[2]);
  await submit(user, 'Delete', {});
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'NGA MAGE',
    version: '6.5.8',
    api_style:
      'REST with pages in several shapes, numbered events and teams with ObjectIds, and members added by posting the whole record.',
  },
  port: 18981,
  scored: /\/api\/(?:teams|events)(?!\/\w+\/layers)/,
  start,
  seed,
  enter,
  learn: (user) =>
    visit(user, {
      teams: ['Dog handlers', 'North patrol', 'Medics'],
      events: ['Winter storm', 'River flood', 'City marathon'],
      member: 'Chen Wei',
      teamWord: 'patrol',
      eventWord: 'flood',
      remark: 'Meets at the town hall',
    }),
  probe: (user) =>
    visit(user, {
      teams: ['Map makers', 'Radio crew', 'Drivers'],
      events: ['Beach clean', 'Tree survey', 'Coast flood'],
      member: 'Bruno Silva',
      teamWord: 'crew',
      eventWord: 'survey',
      remark: 'Weekends only',
    }),
};
