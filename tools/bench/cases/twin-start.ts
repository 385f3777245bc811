import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import type { Figure } from '../figure.ts';
import { BARE_NODE, median, rea } from '../processes.ts';
import { startServer } from '../twin/servers.ts';

const TURNS = 3;

function bareStartMs(): number {
  const began = performance.now();
  spawnSync(BARE_NODE[0], BARE_NODE.slice(1));
  return performance.now() - began;
}

/** Measures each `learn.har` under the folders that `REA_BENCH_RECORDINGS` lists, as `PATH` lists its own. */
export default async function* twinStart(): AsyncGenerator<Figure | string> {
  const captures = (process.env.REA_BENCH_RECORDINGS?.split(delimiter) ?? [])
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)))
    .filter((file) => basename(file) === 'learn.har');
  if (captures.length === 0) yield 'Skipped: set REA_BENCH_RECORDINGS to a folder with learn.har files below it.';
  for (const capture of captures.sort()) {
    const [own, bare]: [number[], number[]] = [[], []];
    while (own.length < TURNS) {
      const twin = await startServer(rea('serve', capture, '--port', '0', '--json'));
      await twin.stop();
      own.push(twin.readyMs);
      bare.push(bareStartMs());
    }
    yield {
      work: `Twin of ${basename(dirname(capture))} ready`,
      value: median(own) / median(bare),
      unit: "× Node's bare start",
      atMost: 30,
      detail: `${median(own).toFixed(0)} ms against ${median(bare).toFixed(0)} ms`,
    };
  }
}
