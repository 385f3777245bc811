import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { startQbittorrent } from '../harness/qbittorrent.ts';
import type { Site } from '../harness/site.ts';
import { TORRENT_NAMES, torrentOf } from '../harness/torrents.ts';
import type { User } from '../harness/user.ts';

const CATEGORIES = ['Papers', 'Sound', 'Tables', 'Film'];
const TAGS = ['keep', 'shared', 'old'];

async function seed(_: Client, site: Site): Promise<void> {
  for (const [index, name] of TORRENT_NAMES.entries()) {
    const body = new FormData();
    body.set('torrents', new Blob([new Uint8Array(torrentOf(name))]), `${name}.torrent`);
    body.set('paused', 'true');
    body.set('category', CATEGORIES[index % CATEGORIES.length] ?? '');
    body.set('tags', TAGS[index % TAGS.length] ?? '');
    await fetch(`${site.origin}/api/v2/torrents/add`, { method: 'POST', body });
  }
}

interface Choices {
  renamed: string;
  filed: string;
  removed: string;
  category: string;
  tag: string;
  removedCategory: string;
  removedTag: string;
}

const TO_LEARN: Choices = {
  renamed: 'atlas.pdf',
  filed: 'census.csv',
  removed: 'maps.zip',
  category: 'Reference',
  tag: 'urgent',
  removedCategory: 'Film',
  removedTag: 'old',
};
const TO_PROBE: Choices = {
  renamed: 'organ.flac',
  filed: 'letters.txt',
  removed: 'birdsong.ogg',
  category: 'Family papers',
  tag: 'to read',
  removedCategory: 'Tables',
  removedTag: 'keep',
};

const row = (name: string): string => `#torrentsTableDiv td:text-is("${name}")`;

/** Opens the context menu of something, and follows a path through it. */
async function fromMenu(user: User, target: string, ...path: string[]): Promise<void> {
  await user.click(target);
  await user.page.locator(target).first().click({ button: 'right' });
  await user.look();
  for (const [index, text] of path.entries()) {
    const item = user.page.locator(`.contextMenu[style*="opacity: 1"] a:text-is("${text}")`).first();
    await (index < path.length - 1 ? item.hover() : user.click(item));
  }
}

/** Each dialog is a page of its own. */
async function answer(user: User, button: string, fields: Record<string, string> = {}): Promise<void> {
  const dialog = user.page.frameLocator('iframe.mochaIframe').last();
  for (const [id, text] of Object.entries(fields)) await user.fill(dialog.locator(`#${id}`), text);
  await user.click(dialog.locator(`#${button}`));
}

async function inspect(user: User, name: string): Promise<void> {
  await user.click(row(name));
  for (const tab of ['Trackers', 'Files', 'General']) await user.click(`#Prop${tab}Link`);
}

async function visit(user: User, chosen: Choices): Promise<void> {
  const { renamed, filed, category, tag } = chosen;
  await inspect(user, renamed);
  await fromMenu(user, row(renamed), 'Rename...');
  await answer(user, 'renameButton', { rename: `Copy of ${renamed}` });
  await user.open('/');
  await fromMenu(user, row(filed), 'Category', 'New...');
  await answer(user, 'categoryNameButton', { categoryName: category });
  await fromMenu(user, row(filed), 'Tags', 'Add...');
  await answer(user, 'tagNameButton', { tagName: tag });
  await user.open('/');
  await fromMenu(user, row(`Copy of ${renamed}`), 'Category', category);
  await fromMenu(user, row(filed), 'Queue', 'Move to top');
  await user.open('/');
  await user.click(row(filed));
  await user.click('#PropFilesLink');
  await fromMenu(user, `#torrentFilesTableDiv span:text-is("${filed}")`, 'Rename...');
  await answer(user, 'renameButton', { rename: `first-${filed}` });
  await inspect(user, filed);
  await fromMenu(user, row(chosen.removed), 'Remove');
  await answer(user, 'confirmBtn');
  await user.open('/');
  await fromMenu(user, `#categoryFilterList a:has-text("${chosen.removedCategory}")`, 'Remove category');
  await user.click('#categoryFilterList a:has-text("All")');
  await fromMenu(user, `#tagFilterList a:has-text("${chosen.removedTag}")`, 'Remove tag');
  await user.click('#tagFilterList a:has-text("All")');
  await user.open('/');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'qBittorrent',
    version: '4.5.2',
    api_style:
      'One read of the whole state and then of its changes, details by hash, and form posts with empty answers.',
  },
  port: 19302,
  // Later polls are numbered, and fall at other points in each run.
  scored: /\/api\/v2\/(torrents\/(?!pieceStates)|sync\/maindata\?rid=0)/,
  start: startQbittorrent,
  seed,
  enter: (user) => user.open('/'),
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
