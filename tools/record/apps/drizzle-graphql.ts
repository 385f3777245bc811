import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { GraphqlClient } from '../harness/graphql.ts';
import { postgresUrl, runSql, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';

const TABLES = `
create table if not exists cuisines (id serial primary key, name text not null unique, region text);
create table if not exists ingredients (id serial primary key, name text not null unique, aisle text not null, vegan boolean not null default true);
create table if not exists recipes (id serial primary key, title text not null, minutes int not null, servings int not null default 4,
  published boolean not null default false, cuisine_id int references cuisines, created_at timestamp not null default now());
create table if not exists portions (recipe_id int references recipes on delete cascade, ingredient_id int references ingredients,
  grams int not null, primary key (recipe_id, ingredient_id));
create table if not exists reviews (id serial primary key, recipe_id int not null references recipes on delete cascade, stars int not null, remark text);
`;

const SERVER = `
const { relations } = require('drizzle-orm');
const { drizzle } = require('drizzle-orm/node-postgres');
const { pgTable, serial, text, integer, boolean, timestamp } = require('drizzle-orm/pg-core');
const table = (name, columns) => pgTable(name, { id: serial('id').primaryKey(), ...columns });
const cuisines = table('cuisines', { name: text('name').notNull(), region: text('region') });
const ingredients = table('ingredients', { name: text('name').notNull(), aisle: text('aisle').notNull(), vegan: boolean('vegan').notNull().default(true) });
const recipes = table('recipes', {
  title: text('title').notNull(), minutes: integer('minutes').notNull(), servings: integer('servings').notNull().default(4),
  published: boolean('published').notNull().default(false), cuisineId: integer('cuisine_id'), createdAt: timestamp('created_at').notNull().defaultNow(),
});
const portions = pgTable('portions', { recipeId: integer('recipe_id').notNull(), ingredientId: integer('ingredient_id').notNull(), grams: integer('grams').notNull() });
const reviews = table('reviews', { recipeId: integer('recipe_id').notNull(), stars: integer('stars').notNull(), remark: text('remark') });
const by = (field, target) => ({ fields: [field], references: [target.id] });
const schema = {
  cuisines, ingredients, recipes, portions, reviews,
  ofCuisines: relations(cuisines, ({ many }) => ({ recipes: many(recipes) })),
  ofIngredients: relations(ingredients, ({ many }) => ({ portions: many(portions) })),
  ofRecipes: relations(recipes, ({ one, many }) => ({ cuisine: one(cuisines, by(recipes.cuisineId, cuisines)), portions: many(portions), reviews: many(reviews) })),
  ofPortions: relations(portions, ({ one }) => ({ recipe: one(recipes, by(portions.recipeId, recipes)), ingredient: one(ingredients, by(portions.ingredientId, ingredients)) })),
  ofReviews: relations(reviews, ({ one }) => ({ recipe: one(recipes, by(reviews.recipeId, recipes)) })),
};
const database = drizzle(new (require('pg').Pool)({ connectionString: process.env.DATABASE }), { schema });
const yoga = require('graphql-yoga').createYoga({ schema: require('drizzle-graphql').buildSchema(database).schema });
require('node:http').createServer(yoga).listen(process.env.PORT, '127.0.0.1');
`;

const CUISINES = { Italian: 'Europe', Thai: 'Asia', Mexican: 'America', Greek: 'Europe', Indian: 'Asia' };
const AISLES = {
  produce: ['Tomato', 'Onion', 'Lime', 'Spinach'],
  pantry: ['Rice', 'Lentils', 'Flour', 'Coconut milk'],
  chilled: ['Feta', 'Yogurt', 'Chicken', 'Egg'],
};
const RECIPES: [title: string, minutes: number, cuisineId: number | null, ingredients: number[]][] = [
  ['Tomato risotto', 40, 1, [1, 2, 5]],
  ['Green curry', 35, 2, [3, 8, 11]],
  ['Chicken tacos', 25, 3, [3, 7, 11]],
  ['Spinach pie', 75, 4, [4, 7, 9]],
  ['Lentil soup', 45, 5, [2, 6]],
  ['Fresh pasta', 60, 1, [7, 12]],
  ['Fried rice', 15, 2, [5, 12]],
  ['Village salad', 10, 4, [1, 2, 9]],
  ['Chicken curry', 55, 5, [1, 10, 11]],
  ['Lime soup', 30, 3, [2, 3]],
  ['Plain omelette', 8, null, [12]],
  ['Coconut rice', 22, 2, [5, 8]],
  ['Onion flatbread', 90, 1, [2, 7]],
  ['Spinach salad', 12, null, [4, 10]],
];
const REMARKS = ['Too salty', 'Took longer than stated', null, 'Good the next day', 'A weekly staple'];

const RECIPE = 'id title minutes servings published cuisineId createdAt';
const LIST = `
query Recipes($where: RecipesFilters, $orderBy: RecipesOrderBy, $limit: Int, $offset: Int) {
  recipes(where: $where, orderBy: $orderBy, limit: $limit, offset: $offset) { ${RECIPE} cuisine { id name } }
}`;
const SHOW = `
query Recipe($id: Int!) {
  recipesSingle(where: { id: { eq: $id } }) {
    ${RECIPE} cuisine { id name region }
    portions(orderBy: { ingredientId: { direction: asc, priority: 1 } }) { grams ingredient { id name } }
    reviews(orderBy: { id: { direction: desc, priority: 1 } }) { id stars remark }
  }
}`;
const LIST_CUISINES = `
query Cuisines($where: CuisinesFilters) {
  cuisines(where: $where, orderBy: { name: { direction: asc, priority: 1 } }) {
    id name region recipes(orderBy: { id: { direction: asc, priority: 1 } }) { id title }
  }
}`;
const LIST_INGREDIENTS = `
query Ingredients($where: IngredientsFilters) { ingredients(where: $where) { id name aisle vegan } }`;
const LIST_PORTIONS = `
query Portions($where: PortionsFilters) { portions(where: $where) { recipeId ingredientId grams recipe { id title } } }`;
const LIST_REVIEWS = `
query Reviews($where: ReviewsFilters) { reviews(where: $where) { id recipeId stars remark } }`;

const FIELDS = {
  Cuisines: 'id name region',
  Ingredients: 'id name aisle vegan',
  Recipes: RECIPE,
  Portions: 'recipeId ingredientId grams',
  Reviews: 'id recipeId stars remark',
};
type Table = keyof typeof FIELDS;

const order = (field: string, direction = 'asc'): object => ({ [field]: { direction, priority: 1 } });
const is = (id: number): object => ({ id: { eq: id } });

class Cookbook extends GraphqlClient {
  list(variables: object): Promise<unknown> {
    return this.send(LIST, { orderBy: order('id'), limit: 6, ...variables });
  }

  async show(...ids: number[]): Promise<void> {
    for (const id of ids) await this.send(SHOW, { id });
  }

  insert(table: Table, values: object): Promise<unknown> {
    const [name, type] = Array.isArray(values)
      ? [table, `[${table}InsertInput!]!`]
      : [`${table}Single`, `${table}InsertInput!`];
    const call = `insertInto${name}(values: $values) { ${FIELDS[table]} }`;
    return this.attempt(`mutation Insert${name}($values: ${type}) { ${call} }`, { values });
  }

  update(table: Table, where: object, set: object): Promise<unknown> {
    const call = `update${table}(where: $where, set: $set) { ${FIELDS[table]} }`;
    const head = `Update${table}($where: ${table}Filters, $set: ${table}UpdateInput!)`;
    return this.attempt(`mutation ${head} { ${call} }`, { where, set });
  }

  remove(table: Table, where: object): Promise<unknown> {
    const call = `deleteFrom${table}(where: $where) { ${FIELDS[table]} }`;
    return this.attempt(`mutation Delete${table}($where: ${table}Filters) { ${call} }`, { where });
  }
}

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  runSql(site, TABLES);
  const env = { DATABASE: postgresUrl(site), PORT: String(site.port) };
  site.serve(process.execPath, ['--eval', SERVER], { cwd: site.installed, env });
  await site.answers('/graphql?query={__typename}');
}

async function seed(client: Client): Promise<void> {
  const api = new Cookbook(client);
  for (const [name, region] of Object.entries(CUISINES)) await api.insert('Cuisines', { name, region });
  for (const [aisle, names] of Object.entries(AISLES))
    for (const name of names) await api.insert('Ingredients', { name, aisle, vegan: aisle !== 'chilled' });
  for (const [index, [title, minutes, cuisineId, ingredients]] of RECIPES.entries()) {
    const recipeId = index + 1;
    await api.insert('Recipes', { title, minutes, cuisineId, servings: 2 + (index % 5), published: index % 4 !== 2 });
    for (const ingredientId of ingredients)
      await api.insert('Portions', { recipeId, ingredientId, grams: 20 * ingredientId + minutes });
    for (let turn = 0; turn < index % 3; turn++) {
      const mood = (index + 2 * turn) % 5;
      await api.insert('Reviews', { recipeId, stars: mood + 1, remark: REMARKS[mood] });
    }
  }
}

async function learn(client: Client): Promise<void> {
  const api = new Cookbook(client);
  for (const offset of [0, 6, 12]) await api.list({ offset });
  for (const query of [LIST_CUISINES, LIST_INGREDIENTS, LIST_PORTIONS, LIST_REVIEWS]) await api.send(query, {});
  await api.show(2, 6, 11, 70);
  await api.list({ orderBy: order('title') });
  await api.list({ orderBy: order('minutes', 'desc') });
  await api.list({ where: { title: { ilike: '%curry%' } } });
  await api.list({ where: { minutes: { lte: 25 } }, orderBy: order('minutes') });
  await api.list({ where: { published: { eq: false } } });
  await api.list({ where: { cuisineId: { inArray: [1, 4] } } });
  await api.list({ where: { cuisineId: { isNull: true } } });
  await api.list({ where: { OR: [{ servings: { gte: 6 } }, { minutes: { gt: 70 } }] } });
  await api.send(LIST_CUISINES, { where: { region: { eq: 'Asia' } } });
  await api.send(LIST_INGREDIENTS, { where: { aisle: { eq: 'pantry' } } });
  await api.send(LIST_PORTIONS, { where: { ingredientId: { eq: 11 } } });
  await api.send(LIST_REVIEWS, { where: { stars: { gte: 4 } } });

  await api.insert('Cuisines', { name: 'Lebanese', region: 'Asia' });
  await api.insert('Ingredients', { name: 'Chickpeas', aisle: 'pantry' });
  await api.insert('Ingredients', { name: 'Rice', aisle: 'pantry' });
  await api.insert('Recipes', { title: 'Falafel' });
  await api.insert('Recipes', { title: 'Falafel', minutes: 50, cuisineId: 6 });
  await api.insert(
    'Portions',
    [2, 7, 13].map((ingredientId) => ({ recipeId: 15, ingredientId, grams: 30 * ingredientId })),
  );
  await api.insert('Reviews', { recipeId: 15, stars: 4, remark: 'Crisp outside' });
  await api.show(15);
  await api.update('Recipes', is(15), { published: true, servings: 6 });
  await api.update('Recipes', is(11), { title: 'Herb omelette', cuisineId: 1 });
  await api.update('Portions', { recipeId: { eq: 2 }, ingredientId: { eq: 8 } }, { grams: 400 });
  await api.update('Ingredients', is(8), { aisle: 'tins' });
  await api.remove('Portions', { recipeId: { eq: 15 }, ingredientId: { eq: 7 } });
  await api.remove('Reviews', is(1));
  await api.remove('Recipes', is(6));
  await api.remove('Cuisines', is(2));
  await api.show(15, 11, 2, 6);
  for (const query of [LIST_CUISINES, LIST_INGREDIENTS, LIST_REVIEWS]) await api.send(query, {});
  await api.list({ orderBy: order('id', 'desc') });
}

async function probe(client: Client): Promise<void> {
  const api = new Cookbook(client);
  await api.list({ limit: 4, offset: 4, orderBy: order('title', 'desc') });
  await api.list({ where: { title: { ilike: '%SOUP%' } } });
  await api.list({ where: { published: { eq: true }, minutes: { gte: 40 } }, orderBy: order('minutes', 'desc') });
  await api.list({ where: { cuisineId: { inArray: [2, 3] } }, orderBy: order('title') });
  await api.list({ where: { OR: [{ title: { ilike: '%rice%' } }, { minutes: { lte: 10 } }] } });
  await api.show(9, 14, 44);
  await api.send(LIST_CUISINES, { where: { region: { eq: 'Europe' } } });
  await api.send(LIST_INGREDIENTS, { where: { vegan: { eq: false } } });
  await api.send(LIST_PORTIONS, { where: { ingredientId: { eq: 2 } } });
  await api.send(LIST_REVIEWS, { where: { stars: { lte: 2 } } });

  await api.insert('Ingredients', { name: 'Butter', aisle: 'chilled', vegan: false });
  await api.insert('Cuisines', { name: 'French', region: 'Europe' });
  await api.insert('Cuisines', { name: 'Greek' });
  await api.insert('Recipes', { title: 'Onion soup', minutes: 80, servings: 3, cuisineId: 6 });
  await api.insert(
    'Portions',
    [2, 13].map((ingredientId) => ({ recipeId: 15, ingredientId, grams: 45 + ingredientId })),
  );
  await api.insert('Reviews', { recipeId: 4, stars: 2 });
  await api.update('Recipes', is(14), { cuisineId: 4, minutes: 14 });
  await api.update('Recipes', is(44), { published: true });
  await api.update('Ingredients', is(2), { name: 'Red onion' });
  await api.update('Portions', { recipeId: { eq: 4 }, ingredientId: { eq: 9 } }, { grams: 150 });
  await api.remove('Portions', { recipeId: { eq: 14 }, ingredientId: { eq: 10 } });
  await api.remove('Recipes', is(9));
  await api.remove('Cuisines', is(3));
  await api.show(15, 14, 4, 9);
  await api.list({ where: { title: { ilike: '%soup%' } }, orderBy: order('minutes') });
  await api.send(LIST_CUISINES, {});
  await api.send(LIST_INGREDIENTS, { where: { aisle: { eq: 'chilled' } } });
  await api.send(LIST_PORTIONS, { where: { ingredientId: { eq: 1 } } });
  await api.send(LIST_REVIEWS, {});
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Drizzle GraphQL',
    version: '0.8.5',
    api_style: 'GraphQL generated from SQL tables, with operator filters and writes that select their rows by filter.',
  },
  port: 19701,
  start,
  seed,
  learn,
  probe,
};
