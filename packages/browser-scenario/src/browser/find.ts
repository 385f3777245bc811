import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ReaError } from '@rea/evidence-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'chrome', 'microsoft-edge'];
const MAC_APPLICATIONS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

export const HOW_TO_GET_A_BROWSER =
  'Install Chrome or Chromium (`apt install chromium`, `brew install --cask google-chrome`, or ' +
  '`npx playwright-core install chromium`), or set REA_BROWSER to the path of one.';

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function within(folders: (string | undefined)[], names: string[]): string[] {
  return names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
}

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  const applications = MAC_APPLICATIONS.map((name) => `${name}.app/Contents/MacOS/${name}`);
  return [
    ...within(env.PATH?.split(delimiter) ?? [], COMMANDS),
    ...within(['/Applications', env.HOME && join(env.HOME, 'Applications')], applications),
    ...within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], WINDOWS_PROGRAMS),
  ];
}

export async function loadChromium(): Promise<import('playwright-core').BrowserType> {
  const playwright = await import('playwright-core').catch(() => {
    const action = 'Run `npm install playwright-core` where rea is installed.';
    throw new ReaError('capability_unavailable', 'Recording needs playwright-core, which is not installed.', action);
  });
  return playwright.chromium;
}

/** The path of a Chrome or Chromium: `REA_BROWSER` alone when it is set, else an installed one, else Playwright's. */
export async function findBrowser(env: NodeJS.ProcessEnv = process.env): Promise<string | undefined> {
  if (env.REA_BROWSER) return [env.REA_BROWSER].find(isExecutable);
  return usualPlaces(env).find(isExecutable) ?? [(await loadChromium()).executablePath()].find(isExecutable);
}
