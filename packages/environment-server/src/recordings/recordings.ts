import type { Call } from '@rea/environment-engine';
import { callKeys, routeKey } from './call-keys.ts';
import { graphqlOperations } from './graphql.ts';
import { callRecorded, standing } from './keep.ts';
import type { RecordedCall } from './schema.ts';
import { isSignIn, loginOrRefresh } from './sign-in.ts';

export type Replayable = RecordedCall & { body: Buffer };

export function canReplay(recorded: RecordedCall | undefined): recorded is Replayable {
  return recorded?.body != null && recorded.status < 400;
}

function isFile({ kind, method, status, headers, body }: RecordedCall): boolean {
  if (method !== 'GET' || status !== 200 || kind === 'page' || !body?.length) return false;
  return (
    kind === 'asset' || !(headers['content-type']?.includes('json') || /^\s*[[{]/.test(body.toString('latin1', 0, 16)))
  );
}

/** Finds the recording of a call. */
export class Recordings {
  readonly #pages = new Map<string, RecordedCall>();
  readonly #others = new Map<string, RecordedCall>();
  readonly #signIns = new Map<string, Replayable[]>();
  readonly #cookies = new Map<string, string[]>();
  readonly #graphqlPaths = new Set<string>();
  readonly #filePaths = new Set<string>();

  /** `modelled` are the ordinals of the records that the model explains. */
  constructor(calls: readonly RecordedCall[], modelled: ReadonlySet<number>) {
    for (const recorded of calls) {
      const { cookies, status } = recorded;
      if (cookies && status < 400 && !this.#cookies.has(routeKey(recorded)))
        this.#cookies.set(routeKey(recorded), cookies);
      if (recorded.kind === 'graphql') this.#graphqlPaths.add(recorded.path);
      if (isFile(recorded) && !modelled.has(recorded.ordinal)) this.#filePaths.add(recorded.path);
      if (!isSignIn(recorded.kind)) this.#shelve(recorded);
      else if (canReplay(recorded)) {
        this.#signIns.set(routeKey(recorded), [...(this.#signIns.get(routeKey(recorded)) ?? []), recorded]);
      }
    }
  }

  #shelve(recorded: RecordedCall): void {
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

  /** A file such as `/books/cover.png`, which a route such as `/books/{id}` would take for a missing entity. */
  file(call: Call): Replayable | undefined {
    const recorded = this.#filePaths.has(call.path) ? this.find(call) : undefined;
    return canReplay(recorded) && isFile(recorded) ? recorded : undefined;
  }

  isGraphql(call: Call): boolean {
    return this.#graphqlPaths.has(call.path) && graphqlOperations(call) !== undefined;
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
