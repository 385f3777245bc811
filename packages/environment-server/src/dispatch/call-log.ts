import type { Call } from '@rea/environment-engine';
import type { Reply } from './reply.ts';
import type { LoggedCall } from './schema.ts';

const LOGGED_CALLS = 10_000;
const LOGGED_CHARACTERS = 512;

/** A copy, since a slice would keep the whole text alive. */
function shortened(text: string): string {
  return text.length > LOGGED_CHARACTERS ? Buffer.from(text.slice(0, LOGGED_CHARACTERS)).toString() : text;
}

/** The latest calls of all sessions together. It keeps no header and no body. */
export class CallLog {
  readonly #ring: ({ session: string; call: LoggedCall } | undefined)[] = [];
  #next = 0;

  add(session: string, { method, path, query }: Call, operation: string | null, reply: Reply): void {
    const target = shortened(query ? `${path}?${query}` : path);
    const call: LoggedCall = { method, target, operation, status: reply.status, source: reply.source };
    if (reply.reason !== undefined) call.reason = shortened(reply.reason);
    this.#ring[this.#next] = { session, call };
    this.#next = (this.#next + 1) % LOGGED_CALLS;
  }

  /** Oldest first. */
  of(session: string): LoggedCall[] {
    const entries = [...this.#ring.slice(this.#next), ...this.#ring.slice(0, this.#next)];
    return entries.flatMap((entry) => (entry?.session === session ? { ...entry.call } : []));
  }

  clear(session: string): void {
    this.#ring.forEach((entry, at) => {
      if (entry?.session === session) this.#ring[at] = undefined;
    });
  }
}
