import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const RESOURCES = '/signalk/v2/api/resources';
const PLACES = [
  'North buoy',
  'Seal rock',
  'Fuel dock',
  'Old wreck',
  'Sandy cove',
  'South buoy',
  'Gull rock',
  'Ferry dock',
];
const ROUTES = ['Harbour loop', 'Island run', 'Night passage', 'Regatta course', 'Island return'];

async function start(site: Site): Promise<void> {
  if (!existsSync(join(site.data, 'node_modules'))) {
    // It looks for its plugins and front ends beside its settings.
    mkdirSync(join(site.data, 'node_modules/@signalk'), { recursive: true });
    for (const name of ['freeboard-sk', 'resources-provider', 'course-provider'])
      symlinkSync(join(site.installed, 'node_modules/@signalk', name), join(site.data, 'node_modules/@signalk', name));
    const interfaces = { tcp: false, 'nmea-tcp': false, appstore: false };
    writeFileSync(
      join(site.data, 'settings.json'),
      JSON.stringify({ port: site.port, mdns: false, interfaces, pipedProviders: [] }),
    );
  }
  const program = join(site.installed, 'node_modules/signalk-server/bin/signalk-server');
  site.serve(process.execPath, [ON_LOOPBACK, program, '-c', site.data], {
    env: { SIGNALK_DISABLE_SERVER_UPDATES: 'true' },
  });
  await site.answers(`${RESOURCES}/waypoints`);
}

async function seed(client: Client): Promise<void> {
  const feature = (type: string, coordinates: unknown): object => ({
    type: 'Feature',
    geometry: { type, coordinates },
    properties: {},
  });
  for (const [index, name] of PLACES.entries())
    await client.send('POST', `${RESOURCES}/waypoints`, {
      name,
      description: `Mark ${index + 1}`,
      feature: feature('Point', [index / 8, 1 - index / 16]),
    });
  for (const [index, name] of ROUTES.entries())
    await client.send('POST', `${RESOURCES}/routes`, {
      name,
      description: `Plan ${index + 1}`,
      feature: feature('LineString', [
        [0, 0],
        [index / 4, 0.5],
        [1, index / 2],
      ]),
    });
}

const tool = (user: User, tip: string): Promise<void> => user.click(`button[mattooltip^="${tip}"]`);
const act = (user: User, name: string, tip: string): Promise<void> =>
  user.click(`mat-card:has-text("${name}") button[mattooltip*="${tip}"]`);

async function list(user: User, kind: 'Waypoints' | 'Routes'): Promise<void> {
  await tool(user, 'Routes, Waypoints');
  await user.choose('menuitem', kind);
}

async function save(user: User, fields: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(fields))
    await user.fill(user.page.getByRole('dialog').getByLabel(name), text);
  await user.choose('button', 'SAVE');
}

async function remove(user: User, name: string): Promise<void> {
  await act(user, name, 'Delete');
  await user.choose('button', 'YES');
}

interface Choices {
  added: [name: string, latitude: string, longitude: string][];
  waypoints: [shown: string, edited: string, removed: string];
  notes: [string, string];
  routes: [edited: string, removed: string];
  remark: string;
}

async function visit(user: User, { added, waypoints, notes, routes, remark }: Choices): Promise<void> {
  for (const [index, [Name, Latitude, Longitude]] of added.entries()) {
    await tool(user, 'Draw');
    await user.choose('menuitem', 'Drop Waypoint');
    await user.page.mouse.click(600 + 100 * index, 400);
    await save(user, { Name, Latitude, Longitude });
  }
  await list(user, 'Waypoints');
  await act(user, waypoints[0], 'Properties');
  for (const Name of notes) {
    await user.click('mat-expansion-panel-header:has-text("Notes") button');
    await save(user, { Name });
  }
  await act(user, waypoints[1], 'Properties');
  await user.choose('button', 'EDIT');
  await save(user, { Description: remark });
  await remove(user, waypoints[2]);
  await tool(user, 'Reload');
  for (const name of [...added.map(([name]) => name), waypoints[0]]) await act(user, name, 'Properties');
  await user.click('button:has-text("arrow_back")');

  await list(user, 'Routes');
  await act(user, routes[0], 'Properties');
  await user.choose('button', 'EDIT');
  await save(user, { Name: `${routes[0]} by day`, Description: remark });
  await remove(user, routes[1]);
  await tool(user, 'Reload');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    added: [
      ['Kelp bed', '0.4', '0.7'],
      ['Lighthouse', '0.9', '0.2'],
    ],
    waypoints: ['Seal rock', 'Fuel dock', 'Old wreck'],
    notes: ['Strong tide', 'Keep clear in June'],
    routes: ['Island run', 'Regatta course'],
    remark: 'Closed on Sundays',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    added: [
      ['Mussel farm', '0.15', '0.55'],
      ['Pilot station', '0.65', '0.35'],
    ],
    waypoints: ['Sandy cove', 'North buoy', 'Ferry dock'],
    notes: ['Good holding', 'Swell from the west'],
    routes: ['Night passage', 'Harbour loop'],
    remark: 'Unlit since the storm',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Signal K server (Freeboard)',
    version: '2.23.0',
    api_style:
      'Lists as objects keyed by random id, GeoJSON inside records, references as paths, and writes answered by a receipt.',
  },
  port: 18803,
  scored: /\/api\/resources\/(?:waypoints|routes|notes)/,
  start,
  seed,
  async enter(user) {
    await user.open('/@signalk/freeboard-sk/');
    await user.choose('button', 'Get Started');
    await user.click('button:has-text("close")');
    // It says that it has no map tiles.
    await user.choose('button', 'OK');
  },
  learn,
  probe,
};
