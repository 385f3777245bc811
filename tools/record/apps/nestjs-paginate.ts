import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';

/** Lists are the library's, and writes go straight to TypeORM. Decorators are called by hand, so that nothing needs compiling. */
const SERVER = `
require('reflect-metadata');
const nest = require('@nestjs/common');
const { Paginate, paginate } = require('nestjs-paginate');
const { IsInt, IsNotEmpty, IsOptional, Min } = require('class-validator');
const { DataSource, EntitySchema } = require('typeorm');
const text = { type: 'text' }, int = { type: 'int' };
const entity = (name, columns, relations) => new EntitySchema({ name, relations, columns: {
  id: { ...int, primary: true, generated: true }, ...columns, createdAt: { type: 'timestamptz', createDate: true } } });
const source = new DataSource({ type: 'postgres', url: process.env.DATABASE, synchronize: true, entities: [
  entity('studio', { name: text, country: text }),
  entity('genre', { name: text }),
  entity('film', { title: text, year: int, minutes: { ...int, nullable: true }, status: { ...text, default: 'upcoming' } }, {
    studio: { type: 'many-to-one', target: 'studio', onDelete: 'SET NULL' },
    genres: { type: 'many-to-many', target: 'genre', joinTable: true } }),
  entity('review', { headline: text, stars: int, filmId: int }, { film: { type: 'many-to-one', target: 'film', onDelete: 'CASCADE' } }),
] });
function controller(name, rules, sortableColumns, searchableColumns, filters, relations = []) {
  const rows = () => source.getRepository(name);
  const config = { sortableColumns: ['id', ...sortableColumns], searchableColumns, relations, defaultLimit: 10,
    defaultSortBy: [['id', 'ASC']], filterableColumns: Object.fromEntries(filters.map((column) => [column, true])) };
  class Create {} class Update {}
  for (const [key, checks] of Object.entries(rules)) {
    for (const check of checks) check(Create.prototype, key);
    for (const check of [IsOptional(), ...checks]) check(Update.prototype, key);
  }
  class Controller {
    list(query) { return paginate(query, rows(), config); }
    async show(id) {
      const row = await rows().findOne({ where: { id }, relations });
      if (!row) throw new nest.NotFoundException();
      return row;
    }
    async create(body) { return this.show((await rows().save({ ...body })).id); }
    async update(id, body) { await this.show(id); await rows().save({ ...body, id }); return this.show(id); }
    async remove(id) { await rows().remove(await this.show(id)); }
  }
  const id = [nest.Param('id', nest.ParseIntPipe), Number];
  const route = (key, verb, ...parameters) => {
    Reflect.defineMetadata('design:paramtypes', parameters.map(([, type]) => type), Controller.prototype, key);
    parameters.forEach(([decorate], index) => decorate(Controller.prototype, key, index));
    verb(Controller.prototype, key, Object.getOwnPropertyDescriptor(Controller.prototype, key));
  };
  route('list', nest.Get(), [Paginate(), Object]);
  route('show', nest.Get(':id'), id);
  route('create', nest.Post(), [nest.Body(), Create]);
  route('update', nest.Patch(':id'), id, [nest.Body(), Update]);
  route('remove', nest.Delete(':id'), id);
  nest.Controller(name + 's')(Controller);
  return Controller;
}
const needed = [IsNotEmpty()];
class Cinema {}
nest.Module({ controllers: [
  controller('studio', { name: needed, country: needed }, ['name'], ['name'], ['country']),
  controller('genre', { name: needed }, ['name'], ['name'], []),
  controller('film', { title: needed, year: [IsInt()] }, ['title', 'year', 'minutes'], ['title', 'studio.name'],
    ['year', 'minutes', 'status', 'studio.id', 'studio.country', 'genres.name'], ['studio', 'genres']),
  controller('review', { headline: needed, stars: [IsInt(), Min(1)] }, ['stars', 'createdAt'], ['headline'], ['filmId', 'stars']),
] })(Cinema);
source.initialize().then(() => require('@nestjs/core').NestFactory.create(Cinema))
  .then((app) => app.useGlobalPipes(new nest.ValidationPipe()).listen(process.env.PORT, '127.0.0.1'));
`;

const STUDIOS = { 'North Light': 'SE', 'Red Kite': 'GB', Lanterne: 'FR', 'Tin Roof': 'GB' };
const FILMS: [title: string, year: number, minutes: number | null, studio: number, genres: number[]][] = [
  ['The Salt Road', 2011, 124, 1, [1, 3]],
  ['Paper Moons', 2019, 88, 3, [4, 2]],
  ['Night Ferry', 2004, 101, 2, [3]],
  ['A Winter Guest', 1998, 136, 1, [1]],
  ['Bees of the City', 2021, 74, 4, [5]],
  ['Wrong Wedding', 2015, 97, 2, [2]],
  ['The Last Signal', 2025, null, 4, [3, 1]],
  ['Clockwork Fox', 2008, 81, 3, [4]],
  ['Road to Nowhere Much', 2017, 109, 2, [2, 1]],
  ['Deep Field', 2023, 92, 1, [5]],
  ['City of Rain', 2001, 143, 3, [1, 3]],
  ['Winter Tide', 2026, null, 4, []],
  ['One Night Only', 2013, 105, 4, [2]],
];
const REVIEWS: [headline: string, stars: number, filmId: number][] = [
  ['Slow and rewarding', 4, 1],
  ['Lovely to look at', 5, 2],
  ['Too long by half', 2, 11],
  ['Tense to the end', 5, 3],
  ['A slow start', 3, 1],
  ['Few laughs', 1, 6],
  ['Lovely music', 4, 8],
  ['Worth the long wait', 4, 11],
];
const rows = (...ids: number[]): object[] => ids.map((id) => ({ id }));

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const env = { DATABASE: postgresUrl(site), PORT: String(site.port), NODE_ENV: 'production' };
  site.serve(process.execPath, ['--eval', SERVER], { cwd: site.installed, env });
  await site.answers('/genres');
}

async function seed(client: Client): Promise<void> {
  for (const [name, country] of Object.entries(STUDIOS)) await client.send('POST', '/studios', { name, country });
  for (const name of ['drama', 'comedy', 'thriller', 'animation', 'documentary'])
    await client.send('POST', '/genres', { name });
  for (const [title, year, minutes, id, genres] of FILMS) {
    const status = minutes ? (year % 3 ? 'showing' : 'archived') : 'upcoming';
    await client.send('POST', '/films', { title, year, minutes, status, studio: { id }, genres: rows(...genres) });
  }
  for (const [headline, stars, filmId] of REVIEWS) await client.send('POST', '/reviews', { headline, stars, filmId });
}

async function learn(client: Client): Promise<void> {
  await client.look('/studios', '/genres', '/reviews', '/films', '/films?page=2');
  await client.look(
    '/films?limit=4&sortBy=year:DESC',
    '/films?page=2&limit=4&sortBy=year:DESC',
    '/films?search=winter',
    '/films?search=kite&sortBy=title:ASC',
    '/films?filter.status=$eq:archived',
    '/films?filter.year=$gte:2017&sortBy=title:ASC',
    '/films?filter.minutes=$btw:90,110',
    '/films?filter.minutes=$null',
    '/films?filter.studio.id=$in:1,3&filter.status=$eq:showing',
    '/films?filter.genres.name=$eq:comedy',
    '/studios?filter.country=$eq:GB',
    '/reviews?filter.filmId=$eq:1&sortBy=stars:ASC',
    '/reviews?search=lovely',
    '/reviews?filter.stars=$gte:4&limit=3',
    '/films/1',
    '/films/12',
    '/films/48',
    '/studios/2',
    '/reviews/3',
  );
  await client.send('POST', '/studios', { name: 'Blue Door', country: 'IE' });
  await client.send('POST', '/genres', { name: 'musical' });
  await client.send('POST', '/films', { title: 'Harbour Song', year: 2024, studio: { id: 5 }, genres: rows(6, 2) });
  await client.send('POST', '/films', { title: 'Stone Age', year: 1994, minutes: 118, status: 'archived' });
  await client.attempt('POST', '/films', { year: 2020 });
  await client.send('POST', '/reviews', { headline: 'Left humming', stars: 5, filmId: 14 });
  await client.send('PATCH', '/films/7', { minutes: 112, status: 'showing' });
  await client.send('PATCH', '/films/12', { genres: rows(1, 5), studio: { id: 1 } });
  await client.send('PATCH', '/films/9', { genres: rows(2) });
  await client.send('PATCH', '/studios/3', { name: 'Lanterne Films' });
  await client.send('DELETE', '/reviews/6');
  await client.send('DELETE', '/films/11');
  await client.attempt('DELETE', '/films/11');
  await client.look('/films/11', '/films/2', '/films?filter.genres.name=$eq:drama', '/films?page=2', '/reviews');
}

async function probe(client: Client): Promise<void> {
  await client.look(
    '/films?page=3&limit=3&sortBy=title:ASC',
    '/films?limit=5&sortBy=year:ASC',
    '/films?search=road',
    '/films?search=night&sortBy=year:DESC',
    '/films?filter.status=$eq:showing&limit=3&page=2',
    '/films?filter.year=$gte:2010&filter.minutes=$btw:70,100',
    '/films?filter.studio.id=$in:2,4&sortBy=title:DESC',
    '/films?filter.genres.name=$eq:animation',
    '/studios?filter.country=$eq:FR',
    '/genres?sortBy=name:ASC',
    '/reviews?filter.filmId=$eq:11&sortBy=stars:DESC',
    '/reviews?search=slow',
    '/films/9',
    '/studios/4',
    '/reviews/7',
    '/films/63',
  );
  await client.send('POST', '/genres', { name: 'western' });
  await client.send('POST', '/studios', { name: 'Dry Creek', country: 'ES' });
  const dust = { title: 'Dust Road', year: 2022, minutes: 131, studio: { id: 5 }, genres: rows(6) };
  await client.send('POST', '/films', dust);
  await client.attempt('POST', '/films', { title: 'Undated' });
  await client.send('POST', '/reviews', { headline: 'Sweet and short', stars: 3, filmId: 5 });
  await client.send('PATCH', '/films/4', { status: 'showing', genres: rows(1, 3) });
  await client.send('PATCH', '/films/13', { title: 'Two Nights Only', studio: { id: 5 } });
  await client.send('PATCH', '/studios/2', { country: 'IE' });
  await client.send('DELETE', '/films/1');
  await client.send('DELETE', '/reviews/2');
  await client.look(
    '/films/1',
    '/films/6',
    '/films?search=road',
    '/films?filter.studio.id=$in:5,1',
    '/films?filter.genres.name=$eq:thriller',
    '/reviews?filter.stars=$gte:3',
    '/studios?sortBy=name:DESC',
  );
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: { application: 'nestjs-paginate on TypeORM', version: '12.11.0', api_style: 'REST, with generated lists.' },
  port: 19804,
  start,
  seed,
  learn,
  probe,
};
