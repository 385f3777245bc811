// Installs rea outside the checkout, as its users do. Arguments choose among the checks, and none runs them all.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkCliFromGit, checkCliTarball } from './cli.ts';
import { checkLibraries } from './libraries.ts';

const CHECKS = { tarball: checkCliTarball, git: checkCliFromGit, libraries: checkLibraries };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);

for (const name of wanted) {
  const scratch = mkdtempSync(join(tmpdir(), 'rea-install-'));
  try {
    await CHECKS[name as keyof typeof CHECKS](scratch);
    console.log(`${name}: installs and runs`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
