import type { Call, Engine, ExportedState, Outcome, TwinOperation } from '@rea/environment-engine';
import { toReaError } from '@rea/evidence-core';
import { parsedJson } from '@rea/evidence-core/internal';
import { isJsonMediaType, mediaType } from '@rea/http-exchange';
import { nearestOperation } from '../operations/nearest.ts';
import { REPLAY_ONLY, type ServingRules } from '../operations/served.ts';
import { canReplay, Recordings } from '../recordings/recordings.ts';
import { type Blueprint, coverageOf } from './blueprint.ts';
import { CallLog } from './call-log.ts';
import { checkedState } from './checked-state.ts';
import { GRAPHQL_NOT_RECORDED, MALFORMED, NEVER_RECORDED, refusalNotRecorded, whyNotReplayed } from './explanations.ts';
import { badRequest, errorReply, failureReply, recordedReply, refusal, type Reply, stateReply } from './reply.ts';
import type { LoggedCall, TwinCoverage } from './schema.ts';
import { type SessionLimits, Sessions } from './sessions.ts';
import { exportSnapshot, loadSnapshot, nextMoment } from './snapshot.ts';

type Answered = Extract<Outcome<unknown>, { kind: 'answered' }>;

/** Covers what a write stores beyond the text that it sends and receives. */
const WRITE_OVERHEAD_BYTES = 512;

function asGet(call: Call): Call {
  return call.method === 'HEAD' ? { ...call, method: 'GET' } : call;
}

function isMalformed({ headers, body }: Call): boolean {
  return !!body && isJsonMediaType(mediaType(headers['content-type'] ?? null)) && parsedJson(body) === undefined;
}

/** Answers each call from the state, else from its recording, else with a refusal. Every face goes through it. */
export class Dispatcher {
  readonly coverage: TwinCoverage;
  /** The application's origin, then those of its front ends. */
  readonly origins: readonly string[];
  readonly #engine: Engine;
  readonly #rules: ServingRules;
  readonly #operations: ReadonlyMap<string, TwinOperation>;
  readonly #namesByRoute: ReadonlyMap<string, string>;
  readonly #recordings: Recordings;
  readonly #sessions: Sessions;
  readonly #mutatesByGraphql: boolean;
  readonly #log = new CallLog();

  constructor(blueprint: Blueprint, options: ServingRules & SessionLimits, startingState?: ExportedState) {
    const { engine } = blueprint;
    const starting = startingState ? loadSnapshot(engine, startingState) : { state: engine.initialState, writes: 0 };
    this.coverage = coverageOf(blueprint, options);
    this.origins = [engine.origin, ...blueprint.frontEndOrigins];
    this.#engine = engine;
    this.#rules = options;
    const { operations } = this.coverage;
    this.#operations = new Map(operations.map((operation) => [operation.name, operation]));
    this.#namesByRoute = new Map(
      operations.map(({ name, method, path_template }) => [`${method} ${path_template}`, name]),
    );
    const modelled = new Set(engine.operations.flatMap(({ record_ordinals }) => record_ordinals));
    this.#recordings = new Recordings(blueprint.recordings, modelled);
    this.#mutatesByGraphql = operations.some(
      ({ graphql_field, effect, served }) =>
        graphql_field !== undefined && served !== 'withheld' && /^(create|update|upsert|delete)$/.test(effect),
    );
    this.#sessions = new Sessions(engine, starting, options);
  }

  /** It never waits, so no call sees half of another. The method may be HEAD. */
  dispatch(session: string, sent: Call): Reply {
    const call = this.#engine.meantCall?.(sent) ?? sent;
    let outcome: Outcome<unknown> = { kind: 'unknown' };
    let reply = this.#withoutModel(session, asGet(call));
    try {
      if (!reply) {
        outcome = this.#consultModel(session, asGet(sent));
        reply =
          outcome.kind === 'answered' ? this.#apply(session, call, outcome) : this.#fallBack(session, call, outcome);
      }
    } catch (error) {
      reply = this.#replay(asGet(call)) ?? failureReply(toReaError(error));
    }
    const operation =
      outcome.kind === 'unknown' ? this.#namesByRoute.get(`${call.method} ${call.path}`) : outcome.operation;
    this.#log.add(session, sent, operation ?? null, reply);
    return reply;
  }

  #replay(call: Call): Reply | undefined {
    const recorded = this.#recordings.find(call);
    return canReplay(recorded) ? recordedReply(recorded) : undefined;
  }

  /** What a model could only misread: a page, a file, a login, or a body that is not what it claims. */
  #withoutModel(session: string, call: Call): Reply | undefined {
    if (isMalformed(call)) return this.#replay(call) ?? errorReply(400, 'invalid_request', MALFORMED);
    const recordings = this.#recordings;
    const page = call.headers.accept?.startsWith('text/html') ? recordings.page(call) : undefined;
    const recorded = page ?? (call.method === 'GET' ? recordings.file(call) : recordings.signIn(call));
    if (recorded) return recordedReply(recorded);
    // Where the model serves no mutation, a recording is as good as the model until the first write, and is exact.
    const isAsRecorded =
      !this.#mutatesByGraphql && recordings.isGraphql(call) && this.#sessions.get(session).writes === 0;
    return isAsRecorded ? this.#replay(call) : undefined;
  }

  #consultModel(session: string, call: Call): Outcome<unknown> {
    const snapshot = this.#sessions.get(session);
    const { state } = snapshot;
    const outcome = this.#engine.answer(state, call, nextMoment(this.#engine, snapshot));
    if (outcome.kind === 'unknown' || outcome.kind === 'replay') return outcome;
    const { operation } = outcome;
    if (this.#rules.replayOnly) {
      const isRead = call.method === 'GET' || this.#operations.get(operation)?.effect === 'read';
      return isRead
        ? { kind: 'replay', operation, ...REPLAY_ONLY }
        : { kind: 'refused', operation, ...REPLAY_ONLY, state };
    }
    if (this.#rules.guesses !== false || outcome.kind !== 'answered' || outcome.source !== 'guess') return outcome;
    const hint = this.#operations.get(operation)?.hint ?? 'Record this call, or start the twin without --no-guesses.';
    return { kind: 'refused', operation, reason: `The answer would be a guess: ${outcome.doubt}`, hint, state };
  }

  #apply(session: string, call: Call, { answer, source, doubt, state }: Answered): Reply {
    const reply = stateReply(answer, source, doubt);
    const { state: before, writes } = this.#sessions.get(session);
    if (state !== before) {
      const addedBytes = Buffer.byteLength(call.body ?? '') + Buffer.byteLength(reply.body) + WRITE_OVERHEAD_BYTES;
      this.#sessions.commit(session, { state, writes: writes + 1 }, addedBytes);
    }
    if (reply.status < 400) reply.cookies = this.#recordings.cookies(call);
    return reply;
  }

  #fallBack(session: string, call: Call, outcome: Exclude<Outcome<unknown>, Answered>): Reply {
    const asked = asGet(call);
    const isGraphql = this.#recordings.isGraphql(asked);
    const mayReplay = outcome.kind === 'replay' || outcome.kind === 'unknown' || isGraphql;
    const recorded = mayReplay ? (this.#recordings.find(asked) ?? this.#recordings.find(call)) : undefined;
    // A mutation that is replayed changes nothing here, though it did in the application.
    if ('state' in outcome && (isGraphql || !canReplay(recorded))) {
      const { state, writes } = this.#sessions.get(session);
      if (outcome.state !== state)
        this.#sessions.commit(session, { state: outcome.state, writes }, WRITE_OVERHEAD_BYTES);
    }
    if (canReplay(recorded)) return recordedReply(recorded);

    if (outcome.kind === 'invalid' && !isGraphql)
      return badRequest(outcome.status, outcome.message, 'Correct the call.');
    const known = outcome.kind === 'unknown' || outcome.kind === 'invalid' ? undefined : outcome;
    const unknown =
      outcome.kind === 'invalid'
        ? refusalNotRecorded(outcome.message)
        : isGraphql
          ? GRAPHQL_NOT_RECORDED
          : NEVER_RECORDED;
    const explanation = recorded ? whyNotReplayed(recorded) : (known ?? unknown);
    const nearest = known && this.#operations.get(known.operation);
    return refusal(explanation, nearest ?? nearestOperation(this.coverage.operations, asked));
  }

  exportState(session: string): ExportedState {
    return exportSnapshot(this.#engine, this.#sessions.get(session));
  }

  /** Replaces a session's state, or throws `invalid_request` with a pointer and changes nothing. */
  async loadState(session: string, exported: unknown): Promise<void> {
    this.#sessions.commit(session, loadSnapshot(this.#engine, await checkedState(exported)));
  }

  reset(session: string): void {
    this.#sessions.reset(session);
    this.#log.clear(session);
  }

  calls(session: string): LoggedCall[] {
    return this.#log.of(session);
  }
}
