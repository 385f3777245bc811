import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from './scratch.ts';

export const CLI = join(ROOT, 'dist/rea.js');

/** Starts the built CLI. `done` gives what it printed once it has ended. */
export function startRea(
  args: (string | number)[],
  { input, env, cli = CLI, ...options }: SpawnOptions & { input?: string; cli?: string } = {},
) {
  const child = spawn(process.execPath, [cli, ...args.map(String)], { ...options, env: { ...process.env, ...env } });
  const [out, err]: Buffer[][] = [[], []];
  child.stdout?.on('data', (chunk) => out!.push(chunk));
  child.stderr?.on('data', (chunk) => err!.push(chunk));
  child.stdin?.end(input);
  const printed = () => ({ stdout: Buffer.concat(out!).toString(), stderr: Buffer.concat(err!).toString() });
  const done = once(child, 'close').then(([status]) => ({ status, bytes: Buffer.concat(out!), ...printed() }));
  return { child, printed, done };
}

export const rea = (...args: (string | number)[]) => startRea(args).done;

/** What a command prints with `--json`: its result, or its error. */
export const reaJson = async (...args: (string | number)[]) => JSON.parse((await rea(...args, '--json')).stdout);
