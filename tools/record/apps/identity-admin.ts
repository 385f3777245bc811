import type { BrowserApplication } from '../harness/application.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const OWNER = { email: 'ada@example.com', password: 'kettle-orchard-42' };
const TEACHERS = ['Bruno', 'Chen', 'Dara', 'Emil', 'Farah', 'Goran'].map((name, at) => ({
  name: `${name} Sample`,
  town: ['Ghent', 'Porto', 'Leeds'][at % 3],
}));
const COURSES = ['Pottery', 'Welding', 'Drawing', 'Baking', 'Sailing', 'Weaving']
  .flatMap((craft) => ['Evening', 'Weekend', 'Summer'].map((when) => `${when} ${craft}`))
  .map((title, at) => ({ title, seats: 6 + ((at * 7) % 19), level: ['BASIC', 'ADVANCED'][at % 2] }));

/** The package is a panel for an application's own models. Its page has the address of its authors' server built in. */
const server = (site: Site): string => `(async () => {
  require('reflect-metadata');
  const [express, mongoose] = [require('express'), require('mongoose')];
  await mongoose.connect('${mongoUrl(site)}/school');
  const model = (name, fields) => mongoose.model(name, new mongoose.Schema(fields, { timestamps: true }));
  const Teacher = model('Teacher', { name: String, town: String });
  const Course = model('Course', {
    title: String, seats: Number, level: { type: String, enum: ['BASIC', 'ADVANCED'] },
    teacher: { type: mongoose.Schema.Types.ObjectId, ref: 'Teacher' },
  });
  if (!(await Teacher.countDocuments())) {
    const teachers = [];
    for (const teacher of ${JSON.stringify(TEACHERS)}) teachers.push(await Teacher.create(teacher));
    for (const [at, course] of ${JSON.stringify(COURSES)}.entries()) await Course.create({ ...course, teacher: teachers[at % 4] });
  }
  const app = express().use(express.json());
  const user = { _id: '0'.repeat(24), email: '${OWNER.email}', firstName: 'Ada', lastName: 'Sample' };
  app.use((request, _, next) => { request.user = user; next(); });
  // The page names a model by its plural when it deletes or lists choices, which the panel's own router does not know.
  app.use((request, _, next) => { request.url = request.url.replace('/api/teachers', '/api/Teacher').replace('/api/courses', '/api/Course'); next(); });
  app.get(/^\\/static\\/js\\/main\\.\\w+\\.js$/, ({ path }, response) => {
    const source = require('node:fs').readFileSync('node_modules/identity-admin/lib/view' + path, 'utf8');
    response.type('js').send(source.replaceAll('http://localhost:3000/', '/'));
  });
  new (require('identity-admin').default)({
    resources: [[Teacher, 'name'], [Course, 'title']].map(([resource, title]) => ({
      properties: { resource, modelName: resource.modelName, title },
    })),
    localesOptions: { locales: ['en'], directory: '${site.data}/locales' },
    cookiesConfiguration: { cookiesSecret: 'only-for-this-recording', cookieName: 'session' },
    authenticate: async ({ password }) => password === '${OWNER.password}' && user,
  }).build(app);
  app.listen(${site.port}, '127.0.0.1');
})()`;

async function start(site: Site): Promise<void> {
  await startMongo(site);
  site.serve(process.execPath, ['-e', server(site)], { cwd: site.installed });
  await site.answers('/dashboard');
}

async function enter(user: User): Promise<void> {
  await user.open('/dashboard/login');
  await user.fill('[name=email]', OWNER.email);
  await user.fill('[name=password]', OWNER.password);
  await user.press('Enter');
  await user.click('text=Setup');
}

type Kind = 'teachers' | 'courses';
type Fields = Record<string, string>;

const show = (user: User, kind: Kind): Promise<void> => user.click(`a[href="/dashboard/${kind}/list"]`);
const sortBy = (user: User, column: string): Promise<void> => user.click(`[role=columnheader] >> text="${column}"`);
const nextPage = (user: User): Promise<void> => user.choose('button', 'Go to next page');

/** The search box is left alone, since it ends the server. */
async function filterBy(user: User, title: string): Promise<void> {
  await user.choose('button', 'Filter list');
  await user.fillIn({ Title: title });
  await user.choose('button', 'Filter');
}

async function save(user: User, kind: Kind, { teacher, level, ...texts }: Fields): Promise<void> {
  for (const [name, text] of Object.entries(texts)) await user.fill(`main [name=${name}]`, text);
  for (const [control, option] of [
    ['[aria-haspopup=listbox]', level],
    ['input[role=combobox]', teacher],
  ]) {
    if (!option) continue;
    await user.click(`main ${control}`);
    await user.click(`[role=option]:has-text("${option}")`);
  }
  await user.click('main [type=submit]');
  await show(user, kind);
}

async function add(user: User, kind: Kind, fields: Fields): Promise<void> {
  await user.click('a[href$="/new"]');
  await save(user, kind, fields);
}

async function act(user: User, name: string, action: 'edit' | 'delete'): Promise<void> {
  await user.click(`[role=row]:has-text("${name}") button`);
  await user.choose('menuitem', `actions_${action}`);
  if (action === 'delete') await user.choose('button', 'Confirm');
}

async function edit(user: User, kind: Kind, name: string, fields: Fields): Promise<void> {
  await act(user, name, 'edit');
  await save(user, kind, fields);
}

async function learn(user: User): Promise<void> {
  await show(user, 'teachers');
  await add(user, 'teachers', { name: 'Hana Sample', town: 'Turku' });
  await edit(user, 'teachers', 'Chen', { town: 'Cork' });
  await act(user, 'Goran', 'delete');
  await show(user, 'courses');
  await add(user, 'courses', { title: 'Early Rowing', seats: '8', level: 'BASIC', teacher: 'Hana' });
  await add(user, 'courses', { title: 'Daily Yoga', seats: '20', level: 'ADVANCED', teacher: 'Dara' });
  await edit(user, 'courses', 'Evening Baking', { seats: '15' });
  await act(user, 'Evening Drawing', 'delete');
  await nextPage(user);
  for (const column of ['Seats', 'Seats']) await sortBy(user, column);
  for (const title of ['sail', 'summer']) await filterBy(user, title);
}

async function probe(user: User): Promise<void> {
  await show(user, 'teachers');
  await act(user, 'Farah', 'delete');
  await add(user, 'teachers', { name: 'Zoë Sample', town: 'Évora' });
  await edit(user, 'teachers', 'Bruno', { name: 'Bruna Sample' });
  await show(user, 'courses');
  await add(user, 'courses', { title: 'Autumn Carving', seats: '11', level: 'ADVANCED', teacher: 'Zoë' });
  await edit(user, 'courses', 'Evening Pottery', { title: 'Late Pottery', seats: '9' });
  await act(user, 'Evening Sailing', 'delete');
  await nextPage(user);
  for (const column of ['Seats', 'Seats']) await sortBy(user, column);
  for (const title of ['pott', 'weekend']) await filterBy(user, title);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'identity-admin',
    version: '1.28.34',
    api_style: 'Mongoose documents under "records", with page counts, filled references, filters and sorting.',
  },
  port: 19966,
  scored: /\/api\/(?:teacher|course)/i,
  start,
  enter,
  learn,
  probe,
};
