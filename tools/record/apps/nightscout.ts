import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const SECRET = 'Recording-password-1';

async function start(site: Site): Promise<void> {
  await startMongo(site);
  const env = {
    NODE_ENV: 'production',
    HOSTNAME: '127.0.0.1',
    PORT: String(site.port),
    MONGODB_URI: `${mongoUrl(site)}/site`,
    API_SECRET: SECRET,
    INSECURE_USE_HTTP: 'true',
    ENABLE: 'careportal food',
    SHOW_PLUGINS: 'careportal',
  };
  const cwd = join(site.installed, 'node_modules/nightscout');
  site.serve(join(site.installed, 'runtime/bin/node'), ['server.js'], { cwd, env });
  await site.answers('/api/v1/status.json');
}

const FOODS = ['Apple', 'Bagel', 'Banana', 'Lentils', 'Milk', 'Oats', 'Pasta', 'Rice', 'Yoghurt'];
const CATEGORIES = ['Breakfast', 'Lunch', 'Snacks'];
const ROLES = ['school', 'family', 'clinic', 'coach', 'camp'];
const SUBJECTS = ['tablet', 'watch', 'pump', 'laptop', 'doorbell', 'speaker'];
const EVENTS = ['Meal Bolus', 'Snack Bolus', 'Correction Bolus'];
const MEALS = ['breakfast', 'lunch', 'supper'];
const DAYS = [1, 2, 3, 4, 5, 6];

const dateOf = (day: number): string => `2024-03-0${day}`;
const allDay = (value: number): object[] => [{ time: '00:00', value, timeAsSeconds: 0 }];

/** The readings and doses are made up. */
async function seed(client: Client): Promise<void> {
  client.headers['api-secret'] = createHash('sha1').update(SECRET).digest('hex');
  const post = (path: string, body: object): Promise<unknown> => client.send('POST', `/api/${path}`, body);
  const rates = { carbratio: allDay(12), sens: allDay(50), basal: allDay(0.8) };
  const targets = { target_low: allDay(90), target_high: allDay(140) };
  const store = { Usual: { dia: 3, carbs_hr: 20, delay: 20, timezone: 'UTC', units: 'mg/dl', ...rates, ...targets } };
  await post('v1/profile', { defaultProfile: 'Usual', startDate: '2024-01-01T00:00:00.000Z', store });
  for (const [index, name] of FOODS.entries()) {
    const amounts = { portion: 100, unit: 'g', carbs: 12 + index * 5, gi: (index % 3) + 1 };
    await post('v1/food', { type: 'food', name, category: CATEGORIES[index % 3], subcategory: '', ...amounts });
  }
  for (const name of ROLES) await post('v2/authorization/roles', { name, permissions: ['api:entries:read'] });
  for (const [index, name] of SUBJECTS.entries())
    await post('v2/authorization/subjects', { name, roles: [ROLES[index % 3]] });
  for (const day of DAYS) {
    for (const [index, meal] of MEALS.entries()) {
      const time = `${dateOf(day)}T${10 + index * 4}:00:00.000Z`;
      const doses = { carbs: 20 + day * 5 + index, insulin: 2 + index };
      const eventType = EVENTS[(day + index) % 3];
      await post('v1/treatments', { eventType, created_at: time, notes: `${meal} ${day}`, ...doses });
      await post('v1/entries', [{ type: 'sgv', sgv: 95 + day * 7 + index, date: Date.parse(time), dateString: time }]);
    }
  }
}

type Names = [added: string, edited: string, removed: string];

interface Choices {
  foods: Names;
  carbs: string;
  roles: Names;
  permission: string;
  subjects: Names;
  days: [first: number, last: number];
  treatments: Names;
  event: string;
}

const TO_LEARN: Choices = {
  foods: ['Pear', 'Bagel', 'Rice'],
  carbs: '31',
  roles: ['nursery', 'school', 'coach'],
  permission: 'api:treatments:read',
  subjects: ['phone', 'watch', 'doorbell'],
  days: [1, 2],
  treatments: ['picnic', 'lunch 1', 'supper 2'],
  event: 'Meal Bolus',
};
const TO_PROBE: Choices = {
  foods: ['Beans', 'Oats', 'Milk'],
  carbs: '44',
  roles: ['carer', 'clinic', 'camp'],
  permission: 'api:food:read',
  subjects: ['clock', 'pump', 'speaker'],
  days: [2, 4],
  treatments: ['party', 'breakfast 3', 'lunch 4'],
  event: 'Snack Bolus',
};

const save = (user: User): Promise<void> => user.click('.ui-dialog button:has-text("Save")');

async function keepFoods(user: User, { foods: [added, edited, removed], carbs }: Choices): Promise<void> {
  const row = (name: string): string => `.draggablefood:has-text("${name}")`;
  await user.open('/food');
  const fields = { name: added, portion: '80', carbs: '18', category: 'Snacks' };
  for (const [name, text] of Object.entries(fields)) await user.fill(`#fe_${name}`, text);
  await user.click('#fe_editcreate');
  await user.open('/food');
  await user.click(`${row(edited)} .fe_editimg`);
  await user.fill('#fe_carbs', carbs);
  await user.click('#fe_editcreate');
  await user.click(`${row(removed)} .fe_removeimg`);
  await user.open('/food');
}

async function keepAccess(user: User, kind: 'Role' | 'Subject', names: Names, grant: string): Promise<void> {
  const [added, edited, removed] = names;
  const [form, grants] = kind === 'Role' ? ['#edrole', 'permissions'] : ['#edsub', 'roles'];
  const row = (name: string): string =>
    `#admin_${kind.toLowerCase()}s_table tr:has(td:first-child:has-text("${name}"))`;
  await user.open('/admin');
  await user.choose('button', `Add new ${kind}`);
  await user.fill(`${form}_name`, added);
  await user.fill(`${form}_${grants}`, grant);
  await save(user);
  await user.click(`${row(edited)} img[title^=Edit]`);
  await user.fill(`${form}_${grants}`, grant);
  await user.fill(`${form}_notes`, `Same as ${added}`);
  await save(user);
  await user.click(`${row(removed)} img[title^=Delete]`);
}

async function logTreatment(user: User, { treatments: [added], days, event, carbs }: Choices): Promise<void> {
  await user.open('/');
  await user.click('#treatmentDrawerToggle');
  await user.select('#eventType', event);
  await user.fill('#carbsGiven', carbs);
  await user.fill('#notes', added);
  await user.click('#othertime');
  await user.fill('#eventDateValue', dateOf(days[0]));
  await user.fill('#eventTimeValue', '16:30');
  await user.click('#treatment-form button');
}

async function report(user: User, { days: [first, last] }: Choices): Promise<void> {
  await user.open('/report');
  await user.click('#treatments');
  await user.fill('#rp_from', dateOf(first));
  await user.fill('#rp_to', dateOf(last));
  await user.click('#rp_show');
}

async function keepTreatments(user: User, choices: Choices): Promise<void> {
  const [, edited, removed] = choices.treatments;
  const row = (notes: string): string => `#treatments-report tr:has-text("${notes}")`;
  await report(user, choices);
  await user.click(`${row(edited)} .editTreatment`);
  await user.fill('#rped_carbsGiven', choices.carbs);
  await save(user);
  await user.click(`${row(removed)} .deleteTreatment`);
  await report(user, choices);
  await user.click('#rp_enableeventtype');
  await user.select('#rp_eventtype', choices.event);
  await user.click('#rp_show');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepFoods(user, choices);
  await keepAccess(user, 'Role', choices.roles, choices.permission);
  await keepAccess(user, 'Subject', choices.subjects, choices.roles[0]);
  await logTreatment(user, choices);
  await keepTreatments(user, choices);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Nightscout',
    version: '0.12.8',
    api_style: 'REST over MongoDB documents, with form bodies and nested filters in the query.',
  },
  port: 19871,
  scored: /\/api\/v\d\/(?:food|treatments|entries|authorization\/(?:roles|subjects))/,
  start,
  seed,
  async enter(user) {
    await user.open('/admin');
    await user.fillIn({ 'Your API secret:': SECRET });
    await user.choose('checkbox', /^Store hash/);
    await user.choose('button', 'Update');
  },
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
