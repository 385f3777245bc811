import type { Answer, Call, ExportedState, TwinOperation } from './schema.ts';

/** The clock and the randomness of one call. Equal moments give equal answers. */
export interface Moment {
  now_ms: number;
  /** Differs for each write of a session. Generated ids are a function of it. */
  seed: number;
}

export type Outcome<State> =
  /** `state` is the same object after a read. A guess has a `doubt`, in one line. */
  | { kind: 'answered'; operation: string; source: 'state' | 'guess'; doubt?: string; answer: Answer; state: State }
  /** A read that the state does not answer, whatever its method. A recording of the same call may stand in. */
  | { kind: 'replay'; operation: string; reason: string; hint: string }
  /** A write that cannot be applied. `state` differs only in what it now doubts. */
  | { kind: 'refused'; operation: string; reason: string; hint: string; state: State }
  /** The call is at fault, and the recording does not show how the application would say so. */
  | { kind: 'invalid'; operation: string; status: number; message: string }
  /** No operation of the model matches. If the call is then refused, `state` has what that leaves in doubt. */
  | { kind: 'unknown'; state?: State };

/** A model, made ready to answer calls. It does no I/O, and never changes a state that it was given. */
export interface Engine<State = unknown> {
  readonly name: string;
  readonly origin: string;
  /** Where the recording ends, in Unix milliseconds, or null when it does not say. */
  readonly clockStartMs: number | null;
  readonly operations: readonly TwinOperation[];
  /** Sessions share it, so a write costs what it changes and not what the state holds. */
  readonly initialState: State;
  answer(state: State, call: Call, moment: Moment): Outcome<State>;
  /** A call as `operations` spell it, where clients put its address in the query or its method in a header. */
  meantCall?(call: Call): Call;
  exportState(state: State): ExportedState;
  /** Takes back whatever `exportState` gave. Throws `invalid_request`, with a pointer, for what the model cannot hold. */
  loadState(exported: ExportedState): State;
}
