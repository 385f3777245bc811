import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { startHorde } from '../harness/horde.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const CALENDAR_SETTINGS = `<?php
$conf['calendar'] = ['driver' => 'sql', 'params' => ['table' => 'kronolith_events', 'driverconfig' => 'horde', 'utc' => true]];
$conf['storage'] = ['driver' => 'sql', 'params' => ['table' => 'kronolith_storage', 'driverconfig' => 'horde']];
$conf['calendars']['driver'] = 'default';
$conf['autoshare']['shareperms'] = 'none';
$conf['resources']['enabled'] = $conf['holidays']['enable'] = $conf['maps']['driver'] = false;
`;
const TASK_SETTINGS = `<?php
$conf['storage'] = ['driver' => 'sql', 'params' => ['table' => 'nag_tasks', 'driverconfig' => 'horde']];
$conf['tasklists']['driver'] = 'default';
`;

const start = (site: Site): Promise<void> =>
  startHorde(site, { 'kronolith/config/conf.php': CALENDAR_SETTINGS, 'nag/config/conf.php': TASK_SETTINGS });

const EVENTS: [title: string, day: string, place: string][] = [
  ['Flour delivery', '0304', 'Yard'],
  ['Oven service', '0306', 'Bakehouse'],
  ['Staff meeting', '0311', 'Office'],
  ['Market stall', '0316', 'Square'],
  ['Milk delivery', '0319', 'Yard'],
  ['Tax review', '0322', 'Office'],
  ['Van service', '0327', 'Garage'],
  ['Spring fair', '0413', 'Square'],
  ['Supplier meeting', '0417', 'Mill'],
];
const TASKS = ['Order yeast', 'Paint the door', 'Renew insurance', 'Print labels', 'Fix the scales', 'Plan the rota'];

function importAll(site: Site, app: string, api: string, items: string[]): void {
  const program = `
    require 'lib/Application.php';
    Horde_Registry::appInit('${app}', ['cli' => true, 'user_admin' => true]);
    foreach (array_slice($argv, 1) as $item) $registry->call('${api}/import', [$item, 'text/calendar']);`;
  const calendars = items.map((item) => `BEGIN:VCALENDAR\nVERSION:2.0\n${item}\nEND:VCALENDAR\n`);
  execFileSync('php', ['-r', program, ...calendars], { cwd: join(site.data, 'www', app), encoding: 'utf8' });
}

async function seed(_client: Client, site: Site): Promise<void> {
  const events = EVENTS.map(
    ([title, day, place], index) =>
      `BEGIN:VEVENT\nSUMMARY:${title}\nLOCATION:${place}\nDTSTART:2030${day}T1${index}0000Z\nDTEND:2030${day}T1${index}4500Z\nEND:VEVENT`,
  );
  const tasks = TASKS.map((title, index) => `BEGIN:VTODO\nSUMMARY:${title}\nPRIORITY:${1 + (index % 5)}\nEND:VTODO`);
  importAll(site, 'kronolith', 'calendar', events);
  importAll(site, 'nag', 'tasks', tasks);
}

const inMonth = (title: string): string => `#kronolithViewMonth >> text=${title}`;
const taskRow = (title: string): string => `#kronolithViewTasksBody tr:has-text("${title}")`;

async function addEvent(user: User, title: string, date: string): Promise<void> {
  await user.click('#kronolithNewEvent');
  // The end follows the start.
  await user.fill('#kronolithEventStartDate', date);
  await user.fill('#kronolithEventStartTime', '09:00 AM');
  await user.fill('#kronolithEventTitle', title);
  await user.click('#kronolithEventSave');
}

interface Choices {
  added: [title: string, date: string][];
  events: [edited: string, place: string, removed: string];
  tasks: [added: string, edited: string, note: string, finished: string, removed: string];
  calendar: [name: string, colour: string];
  words: string[];
}

async function visit(user: User, { added, events, tasks, calendar, words }: Choices): Promise<void> {
  for (const [title, date] of added) await addEvent(user, title, date);
  await user.click(inMonth(events[0]));
  await user.fill('#kronolithEventLocation', events[1]);
  await user.click('#kronolithEventSave');
  await user.click(inMonth(events[2]));
  await user.click('#kronolithEventDelete');
  await user.click('#kronolithEventDeleteConfirm');
  await user.click('.kronolithNext');
  for (const word of words) {
    await user.fill('#horde-search-input', word);
    await user.press('Enter');
  }

  await user.click('#kronolithNavTasks');
  await user.click('#kronolithNewTask');
  await user.fill('#kronolithTaskTitle', tasks[0]);
  await user.click('#kronolithTaskSave');
  await user.click(`${taskRow(tasks[1])} >> text=${tasks[1]}`);
  await user.fill('#kronolithTaskDescription', tasks[2]);
  await user.click('#kronolithTaskSave');
  await user.click(`${taskRow(tasks[3])} .kronolithTaskCheckbox`);
  await user.click(`${taskRow(tasks[4])} >> text=${tasks[4]}`);
  await user.click('#kronolithTaskDelete');
  for (const filter of ['Complete', 'All']) await user.click(`#kronolithTasks${filter}`);

  await user.click('#kronolithAddinternal');
  await user.fill('#kronolithCalendarinternalColor', calendar[1]);
  await user.fill('#kronolithCalendarinternalName', calendar[0]);
  await user.click('.kronolithCalendarSave');
  await user.open('about:blank');
  await enter(user);
}

const enter = (user: User): Promise<void> => user.open('/kronolith/#month:20300301');

const learn = (user: User): Promise<void> =>
  visit(user, {
    added: [
      ['Stock count', '03/08/30'],
      ['Egg delivery', '03/25/30'],
    ],
    events: ['Oven service', 'Back kitchen', 'Tax review'],
    tasks: ['Clean the flue', 'Order yeast', 'Two kilos, fresh', 'Print labels', 'Plan the rota'],
    calendar: ['Holidays', '#336699'],
    words: ['delivery', 'fair'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    added: [
      ['Bank meeting', '03/13/30'],
      ['Tasting night', '03/29/30'],
    ],
    events: ['Market stall', 'Harbour', 'Flour delivery'],
    tasks: ['Oil the slicer', 'Renew insurance', 'Ask for three quotes', 'Fix the scales', 'Paint the door'],
    calendar: ['Shifts', '#993366'],
    words: ['meeting', 'service'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Horde Kronolith',
    version: '4.2.29',
    api_style: 'RPC by form posts, with answers as JSON inside a comment, and records in maps by day and by random id.',
  },
  port: 19074,
  scored: /\/ajax\.php\/kronolith\/(?!chunkContent|poll|listTopTags)/,
  isRead: ({ url }) => /\/kronolith\/(?:list|get|search)/.test(url),
  start,
  seed,
  enter,
  learn,
  probe,
};
