// Runs the benchmark cases: all of them, or those whose file names hold one of the arguments.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BenchCase, figureLine, misses } from './figure.ts';

// Node loads these certificates as it starts, which would flatter every ratio to its bare start.
delete process.env.NODE_EXTRA_CA_CERTS;

const folder = new URL('cases/', import.meta.url);
const wanted = process.argv.slice(2);
const files = readdirSync(folder).filter((file) => wanted.length === 0 || wanted.some((word) => file.includes(word)));
let missed = 0;

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const file of files) {
  const { default: measure } = (await import(new URL(file, folder).href)) as { default: BenchCase };
  const scratch = mkdtempSync(join(tmpdir(), 'rea-bench-'));
  console.log(`\n${file.replace(/\.ts$/, '')}`);
  try {
    for await (const result of measure(scratch)) {
      console.log(`  ${typeof result === 'string' ? result : figureLine(result)}`);
      if (typeof result !== 'string' && misses(result)) missed++;
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
console.log(`\n${missed} target${missed === 1 ? '' : 's'} missed`);
