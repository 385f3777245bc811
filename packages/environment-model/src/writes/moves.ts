import type { Expression, Value } from '@rea/environment-engine/internal';
import type { WriteCase } from './cases.ts';

/** What one write did to a field that it did not send. */
export interface Move {
  writeCase: WriteCase;
  before: { value: Value } | undefined;
  after: Value;
  changed: boolean;
}

export type EffectRule = (field: string, moves: readonly Move[]) => Expression | undefined;
