import { type ChildProcess, execFileSync, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const START_TIMEOUT_MS = 240_000;

const hasEnded = (child: ChildProcess): boolean => child.exitCode !== null || child.signalCode !== null;

/** One run of an application: where it is installed, where its data lies, and the processes that serve it. */
export class Site {
  readonly origin: string;
  readonly #running: { child: ChildProcess; stopWith: NodeJS.Signals }[] = [];
  #stopped: Promise<void> = Promise.resolve();

  constructor(
    readonly installed: string,
    readonly data: string,
    readonly port: number,
  ) {
    this.origin = `http://127.0.0.1:${port}`;
  }

  /** Starts a server in a process group of its own. Its output goes to a log beside the data. */
  serve(command: string, args: string[], options: SpawnOptions = {}, stopWith: NodeJS.Signals = 'SIGTERM'): void {
    const log = openSync(join(this.data, 'server.log'), 'a');
    const env = { PATH: process.env.PATH, HOME: this.data, LANG: 'C.UTF-8', ...options.env };
    const child = spawn(command, args, {
      cwd: this.data,
      ...options,
      env,
      stdio: ['ignore', log, log],
      detached: true,
    });
    this.#running.push({ child, stopWith });
  }

  async waitUntil(isReady: () => unknown): Promise<void> {
    for (const began = Date.now(); Date.now() - began < START_TIMEOUT_MS; await sleep(300)) {
      if (this.#running.some(({ child }) => hasEnded(child))) break;
      if (
        await Promise.resolve()
          .then(isReady)
          .catch(() => false)
      )
        return;
    }
    throw new Error(`The application did not start: see ${join(this.data, 'server.log')}`);
  }

  answers(path: string): Promise<void> {
    // A server that is still starting may take a request and never answer it.
    const ask = (): Promise<Response> =>
      fetch(this.origin + path, { redirect: 'manual', signal: AbortSignal.timeout(20_000) });
    return this.waitUntil(async () => (await ask()).status < 400);
  }

  /** A second caller waits for the first, so that nobody exits while servers are left. */
  stop(): Promise<void> {
    return (this.#stopped = this.#stopped.then(() => this.#stopEach()));
  }

  async #stopEach(): Promise<void> {
    for (const { child, stopWith } of this.#running.splice(0).reverse()) {
      if (!child.pid || hasEnded(child)) continue;
      process.kill(-child.pid, stopWith);
      await once(child, 'exit');
    }
  }

  /** A site with a copy of this one's data, owners included. This one must be stopped. */
  copy(data: string): Site {
    execFileSync('cp', ['-a', this.data, data]);
    return new Site(this.installed, data, this.port);
  }
}
