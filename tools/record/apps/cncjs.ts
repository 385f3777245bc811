import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const MACHINES: [name: string, width: number, depth: number][] = [
  ['Bench router', 300, 180],
  ['Sign cutter', 1200, 600],
  ['Laser table', 400, 410],
  ['Old mill', 250, 120],
  ['Foam cutter', 900, 900],
];
const COMMANDS: [title: string, commands: string][] = [
  ['Show the date', 'date'],
  ['Free space', 'df -h'],
  ['Who is here', 'who'],
  ['Time running', 'uptime'],
  ['List jobs', 'ls jobs'],
  ['Memory', 'free -m'],
  ['Host name', 'hostname'],
  ['Kernel', 'uname -r'],
  ['Calendar', 'cal'],
  ['Folder', 'pwd'],
  ['Greeting', 'echo hello'],
  ['Account', 'id'],
];
const MACROS: [name: string, content: string][] = [
  ['Go home', 'G28'],
  ['Lift tool', 'G0 Z20'],
  ['Spindle off', 'M5'],
  ['Zero here', 'G92 X0 Y0'],
  ['Coolant on', 'M8'],
];

async function start(site: Site): Promise<void> {
  const settings = join(site.data, '.cncrc');
  if (!existsSync(settings)) writeFileSync(settings, JSON.stringify({ state: { checkForUpdates: false } }));
  const program = join(site.installed, 'node_modules/cncjs/bin/cncjs');
  site.serve(process.execPath, [program, '--host', '127.0.0.1', '--port', String(site.port), '--config', settings]);
  await site.answers('/');
}

async function seed(client: Client): Promise<void> {
  client.headers.authorization = `Bearer ${(await client.send<{ token: string }>('POST', '/api/signin', {})).token}`;
  for (const [name, xmax, ymax] of MACHINES)
    await client.send('POST', '/api/machines', {
      name,
      limits: { xmin: 0, xmax, ymin: 0, ymax, zmin: -ymax / 10, zmax: 0 },
    });
  for (const [index, [title, commands]] of COMMANDS.entries())
    await client.send('POST', '/api/commands', { title, commands, enabled: index % 4 !== 1 });
  for (const [name, content] of MACROS) await client.send('POST', '/api/macros', { name, content });
}

async function submit(user: User, fields: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(fields))
    await user.fill(user.page.locator(`[name="${name}"]`).last(), text);
  await user.choose('button', 'OK');
}

async function remove(user: User, name: string): Promise<void> {
  await user.choose('button', `Delete ${name}`);
  await user.choose('button', 'OK');
}

async function turnTo(user: User, page: string): Promise<void> {
  await user.fill(user.page.getByRole('textbox').last(), page);
  await user.press('Enter');
}

interface Choices {
  machines: [added: string, edited: string, removed: string];
  commands: [added: string, edited: string, switched: string, removed: string];
  macros: [added: string, edited: string];
  lines: [string, string];
  size: number;
}

async function visit(user: User, { machines, commands, macros, lines, size }: Choices): Promise<void> {
  await user.choose('button', 'New macro');
  await submit(user, { name: macros[0], content: `G0 X${size}` });
  await user.choose('button', `Edit macro: ${macros[1]}`);
  await user.fill('textarea[name=content]', `G4 P${size / 10}`);
  await user.choose('button', 'Save Changes');

  await user.open('/#/settings/machine-profiles');
  await user.choose('button', /Add$/);
  await submit(user, { name: machines[0], 'limits.xmax': String(size), 'limits.ymax': String(size - 70) });
  await user.choose('button', `Edit profile: ${machines[1]}`);
  await submit(user, { 'limits.xmax': String(size * 2) });
  await remove(user, `profile: ${machines[2]}`);

  await user.choose('link', 'Commands');
  await user.choose('button', `Edit command: ${commands[1]}`);
  await submit(user, { commands: lines[1] });
  await user.choose('button', `Enable command: ${commands[2]}`);
  await remove(user, `command: ${commands[3]}`);
  await turnTo(user, '2');
  await user.choose('button', /Add$/);
  await submit(user, { title: commands[0], commands: lines[0] });
  await turnTo(user, '1');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    machines: ['Plasma table', 'Sign cutter', 'Old mill'],
    commands: ['Processors', 'Free space', 'Memory', 'Who is here'],
    macros: ['Park right', 'Lift tool'],
    lines: ['nproc', 'df -k'],
    size: 350,
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    machines: ['Engraver', 'Foam cutter', 'Laser table'],
    commands: ['Groups', 'Kernel', 'Show the date', 'List jobs'],
    macros: ['Clear the bed', 'Coolant on'],
    lines: ['groups', 'uname -a'],
    size: 220,
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'CNCjs',
    version: '1.11.5',
    api_style: 'Records with random ids in pages, a clock in each URL, and writes that answer with next to nothing.',
  },
  port: 18908,
  scored: /\/api\/(?:machines|commands|macros)/,
  enter: (user) => user.open('/'),
  start,
  seed,
  learn,
  probe,
};
