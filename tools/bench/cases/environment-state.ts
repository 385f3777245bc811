import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { loadRecording } from '../../../packages/capture-formats/src/index.ts';
import { projectState } from '../../../packages/environment-state/src/index.ts';
import type { Recording } from '../../../packages/http-exchange/src/index.ts';
import type { Figure } from '../figure.ts';
import { crudSession } from '../inputs/crud-session.ts';
import { BARE_NODE, median, rea, timeRatio } from '../processes.ts';

const TURNS = 7;

function learningMs(recording: Recording): number {
  const began = performance.now();
  projectState(recording);
  return performance.now() - began;
}

/** In one warm process, so that no start-up cost hides how the work grows. */
function growth(name: string, short: Recording, long: Recording): Figure {
  const turns = Array.from({ length: TURNS + 1 }, () => ({ long: learningMs(long), short: learningMs(short) })).slice(
    1,
  );
  const [longMs, shortMs] = [median(turns.map((turn) => turn.long)), median(turns.map((turn) => turn.short))];
  const detail = `${longMs.toFixed(0)} ms for ${long.exchanges.length} calls against ${shortMs.toFixed(0)} ms`;
  return {
    work: `State of ${name}, ten times as long`,
    value: longMs / shortMs,
    unit: '× the short one',
    atMost: 15,
    detail,
  };
}

/** The same session ten times over, an hour apart. */
function tenfold(recording: Recording): Recording {
  const later = (started: string | null, hours: number): string | null =>
    started && new Date(Date.parse(started) + hours * 3_600_000).toISOString();
  const repeats = Array.from({ length: 10 }, (_, hours) =>
    recording.exchanges.map((exchange) => ({ ...exchange, started: later(exchange.started, hours) })),
  );
  return { ...recording, exchanges: repeats.flat().map((exchange, ordinal) => ({ ...exchange, ordinal })) };
}

/** Measures a generated session, and each `learn.har` under the folders that `REA_BENCH_RECORDINGS` lists. */
export default async function* environmentState(scratch: string): AsyncGenerator<Figure | string> {
  yield growth('a generated session', crudSession(100), crudSession(1000));

  const captures = (process.env.REA_BENCH_RECORDINGS?.split(delimiter) ?? [])
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)))
    .filter((file) => basename(file) === 'learn.har');
  if (captures.length === 0) yield 'Skipped: set REA_BENCH_RECORDINGS to a folder with learn.har files below it.';
  for (const [index, capture] of captures.sort().entries()) {
    const [name, path] = [basename(dirname(capture)), join(scratch, `${index}.json`)];
    const [program, ...args] = rea('inspect', capture, '--tolerant', '--evidence-output', path);
    execFileSync(program, args, { stdio: 'ignore' });
    const request = JSON.stringify({ source: { kind: 'evidence-file', path }, view: { kind: 'environment-state' } });
    const measured = timeRatio(rea('inspect-analysis-view', request, '--json'), BARE_NODE, 5);
    yield { work: `State of ${name}, from the CLI`, ...measured, unit: "× Node's bare start", atMost: 10 };
    const recording = await loadRecording(capture);
    yield growth(name, recording, tenfold(recording));
  }
}
