import {
  AWKWARD_CHARACTERS,
  type Context,
  evaluate,
  type Expression,
  pathsUsed,
  sameValue,
  type Transform,
  TRANSFORMS,
  type Value,
} from '@rea/environment-engine/internal';
import type { JsonValue } from '@rea/evidence-core';
import { isClock, isLink } from '../values/values.ts';

/** An expression that might explain something, with its value in each example. */
export interface Column {
  expression: Expression;
  values: Value[];
}

/** The values to explain, by example. An example that is left out tells nothing. */
export type Wanted = ReadonlyMap<number, Value>;

export const constant = (value: Value): Expression =>
  value === undefined ? { kind: 'nothing' } : { kind: 'const', value };
export const fieldOf = (...path: string[]): Expression => ({ kind: 'field', path });
export const under = (name: Transform, of: Expression): Expression => ({ kind: 'transform', name, of });
export const whether = (on: Expression, then: Expression, otherwise: Expression): Expression => ({
  kind: 'cases',
  on,
  cases: [
    { is: true, then },
    { is: false, then: otherwise },
  ],
});
export const unsure = (of: Expression): Expression => ({ kind: 'unsure', of });

/** A rule for the one value that `on` was recorded with, and a guess for any other. */
export function guessedElsewhere(on: Expression, is: JsonValue, rule: Expression, guess: Expression): Expression {
  return { kind: 'first', of: [{ kind: 'cases', on, cases: [{ is, then: rule }] }, unsure(guess)] };
}

export function columnsOf(expressions: readonly Expression[], contexts: readonly Context[]): Column[] {
  const columns = expressions.map((expression) => ({
    expression,
    values: contexts.map((context) => evaluate(expression, context)),
  }));
  return columns.filter(({ values }) => values.some((value) => value !== undefined));
}

const SPECIAL_TRANSFORMS = new Set(
  `to_list shortest_number unless_blank word_count line_count byte_length initial first_item sum is_filled local_id
  spaced_json underscored squashed camel instant sign md5`.split(/\s+/),
);

/** The transforms that any value is tried under. Each of the others is tried where its own rule looks for it. */
export const PLAIN_TRANSFORMS = (Object.keys(TRANSFORMS) as Transform[]).filter(
  (name) => !SPECIAL_TRANSFORMS.has(name) && !/^(slug_|sha)/.test(name),
);

const DIGESTS: Record<number, Transform> = { 32: 'md5', 40: 'sha1', 64: 'sha256' };
const LONGEST_TRANSFORMED = 2000;

/** Each column under each transform that changes it. */
export function transformed(columns: readonly Column[], names = PLAIN_TRANSFORMS): Column[] {
  const plain = columns.filter(
    ({ values }) =>
      !values.some(
        (value) => isLink(value) || isClock(value) || (typeof value === 'string' && value.length > LONGEST_TRANSFORMED),
      ),
  );
  // Other ways to make a slug differ from the plain one only on some characters.
  const holds = (pattern: RegExp): boolean =>
    plain.some(({ values }) => values.some((value) => typeof value === 'string' && pattern.test(value)));
  const slugs = (): Transform[] => [
    'slug',
    ...(holds(AWKWARD_CHARACTERS.ampersand) ? ['slug_and' as const] : []),
    ...(holds(AWKWARD_CHARACTERS.accent) ? ['slug_ascii' as const] : []),
  ];
  return names
    .flatMap((name) => (name === 'slug' ? slugs() : [name]))
    .flatMap((name) =>
      plain.flatMap(({ expression, values }): Column[] => {
        const changed = values.map((value) => (value === undefined ? undefined : TRANSFORMS[name](value)));
        return changed.every((value, index) => value === values[index])
          ? []
          : [{ expression: { kind: 'transform', name, of: expression }, values: changed }];
      }),
    );
}

/** The digests of the columns of text, if a value holds one, as the address of an avatar does of an email address. */
export function digestsIn(value: Value, columns: readonly Column[]): Column[] {
  const name =
    DIGESTS[/(?<![\da-f])[\da-f]{32,64}(?![\da-f])/.exec(typeof value === 'string' ? value : '')?.[0].length ?? 0];
  if (!name) return [];
  const own = columns.filter(({ expression }) => expression.kind === 'field' && expression.path.length === 1);
  return transformed([...own, ...transformed(own, ['lower'])], [name]);
}

export function matches({ values }: Column, wanted: Wanted): boolean {
  for (const [example, value] of wanted) if (!sameValue(values[example], value)) return false;
  return true;
}

export function varies(wanted: Wanted): boolean {
  const [first] = wanted.values();
  return [...wanted.values()].some((value) => !sameValue(value, first));
}

/** Whether `source` is made of `field` under these rules, however indirectly. */
export function restsOn(ruleOf: (field: string) => Expression | undefined, source: string, field: string): boolean {
  const reached = new Set([source]);
  for (const name of reached) {
    const rule = ruleOf(name);
    for (const [used = ''] of rule ? pathsUsed(rule) : []) reached.add(used);
  }
  return reached.has(field);
}
