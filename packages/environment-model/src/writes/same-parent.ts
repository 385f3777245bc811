import {
  type Condition,
  type Context,
  type EntityType,
  evaluate,
  type Expression,
  hasWord,
  labelOf,
  lookupTexts,
  sameValue,
  stemOf,
  textOf,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import { fieldOf, unsure } from '../rules/columns.ts';
import { unique, uniqueBy } from '../values/collections.ts';
import { isBlank } from '../values/values.ts';

/** The rows of `type` that hold in `via` what the written row does in `per`. */
interface Siblings {
  type: string;
  via: string;
  per: string;
}

/** The references that lead to one row which is no person, each with that row's type. */
export function parentsOf(type: EntityType | undefined): (readonly [field: string, parent: string])[] {
  return Object.entries(type?.references ?? {}).flatMap(([field, { type: parent, many, by }]) =>
    many || by !== undefined || VOCABULARY.people.has(stemOf(parent)) ? [] : [[field, parent] as const],
  );
}

/** The ways to choose one of a parent's rows: the parent names it, or it has a flag, comes first, or has a name. */
function choicesAmong(siblings: Siblings, parent: string, { types, world }: Context, chosen: Value): Expression[] {
  const { type, per } = siblings;
  const { fields = {} } = world.get(type, lookupTexts(chosen)[0] ?? '') ?? {};
  const holding = (name: string): Condition => ({
    path: [name],
    operator: 'eq',
    values: [getMember(fields, name) ?? null],
  });
  const flags = Object.keys(fields).filter((name) => fields[name] === true && /default|initial/i.test(name));
  const labels = [labelOf(getMember(types, type)) ?? []].flat();
  return [
    ...parentsOf(getMember(types, parent)).flatMap(([field, to]) => (to === type ? fieldOf(per, field) : [])),
    ...[...flags.map(holding), undefined, ...labels.map(holding)].map((where): Expression => ({
      kind: 'sibling',
      ...siblings,
      ...(where && { where }),
    })),
  ];
}

/** A card goes to a column of its own board, although all that were recorded may have gone to one. */
export function underSameParent(
  { references }: EntityType,
  field: string,
  contexts: readonly Context[],
  values: readonly Value[],
): Expression | undefined {
  const [first] = contexts;
  const { type, by, many } = getMember(references, field) ?? {};
  if (!first?.row || type === undefined || type === first.row.type || by !== undefined || values.some(isBlank))
    return undefined;
  // A row's maker is whoever calls.
  if (hasWord(field, VOCABULARY.roles) || VOCABULARY.people.has(stemOf(type))) return undefined;
  const { types, world } = first;
  for (const [per, parent] of parentsOf(getMember(types, first.row.type))) {
    const [via] = parentsOf(getMember(types, type)).find(([, other]) => other === parent) ?? [];
    if (per === field || via === undefined) continue;
    if (unique(world.all(type).map(({ fields }) => textOf(getMember(fields, via)))).length < 2) continue;
    const rule = choicesAmong({ type, via, per }, parent, first, values[0])
      .map((one): Expression => (many ? { kind: 'array', items: [one] } : one))
      .find((one) => contexts.every((context, index) => sameValue(evaluate(one, context), values[index])));
    if (rule) return uniqueBy(values).length > 1 ? rule : unsure(rule);
  }
  return undefined;
}
