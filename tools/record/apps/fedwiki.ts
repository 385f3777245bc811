import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

/** A site that nobody has claimed lets anyone edit in its legacy mode. */
async function start(site: Site): Promise<void> {
  const packages = join(site.installed, 'node_modules');
  const program = join(packages, 'wiki/index.js');
  const parts = ['--packageDir', packages, '--client', join(packages, 'wiki-client/client')];
  const flags = [
    '--port',
    String(site.port),
    '--url',
    site.origin,
    '--data',
    join(site.data, 'wiki'),
    '--security_legacy',
  ];
  site.serve(process.execPath, [ON_LOOPBACK, program, ...flags, ...parts]);
  await site.answers('/welcome-visitors.json');
}

const PAGE = '.page:last-child';

const paragraph = (text: string): string => `${PAGE} .item:has-text("${text}")`;

async function openToEdit(user: User, path: string): Promise<void> {
  await user.open(path);
  await user.click('footer span:has(> .editEnable)');
}

async function write(user: User, text: string): Promise<void> {
  await user.fill('textarea', text);
  await user.press('Control+s');
}

async function add(user: User, text: string): Promise<void> {
  await user.click(`${PAGE} .add-factory`);
  await user.page.dblclick(`${PAGE} .factory`, { position: { x: 5, y: 5 } });
  await write(user, text);
}

/** Emptying a paragraph removes it. */
async function rewrite(user: User, old: string, text: string): Promise<void> {
  await user.page.dblclick(paragraph(old), { position: { x: 5, y: 20 } });
  await write(user, text);
}

async function createPage(user: User, paragraphs: string[]): Promise<void> {
  await user.click(`${PAGE} button.create`);
  for (const text of paragraphs) await add(user, text);
}

interface Choices {
  topic: string;
  subtopic: string;
  notes: [kept: string, edited: string, removed: string];
}

const TO_LEARN: Choices = {
  topic: 'Allotment',
  subtopic: 'Compost',
  notes: ['Beans go in after the frost.', 'Water at dusk.', 'Borrow a spade.'],
};
const TO_PROBE: Choices = {
  topic: 'Bicycles',
  subtopic: 'Punctures',
  notes: ['Oil the chain monthly.', 'Carry two tubes.', 'Sell the tandem.'],
};

async function visit(user: User, { topic, subtopic, notes }: Choices): Promise<void> {
  const path = `/view/${topic.toLowerCase()}`;
  await openToEdit(user, '/view/welcome-visitors');
  await add(user, `Our notes on [[${topic}]].`);
  await user.choose('link', topic);
  await createPage(user, [...notes, `See also [[${subtopic}]].`]);
  await user.choose('link', subtopic);
  await createPage(user, [`${subtopic} took us a year to learn.`]);
  await openToEdit(user, path);
  await rewrite(user, notes[1], `${notes[1]} Never skip this.`);
  await rewrite(user, notes[2], '');
  await user.choose('link', subtopic);
  await rewrite(user, 'took us', `${subtopic} took us two years to learn.`);
  await user.open(path);
  await user.choose('link', subtopic);
  await user.open('/view/welcome-visitors');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Federated Wiki',
    version: '0.40.2',
    api_style:
      'Pages read as JSON by slug, and changed by actions, sent as JSON in a form field, that each page keeps in a journal.',
  },
  port: 18810,
  scored: /\/page\/|\/(?!factories|site-index)[\w-]+\.json/,
  start,
  enter: (user) => user.open('/'),
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
