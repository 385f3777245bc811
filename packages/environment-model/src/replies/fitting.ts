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

/** A page size that is a number by default, and the text of a parameter where that was sent. */
function unlessRepeated(
  candidate: Expression,
  [text]: readonly Example[],
  examples: readonly Example[],
): Expression | undefined {
  return [...new URLSearchParams(text?.context.request.call.query).keys()]
    .map((name): Expression => ({ kind: 'first', of: [{ kind: 'parameter', name }, candidate] }))
    .find((rule) => examples.every(({ context, value }) => sameValue(evaluate(rule, context), value)));
}

/** The candidate, as it is or as text, with one fixed value for the answers in which it gives nothing. */
export function fitted(candidate: Expression, examples: readonly Example[]): Expression | undefined {
  const gaps: Value[] = [];
  const respelled: Example[] = [];
  for (const example of examples) {
    const [given, { value }] = [evaluate(candidate, example.context), example];
    if (given === undefined) gaps.push(value);
    else if (isScalar(given) && isScalar(value) && typeof given !== typeof value && textOf(given) === textOf(value))
      respelled.push(example);
    else if (!sameValue(given, value)) return undefined;
  }
  const name = typeof respelled.at(-1)?.value === 'string' ? 'to_text' : 'to_number';
  const isMixed = respelled.length > 0 && respelled.length + gaps.length < examples.length;
  const spelled: Expression = respelled.length > 0 ? { kind: 'transform', name, of: candidate } : candidate;
  const rule = (isMixed ? unlessRepeated(candidate, respelled, examples) : undefined) ?? spelled;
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
