import type { Call } from '@rea/environment-engine';
import { callKeys, routeKey } from './call-keys.ts';
import { callRecorded, standing } from './keep.ts';
import type { RecordedCall } from './schema.ts';
import { isSignIn, loginOrRefresh } from './sign-in.ts';

export type Replayable = RecordedCall & { body: Buffer };

export function canReplay(recorded: RecordedCall | undefined): recorded is Replayable {
  return recorded?.body != null && recorded.status < 400;
}

/** Finds the recording of a call. */
export class Recordings {
  readonly #pages = new Map<string, RecordedCall>();
  readonly #others = new Map<string, RecordedCall>();
  readonly #signIns = new Map<string, Replayable[]>();
  readonly #cookies = new Map<string, string[]>();

  constructor(calls: readonly RecordedCall[]) {
    for (const recorded of calls) {
      const { cookies, status } = recorded;
      if (cookies && status < 400 && !this.#cookies.has(routeKey(recorded)))
        this.#cookies.set(routeKey(recorded), cookies);
      if (!isSignIn(recorded.kind)) this.#file(recorded);
      else if (canReplay(recorded)) {
        this.#signIns.set(routeKey(recorded), [...(this.#signIns.get(routeKey(recorded)) ?? []), recorded]);
      }
    }
  }

  #file(recorded: RecordedCall): void {
    const shelf = recorded.kind === 'page' ? this.#pages : this.#others;
    for (const key of callKeys(callRecorded(recorded))) {
      const rival = shelf.get(key);
      if (!rival || standing(recorded) < standing(rival)) shelf.set(key, recorded);
    }
  }

  /** One URL can give a page to a browser and JSON to its scripts. */
  page(call: Call): Replayable | undefined {
    return callKeys(call)
      .map((key) => this.#pages.get(key))
      .find(canReplay);
  }

  /** The recorded login, logout or refresh on this route, whatever credentials the call sends. */
  signIn(call: Call): Replayable | undefined {
    const recorded = this.#signIns.get(routeKey(call));
    return recorded?.find(({ kind }) => kind === loginOrRefresh(call)) ?? recorded?.[0];
  }

  /** The placeholder cookies that this route set. A model knows none, and a front end may look for one. */
  cookies(call: Call): string[] | undefined {
    return this.#cookies.size > 0 ? this.#cookies.get(routeKey(call)) : undefined;
  }

  /** The closest recording of the call. It cannot be replayed if the call never succeeded with its body kept. */
  find(call: Call): RecordedCall | undefined {
    const candidates = callKeys(call).map((key) =>
      [this.#others.get(key), this.#pages.get(key)]
        .filter((recorded) => recorded !== undefined)
        .sort((a, b) => standing(a) - standing(b))
        .at(0),
    );
    return candidates.find(canReplay) ?? candidates.find((recorded) => recorded !== undefined);
  }
}
