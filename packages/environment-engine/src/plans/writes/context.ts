import type { JsonObject, JsonValue } from '@rea/evidence-core';
import type { Moment } from '../../contract/engine.ts';
import type { ClockFormat } from '../model/rule-schema.ts';
import type { Place, PlanState } from '../state/store.ts';

/**
 * Gives the value that the application generated at a pointer of the written entity, so that a replay goes on with the
 * recorded ids and clocks. Where it gives none, the value is generated as in serving.
 */
export type Pinned = (pointer: string, clock?: ClockFormat) => JsonValue | undefined;

/** What a field rule can read. */
export interface RuleContext extends Place {
  state: PlanState;
  idField: string;
  body: JsonObject;
  path: Record<string, string>;
  /** The entity so far: what was held or observed, and what earlier rules wrote. */
  fields: JsonObject;
  moment: Moment;
  pinned?: Pinned | undefined;
}
