import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Figure } from './figure.ts';

export type Command = [program: string, ...args: string[]];

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const node = (...args: string[]): Command => [process.execPath, ...args];
export const rea = (...args: string[]): Command => node(`${ROOT}dist/rea.js`, ...args);
export const BARE_NODE = node('-e', '0');

export function isInstalled(program: string): boolean {
  return spawnSync(program, ['--version'], { stdio: 'ignore' }).status === 0;
}

function run([program, ...args]: Command): { ms: number; stderr: string } {
  const began = performance.now();
  const { status, stderr } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  const ms = performance.now() - began;
  if (status !== 0) throw new Error(`${[program, ...args].join(' ')} exited with ${status}:\n${stderr}`);
  return { ms, stderr };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** The ratio of two whole processes' median wall times. They take turns, so that a busy machine slows both. */
export function timeRatio(subject: Command, peer: Command, runs = 7): Pick<Figure, 'value' | 'detail'> {
  const turns = Array.from({ length: runs }, () => ({ own: run(subject).ms, other: run(peer).ms }));
  const [own, other] = [median(turns.map((turn) => turn.own)), median(turns.map((turn) => turn.other))];
  return { value: own / other, detail: `${own.toFixed(0)} ms against ${other.toFixed(0)} ms` };
}

const REPORT_PEAK = 'process.on("exit", () => console.error(`peak-kib ${process.resourceUsage().maxRSS}`))';

/** The peak resident memory of a Node process, in megabytes. */
export function peakMegabytes([program, ...args]: Command): number {
  const { stderr } = run([program, '--import', `data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`, ...args]);
  return (Number(/peak-kib (\d+)/.exec(stderr)?.[1]) * 1024) / 1e6;
}
