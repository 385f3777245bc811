import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import { redisPort, startRedis } from '../harness/redis.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

/** The platform, with its makers' application for projects. */
const SERVER = `
  const { ServiceBroker } = require('moleculer');
  const broker = new ServiceBroker({ namespace: 'steedos', cacher: process.env.CACHE, logLevel: 'warn' });
  broker.createService({ name: 'steedos-server', mixins: [require('@steedos/service-steedos-server')] });
  broker.createService(require('@steedos/app-project-management/package.service'));
  broker.start();`;

async function start(site: Site): Promise<void> {
  const log = join(site.data, 'server.log');
  rmSync(log, { force: true });
  await startMongo(site);
  // Its makers empty the cache before each start.
  rmSync(join(site.data, 'dump.rdb'), { force: true });
  await startRedis(site);
  const MONGO_URL = `${mongoUrl(site)}/steedos`;
  const settings = {
    datasources: { default: { connection: { url: MONGO_URL } } },
    tenant: { name: 'Projects', enable_register: true, enable_create_tenant: true, enable_password_login: true },
  };
  writeFileSync(join(site.installed, 'steedos-config.yml'), JSON.stringify(settings));
  writeFileSync(join(site.installed, 'server.js'), SERVER);
  const address = { BIND_IP: '127.0.0.1', PORT: String(site.port), ROOT_URL: site.origin };
  const env = {
    ...address,
    MONGO_URL,
    CACHE: `redis://127.0.0.1:${redisPort(site)}/1`,
    STEEDOS_STORAGE_DIR: join(site.data, 'storage'),
  };
  site.serve(join(site.installed, 'runtime/bin/node'), ['server.js'], { cwd: site.installed, env });
  await site.answers('/accounts/settings');
  // Packages still load after it first answers. It then logs the time that they took.
  await site.waitUntil(() => readFileSync(log, 'utf8').includes('耗时'));
}

const ACCOUNT = { email: 'manager@example.com', password: 'recording-Password1' };
const PROJECTS = ['Harbour', 'Library', 'Orchard', 'Tramway', 'Museum', 'Bakery', 'Campsite', 'Theatre'];
const STAGES = ['developing', 'to_be_signed', 'working', 'deployed', 'accepted'];
const TROUBLES = ['Late', 'Missing', 'Damaged', 'Costly', 'Wrong', 'Noisy', 'Spare'];
const THINGS = ['paint', 'permit', 'cable', 'timber', 'signs', 'pump', 'glass', 'tiles'];
const TYPES = ['Budget', 'Scope', 'Schedule', 'Quality', 'Risk'];
const STATUSES = ['Open', 'In-Process', 'Resolved', 'Open', 'Closed', 'Escalated'];

async function seed(client: Client): Promise<void> {
  const logIn = async (): Promise<void> => {
    await client.send('POST', '/accounts/password/login', {
      user: { email: ACCOUNT.email },
      password: ACCOUNT.password,
    });
    client.keepCookies();
  };
  const firstId = async (method: string, kind: string, body?: object): Promise<string | undefined> =>
    (await client.send<{ value: { _id: string }[] }>(method, `/api/v4/${kind}`, body)).value[0]?._id;
  await client.send('POST', '/accounts/password/register', { ...ACCOUNT, name: 'Manager', locale: 'en-us' });
  await logIn();
  await client.send('POST', '/api/v4/spaces/register/tenant', { name: 'Studio' });
  await logIn();
  const manager = await firstId('GET', 'space_users');
  const day = (count: number): string => new Date(Date.UTC(2025, 0, count)).toISOString();
  const projects = [];
  for (const [index, name] of PROJECTS.entries()) {
    const plan = { status__c: STAGES[index % 5], deadline__c: day(400 + ((index * 53) % 200)) };
    projects.push(
      await firstId('POST', 'project__c', { name, internal__c: true, project_manager__c: manager, ...plan }),
    );
  }
  for (let index = 0; index < TROUBLES.length * THINGS.length; index++)
    await firstId('POST', 'project_issue__c', {
      name: `${TROUBLES[index % 7]} ${THINGS[index % 8]}`,
      project__c: projects[(index * index + (index % 3)) % 7],
      type__c: TYPES[index % 5],
      priority__c: ['High', 'Medium', 'Low'][index % 3],
      status__c: STATUSES[index % 6],
      assigned_to__c: index % 4 ? undefined : manager,
      request_date__c: day(1 + ((index * 5) % 56)),
      planned_resolution__c: day(90 + ((index * 11) % 56)),
    });
}

type List = 'Issue' | 'Project';

async function search(user: User, list: List, text: string): Promise<void> {
  await user.choose('link', list);
  await user.fill(`[placeholder="Search ${list}"]`, text);
  await user.press('Enter');
}

async function openRecord(user: User, list: List, name: string): Promise<void> {
  await search(user, list, name);
  await user.click(`[role=grid] a:text-is("${name}")`);
}

async function refer(user: User, field: string, name: string): Promise<void> {
  const control = `.modal .form-group:has([name=${field}])`;
  await user.click(`${control} input`);
  await user.click(`${control} li :text-is("${name}")`);
}

async function save(user: User, field: string, option: string): Promise<void> {
  await user.select(`.modal select[name=${field}]`, option);
  await user.choose('button', 'Save');
}

async function startRecord(user: User, list: List, name: string): Promise<void> {
  await user.choose('link', list);
  await user.choose('link', 'New');
  await user.fill('.modal [name=name]', name);
}

interface Choices {
  column: string;
  word: string;
  issues: [added: string, edited: string, removed: string];
  project: string;
  priority: string;
  status: string;
  newProject: string;
  stage: string;
}

async function keepIssues(user: User, { issues: [added, edited, removed], ...choices }: Choices): Promise<void> {
  await startRecord(user, 'Issue', added);
  await refer(user, 'project__c', choices.project);
  await save(user, 'priority__c', choices.priority);
  await openRecord(user, 'Issue', edited);
  await user.click(':text-is("Edit")');
  await user.fill('.modal [name=next_steps__c]', `Ask about the ${choices.word}`);
  await save(user, 'status__c', choices.status);
  await openRecord(user, 'Issue', removed);
  await user.click('.slds-page-header .slds-dropdown-trigger');
  await user.click(':text-is("Delete")');
  await user.click('.sweet-alert .confirm');
}

async function browseIssues(user: User, { column, word }: Choices): Promise<void> {
  await search(user, 'Issue', '');
  await user.click(`[role=columnheader] :text-is("${column}")`);
  await user.page.mouse.move(800, 600);
  await user.page.mouse.wheel(0, 2000);
  await user.look();
  await search(user, 'Issue', word);
  await user.click(`[role=columnheader] :text-is("${column}")`);
  await user.choose('button', 'All Issues List');
  await user.choose('option', 'My Issues List');
}

async function keepProjects(user: User, { newProject, stage, project }: Choices): Promise<void> {
  await startRecord(user, 'Project', newProject);
  await refer(user, 'project_manager__c', 'Manager');
  // A project without a customer is refused until it is marked as internal.
  await save(user, 'status__c', stage);
  await user.click('.modal .form-group:has([name=internal__c]) label:last-of-type');
  await user.choose('button', 'Save');
  await user.choose('link', 'Project');
  await openRecord(user, 'Project', project);
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepIssues(user, choices);
  await browseIssues(user, choices);
  await keepProjects(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    column: 'Name',
    word: 'cable',
    issues: ['Frozen pipe', 'Late permit', 'Noisy glass'],
    project: 'Library',
    priority: 'High',
    status: 'Resolved',
    newProject: 'Ferry',
    stage: 'developing',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    column: 'Planning Date',
    word: 'damaged',
    issues: ['Loose railing', 'Costly timber', 'Spare signs'],
    project: 'Museum',
    priority: 'Low',
    status: 'Escalated',
    newProject: 'Stadium',
    stage: 'working',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Steedos',
    version: '2.1.64',
    api_style: 'OData 4 with annotated rows, and changes sent by PUT as MongoDB operators.',
  },
  port: 19704,
  scored: /\/api\/v4\/project(?:_issue)?__c/,
  start,
  seed,
  async enter(user) {
    await user.open('/');
    await user.fillIn({ 'Email or mobile': ACCOUNT.email, Password: ACCOUNT.password });
    await user.choose('button', 'Submit');
    await user.click('text=Studio');
    await user.arriveAt(/\/grid\//);
  },
  learn,
  probe,
};
