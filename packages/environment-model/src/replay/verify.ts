import type { RelationalModel } from '@rea/environment-engine';
import {
  answerRoute,
  fingerprint,
  hasWord,
  lastStep,
  type Reply,
  startingStore,
  type Store,
  textOf,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { childPointer, getMember, isJsonObject, type JsonObject } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { Sample } from '../intake/sample.ts';
import { doubt, type Operation } from '../operations/operation.ts';
import { namesCall } from '../routes/rpc.ts';
import { append, groupBy, unique } from '../values/collections.ts';
import { isClock, isRandom } from '../values/values.ts';
import { answerByArgument } from './by-argument.ts';
import { recordedValues } from './made-up.ts';

const [MOST_READS, ROWS_PER_ROUTE] = [60, 20_000];

/** A recorded call that the model answers differently. */
export interface Mismatch {
  operation: Operation;
  sample: Sample;
  pointer: string;
  /** The model gave the answer as settled. */
  claimed: boolean;
  /** No write had changed the operation's type by then. */
  early: boolean;
}

/** What may differ between a recorded answer and the model's. */
interface Leeway {
  volatile: ReadonlySet<string>;
  /** A GraphQL answer is cut down to its selection afterwards. */
  isSelected?: boolean;
  /** Whether the model gave a key of its own to a row that the recording made too, as one that a write makes on the side gets. */
  isRemade(real: Value, given: Value): boolean;
}

function leewayOf({ catalog, lives }: History): Leeway {
  const all = [...lives.values()].flat();
  const [keys, made] = [all, all.filter(({ born }) => born > -Infinity)].map(
    (some) => new Set(some.map(({ key }) => key)),
  );
  return {
    volatile: new Set(catalog.entities.flatMap((entity) => [...entity.volatile].map(lastStep))),
    isRemade: (real, given) => !!made?.has(textOf(real)) && !keys?.has(textOf(given)),
  };
}

/** Where two answers first differ, but for the values that are made up anew each time. */
function difference(real: Value, given: Value, pointer: string, leeway: Leeway): string | undefined {
  if (real === given) return undefined;
  if (typeof real !== 'object' || typeof given !== 'object' || real === null || given === null) {
    const isTiming =
      typeof real === 'number' &&
      !/\/\d+\//.test(pointer) &&
      hasWord(pointer.slice(pointer.lastIndexOf('/')), VOCABULARY.timings);
    const madeUp =
      isTiming ||
      (isClock(real) && isClock(given)) ||
      (isRandom(real) &&
        isRandom(given) &&
        (!/id$/i.test(pointer) || namesCall(pointer.slice(1)) || leeway.isRemade(real, given)));
    return madeUp ? undefined : pointer;
  }
  if (
    Array.isArray(real) !== Array.isArray(given) ||
    (Array.isArray(real) && real.length !== (given as unknown[]).length)
  )
    return pointer;
  for (const name of unique([...Object.keys(real), ...(leeway.isSelected ? [] : Object.keys(given))])) {
    const [a, b] = [real, given].map((holder) => getMember(holder as JsonObject, name));
    const found =
      a === b || (leeway.volatile.has(name) && isJsonObject(real))
        ? undefined
        : difference(a, b, childPointer(pointer, name), leeway);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** A sample's body has lost its trimmings, its packing, its notes and its quoting, so the reply must too. */
const ownPart = ({ trimmings: _, packing: __, notes: ___, as_text: ____, ...reply }: Reply): Reply => reply;

/** Runs the whole recording through the engine, from the starting state. */
export function replay(model: RelationalModel, history: History, operations: readonly Operation[]): Mismatch[] {
  const calls = operations
    .filter(({ route }) => route.reply && (route.type !== undefined || route.counted))
    .flatMap((operation) => operation.endpoint.samples.map((sample) => ({ operation, sample })));
  const changes = groupBy(
    operations.flatMap((operation) => operation.changes),
    ({ sample }) => sample,
  );
  const leeway = leewayOf(history);
  const start = startingStore(model);
  const mismatches: Mismatch[] = [];
  const asked = new Map<Operation, number>();
  let store: Store = start;
  for (const { operation, sample } of calls.sort((a, b) => a.sample.time - b.sample.time)) {
    const { route, reads, endpoint } = operation;
    asked.set(operation, (asked.get(operation) ?? 0) + 1);
    const rows = route.effect === 'list' ? (history.lives.get(route.type ?? '')?.length ?? 1) : 1;
    const most = Math.max(Math.min(MOST_READS, Math.floor(ROWS_PER_ROUTE / rows)), 2);
    // Every write is replayed, and enough of each read's calls to keep the work in proportion to the recording.
    if (!route.reply || (reads && ((asked.get(operation) ?? 0) - 1) % Math.ceil(endpoint.samples.length / most) !== 0))
      continue;
    const recorded = recordedValues(history, changes.get(sample) ?? []);
    const outcome = answerRoute(
      model,
      route,
      ownPart(route.reply),
      store,
      sample.request,
      { now_ms: sample.clockMs ?? 0, seed: sample.time },
      recorded,
    );
    const answer = outcome.kind === 'answered' ? outcome.answer : undefined;
    const recordedBody = sample.isLost ? answer?.body : sample.body;
    const pointer =
      !answer || answer.status >= 400
        ? 'its status'
        : difference(recordedBody, answer.body, '', { ...leeway, isSelected: !!route.graphql });
    const early = store.table(route.type ?? '') === start.table(route.type ?? '');
    if (pointer !== undefined)
      mismatches.push({
        operation,
        sample,
        pointer,
        claimed: outcome.kind === 'answered' && outcome.source === 'state',
        early,
      });
    // A guessed write excuses no later mismatch: the fault may lie elsewhere, and show in a session without that write.
    if (outcome.kind === 'answered') store = outcome.state.undoubted();
  }
  return mismatches;
}

/** A route that does not reproduce its own recording is never served as settled. */
export function heedMismatches(mismatches: readonly Mismatch[], operations: readonly Operation[]): void {
  const replays = new Map<Operation, string[]>();
  for (const { operation, sample, pointer, claimed, early } of mismatches) {
    if (operation.reads && early) append(replays, operation, fingerprint(sample.request));
    const where = pointer.replace(/[^ -~]/g, '?').slice(0, 80) || 'its root';
    if (claimed)
      doubt(
        operation,
        `the model does not reproduce record ${sample.ordinal}, at ${where}`,
        'Record it just before and after each write that changes it.',
      );
  }
  const written = new Set(operations.flatMap(({ changes }) => changes.map(({ entity }) => entity)));
  for (const [operation, fingerprints] of replays) {
    operation.route.replays = unique(fingerprints);
    if (operation.entity && !written.has(operation.entity)) answerByArgument(operation);
  }
}
