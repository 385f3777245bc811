import type { Engine } from '@rea/environment-engine';
import { mebibytes, MIB, ReaError } from '@rea/evidence-core';
import { exportSnapshot, type Snapshot } from './snapshot.ts';

export const DEFAULT_SESSION = 'default';
export const STATE_BYTES = 32 * MIB;

const SESSIONS = 4096;
/** What all sessions together may add to the starting state. */
const TOTAL_GROWTH_BYTES = 512 * MIB;

export interface SessionLimits {
  /** How many sessions may hold changes at once. The default is 4,096. */
  maxSessions?: number | undefined;
  /** How large one session's exported state may grow. The default is 32 MiB, or twice the starting state. */
  maxStateBytes?: number | undefined;
}

interface Session extends Snapshot {
  /** An estimate of its exported size, less the starting state's. */
  growth: number;
}

/** Isolated copies of the state. One that has changed nothing is the starting state itself, and takes no room. */
export class Sessions {
  readonly #changed = new Map<string, Session>();
  #totalGrowth = 0;
  #startingBytes: number | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly starting: Snapshot,
    private readonly limits: SessionLimits,
  ) {}

  get(name: string): Snapshot {
    return this.#changed.get(name) ?? this.starting;
  }

  /**
   * Makes `next` the session's state, or throws and changes nothing. `addedBytes` estimates how much it grew. The
   * state is measured only when there is no estimate, or when the estimates reach a limit.
   */
  commit(name: string, next: Snapshot, addedBytes = Infinity): void {
    const held = this.#changed.get(name);
    if (!held) this.#admit(name);
    const startingBytes = (this.#startingBytes ??= this.#measure(this.starting));
    const limit = this.limits.maxStateBytes ?? Math.max(STATE_BYTES, 2 * startingBytes);
    const othersGrowth = this.#totalGrowth - (held?.growth ?? 0);
    const room = Math.min(limit - startingBytes, TOTAL_GROWTH_BYTES - othersGrowth);

    let growth = (held?.growth ?? 0) + addedBytes;
    if (growth > room) growth = Math.max(0, this.#measure(next) - startingBytes);
    if (growth > Math.max(room, 0)) {
      const message = `A session's state may be at most ${limit} bytes, and all may add ${mebibytes(TOTAL_GROWTH_BYTES)}.`;
      throw new ReaError('resource_constraint', message, 'Delete some entities, or reset a session.', {
        limit_bytes: limit,
      });
    }
    this.#changed.set(name, { ...next, growth });
    this.#totalGrowth = othersGrowth + growth;
  }

  reset(name: string): void {
    this.#totalGrowth -= this.#changed.get(name)?.growth ?? 0;
    this.#changed.delete(name);
  }

  /** Evicting one would lose a client's writes without a word, so the newcomer is refused. */
  #admit(name: string): void {
    const limit = this.limits.maxSessions ?? SESSIONS;
    if (name === DEFAULT_SESSION || this.#changed.size - Number(this.#changed.has(DEFAULT_SESSION)) < limit) return;
    const action = 'Free a finished session with POST /__rea/reset and its rea-session header.';
    throw new ReaError('resource_constraint', `${limit} sessions already hold changes.`, action, { limit });
  }

  #measure(snapshot: Snapshot): number {
    return Buffer.byteLength(JSON.stringify(exportSnapshot(this.engine, snapshot)));
  }
}
