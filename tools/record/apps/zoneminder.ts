import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { mariadbSocket, runMariadb, startMariadb } from '../harness/mariadb.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PROGRAM = '/usr/share/zoneminder';
const OPTIONS = {
  TELEMETRY_DATA: 0,
  CHECK_FOR_UPDATES: 0,
  SHOW_PRIVACY: 0,
  DYN_SHOW_DONATE_REMINDER: 0,
  TIMEZONE: 'UTC',
  WEB_EVENTS_PER_PAGE: 10,
  // There is no footage to show.
  WEB_LIST_THUMBS: 0,
};
const MONITORS = ['Shop door', 'Yard', 'Stockroom', 'Garage'];
const CAUSES = ['Motion', 'Signal', 'Motion', 'Linked', 'Continuous'];
const NOTES = [
  'Van at the gate',
  'Cat on the wall',
  'Lights left on',
  'Parcel left',
  'Van leaving',
  'Wind',
  'Cleaning',
];
const EVENT_COUNT = 38;

/** Serves a copy of the pages, since a settings file beside them takes the place of the system's. No camera runs. */
async function start(site: Site): Promise<void> {
  const cwd = join(site.data, 'www');
  await startMariadb(site, 'zm');
  if (!existsSync(cwd)) {
    execFileSync('cp', ['-r', join(PROGRAM, 'www'), cwd]);
    symlinkSync('/var/cache/zoneminder', join(cwd, 'cache'));
    runMariadb(site, readFileSync(join(PROGRAM, 'db/zm_create.sql')));
    for (const [name, value] of Object.entries(OPTIONS))
      runMariadb(site, `update zm.Config set Value = '${value}' where Name = 'ZM_${name}'`);
  }
  const database = `ZM_DB_HOST=localhost:${mariadbSocket(site)}\nZM_DB_USER=root\nZM_DB_PASS=\n`;
  writeFileSync(join(cwd, 'zm.conf'), readFileSync('/etc/zm/zm.conf', 'utf8') + database);
  site.serve('php', ['-d', `session.save_path=${site.data}`, '-S', `127.0.0.1:${site.port}`], { cwd });
  await site.answers('/index.php');
}

/** The rows that the capture and analysis programs would have written for one event. */
function eventRows(id: number): string {
  const began = `timestamp('2025-03-01 06:00:00') + interval ${id * 317} minute`;
  const scores = Array.from({ length: 4 + ((id * 5) % 11) }, (_, at) => (at % 3 ? (id * 13 + at * 29) % 97 : 0));
  const alarms = scores.filter(Boolean);
  const total = alarms.reduce((sum, score) => sum + score, 0);
  const frames = scores.map(
    (score, at) =>
      `(${id}, ${at + 1}, '${score ? 'Alarm' : 'Normal'}', ${began} + interval ${at} second, ${at}, ${score})`,
  );
  return `insert into Events set Id = ${id}, MonitorId = ${1 + ((id * id + (id >> 1)) % 4)}, StorageId = 1, StateId = 1,
      Name = 'Event-${id}', Cause = '${CAUSES[id % 5]}', Notes = '${NOTES[id % 7]}', Archived = ${id % 9 === 4},
      StartDateTime = ${began}, EndDateTime = ${began} + interval ${scores.length} second, Length = ${scores.length},
      Width = 640, Height = 480, Frames = ${scores.length}, AlarmFrames = ${alarms.length}, TotScore = ${total},
      AvgScore = ${total / alarms.length}, MaxScore = ${Math.max(...scores)}, DiskSpace = ${scores.length * 41_000 + id * 700};
    insert into Frames (EventId, FrameId, Type, TimeStamp, Delta, Score) values ${frames.join()};`;
}

async function seed(_: Client, site: Site): Promise<void> {
  const monitors = MONITORS.map(
    (name) => `insert into Monitors set Name = '${name}', Type = 'File', Function = 'None', Width = 640, Height = 480;`,
  );
  const events = Array.from({ length: EVENT_COUNT }, (_, index) => eventRows(index + 1));
  runMariadb(site, ['use zm;', ...monitors, ...events].join('\n'));
}

const enter = (user: User): Promise<void> => user.open('/index.php?view=console');
const row = (id: number): string => `#eventTable tr:has(a:text-is("Event-${id}"))`;
const sortBy = (user: User, field: string): Promise<void> => user.click(`th[data-field=${field}] .sortable`);
const turnTo = (user: User, page: number): Promise<void> => user.click(`.page-link:text-is("${page}")`);
const showAll = (user: User): Promise<void> => user.open('/index.php?view=events');

async function showMonitor(user: User, name: string): Promise<void> {
  await enter(user);
  await user.click(`tr:has-text("${name}") .colEvents a`);
}

async function search(user: User, ...texts: string[]): Promise<void> {
  for (const text of texts) {
    await user.fill('.search-input', text);
    await user.press('Enter');
  }
}

async function actOn(user: User, action: 'archive' | 'unarchive' | 'delete', ...ids: number[]): Promise<void> {
  for (const id of ids) await user.click(`${row(id)} [type=checkbox]`);
  await user.click(`#${action}Btn`);
  if (action === 'delete') await user.click('#delConfirmBtn');
}

async function describe(user: User, id: number, cause: string, notes: string): Promise<void> {
  await user.click(`${row(id)} .eDetailLink`);
  await user.fill('[name="newEvent[Cause]"]', cause);
  await user.fill('[name="newEvent[Notes]"]', notes);
  await user.click('#eventDetailSaveBtn');
}

const showFrames = (user: User, id: number): Promise<void> => user.click(`${row(id)} a[href*="view=frames"]`);

async function learn(user: User): Promise<void> {
  await showAll(user);
  await actOn(user, 'archive', 2, 7);
  await actOn(user, 'unarchive', 4);
  await actOn(user, 'delete', 5);
  await describe(user, 3, 'Visitor', 'Meter reading');
  await turnTo(user, 2);
  await actOn(user, 'delete', 14, 17);
  await turnTo(user, 4);
  await search(user, 'van', 'Signal', 'zebra', '');
  await sortBy(user, 'MaxScore');
  await sortBy(user, 'MaxScore');
  await turnTo(user, 2);
  await sortBy(user, 'Cause');
  await sortBy(user, 'Id');
  await turnTo(user, 1);
  await showFrames(user, 2);
  await sortBy(user, 'Score');
  await showMonitor(user, 'Yard');
  await sortBy(user, 'Frames');
  await showMonitor(user, 'Shop door');
  await search(user, 'cat', '');
  await showFrames(user, 8);
}

async function probe(user: User): Promise<void> {
  await showAll(user);
  await actOn(user, 'delete', 1, 9);
  await actOn(user, 'archive', 6);
  await describe(user, 10, 'Delivery', 'Crème & 抹茶');
  await turnTo(user, 2);
  await actOn(user, 'unarchive', 13);
  await turnTo(user, 3);
  await actOn(user, 'delete', 26);
  await search(user, 'parcel', 'Motion');
  await sortBy(user, 'TotScore');
  await search(user, 'Deliv', '');
  await turnTo(user, 2);
  await sortBy(user, 'Id');
  await sortBy(user, 'Id');
  await turnTo(user, 1);
  await showFrames(user, 35);
  await sortBy(user, 'Score');
  await sortBy(user, 'Score');
  await showMonitor(user, 'Stockroom');
  await sortBy(user, 'MaxScore');
  await search(user, 'left');
  await showMonitor(user, 'Garage');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'ZoneMinder',
    version: '1.36.33',
    api_style:
      'One address for everything, tables paged by the server with filters as bracketed terms, writes by GET or by form, and dialogs as HTML inside JSON.',
  },
  port: 19311,
  scored: /request=(?:events|frames)|eventdetail/,
  start,
  seed,
  enter,
  learn,
  probe,
};
