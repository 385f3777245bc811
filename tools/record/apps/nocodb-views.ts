import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';
import { application as nocodb } from './nocodb.ts';

const VIEWS = ['Counter', 'Stock take', 'Market', 'Wholesale', 'Old menu'];
const TOKENS = ['Till sync', 'Label printer', 'Web shop', 'Night batch'];

async function seed(client: Client, site: Site): Promise<void> {
  await nocodb.seed?.(client, site);
  const first = async (path: string): Promise<string | undefined> =>
    (await client.send<{ list: { id: string }[] }>('GET', `/api/v2/meta/${path}`)).list[0]?.id;
  const table = await first(`bases/${await first('bases')}/tables`);
  for (const title of VIEWS) await client.send('POST', `/api/v2/meta/tables/${table}/grids`, { title, type: 3 });
  for (const row of [1, 2, 2, 3, 4]) {
    const comment = { fk_model_id: table, row_id: String(row), comment: `Check shelf ${row}` };
    await client.send('POST', '/api/v2/meta/comments', comment);
  }
  for (const description of TOKENS) await client.send('POST', '/api/v1/tokens', { description });
}

const part = (id: string): string => `[data-testid="${id}"]`;
const openView = (user: User, name: string): Promise<void> => user.click(part(`view-sidebar-view-${name}`));

async function actOnView(user: User, name: string, action: string): Promise<void> {
  await user.page.locator(part(`view-sidebar-view-${name}`)).hover();
  await user.click(`${part(`view-sidebar-view-${name}`)} .nc-sidebar-view-node-context-btn`);
  await user.click(`[role=menuitem]:has-text("${action}")`);
}

interface Choices {
  views: [added: string[], renamed: string, removed: string];
  /** The view that is narrowed, what its names must hold, and the field that it hides. */
  narrowed: [view: string, word: string, hidden: string];
  comments: [row: number, text: string][];
  tokens: [added: string[], removed: string];
}

async function keepViews(user: User, { views: [added, renamed, removed] }: Choices): Promise<void> {
  await user.click(part('nc-tbl-title-Products'));
  for (const name of added) {
    await user.click('.nc-create-view-btn');
    await user.click(part('sidebar-view-create-grid'));
    await user.fill('.ant-modal input', name);
    await user.press('Enter');
  }
  await actOnView(user, renamed, 'Rename');
  await user.page.keyboard.type(`${renamed} today`);
  await user.press('Enter');
  await actOnView(user, removed, 'Delete');
  await user.click(part('nc-delete-modal-delete-btn'));
}

async function narrowView(user: User, { narrowed: [view, word, hidden] }: Choices): Promise<void> {
  await openView(user, view);
  await user.click('.nc-fields-menu-btn');
  await user.click(`${part(`nc-fields-menu-${hidden}`)} .nc-switch`);
  await user.click('.nc-fields-menu-btn');
  await user.click('.nc-filter-menu-btn');
  await user.click(part('add-filter'));
  await user.fill('.nc-filter-value-select input', word);
  await user.look();
  await user.click('.nc-filter-menu-btn');
}

async function comment(user: User, { comments }: Choices): Promise<void> {
  await openView(user, 'Counter');
  for (const [row, text] of comments) {
    // The grid is drawn on a canvas.
    await user.page
      .locator('canvas')
      .first()
      .click({ position: { x: 250, y: 16 + 32 * row } });
    await user.press('Space');
    await user.fill('.expanded-form-comment-input [contenteditable=true]', text);
    await user.press('Enter');
    await user.click(part('nc-expanded-form-close'));
  }
}

async function keepTokens(user: User, { tokens: [added, removed] }: Choices): Promise<void> {
  await user.open('/dashboard/#/account/tokens');
  for (const name of added) {
    await user.click('[data-testid^=nc-token-create]');
    await user.fill(part('nc-token-input'), name);
    await user.click(part('nc-token-save-btn'));
  }
  await user.click(`.token:has-text("${removed}") ${part('nc-token-row-action-icon')}`);
  await user.click(part('nc-delete-modal-delete-btn'));
}

async function lookAgain(user: User, { narrowed: [view] }: Choices): Promise<void> {
  await user.page.reload();
  await openView(user, view);
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepViews(user, choices);
  await narrowView(user, choices);
  await comment(user, choices);
  await lookAgain(user, choices);
  await keepTokens(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    views: [['Weekend', 'Seasonal'], 'Market', 'Old menu'],
    narrowed: ['Stock take', 'Rye loaf', 'Vegan'],
    comments: [
      [2, 'Sold out by noon'],
      [5, 'Needs a new label'],
      [2, 'Bake a second tray'],
    ],
    tokens: [['Stock counter', 'Menu board'], 'Web shop'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    views: [['Tea room'], 'Stock take', 'Market'],
    narrowed: ['Wholesale', 'Lemon tart', 'Stock'],
    comments: [
      [3, 'Crème, fruit and nuts'],
      [7, 'Try a smaller size'],
    ],
    tokens: [['Van planner'], 'Till sync'],
  });

export const application: BrowserApplication = {
  ...nocodb,
  facts: { ...nocodb.facts, application: 'NocoDB (views, comments and tokens)' },
  scored: /\/api\/v1\/tokens|operation=\w*(?:view|filter|comment)/i,
  seed,
  learn,
  probe,
};
