import {
  type Context,
  evaluate,
  type Expression,
  type PageFact,
  sameValue,
  textOf,
  type Value,
} from '@rea/environment-engine/internal';
import { constant } from '../rules/columns.ts';
import { uniqueBy } from '../values/collections.ts';
import { isBlank, isScalar } from '../values/values.ts';
import type { Sample } from '../intake/sample.ts';

export interface Example {
  sample: Sample;
  context: Context;
  value: Value;
}

/** What explained each position of an envelope on the routes so far. Routes of one application mostly share them. */
export type Precedents = Map<string, Expression[]>;

/** The first step of the positions inside an answer's trimmings. */
export const TRIMMINGS = '@trimmings';

export const fact = (name: PageFact): Expression => ({ kind: 'page', fact: name });

/** The candidate, as it is or as text, with one fixed value for the answers in which it gives nothing. */
export function fitted(candidate: Expression, examples: readonly Example[]): Expression | undefined {
  const gaps: Value[] = [];
  let spelling: 'to_text' | 'to_number' | undefined;
  for (const { context, value } of examples) {
    const given = evaluate(candidate, context);
    if (given === undefined) gaps.push(value);
    else if (isScalar(given) && isScalar(value) && typeof given !== typeof value && textOf(given) === textOf(value))
      spelling = typeof value === 'string' ? 'to_text' : 'to_number';
    else if (!sameValue(given, value)) return undefined;
  }
  const rule: Expression = spelling ? { kind: 'transform', name: spelling, of: candidate } : candidate;
  if (uniqueBy(gaps).length > 1 || (gaps.length === examples.length && !isBlank(gaps[0]))) return undefined;
  return gaps.length === 0 || gaps[0] === undefined ? rule : { kind: 'first', of: [rule, constant(gaps[0])] };
}

export function firstFitted(candidates: readonly Expression[], examples: readonly Example[]): Expression | undefined {
  for (const candidate of candidates) {
    const rule = fitted(candidate, examples);
    if (rule) return rule;
  }
  return undefined;
}
