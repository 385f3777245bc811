import {
  evaluatorOf,
  type ItemView,
  type ListView,
  type PlanState,
  type RecordedAnswer,
  type RecordedReason,
} from '@rea/environment-engine/plans/learning';
import { callOf } from '../timeline/entries.ts';
import type { History } from '../timeline/index.ts';
import type { KnownType } from '../types/index.ts';
import { rowsAt, type Showing, type Source } from '../types/source.ts';
import { differenceOf } from './difference.ts';

/** What the plan of one source is made from. */
export interface ViewInput {
  history: History;
  known: KnownType;
  source: Source;
  /** The latest initial recording of each request line in the usual representation. */
  lines: Showing[];
  state: PlanState;
  recordingOf: (ordinal: number) => RecordedAnswer;
}

export function ordinalsOf(showings: readonly Showing[]): number[] {
  return showings.map(({ read }) => read.ordinal).sort((a, b) => a - b);
}

/** Serves a line from the initial state, and gives the reason when that is not what was recorded. */
export function lineChecker(
  view: ItemView | ListView,
  { known: { type }, source, state, recordingOf }: ViewInput,
): (line: Showing) => RecordedReason | undefined {
  const evaluate = evaluatorOf({ tools: [source.tool], types: [type], views: [view], writes: [] }, recordingOf);
  const isVolatile = (_key: string, field: string): boolean => type.volatile_fields.includes(field);
  return ({ read, rows }) => {
    const outcome = evaluate(state, callOf(read), { now_ms: 0, seed: 0 });
    if (outcome.kind !== 'answered' || !rows) return view.shape === 'list' ? 'list-differs' : 'fields-differ';
    const { body } = outcome.answer;
    const served = { body, rows: rowsAt(body, view.pointer, view.shape, type.id_field) ?? [] };
    const { envelope, order, presence, fields } = differenceOf(
      view,
      served,
      { body: read.answer.value, rows },
      isVolatile,
    );
    if (order || presence.length > 0) return 'list-differs';
    return envelope ? 'envelope-varies' : fields.size > 0 ? 'fields-differ' : undefined;
  };
}
