import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

/** Mirage is meant to sit in a page, so this puts its handlers behind a port. Lists leave filters and pages to the application. */
const SERVER = `
const { belongsTo, createServer, hasMany, JSONAPISerializer, Model } = require('miragejs');
const idle = () => {};
const mirage = createServer({
  interceptor: { create: idle, config: idle },
  serializers: { application: JSONAPISerializer.extend({ alwaysIncludeLinkageData: true }) },
  models: {
    cuisine: Model.extend({ recipes: hasMany() }),
    ingredient: Model.extend({ recipes: hasMany() }),
    recipe: Model.extend({ cuisine: belongsTo(), ingredients: hasMany(), tips: hasMany() }),
    tip: Model.extend({ recipe: belongsTo() }),
  },
});
if (fs.existsSync(process.env.SAVED)) mirage.db.loadData(JSON.parse(fs.readFileSync(process.env.SAVED)));
const list = (collection) => function (schema, { queryParams: query }) {
  const filters = Object.entries(query).map(([key, value]) => [/^filter\\[(\\w+)]$/.exec(key)?.[1], value]).filter(([key]) => key);
  const rows = schema[collection].where(Object.fromEntries(filters));
  const [, minus, key] = /(-?)(\\w+)/.exec(query.sort ?? 'id');
  const sorted = rows.sort((a, b) => (minus ? -1 : 1) * String(a[key]).localeCompare(String(b[key]), 'en', { numeric: true }));
  const size = Number(query['page[size]'] ?? 10), from = size * ((query['page[number]'] ?? 1) - 1);
  return { ...this.serialize(sorted.slice(from, from + size)), meta: { total: rows.length } };
};
http.createServer(async (request, response) => {
  const url = new URL(request.url, 'http://127.0.0.1'), verb = request.method.toLowerCase();
  const [, , collection, id] = url.pathname.split('/');
  const own = verb === 'get' && !id ? list(collection) : undefined;
  const handle = mirage.registerRouteHandler(verb, '/' + collection + (id ? '/:id' : ''), own, undefined, {});
  const requestBody = await require('node:stream/consumers').text(request);
  const [status, headers, body] = await handle({ params: { id }, queryParams: Object.fromEntries(url.searchParams), requestBody, requestHeaders: request.headers });
  fs.writeFileSync(process.env.SAVED, JSON.stringify(mirage.db.dump()));
  // Mirage gives a PATCH no status, which a page sees as 200.
  response.writeHead(status ?? 200, headers).end(body);
}).listen(process.env.PORT, '127.0.0.1');
`;

const PANTRY = {
  rice: 'dry',
  tomato: 'fresh',
  egg: 'chilled',
  lentils: 'dry',
  lime: 'fresh',
  butter: 'chilled',
  flour: 'dry',
};
const RECIPES: [title: string, course: string, minutes: number, cuisine: number, ingredients: number[]][] = [
  ['Risotto', 'main', 40, 1, [1, 6]],
  ['Tadka dal', 'main', 35, 2, [4, 2, 6]],
  ['Crepes', 'dessert', 20, 3, [7, 3, 6]],
  ['Pico de gallo', 'starter', 10, 4, [2, 5]],
  ['Bruschetta', 'starter', 12, 1, [2]],
  ['Kheer', 'dessert', 55, 2, [1]],
  ['Quiche', 'main', 70, 3, [3, 7]],
  ['Huevos rancheros', 'main', 25, 4, [3, 2]],
  ['Fresh pasta', 'main', 60, 1, [7, 3]],
  ['Rasam', 'starter', 30, 2, [4, 5]],
  ['Flan', 'dessert', 90, 4, [3]],
  ['Sorbet', 'dessert', 15, 3, []],
];
const TIPS: [text: string, recipe: number][] = [
  ['Keep the stock hot', 1],
  ['Rest the batter', 3],
  ['Salt it early', 4],
  ['Stir in butter last', 1],
  ['Bake the case first', 7],
  ['Use a water bath', 11],
];

const one = (type: string, id: number): object => ({ data: { type, id: String(id) } });
const ingredients = (...ids: number[]): object => ({
  data: ids.map((id) => ({ type: 'ingredients', id: String(id) })),
});

class Cookbook {
  constructor(readonly client: Client) {}

  look(...paths: string[]): Promise<void> {
    return this.client.look(...paths.map((path) => `/api/${path}`));
  }

  create(type: string, attributes: object, relationships?: object): Promise<unknown> {
    return this.client.send('POST', `/api/${type}`, { data: { type, attributes, relationships } });
  }

  update(type: string, id: number, attributes: object, relationships?: object): Promise<unknown> {
    const data = { type, id: String(id), attributes, relationships };
    return this.client.attempt('PATCH', `/api/${type}/${id}`, { data });
  }

  remove(type: string, id: number): Promise<unknown> {
    return this.client.attempt('DELETE', `/api/${type}/${id}`);
  }
}

async function start(site: Site): Promise<void> {
  const env = { SAVED: join(site.data, 'db.json'), PORT: String(site.port) };
  site.serve(process.execPath, ['--eval', SERVER], { cwd: site.installed, env });
  await site.answers('/api/cuisines');
}

async function seed(client: Client): Promise<void> {
  const api = new Cookbook(client);
  for (const name of ['Italian', 'Indian', 'French', 'Mexican']) await api.create('cuisines', { name });
  for (const [name, aisle] of Object.entries(PANTRY)) await api.create('ingredients', { name, aisle });
  for (const [title, course, minutes, cuisine, uses] of RECIPES) {
    const related = { cuisine: one('cuisines', cuisine), ingredients: ingredients(...uses) };
    await api.create('recipes', { title, course, 'cooking-time': minutes }, related);
  }
  for (const [text, recipe] of TIPS) await api.create('tips', { text }, { recipe: one('recipes', recipe) });
}

async function learn(client: Client): Promise<void> {
  const api = new Cookbook(client);
  await api.look('cuisines', 'ingredients', 'tips', 'recipes', 'recipes?page[number]=2');
  await api.look(
    'recipes?sort=-cookingTime&page[size]=4',
    'recipes?sort=-cookingTime&page[size]=4&page[number]=2',
    'recipes?filter[course]=dessert&sort=title',
    'recipes?filter[cuisineId]=1&include=ingredients',
    'recipes?filter[course]=starter&include=cuisine',
    'ingredients?filter[aisle]=dry',
    'tips?filter[recipeId]=1',
    'recipes/1?include=cuisine,ingredients,tips',
    'recipes/12',
    'recipes/45',
    'cuisines/2?include=recipes',
    'ingredients/3?include=recipes',
    'tips/2?include=recipe.cuisine',
  );
  await api.create('cuisines', { name: 'Thai' });
  await api.create('ingredients', { name: 'coconut', aisle: 'tinned' });
  const curry = { title: 'Green curry', course: 'main', 'cooking-time': 45 };
  await api.create('recipes', curry, { cuisine: one('cuisines', 5), ingredients: ingredients(8, 1, 5) });
  await api.create(
    'recipes',
    { title: 'Omelette', course: 'main', 'cooking-time': 5 },
    { cuisine: one('cuisines', 3) },
  );
  await api.create('tips', { text: 'Fry the paste' }, { recipe: one('recipes', 13) });
  await api.update('recipes', 6, { 'cooking-time': 50 }, { ingredients: ingredients(1, 8) });
  await api.update('recipes', 2, { title: 'Yellow dal' }, { ingredients: ingredients(4, 2) });
  await api.update('recipes', 12, { course: 'starter' }, { cuisine: one('cuisines', 1) });
  await api.update('ingredients', 3, { aisle: 'fresh' });
  await api.remove('tips', 4);
  await api.remove('recipes', 8);
  await api.remove('recipes', 8);
  await api.look(
    'recipes/8',
    'recipes/1?include=tips',
    'ingredients/8?include=recipes',
    'recipes?page[number]=2',
    'ingredients',
    'cuisines',
  );
}

async function probe(client: Client): Promise<void> {
  const api = new Cookbook(client);
  await api.look(
    'recipes?sort=title&page[size]=5&page[number]=2',
    'recipes?filter[course]=main&sort=cookingTime&page[size]=3',
    'recipes?filter[cuisineId]=4&include=tips',
    'recipes?filter[cuisineId]=3&filter[course]=dessert',
    'ingredients?filter[aisle]=chilled&include=recipes',
    'cuisines?sort=-name',
    'tips?filter[recipeId]=7',
    'recipes/3?include=ingredients,tips',
    'recipes/10?include=cuisine',
    'recipes/9',
    'cuisines/4?include=recipes',
    'ingredients/5',
    'tips/6?include=recipe.cuisine',
    'recipes/71',
  );
  await api.create('ingredients', { name: 'yoghurt', aisle: 'chilled' });
  await api.create('cuisines', { name: 'Greek' });
  const dip = { title: 'Tzatziki', course: 'starter', 'cooking-time': 8 };
  await api.create('recipes', dip, { cuisine: one('cuisines', 5), ingredients: ingredients(8) });
  await api.create('tips', { text: 'Dust with semolina' }, { recipe: one('recipes', 9) });
  await api.update('recipes', 12, { title: 'Lime sorbet' }, { ingredients: ingredients(5) });
  await api.update('recipes', 3, { 'cooking-time': 22 }, { ingredients: ingredients(7, 3) });
  await api.update('recipes', 5, { title: 'Dakos' }, { cuisine: one('cuisines', 5) });
  await api.update('ingredients', 2, { aisle: 'tinned' });
  await api.remove('recipes', 10);
  await api.remove('tips', 3);
  await api.look(
    'recipes/10',
    'recipes/4?include=ingredients,tips',
    'recipes/9?include=tips',
    'cuisines/5?include=recipes',
    'ingredients/5?include=recipes',
    'recipes?filter[course]=starter&sort=-title',
    'ingredients?filter[aisle]=chilled',
    'tips',
  );
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: { application: 'Mirage JS', version: '0.1.48', api_style: 'REST, from models and route shorthands.' },
  port: 19807,
  start,
  seed,
  learn,
  probe,
};
