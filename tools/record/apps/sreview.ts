import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresPort, runSql, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { email: 'admin@example.com', password: 'for-recordings-only' };
const EVENTS = ['Bread Days', 'Cheese Forum', 'Tea Summit'];
const ROOMS = ['Main hall', 'Studio', 'Cellar', 'Garden tent'];
const TRACKS = ['Craft', 'Business', 'Science'];
const ROLES = ['Miller', 'Baker', 'Grower', 'Trader', 'Chemist', 'Taster'];
const STATES = ['waiting_for_files', 'preview', 'transcoding', 'done', 'broken'];
const PROGRESS = ['waiting', 'running', 'done'];
const TALKS = [
  'Rye starters,Stone milling,Pricing a loaf,Gluten up close,Wood ovens,Night shifts,Ancient grains,Market stalls,Steam and crust,Selling online',
  'Washed rinds,Raw milk rules,Cave humidity,Goat herds,Export papers,Blue moulds,Rennet choices,Counter displays',
  'First flush,Water hardness,Smoked leaves,Auction prices,Shade growing,Blending by nose',
];

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const settings = {
    DBISTRING: `dbi:Pg:dbname=postgres;host=127.0.0.1;port=${postgresPort(site)};user=postgres`,
    SECRET: 'a key for recordings only',
    ADMINUSER: ADMIN.email,
    ADMINPW: ADMIN.password,
    EVENT: EVENTS[0],
  };
  const env = Object.fromEntries(
    Object.entries(settings).map(([name, value]) => [`SREVIEW_${name}`, JSON.stringify(value)]),
  );
  site.serve('sreview-web', ['daemon', '--mode=production', `--listen=${site.origin}`], {
    env: { ...env, SREVIEW_WDIR: site.data },
  });
  await site.answers('/login');
}

/** A schedule is normally imported from a conference's own system, so the front end has no screens for most of this. */
async function seed(_: Client, site: Site): Promise<void> {
  const named = (table: string, names: string[]): string[] =>
    names.map((name) => `insert into ${table} (name) values ('${name}');`);
  const speakers = EVENTS.flatMap((event, at) =>
    ROLES.map((role) => {
      const name = `${event.split(' ')[0]} ${role}`;
      const email = `${name.toLowerCase().replace(' ', '.')}@example.com`;
      return `insert into speakers (name, email, event) values ('${name}', '${email}', ${at + 1});`;
    }),
  );
  const talks = TALKS.flatMap((titles, at) =>
    titles.split(',').map((title, index) => {
      const hour = `2025-0${at + 3}-1${index % 2} ${10 + index}`;
      const given = [index, ...(index % 4 === 1 ? [index + 3] : [])].map(
        (role) => `(${at * ROLES.length + 1 + (role % ROLES.length)}, currval('talks_id_seq'))`,
      );
      return `insert into talks (title, slug, upstreamid, description, event, room, track, starttime, endtime, state, progress)
        values ('${title}', '${title.toLowerCase().replaceAll(' ', '-')}', '${at + 1}0${index}', 'An introduction to ${title.toLowerCase()}.',
          ${at + 1}, ${1 + (index % 4)}, ${index % 5 === 4 ? 'null' : 1 + (index % 3)}, '${hour}:00Z', '${hour}:45Z',
          '${STATES[(index + at) % 5]}', '${PROGRESS[index % 3]}');
        insert into speakers_talks (speaker, talk) values ${given.join()};`;
    }),
  );
  const lists = [named('events', EVENTS), named('rooms', ROOMS), named('tracks', TRACKS), speakers, talks];
  runSql(site, lists.flat().join('\n'));
}

async function enter(user: User): Promise<void> {
  await user.open('/login');
  await user.fill('[name=email]', ADMIN.email);
  await user.fill('[name=pass]', ADMIN.password);
  await user.press('Enter');
  await user.open('/overview');
}

interface Changes {
  /** Text and choices, by the field's name. */
  typed?: Record<string, string>;
  chosen?: Record<string, string>;
  added?: [typed: string, speaker: string][];
  dropped?: string;
}

const showEvent = (user: User, name: string): Promise<void> => user.select('#overview > p select', name);
const openTalk = (user: User, title: string): Promise<void> => user.click(`tr:has-text("${title}") .btn`);

async function save(user: User, { typed = {}, chosen = {}, added = [], dropped }: Changes): Promise<void> {
  for (const [name, text] of Object.entries(typed)) await user.fill(`#${name}-field`, text);
  for (const [name, option] of Object.entries(chosen)) await user.select(`#${name}-field`, option);
  if (dropped) await user.click(`.modal .badge-light:has-text("${dropped}")`);
  for (const [text, speaker] of added) {
    await user.fill('[placeholder="Add Speakers"]', text);
    await user.click(`.modal .dropdown-item:has-text("${speaker}")`);
  }
  await user.click('.modal .btn-primary');
}

async function edit(user: User, title: string, changes: Changes): Promise<void> {
  await openTalk(user, title);
  await save(user, changes);
}

async function add(user: User, title: string, hour: string, changes: Changes): Promise<void> {
  await user.click('.btn-danger.dropdown-toggle');
  await user.click('text=Add Talk');
  await save(user, { ...changes, typed: { title, starttime: `${hour}:00`, endtime: `${hour}:30`, ...changes.typed } });
}

/** Opens a talk and leaves it as it is, perhaps after a search for a speaker. */
async function inspect(user: User, title: string, speaker?: string): Promise<void> {
  await openTalk(user, title);
  if (speaker) await user.fill('[placeholder="Add Speakers"]', speaker);
  await user.click('.modal .btn-secondary');
}

async function learn(user: User): Promise<void> {
  await inspect(user, 'Stone milling', 'juggler');
  await edit(user, 'Wood ovens', { typed: { subtitle: 'Fire and brick' }, chosen: { track: 'Craft' } });
  await edit(user, 'Rye starters', {
    chosen: { room: 'Cellar', state: 'preview' },
    added: [['chem', 'Bread Chemist']],
  });
  await inspect(user, 'Rye starters');
  await add(user, 'Flatbreads', '2025-03-11 09', { chosen: { room: 'Studio' }, added: [['baker', 'Bread Baker']] });
  await inspect(user, 'Flatbreads', 'bread');
  await showEvent(user, 'Cheese Forum');
  for (const text of ['milk', '']) await user.fill('#find_talks_speakers', text);
  await edit(user, 'Raw milk rules', { typed: { title: 'Raw milk law' }, dropped: 'Cheese Chemist' });
  await add(user, 'Brine baths', '2025-04-10 18', {
    typed: { description: 'Salt, time and temperature.' },
    chosen: { room: 'Main hall', track: 'Science' },
    added: [['Cheese T', 'Cheese Taster']],
  });
  await edit(user, 'Brine baths', { chosen: { progress: 'failed' } });
  await showEvent(user, 'Tea Summit');
  await inspect(user, 'Smoked leaves');
  await showEvent(user, 'Bread Days');
}

async function probe(user: User): Promise<void> {
  await inspect(user, 'Ancient grains', 'mill');
  await edit(user, 'Night shifts', { typed: { title: 'Early shifts' }, dropped: 'Bread Taster' });
  await showEvent(user, 'Tea Summit');
  await add(user, 'Whisking matcha', '2025-05-11 08', {
    typed: { subtitle: 'Crème & 抹茶' },
    chosen: { room: 'Garden tent', track: 'Craft' },
    added: [
      ['grow', 'Tea Grower'],
      ['trad', 'Tea Trader'],
    ],
  });
  await inspect(user, 'Whisking matcha', 'pilot');
  await edit(user, 'Auction prices', { chosen: { room: 'Studio', state: 'broken', progress: 'failed' } });
  await showEvent(user, 'Cheese Forum');
  await edit(user, 'Goat herds', {
    typed: { description: 'Feeding and milking.' },
    chosen: { track: 'Business' },
    added: [['cheese', 'Cheese Miller']],
  });
  await inspect(user, 'Goat herds');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'SReview',
    version: '0.9.0',
    api_style:
      'REST with bare arrays, an overview that joins names in, items read by a random key and written by id, and a relation replaced by a list of ids.',
  },
  port: 19310,
  scored: /\/api\/v1\/(?!config)/,
  start,
  seed,
  enter,
  learn,
  probe,
};
