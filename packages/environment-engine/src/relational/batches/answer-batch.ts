import type { Moment, Outcome } from '../../contract/engine.ts';
import type { Store } from '../state/store.ts';
import type { PartAnswer } from './batch.ts';

/** Answers the parts of a call in order. One that cannot be answered decides the outcome of all, and nothing changes. */
export function answerInTurn<Part>(
  parts: readonly Part[],
  store: Store,
  moment: Moment,
  answerPart: (store: Store, part: Part, moment: Moment) => Outcome<Store>,
  join: (answers: readonly PartAnswer[]) => PartAnswer,
): Outcome<Store> {
  const answers: PartAnswer[] = [];
  let [state, operation, doubt] = [store, '', undefined as string | undefined];
  for (const [index, part] of parts.entries()) {
    // Each part makes up its own ids, and comes after the one before.
    const outcome = answerPart(state, part, { now_ms: moment.now_ms + index, seed: moment.seed + index * 0x9e3779b1 });
    // A refusal's state adds only doubts, but it would also hold what the earlier parts wrote.
    if (outcome.kind === 'refused' && state !== store) return { ...outcome, state: store };
    if (outcome.kind === 'unknown' && state !== store) return { kind: 'unknown' };
    if (outcome.kind !== 'answered') return outcome;
    answers.push(outcome.answer);
    state = outcome.state;
    operation ||= outcome.operation;
    doubt ??= outcome.doubt;
  }
  const answer = { ...join(answers), content_type: 'application/json', headers: {} };
  return doubt === undefined
    ? { kind: 'answered', operation, source: 'state', answer, state }
    : { kind: 'answered', operation, source: 'guess', doubt, answer, state };
}
