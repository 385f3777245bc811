// Fails when the twin of a corpus recording scores below its floor.
// Usage: tsx tools/fidelity/check.ts SCORER CORPUS [--raise]
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';

interface Floor {
  /** Calls answered correctly. */
  right: number;
  /** Answers marked `state` that were correct, and that were not. */
  claimed_right: number;
  claimed_wrong: number;
}

/** By corpus folder, with `--thin` after it for a thinned run, and then by recording. */
type Floors = Record<string, Record<string, Floor>>;

interface Report {
  apps: { app: string; right: number; from_state: number; from_state_right: number }[];
  fidelity: number;
  claimed: number;
  precision: number;
}

const FLOORS = new URL('floors.json', import.meta.url);
const CLI = fileURLToPath(new URL('../../dist/rea.js', import.meta.url));

const { values, positionals } = parseArgs({ allowPositionals: true, options: { raise: { type: 'boolean' } } });
const [scorer = '', corpus = ''] = positionals;
if (!scorer || !corpus) {
  console.error('Usage: tsx tools/fidelity/check.ts SCORER CORPUS [--raise]');
  process.exit(2);
}

async function score(run: string, apps: string[]): Promise<Report> {
  const [folder = '', ...flags] = run.split(' ');
  const serve = `"${process.execPath}" "${CLI}" serve {capture} --port {port}`;
  const folders = apps.map((app) => join(corpus, folder, app));
  const { stdout } = await promisify(execFile)(process.execPath, [
    scorer,
    '--serve',
    serve,
    '--json',
    ...flags,
    ...folders,
  ]);
  return JSON.parse(stdout) as Report;
}

const floors = JSON.parse(readFileSync(FLOORS, 'utf8')) as Floors;
for (const [run, apps] of Object.entries(floors)) {
  const report = await score(run, Object.keys(apps));
  console.log(`${run}: fidelity ${report.fidelity}%, claimed ${report.claimed}%, precision ${report.precision}%`);
  for (const { app, right, from_state, from_state_right } of report.apps) {
    const [floor, now] = [
      apps[app],
      { right, claimed_right: from_state_right, claimed_wrong: from_state - from_state_right },
    ];
    if (
      floor &&
      now.right >= floor.right &&
      now.claimed_right >= floor.claimed_right &&
      now.claimed_wrong <= floor.claimed_wrong
    ) {
      apps[app] = now;
    } else {
      console.error(`  ${app} dropped: ${JSON.stringify(now)}, and its floor is ${JSON.stringify(floor)}`);
      process.exitCode = 1;
    }
  }
}
if (values.raise) writeFileSync(FLOORS, `${JSON.stringify(floors, null, 2)}\n`);
