import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const TOWNS = ['Leeds', 'York', 'leeds', 'Hull', 'Bath'];
const GOODS = ['rye loaf', 'plum tart', 'spelt rolls', 'apple cake'];
const PROJECTS = ['Orders', 'Deliveries', 'Returns', 'Samples', 'Markets'];

async function start(site: Site): Promise<void> {
  // The wrapper on the path would end before the server has saved.
  site.serve(
    './refine',
    [
      '-i',
      '127.0.0.1',
      '-p',
      String(site.port),
      '-d',
      site.data,
      '-x',
      'refine.headless=true',
      '-x',
      'refine.display.new.version.notice=false',
    ],
    { cwd: '/usr/share/openrefine' },
  );
  await site.answers('/command/core/get-version');
}

async function seed(client: Client, site: Site): Promise<void> {
  for (const [at, name] of PROJECTS.entries()) {
    const rows = Array.from({ length: 24 + at }, (_, index) =>
      [`${name[0]}${100 + index}`, TOWNS[(index + at) % 5], GOODS[(index * 3 + at) % 4], (index * 37) % 50].join(),
    );
    const body = new FormData();
    body.set('project-name', name);
    body.set('format', 'text/line-based/*sv');
    body.set('project-file', new Blob([['code,town,goods,amount', ...rows].join('\n')]), `${name}.csv`);
    const { token } = await client.send<{ token: string }>('GET', '/command/core/get-csrf-token');
    await fetch(`${site.origin}/command/core/create-project-from-upload?csrf_token=${token}`, { method: 'POST', body });
  }
}

async function menu(user: User, column: string, ...items: string[]): Promise<void> {
  await user.click(`th:has-text("${column}") .column-header-menu`);
  for (const item of items)
    await user.click(
      user.page
        .locator('.menu-item')
        .filter({ hasText: new RegExp(`^${item}`) })
        .last(),
    );
}

async function editCell(user: User, from: string, to: string): Promise<void> {
  await user.page.hover(`.data-table-cell-content:has(:text-is("${from}"))`);
  await user.click('.data-table-cell-edit');
  await user.fill('.data-table-cell-editor-editor', to);
  await user.press('Enter');
}

interface Choices {
  projects: [opened: string, removed: string];
  cells: [from: string, to: string];
  towns: [shown: string, removed: string];
  sort: string;
}

async function visit(user: User, { projects, cells, towns, sort }: Choices): Promise<void> {
  await user.click(`tr.project:has-text("${projects[1]}") .delete-project`);
  await user.choose('link', projects[0]);
  for (const page of [/next/, /first/]) await user.choose('link', page);
  await editCell(user, ...cells);
  await menu(user, 'town', 'Facet', 'Text facet');
  await user.click(`.facet-choice-label:text-is("${towns[0]}")`);
  await user.click('.data-table-star-off');
  await user.click(`.facet-choice-label:text-is("${towns[1]}")`);
  await menu(user, 'All', 'Edit rows', 'Remove matching rows');
  await user.choose('link', 'Reset all');
  await menu(user, 'town', 'Edit cells', 'Common transforms', 'To titlecase');
  await menu(user, sort, 'Sort');
  await user.choose('button', 'OK');
  await enter(user);
}

async function enter(user: User): Promise<void> {
  await user.open('/');
  await user.click('text=Open project');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    projects: ['Orders', 'Samples'],
    cells: ['plum tart', 'pear tart'],
    towns: ['York', 'Bath'],
    sort: 'goods',
  });

const probe = (user: User): Promise<void> =>
  visit(user, { projects: ['Orders', 'Returns'], cells: ['Hull', 'Ely'], towns: ['Bath', 'York'], sort: 'town' });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'OpenRefine',
    version: '3.6.2',
    api_style:
      'Commands with JSON inside form fields, rows known by position, counts for each value, and a history of changes.',
  },
  port: 18924,
  scored: /\/core\/(?:get-(?:rows|history|all-project-metadata)|compute-facets|edit-|annotate-|remove-|text-|delete-)/,
  isRead: ({ url }) => /\/(?:get|compute)-/.test(url),
  start,
  seed,
  enter,
  learn,
  probe,
};
