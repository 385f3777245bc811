import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Site } from '../harness/site.ts';
import { User } from '../harness/user.ts';

const CUSTOMERS = '/jsHarmonyTutorials/Cust_Listing_Tabs';

/** It fills its sample tables anew at every start. */
async function start(site: Site): Promise<void> {
  const program = `
    const harmony = require('jsharmony-tutorials').Application();
    harmony.Config.appbasepath = process.cwd();
    Object.assign(harmony.Config.server, { http_ip: '127.0.0.1', http_port: ${site.port} });
    harmony.Config.frontsalt = 'only-for-recordings'.repeat(4);
    for (const salt of ['mainsalt', 'maincookiesalt', 'clientsalt', 'clientcookiesalt'])
      harmony.GetModule('jsHarmonyFactory').Config[salt] = harmony.Config.frontsalt;
    harmony.Run();`;
  mkdirSync(join(site.data, 'data'), { recursive: true });
  writeFileSync(join(site.data, 'app.js'), program);
  site.serve(process.execPath, ['app.js'], { env: { NODE_PATH: join(site.installed, 'node_modules') } });
  await site.answers(CUSTOMERS);
}

/** Each window first warns that the extensions for images and reports are missing, which these forms do not use. */
const dismissWarning = (user: User): Promise<void> => user.choose('button', 'OK');
const follow = (user: User, link: string): Promise<void> => user.click(`a:has-text("${link}")`);

async function enter(user: User): Promise<void> {
  await user.open(CUSTOMERS);
  await dismissWarning(user);
}

/** Forms open in windows of their own. */
async function inWindow(user: User, link: string, work: (form: User) => Promise<void>): Promise<void> {
  const [window] = await Promise.all([user.page.waitForEvent('popup'), follow(user, link)]);
  const form = new User(window);
  await dismissWarning(form);
  await work(form);
  user.keptAnswers.push(...form.keptAnswers);
  // A deleted record closes its own window.
  if (!window.isClosed()) await window.close({ runBeforeUnload: true });
  await user.look();
}

const saving =
  (fields: Record<string, string>) =>
  async (form: User): Promise<void> => {
    for (const [name, text] of Object.entries(fields)) await form.fill(`input.${name}`, text);
    await follow(form, 'Save');
  };

async function deleting(form: User): Promise<void> {
  await form.keepAnswersTo(/\/_d\/.*_id=\d+$/);
  await follow(form, 'Delete');
  await form.choose('button', 'Yes');
}

interface Choices {
  /** A new one, and one whose contacts change. */
  customers: [string, string];
  /** Two new ones, of which the first is then changed and the second deleted. */
  contacts: [string, string];
  title: string;
  phone: string;
}

async function visit(user: User, { customers, contacts, title, phone }: Choices): Promise<void> {
  await inWindow(user, 'Add Customer', saving({ cust_name: customers[0] }));
  await inWindow(user, customers[0], saving({ cust_name: `${customers[0]} Ltd` }));
  await inWindow(user, customers[1], async (customer) => {
    await follow(customer, 'Contacts');
    for (const name of contacts)
      await inWindow(customer, 'Add Contact', saving({ cust_contact_name: name, cust_contact_title: title }));
    await inWindow(customer, contacts[0], saving({ cust_contact_phone: phone }));
    await inWindow(customer, contacts[1], deleting);
    await customer.choose('link', 'Title');
  });
  await user.choose('link', 'Status');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'jsHarmony',
    version: '1.40.12',
    api_style:
      'Reads by the name of a form or grid, and writes as one transaction URL that takes a JSON list of form-encoded calls.',
  },
  port: 18985,
  scored: /\/_d\//,
  start,
  enter,
  learn: (user) =>
    visit(user, {
      customers: ['River Orchard', 'Creative Engineering'],
      contacts: ['Ada Marsh', 'Chen Wei'],
      title: 'Buyer',
      phone: '3125550142',
    }),
  probe: (user) =>
    visit(user, {
      customers: ['Harbour Foods', 'ACME Industries'],
      contacts: ['Farah Khan', 'Emil Novak'],
      title: 'Accountant',
      phone: '7735550187',
    }),
};
