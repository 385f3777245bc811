import {
  type Context,
  evaluate,
  type Expression,
  textOf,
  unwrapToken,
  type Value,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import { columnsOf, constant, unsure, type Wanted } from '../rules/columns.ts';
import { findTemplate } from '../rules/templates.ts';
import { uniqueBy } from '../values/collections.ts';
import { isBlank, isLink, isTelling } from '../values/values.ts';
import { type Example, fact, firstFitted } from './fitting.ts';

/** A page token that is base64 of a text around the next offset or the last key. */
export function explainToken(examples: readonly Example[]): Expression | undefined {
  const wanted: Wanted = new Map(
    examples.flatMap(({ value }, index): [number, Value][] =>
      isBlank(value) ? [] : [[index, unwrapToken(textOf(value))]],
    ),
  );
  if (wanted.size === 0 || [...wanted.values()].includes(undefined)) return undefined;
  const columns = columnsOf(
    (['last_key', 'next_key', 'next_offset', 'next_page'] as const).map(fact),
    examples.map(({ context }) => context),
  );
  const texts = columns.flatMap((column) => findTemplate([column], wanted, () => true) ?? []);
  return firstFitted(
    texts.flatMap((of): Expression[] =>
      (['base64', 'base64url'] as const).map((name) => ({ kind: 'transform', name, of })),
    ),
    examples,
  );
}

/** Where the application's page tokens cannot be read, the twin gives those that it saw, and otherwise tokens of its own. */
export function opaqueToken(examples: readonly Example[]): Expression | undefined {
  const offsetOf = ({ context }: Example): Value => evaluate(fact('next_offset'), context);
  const giving = examples.filter(({ value }) => !isBlank(value));
  if (
    giving.length === 0 ||
    !examples.every((one) =>
      offsetOf(one) === undefined
        ? isBlank(one.value)
        : typeof one.value === 'string' && isTelling(one.value) && !isLink(one.value),
    )
  )
    return undefined;
  const { types, page } = (giving[0] as Example).context;
  const terms = getMember(types, page?.rows[0]?.type ?? '')?.terms ?? {};
  const tokens = Object.values(terms).flatMap(([reading]) =>
    reading?.kind === 'offset' ? Object.entries(reading.tokens ?? {}) : [],
  );
  if (tokens.length === 0) return undefined;
  const cases = uniqueBy(tokens, ([, offset]) => offset).map(([token, is]) => ({ is, then: constant(token) }));
  const own: Expression = {
    kind: 'transform',
    name: 'base64url',
    of: { kind: 'text', parts: [constant('offset='), fact('next_offset')] },
  };
  const last = examples.find(({ value }) => isBlank(value));
  return { kind: 'first', of: [{ kind: 'cases', on: fact('next_offset'), cases }, own, constant(last?.value)] };
}

/** In place of a cursor that holds more than the twin can tell, one that its own lists will understand. */
export function ownCursor({ types, page }: Context): Expression {
  const [reading] = Object.values(getMember(types, page?.rows[0]?.type ?? '')?.terms ?? {}).flatMap(([first]) =>
    first?.kind === 'cursor' || (first?.kind === 'offset' && first.wrapped) ? [first] : [],
  );
  const place = fact(reading?.kind === 'offset' ? 'last_position' : 'final_key');
  const wrapped: Expression = {
    kind: 'transform',
    name: 'base64',
    of: { kind: 'text', parts: [constant('after='), place] },
  };
  return unsure({ kind: 'first', of: [reading?.wrapped ? wrapped : place, constant(null)] });
}
