import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { machine, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ScriptedApplication } from '../harness/application.ts';
import { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

/** Kodi's name for a folder in its home, which is the same in every copy of the data. */
const FILMS = 'special://home/films/';
const SHELVES = {
  first:
    'The Long Winter,Harbour Lights,Salt and Stone,Night Ferry,A Quiet Orchard,The Last Mill,Paper Boats,Winter Market,Iron Bridge,The Glass Harbour,Seven Lanterns,Low Tide,Night Shift,Copper Hill,The Beekeeper,River of Ash,Open Water,Stone Garden,Morning Train,The Far Field,Blue Kitchen,Dry Season,North by Rail,Empty Rooms,Cold Spring,Under the Pier',
  spring: 'Green Valley',
  autumn: 'Amber Road',
};
const GENRES = ['Drama', 'Comedy', 'Thriller', 'Documentary', 'Adventure'];
const STUDIOS = ['North Pictures', 'Lantern Films', 'Studio Delta'];
const SETS = ['Coast stories', 'Town trilogy'];

const settings = (site: Site): Record<string, string | number | boolean> => ({
  'services.webserver': true,
  'services.webserverport': site.port,
  'services.webserverauthentication': false,
  'services.zeroconf': false,
  'services.wsdiscovery': false,
  'services.esenabled': false,
  'general.addonupdates': 2,
  'myvideos.extractflags': false,
  'myvideos.extractthumb': false,
});

/** Each film is an empty file, with the description that Kodi reads beside it. */
function shelveFilms(home: string): void {
  let count = 0;
  for (const [shelf, titles] of Object.entries(SHELVES)) {
    const folder = join(home, 'films', shelf);
    mkdirSync(folder, { recursive: true });
    for (const title of titles.split(',')) {
      const at = count++;
      const facts = [
        ['title', title],
        ['year', 1985 + ((at * 11) % 38)],
        ['rating', (45 + ((at * 17) % 47)) / 10],
        ['runtime', 80 + ((at * 13) % 60)],
        ['plot', `A story about ${title.toLowerCase()}.`],
        ['studio', STUDIOS[at % 3]],
        ['genre', GENRES[at % 5]],
        ...(at % 4 === 1 ? [['genre', GENRES[(at + 2) % 5]]] : []),
        ...(at % 7 < 2 ? [['set', `<name>${SETS[at % 7]}</name>`]] : []),
        ['playcount', at % 3 === 1 ? 1 : 0],
        ['dateadded', `2024-03-${String(1 + at).padStart(2, '0')} 20:00:00`],
      ];
      const members = facts.map(([name, value]) => `<${name}>${value}</${name}>`);
      writeFileSync(join(folder, `${title}.nfo`), `<movie>${members.join('')}</movie>`);
      writeFileSync(join(folder, `${title}.mkv`), '');
    }
  }
}

/** Kodi listens on every address, and only once it sees an interface that has a hardware address. */
function prepareNamespace(): void {
  if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Record Kodi in a loopback-only namespace');
  execFileSync('ip', ['link', 'set', 'lo', 'address', '02:00:00:00:00:01']);
}

async function start(site: Site): Promise<void> {
  prepareNamespace();
  const home = join(site.data, '.kodi');
  if (!existsSync(home)) {
    shelveFilms(home);
    // It waits for a sound device before it serves anything.
    writeFileSync(join(site.data, '.asoundrc'), 'pcm.!default { type null }');
    mkdirSync(join(home, 'userdata'));
    const lines = Object.entries(settings(site)).map(([id, value]) => `<setting id="${id}">${value}</setting>`);
    writeFileSync(
      join(home, 'userdata/guisettings.xml'),
      `<settings version="2">${lines.join('')}<resolutions/></settings>`,
    );
  }
  const display = String(site.port);
  site.serve('Xvfb', [`:${display}`, '-screen', '0', '320x240x24', '-nolisten', 'tcp']);
  await site.waitUntil(() => existsSync(`/tmp/.X11-unix/X${display}`));
  // The launcher ends before the program does, which then still writes to the data.
  site.serve(`/usr/lib/${machine()}-linux-gnu/kodi/kodi.bin`, ['--windowing=x11'], {
    env: { DISPLAY: `:${display}`, KODI_AE_SINK: 'ALSA' },
  });
  await site.answers('/jsonrpc');
}

async function call<Result = unknown>(client: Client, method: string, params: object = {}): Promise<Result> {
  const body = { jsonrpc: '2.0', method, params, id: client.log.entries.length + 1 };
  return (await client.send<{ result: Result }>('POST', '/jsonrpc', body)).result;
}

/** Films enter the library only by a scan, which runs after its call has been answered. */
async function scan(client: Client, shelf: keyof typeof SHELVES): Promise<void> {
  await call(client, 'VideoLibrary.Scan', { directory: `${FILMS}${shelf}/` });
  const [watcher, flag] = [new Client(client.origin), 'Library.IsScanningVideo'];
  do await sleep(3000);
  while ((await call<Record<string, boolean>>(watcher, 'XBMC.GetInfoBooleans', { booleans: [flag] }))[flag]);
}

async function seed(client: Client, site: Site): Promise<void> {
  // The API cannot say what a folder holds.
  const source = `insert into path (strPath, strContent, strScraper, scanRecursive, useFolderNames, noUpdate, exclude)
    values ('${FILMS}', 'movies', 'metadata.local', 9, 0, 0, 0)`;
  await call(client, 'VideoLibrary.GetMovies');
  execFileSync('sqlite3', [join(site.data, '.kodi/userdata/Database/MyVideos121.db'), source]);
  await scan(client, 'first');
}

const COLUMNS = ['title', 'year', 'rating', 'genre', 'playcount'];
const DETAILS = [...COLUMNS, 'plot', 'runtime', 'studio', 'tag', 'set', 'setid', 'userrating', 'dateadded', 'file'];

const rule = (field: string, operator: string, value: string): object => ({ field, operator, value });
const by = (method: string, order = 'ascending'): object => ({ sort: { method, order } });
const page = (start: number, size = 10): object => ({ limits: { start, end: start + size } });

const list = (client: Client, ...parts: object[]): Promise<unknown> =>
  call(client, 'VideoLibrary.GetMovies', Object.assign({ properties: COLUMNS }, ...parts));
const show = (client: Client, movieid: number): Promise<unknown> =>
  call(client, 'VideoLibrary.GetMovieDetails', { movieid, properties: DETAILS });
const edit = (client: Client, movieid: number, changes: object): Promise<unknown> =>
  call(client, 'VideoLibrary.SetMovieDetails', { movieid, ...changes });
const remove = (client: Client, movieid: number): Promise<unknown> =>
  call(client, 'VideoLibrary.RemoveMovie', { movieid });
const showSet = (client: Client, setid: number): Promise<unknown> =>
  call(client, 'VideoLibrary.GetMovieSetDetails', {
    setid,
    properties: ['title', 'plot'],
    movies: { properties: ['year'] },
  });
const listSets = (client: Client): Promise<unknown> =>
  call(client, 'VideoLibrary.GetMovieSets', { properties: ['title'] });
const listLabels = (client: Client, kind: 'Genres' | 'Tags'): Promise<unknown> =>
  call(client, `VideoLibrary.Get${kind}`, { type: 'movie', ...by('label') });

async function learn(client: Client): Promise<void> {
  for (const start of [0, 10, 20]) await list(client, by('title'), page(start));
  await list(client, by('rating', 'descending'), page(0, 5));
  await list(client, by('year'), page(0));
  await listLabels(client, 'Genres');
  await list(client, { filter: { genre: 'Comedy' } }, by('title'));
  await list(client, { filter: rule('title', 'contains', 'winter') });
  await list(client, { filter: rule('title', 'contains', 'zebra') });
  await list(client, { filter: rule('year', 'greaterthan', '2012') }, by('year', 'descending'));
  await list(client, { filter: { and: [rule('genre', 'is', 'Drama'), rule('playcount', 'is', '0')] } });
  for (const id of [3, 12, 80]) await show(client, id);
  await listSets(client);
  await showSet(client, 1);
  await edit(client, 3, { title: 'Copper Mountain', userrating: 8, tag: ['Weekend'] });
  await show(client, 3);
  await edit(client, 7, { genre: ['Comedy', 'Family'], year: 2001 });
  await edit(client, 7, { userrating: 'high' });
  await edit(client, 12, { set: 'Town trilogy' });
  await call(client, 'VideoLibrary.SetMovieSetDetails', { setid: 1, plot: 'Films that belong together.' });
  for (const id of [1, 2]) await showSet(client, id);
  for (const kind of ['Genres', 'Tags'] as const) await listLabels(client, kind);
  await list(client, { filter: { tag: 'Weekend' } });
  await remove(client, 5);
  await show(client, 5);
  await scan(client, 'spring');
  await show(client, 27);
  await list(client, by('dateadded', 'descending'), page(0, 5));
  await list(client, by('title'), page(0));
}

async function probe(client: Client): Promise<void> {
  await list(client, by('title', 'descending'), page(5, 8));
  await list(client, by('rating'), page(0, 6));
  await list(client, by('year', 'descending'), page(10));
  await list(client, { filter: { genre: 'Thriller' } }, by('year'));
  await list(client, { filter: rule('title', 'contains', 'harbour') }, by('title'));
  await list(client, { filter: rule('year', 'greaterthan', '2000') }, by('rating', 'descending'), page(0, 4));
  await list(client, { filter: { and: [rule('genre', 'is', 'Adventure'), rule('year', 'greaterthan', '1995')] } });
  await list(client, { filter: rule('playcount', 'is', '1') }, by('title'));
  for (const id of [9, 21, 64]) await show(client, id);
  await showSet(client, 2);
  await edit(client, 9, { title: 'Crème & 抹茶', year: 2024, tag: ['Guests', 'Subtitled'] });
  await show(client, 9);
  await edit(client, 16, { genre: ['Thriller', 'Western'], userrating: 4 });
  await edit(client, 16, { year: 'last' });
  await show(client, 16);
  await list(client, { filter: { genre: 'Western' } });
  await list(client, { filter: { tag: 'Guests' } });
  for (const kind of ['Genres', 'Tags'] as const) await listLabels(client, kind);
  await edit(client, 21, { set: 'Coast stories' });
  await call(client, 'VideoLibrary.SetMovieSetDetails', { setid: 2, title: 'Collected films' });
  await listSets(client);
  await showSet(client, 1);
  for (const id of [2, 14]) await remove(client, id);
  await show(client, 14);
  await list(client, by('title'), page(0));
  await scan(client, 'autumn');
  await list(client, by('year', 'descending'), page(0, 5));
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Kodi',
    version: '20.1',
    api_style:
      'JSON-RPC 2.0 with chosen properties, filters as trees of rules, pages by start and end, and writes that answer only "OK".',
  },
  port: 19314,
  start,
  seed,
  learn,
  probe,
};
