// Installs the workspace with the pinned pnpm, so that a machine needs only Node and npm.
// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const installedLockfile = new URL('node_modules/.rea-installed-lockfile', root);
const lockfile = readFileSync(new URL('pnpm-lock.yaml', root), 'utf8');

if (!existsSync(installedLockfile) || readFileSync(installedLockfile, 'utf8') !== lockfile) {
  /** @type {{ packageManager: string }} */
  const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
  const flags = '--frozen-lockfile --ignore-scripts --config.confirm-modules-purge=false';
  // Its output goes to stderr, because stdout belongs to the command that follows.
  const { status } = spawnSync(`npx --yes ${packageManager} install ${flags}`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(1);
  writeFileSync(installedLockfile, lockfile);
}
