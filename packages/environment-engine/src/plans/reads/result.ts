import type { Moment } from '../../contract/engine.ts';
import type { Answer } from '../../contract/schema.ts';
import type { RecordedAnswer } from '../model/types.ts';
import type { ItemView, ListView, ProjectedKey } from '../model/view-schema.ts';
import { hasPair, type PlanRequest, type QueryPair, queryPairs } from '../request.ts';
import type { PlanState } from '../state/store.ts';
import { isRepresentationName } from '../vocabulary.ts';

/** Why one call is left to the recordings, though its tool is served from the state. */
export type CallReason = 'projected-query' | 'unknown-query' | 'unknown-path' | 'unknown-entity' | 'incomplete-entity';

export type ReadResult =
  /** `covers` is set when the answer lists every entity of the collection. */
  { answer: Answer; doubt?: string; covers?: boolean } | { replay: CallReason } | { notFound: true };

export type Reader = (state: PlanState, request: PlanRequest, moment: Moment) => ReadResult;

export type RecordingOf = (ordinal: number) => RecordedAnswer;

/** Tells whether a query asks for entities in another representation than the `checked` pairs do. */
export function projectionTest(
  keys: readonly ProjectedKey[],
  checked: readonly QueryPair[],
): (pairs: readonly QueryPair[]) => boolean {
  const mayProject = (name: string): boolean => isRepresentationName(name) || keys.some((key) => key.name === name);
  return (pairs) =>
    keys.some(({ name, absent }) => absent && !hasPair(pairs, name)) ||
    pairs.some(([name, value]) => mayProject(name) && !hasPair(checked, name, value));
}

export function viewProjectionTest(
  view: ItemView | ListView,
  recordingOf: RecordingOf,
): (pairs: readonly QueryPair[]) => boolean {
  const checked = view.checked_record_ordinals.flatMap((ordinal) => queryPairs(recordingOf(ordinal).query));
  return projectionTest(view.projected_query_keys, checked);
}
