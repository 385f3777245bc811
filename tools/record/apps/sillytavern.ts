import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const CHARACTERS = ['Baker', 'Ferryman', 'Beekeeper', 'Miller', 'Lamplighter', 'Weaver', 'Shepherd', 'Clockmaker'];

async function start(site: Site): Promise<void> {
  const configPath = join(site.data, 'config.yaml');
  const config = {
    port: site.port,
    dataRoot: join(site.data, 'data'),
    browserLaunch: { enabled: false },
    whitelistDockerHosts: false,
    extensions: { autoUpdate: false, models: { autoDownload: false } },
    enableDownloadableTokenizers: false,
    enableServerPluginsAutoUpdate: false,
  };
  writeFileSync(configPath, JSON.stringify(config));
  site.serve(process.execPath, [
    join(site.installed, 'node_modules/sillytavern/server.js'),
    '--configPath',
    configPath,
  ]);
  await site.answers('/');
}

async function seed(client: Client): Promise<void> {
  const { token } = await client.send<{ token: string }>('GET', '/csrf-token');
  client.keepCookies();
  client.headers['x-csrf-token'] = token;
  const { settings } = await client.send<{ settings: string }>('POST', '/api/settings/get', {});
  // The default model provider is an online one, which each page load would ask for its status.
  await client.send('POST', '/api/settings/save', { ...JSON.parse(settings), firstRun: false, main_api: 'kobold' });
  for (const name of ['Market', 'Forest', 'Castle']) {
    const entry = { uid: 0, key: [name.toLowerCase()], comment: 'The way there', content: 'An hour on foot.' };
    await client.send('POST', '/api/worldinfo/edit', { name, data: { entries: { 0: entry } } });
  }
  for (const name of CHARACTERS) {
    await client.send('POST', '/api/characters/create', {
      ch_name: name,
      description: `The village's only ${name.toLowerCase()}.`,
      first_mes: 'Good morning. What brings you here?',
    });
  }
}

const CONFIRM = 'dialog[open] .popup-button-ok';

async function enter(user: User): Promise<void> {
  await user.open('/');
  await user.page.locator('.welcomePanel').waitFor();
  await user.look();
}

/** There is no button to save: a change is sent after a pause. */
async function write(user: User, field: string, text: string): Promise<void> {
  await user.fill(field, text);
  await user.page.waitForTimeout(1500);
  await user.look();
}

async function answer(user: User, text: string): Promise<void> {
  await user.fill('dialog[open] .popup-input', text);
  await user.click(CONFIRM);
}

async function openCharacter(user: User, name: string): Promise<void> {
  await user.click('#rm_button_characters');
  await user.click(`.character_select:has-text("${name}")`);
}

interface Choices {
  added: string;
  edited: string;
  copied: string;
  removed: string;
  description: string;
  newBook: string;
  entries: string[];
  editedBook: string;
  removedBook: string;
}

async function keepCharacters(user: User, choices: Choices): Promise<void> {
  await user.click('#rightNavDrawerIcon');
  await user.click('#rm_button_create');
  await user.fill('#character_name_pole', choices.added);
  await user.fill('#description_textarea', 'New to the village.');
  await user.click('#create_button_label');
  await openCharacter(user, choices.edited);
  await write(user, '#description_textarea', choices.description);
  await openCharacter(user, choices.copied);
  await user.click('#dupe_button');
  await user.click(CONFIRM);
  await openCharacter(user, choices.removed);
  await user.click('#delete_button');
  await user.click(CONFIRM);
  await openCharacter(user, choices.edited);
}

async function keepLorebooks(user: User, choices: Choices): Promise<void> {
  const openBook = (name: string): Promise<void> => user.select(user.page.locator('#world_editor_select'), name);
  const title = '#world_popup_entries_list [name=comment]';
  await user.click('#WIDrawerIcon');
  await user.click('#world_create_button');
  await answer(user, choices.newBook);
  for (const entry of choices.entries) {
    await user.click('#world_popup_new');
    await write(user, `${title}:placeholder-shown`, entry);
  }
  await openBook(choices.editedBook);
  await write(user, title, `The road to the ${choices.newBook}`);
  await openBook(choices.removedBook);
  await user.click('#world_popup_delete');
  await user.click(CONFIRM);
  await enter(user);
  await user.click('#WIDrawerIcon');
  for (const name of [choices.newBook, choices.editedBook]) await openBook(name);
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepCharacters(user, choices);
  await keepLorebooks(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    added: 'Potter',
    edited: 'Miller',
    copied: 'Baker',
    removed: 'Weaver',
    description: 'Grinds rye for the whole valley.',
    newBook: 'Harbour',
    entries: ['Tides', 'Boats'],
    editedBook: 'Market',
    removedBook: 'Forest',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    added: 'Glassblower',
    edited: 'Shepherd',
    copied: 'Ferryman',
    removed: 'Beekeeper',
    description: 'Knows each path over the hills.',
    newBook: 'Orchard',
    entries: ['Harvest', 'Frost'],
    editedBook: 'Castle',
    removedBook: 'Market',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'SillyTavern',
    version: '1.19.0',
    api_style:
      'Every call by POST to a path that ends in a verb, with records named by their files and saved whole, some as forms.',
  },
  port: 18961,
  scored: /\/api\/(?:characters|chats|worldinfo)\//,
  isRead: ({ url }) => /\/(?:all|get|recent|chats)$/.test(url),
  start,
  seed,
  enter,
  learn,
  probe,
};
