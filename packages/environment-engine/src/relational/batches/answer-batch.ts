import type { JsonObject } from '@rea/evidence-core';
import type { Moment, Outcome } from '../../contract/engine.ts';
import type { Call } from '../../contract/schema.ts';
import type { Store } from '../state/store.ts';
import type { Batch, PartAnswer } from './batch.ts';

/** Answers the parts in order. One that cannot be answered decides the outcome of all, and nothing changes. */
export function answerBatch(
  batch: Batch,
  like: JsonObject,
  store: Store,
  moment: Moment,
  answerPart: (store: Store, call: Call, moment: Moment) => Outcome<Store>,
): Outcome<Store> {
  const answers: PartAnswer[] = [];
  let [state, operation, doubt] = [store, '', undefined as string | undefined];
  for (const [index, call] of batch.parts.entries()) {
    // Each part makes up its own ids, and comes after the one before.
    const outcome = answerPart(state, call, { now_ms: moment.now_ms + index, seed: moment.seed + index * 0x9e3779b1 });
    if (outcome.kind === 'refused') return { ...outcome, state: store };
    if (outcome.kind !== 'answered') return outcome;
    answers.push(outcome.answer);
    state = outcome.state;
    operation ||= outcome.operation;
    doubt ??= outcome.doubt;
  }
  const answer = { ...batch.join(answers, like), content_type: 'application/json', headers: {} };
  return doubt === undefined
    ? { kind: 'answered', operation, source: 'state', answer, state }
    : { kind: 'answered', operation, source: 'guess', doubt, answer, state };
}
