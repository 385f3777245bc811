import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { PRODUCTS } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const EVALS = ['Shelf labels', 'Menu lines', 'Order notes', 'Newsletter', 'Receipts'];
const WORDS = ['flour', 'oil', 'cheese', 'tea', 'salt'];

/** The echo provider answers with the prompt, so no model is called. */
const evalOf = (description: string, index: number): object => ({
  description,
  providers: ['echo'],
  prompts: [`${description}: {{product}}`],
  tests: PRODUCTS.slice(index, index + 8).map(({ name }) => ({
    vars: { product: name },
    assert: [{ type: 'not-contains', value: WORDS[index] }],
  })),
});

async function start(site: Site): Promise<void> {
  const env = {
    HOME: site.data,
    PROMPTFOO_DISABLE_TELEMETRY: '1',
    PROMPTFOO_DISABLE_UPDATE: '1',
    PROMPTFOO_DISABLE_SHARING: '1',
    PROMPTFOO_DISABLE_REMOTE_GENERATION: '1',
    PROMPTFOO_FAILED_TEST_EXIT_CODE: '0',
  };
  const [node, program] = [
    join(site.installed, 'runtime/bin/node'),
    join(site.installed, 'node_modules/.bin/promptfoo'),
  ];
  if (!existsSync(join(site.data, 'eval.json'))) {
    for (const settings of EVALS.map(evalOf)) {
      writeFileSync(join(site.data, 'eval.json'), JSON.stringify(settings));
      execFileSync(node, [program, 'eval', '--config=eval.json'], { cwd: site.data, env, stdio: 'pipe' });
    }
  }
  site.serve(node, [ON_LOOPBACK, program, 'view', '--no', `--port=${site.port}`], { env });
  await site.answers('/api/results');
}

async function openEval(user: User, name: string): Promise<void> {
  await user.open('/evals');
  await user.click(`tr:has-text("${name}") a`);
}

async function mark(user: User, product: string, action: string): Promise<void> {
  const row = user.page.getByRole('row').filter({ hasText: product });
  await row.hover();
  await user.click(row.getByRole('button', { name: action }));
}

async function act(user: User, action: RegExp): Promise<void> {
  await user.choose('button', 'Eval actions');
  await user.choose('menuitem', action);
}

interface Choices {
  rated: string;
  words: string[];
  passed: string;
  failed: string;
  renamed: [string, string];
  removed: string;
}

async function visit(user: User, { rated, words, passed, failed, renamed, removed }: Choices): Promise<void> {
  await openEval(user, rated);
  for (const mode of ['Failures', 'Passes', 'All']) await user.choose('button', mode);
  for (const word of [...words, '']) await user.fill(user.page.getByRole('searchbox'), word);
  await mark(user, passed, 'Mark test passed');
  await mark(user, failed, 'Mark test failed');
  for (const mode of ['User-rated', 'Failures', 'Passes', 'All']) await user.choose('button', mode);
  await openEval(user, renamed[0]);
  await act(user, /Edit name/i);
  await user.fill('[role=dialog] input, [role=dialog] textarea', renamed[1]);
  await user.choose('button', 'Save');
  await openEval(user, renamed[1]);
  await user.choose('button', 'Failures');
  await openEval(user, removed);
  await act(user, /Delete/);
  await user.choose('button', /^Delete/);
  await user.open('/evals');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    rated: 'Menu lines',
    words: ['cheese', 'salt'],
    passed: 'Olive oil',
    failed: 'Almonds',
    renamed: ['Newsletter', 'Spring newsletter'],
    removed: 'Shelf labels',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    rated: 'Order notes',
    words: ['flour', 'tea'],
    passed: 'Blue cheese',
    failed: 'Sea salt',
    renamed: ['Receipts', 'Till receipts'],
    removed: 'Menu lines',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'promptfoo',
    version: '0.123.1',
    api_style:
      'Large nested tables with paging, a search and filter modes, ratings that change totals, and ids made from the time.',
  },
  port: 18718,
  scored: /\/api\/(?:eval\/|results)/,
  start,
  enter: (user) => user.open('/evals'),
  learn,
  probe,
};
