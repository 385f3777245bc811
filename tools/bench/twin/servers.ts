import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Command } from '../processes.ts';

export interface Running {
  url: string;
  /** From the spawn to the printing of its URL. */
  readyMs: number;
  residentMegabytes(): number;
  stop(): Promise<void>;
}

/** Starts a server that prints `"url": "<its URL>"` once it listens. */
export async function startServer([program, ...args]: Command): Promise<Running> {
  const began = performance.now();
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      const found = /"url": ?"([^"]+)"/.exec(String(chunk))?.[1];
      if (found) resolve(found);
    });
    void closed.then(() => reject(new Error(`${args.join(' ')} ended before it listened.`)));
  });
  return {
    url,
    readyMs: performance.now() - began,
    residentMegabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) * 1024e-6,
    async stop() {
      child.kill();
      await closed;
    },
  };
}
