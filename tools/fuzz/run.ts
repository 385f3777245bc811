// Usage: npm run fuzz -- <target> [minutes of processor time] [seed]
// Each finding is saved as a file. So is the input in hand, which is the finding if the run hangs.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ReaError } from '../../packages/evidence-core/src/index.ts';
import { mutate } from './mutate-structure.ts';
import { Random } from './random.ts';
import { type Target, TARGETS } from './targets.ts';

const SLOW_MS = 2000;

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** `read` or `refused`, or else what went wrong. */
async function attempt(target: Target, input: Buffer): Promise<string> {
  const began = processorMs();
  const outcome = await target.run(input).then(
    () => 'read',
    (error: Error) =>
      error instanceof ReaError && error.code !== 'execution_failure'
        ? 'refused'
        : String(error.stack).replace(/\d+/g, 'N').slice(0, 400),
  );
  return processorMs() - began > SLOW_MS ? 'slow' : outcome;
}

async function fuzz(name: string, target: Target, minutes: number, random: Random): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), `rea-fuzz-${name}-`));
  const counts = new Map([
    ['read', 0],
    ['refused', 0],
  ]);
  console.log(`${name}: ${target.seeds.length} seeds, inputs in ${folder}`);
  for (const end = processorMs() + minutes * 60_000; processorMs() < end;) {
    const input = mutate(random.pick(target.seeds), random);
    writeFileSync(join(folder, 'in-hand'), input);
    const outcome = await attempt(target, input);
    if (!counts.has(outcome)) {
      writeFileSync(join(folder, `finding-${counts.size - 1}`), input);
      console.log(`finding-${counts.size - 1}: ${outcome}`);
    }
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  const findings = counts.size - 2;
  console.log(`${name}: ${counts.get('read')} read, ${counts.get('refused')} refused, ${findings} findings`);
  if (findings === 0) rmSync(folder, { recursive: true });
  return findings;
}

const [name = '', minutes = '10', seed = '1'] = process.argv.slice(2);
const load = TARGETS[name];
if (load) process.exitCode = (await fuzz(name, await load(), Number(minutes), new Random(Number(seed)))) > 0 ? 1 : 0;
else console.log(`Targets: ${Object.keys(TARGETS).join(', ')}`);
