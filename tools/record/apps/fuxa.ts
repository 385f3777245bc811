import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

async function start(site: Site): Promise<void> {
  const program = join(site.installed, 'node_modules/@frangoteam/fuxa/main.js');
  site.serve(process.execPath, [ON_LOOPBACK, program, '--port', String(site.port), '--userDir', site.data]);
  await site.answers('/api/project');
}

const PEOPLE = ['Ada Marsh', 'Bruno Silva', 'Chen Wei', 'Dara Marsh', 'Emil Novak', 'Farah Khan', 'Greta Silva'];
const ROLES = ['Baker', 'Packer', 'Fitter', 'Auditor', 'Driver'];
const PLACES = ['Main bakery', 'North depot', 'Cold store', 'River mill', 'South depot'];
const PASSWORD = 'for-recordings-only';

const usernameOf = (name: string): string => name.toLowerCase().replace(/ .*/, '');

async function seed(client: Client): Promise<void> {
  for (const [index, fullname] of PEOPLE.entries()) {
    const params = {
      username: usernameOf(fullname),
      fullname,
      password: PASSWORD,
      groups: 1 + (index % 3),
      info: '{}',
    };
    await client.send('POST', '/api/users', { params });
  }
  const roles = ROLES.map((name, index) => ({
    id: `r_${name.toLowerCase()}`,
    name,
    index,
    description: `Works as a ${name}`,
  }));
  await client.send('POST', '/api/roles', { params: roles });
  for (const [index, name] of PLACES.entries()) {
    const data = { id: `l_site-${index}`, name, latitude: 50 + index, longitude: 4 - index, description: '' };
    await client.send('POST', '/api/projectData', { cmd: 'set-maps-location', data });
  }
}

async function section(user: User, name: string): Promise<void> {
  await user.open('/users');
  await user.choose('button', 'Edit Project');
  await user.choose('button', name);
}

const add = (user: User): Promise<void> => user.click('button:has-text("add")');
const edit = (user: User, name: string): Promise<void> =>
  user.click(`mat-row:has-text("${name}") button:has-text("edit")`);

async function submit(user: User, fields: Record<string, string>, group?: string): Promise<void> {
  for (const [name, text] of Object.entries(fields))
    await user.fill(`mat-dialog-container [formcontrolname=${name}]`, text);
  if (group) await user.choose('option', group);
  await user.choose('button', 'OK');
}

async function remove(user: User, name: string): Promise<void> {
  await user.click(`mat-row:has-text("${name}") button:has-text("clear")`);
  await user.choose('button', 'OK');
}

interface Choices {
  /** Each names two new ones, one to change and one to delete. */
  people: [string, string, string, string];
  roles: [string, string, string, string];
  places: [string, string, string, string];
  group: string;
  remark: string;
  number: number;
}

async function visit(user: User, { people, roles, places, group, remark, number }: Choices): Promise<void> {
  await user.open('/users');
  for (const fullname of people.slice(0, 2)) {
    await add(user);
    await submit(user, { username: usernameOf(fullname), fullname, password: PASSWORD }, group);
  }
  await edit(user, people[2]);
  await submit(user, { fullname: `${people[2]} Berg` }, 'Manager');
  await remove(user, people[3]);

  await section(user, 'Roles');
  for (const [index, name] of roles.slice(0, 2).entries()) {
    await add(user);
    await submit(user, { name, index: String(number + index) });
  }
  await edit(user, roles[2]);
  await submit(user, { description: remark });
  await remove(user, roles[3]);

  await section(user, 'Locations');
  for (const [index, name] of places.slice(0, 2).entries()) {
    await add(user);
    await submit(user, { name, latitude: String(40 + number), longitude: String(number + index) });
  }
  await edit(user, places[2]);
  await submit(user, { description: remark });
  await remove(user, places[3]);
  await section(user, 'Locations');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    people: ['Hugo Blanc', 'Ines Khan', 'Bruno Silva', 'Emil Novak'],
    roles: ['Cleaner', 'Planner', 'Packer', 'Auditor'],
    places: ['East depot', 'Orchard', 'Cold store', 'North depot'],
    group: 'Operator',
    remark: 'Nights only',
    number: 6,
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    people: ['Cleo Byrne', 'Zoe Okafor', 'Farah Khan', 'Chen Wei'],
    roles: ['Taster', 'Buyer', 'Driver', 'Baker'],
    places: ['Harbour shed', 'Dairy', 'Main bakery', 'River mill'],
    group: 'Engineer',
    remark: 'Under review',
    number: 9,
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'FUXA',
    version: '1.3.4',
    api_style:
      'One POST to add or change, ids made by the front end, deletes by query, and commands that edit one project document.',
  },
  port: 18806,
  scored: /\/api\/(?:users|roles|project)/,
  start,
  seed,
  enter: (user) => user.open('/users'),
  learn,
  probe,
};
