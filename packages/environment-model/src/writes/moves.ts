import { argument, type Expression, type Value } from '@rea/environment-engine/internal';
import { requestExpressions, type WriteCase } from './cases.ts';

/** What one write did to a field that it did not send. */
export interface Move {
  writeCase: WriteCase;
  before: { value: Value } | undefined;
  after: Value;
  changed: boolean;
}

export type EffectRule = (field: string, moves: readonly Move[]) => Expression | undefined;

/** The member of the requests that is true or false just as `wanted` is of what each did. */
export function sentFlag(moves: readonly Move[], wanted: (move: Move) => boolean | undefined): Expression | undefined {
  return requestExpressions(moves.slice(0, 1).map(({ writeCase }) => writeCase.context)).find(
    (one) =>
      one.kind === 'arg' &&
      moves.every(
        (move) => wanted(move) !== undefined && argument(move.writeCase.context.request, one.at) === wanted(move),
      ),
  );
}
