// Scores the twin of each application's learn.har, and the twin of the same file sanitized. They must be within two
// points. SCORER is a script that takes `--serve COMMAND --json APP_FOLDER` and prints `{fidelity}`, a percentage.
//
// Usage, after `npm run bundle`: tsx tools/checks/sanitized-twins.ts SCORER APP_FOLDER...
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { type Command, node, rea } from '../bench/processes.ts';

const MOST_POINTS_APART = 2;

const [scorer = '', ...folders] = process.argv.slice(2);

const run = ([program, ...args]: Command): string => execFileSync(program, args, { encoding: 'utf8' });
const quoted = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

function score(capture: string, folder: string): number {
  const serve = `${rea('serve', capture).map(quoted).join(' ')} --port {port}`;
  return (JSON.parse(run(node(scorer, '--serve', serve, '--json', folder))) as { fidelity: number }).fidelity;
}

const scratch = mkdtempSync(join(tmpdir(), 'rea-check-'));
process.exitCode = folders.length === 0 ? 1 : 0;
try {
  for (const folder of folders) {
    const [original, sanitized] = [join(folder, 'learn.har'), join(scratch, 'learn.har')];
    run(rea('sanitize', original, '-o', sanitized));
    const [before, after] = [score(original, folder), score(sanitized, folder)];
    console.log(`${basename(folder).padEnd(24)} ${before}% as recorded, ${after}% sanitized`);
    // A twin that does not start scores nothing either way.
    if (before === 0 || Math.abs(before - after) > MOST_POINTS_APART) process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true });
}
