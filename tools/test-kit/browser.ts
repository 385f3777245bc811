import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import type { Browser, BrowserType } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

// Jest would take seconds to load Playwright into its sandbox, so Node loads it.
const load = process.getBuiltinModule('node:module').createRequire(import.meta.url);
const chromium = (): BrowserType => load('playwright-core').chromium;

function installed(): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, ...USUAL_PLACES].find((path) => existsSync(path));
}

function downloaded(): string | undefined {
  const path = chromium().executablePath();
  if (!existsSync(path)) {
    const cli = join(dirname(load.resolve('playwright-core/package.json')), 'cli.js');
    spawnSync(process.execPath, [cli, 'install', 'chromium', '--no-shell'], { stdio: 'ignore', timeout: 120_000 });
  }
  return existsSync(path) ? path : undefined;
}

/** An installed Chrome or Chromium, else the one that Playwright downloads, else undefined. */
export const BROWSER_PATH = installed() ?? downloaded();

const skipped = BROWSER_PATH === undefined && process.env.CI !== 'true';
if (skipped) process.stderr.write('Browser tests are skipped: install Chrome or Chromium to run them.\n');

/** `test`, for one that needs a browser. Without one it is skipped, except in CI, where it fails. */
export const browserTest = skipped ? test.skip : test;

export function launchBrowser(): Promise<Browser> {
  if (!BROWSER_PATH) throw new Error('No Chrome or Chromium is installed.');
  return chromium().launch({ executablePath: BROWSER_PATH });
}
