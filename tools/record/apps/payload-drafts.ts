import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';
import { application as payload, startPayload } from './payload.ts';

const PAGES_COLLECTION = `{
  ...collection(
    'pages',
    { name: 'title', type: 'text', required: true },
    { name: 'summary', type: 'text' },
    { name: 'topics', type: 'relationship', relationTo: 'categories', hasMany: true },
  ),
  versions: { drafts: true },
}`;
const PAGES = (
  'Opening hours,Our ovens,Stockists,Allergens,Work with us,Press kit,Gift cards,Classes,Our story,Wholesale,' +
  'Gift boxes,Find us'
).split(',');
const PEOPLE = ['bruno', 'chen', 'dara', 'emil', 'farah'];
const PASSWORD = 'for-recordings-only';

async function seed(client: Client, site: Site): Promise<void> {
  await payload.seed?.(client, site);
  for (const [index, title] of PAGES.entries()) {
    const topics = [1 + (index % 3), 4 + (index % 2)].slice(0, index % 3);
    const _status = index % 2 ? 'draft' : 'published';
    await client.send('POST', '/api/pages', { title, summary: `About ${title.toLowerCase()}`, topics, _status });
  }
  for (const name of PEOPLE)
    await client.send('POST', '/api/users', { email: `${name}@example.com`, password: PASSWORD });
}

const show = (user: User, collection: string): Promise<void> => user.open(`/admin/collections/${collection}?limit=10`);

async function openRow(user: User, collection: string, text: string): Promise<void> {
  await show(user, collection);
  await user.click(`tbody a:has-text("${text}")`);
}

async function pick(user: User, within: string, option: string): Promise<void> {
  await user.click(`${within} .rs__control`);
  await user.click(`.rs__option:has-text("${option}")`);
}

async function tick(user: User, collection: string, rows: string[]): Promise<void> {
  await show(user, collection);
  for (const row of rows) await user.click(`tr:has-text("${row}") input[type=checkbox]`);
}

interface Choices {
  /** Each is saved as a draft, and the first is then published. */
  written: string[];
  topics: string[];
  revised: string;
  duplicated: string;
  unpublished: string;
  published: string[];
  removed: string[];
  status: string;
  word: string;
  accounts: [added: string[], removed: string];
  text: string;
}

async function writePages(user: User, { written, topics, text }: Choices): Promise<void> {
  for (const [index, title] of written.entries()) {
    await show(user, 'pages');
    await user.click('a[href$="pages/create"]');
    await user.fill('#field-title', title);
    await user.fill('#field-summary', text);
    for (const topic of topics.slice(index)) await pick(user, '#field-topics', topic);
    await user.choose('button', 'Save Draft');
    if (index === 0) await user.choose('button', 'Publish changes');
  }
}

async function reviseAndRestore(user: User, { revised, text }: Choices): Promise<void> {
  await openRow(user, 'pages', revised);
  await user.fill('#field-summary', text);
  await user.choose('button', 'Save Draft');
  await user.click('a[href$="/versions"]');
  await user.click('tbody tr:last-child a');
  await user.click('text=Restore this version');
  await user.choose('button', 'Confirm');
}

async function copyAndWithdraw(user: User, { duplicated, unpublished }: Choices): Promise<void> {
  await openRow(user, 'pages', duplicated);
  await user.click('.doc-controls__popup button');
  await user.click('#action-duplicate');
  await openRow(user, 'pages', unpublished);
  await user.choose('button', 'Unpublish');
  await user.choose('button', 'Confirm');
}

async function actOnMany(user: User, { published, removed }: Choices): Promise<void> {
  await tick(user, 'pages', published);
  await user.choose('button', 'Publish');
  await user.choose('button', 'Confirm');
  await tick(user, 'pages', removed);
  await user.choose('button', 'Delete');
  await user.choose('button', 'Confirm');
}

async function findPages(user: User, { status, word }: Choices): Promise<void> {
  await show(user, 'pages');
  await user.click('.paginator .clickable-arrow--right');
  await show(user, 'pages');
  for (const text of [word, '']) await user.fill('.search-filter__input', text);
  await user.click('#heading-title .sort-column__asc');
  await user.click('.list-controls__toggle-where');
  await user.click('.where-builder__add-first-filter');
  await pick(user, '.condition__field', 'Status');
  await pick(user, '.condition__operator', 'equals');
  await pick(user, '.condition__value', status);
}

async function keepAccounts(user: User, { accounts: [added, removed] }: Choices): Promise<void> {
  for (const name of added) {
    await show(user, 'users');
    await user.click('a[href$="users/create"]');
    await user.fill('#field-email', `${name}@example.com`);
    for (const field of ['password', 'confirm-password']) await user.fill(`#field-${field}`, PASSWORD);
    await user.click('#action-save');
  }
  await openRow(user, 'users', removed);
  await user.click('.doc-controls__popup button');
  await user.click('#action-delete');
  await user.click('#confirm-delete');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await writePages(user, choices);
  await reviseAndRestore(user, choices);
  await copyAndWithdraw(user, choices);
  await actOnMany(user, choices);
  await findPages(user, choices);
  await keepAccounts(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    written: ['Delivery areas', 'Our millers'],
    topics: ['Recipes', 'Seasons'],
    revised: 'Gift cards',
    duplicated: 'Wholesale',
    unpublished: 'Our story',
    published: ['Classes', 'Find us'],
    removed: ['Gift boxes', 'Classes'],
    status: 'Draft',
    word: 'our',
    accounts: [['greta', 'hugo'], 'chen'],
    text: 'Baked fresh each morning',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    written: ['Wedding cakes'],
    topics: ['Travel', 'Notices'],
    revised: 'Our story',
    duplicated: 'Find us',
    unpublished: 'Gift boxes',
    published: ['Wholesale', 'Press kit'],
    removed: ['Gift cards', 'Wholesale'],
    status: 'Published',
    word: 'gift',
    accounts: [['ines'], 'emil'],
    text: 'Crème, fruit & nuts',
  });

export const application: BrowserApplication = {
  ...payload,
  facts: { ...payload.facts, application: 'Payload (drafts, versions and accounts)' },
  scored: /\/api\/(?:pages|users)(?!\/(?:access|me|init|refresh))/,
  start: (site) => startPayload(site, 'drafts', PAGES_COLLECTION),
  seed,
  learn,
  probe,
};
