import { type Expression, hasWord, squash, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { setMember } from '@rea/evidence-core';
import { columnsOf, constant, guessedElsewhere, matches, type Wanted } from '../rules/columns.ts';
import { findTemplate } from '../rules/templates.ts';
import type { Entity } from '../types/entity.ts';
import { groupBy, uniqueBy } from '../values/collections.ts';
import { isTelling } from '../values/values.ts';
import { amendmentOf } from './amendments.ts';
import type { WriteCase } from './cases.ts';
import { numberedRule } from './numbered-names.ts';

const isUnreleased = (field: string, value: Value): boolean =>
  hasWord(field, VOCABULARY.states) && typeof value === 'string'
    ? /^(draft|unpublished)$/i.test(value)
    : /^(is)?published(at|on)?$/.test(squash(field)) && !value;

/** What a copy holds in a field: what its source does, or a text around that, such as "Copy of". */
function copyRule(field: string, scope: number, cases: readonly WriteCase[]): Expression | undefined {
  const wanted: Wanted = new Map(
    cases.flatMap((one, index): [number, Value][] => (one.after(field) ? [[index, one.after(field)?.value]] : [])),
  );
  const contexts = cases.map(({ context }) => context);
  const [source] = columnsOf([{ kind: 'field', path: [field], scope }], contexts);
  if (!source || wanted.size === 0) return undefined;
  const around = (texts: Wanted): Expression | undefined =>
    matches(source, texts) ? source.expression : findTemplate([source], texts, () => source.values.every(isTelling));
  // Copies are mostly made as drafts, which the copy of a draft does not show.
  const [is = null, ...others] = uniqueBy([...wanted.values()]);
  const mayBeReset = others.length === 0 && isUnreleased(field, is);
  if (matches(source, wanted))
    return mayBeReset ? guessedElsewhere(source.expression, is, constant(is), constant(is)) : source.expression;
  const values = cases.map((_, index) => wanted.get(index));
  return (
    amendmentOf(source, wanted, contexts) ??
    numberedRule(field, contexts, values, (stems) => around(new Map(stems.entries()))) ??
    around(wanted)
  );
}

/** A create that names a row of its own type, and sends little else, copies that row. */
export function fillCopies(
  { name, type }: Entity,
  creates: readonly WriteCase[],
  rowRules: ReadonlyMap<string, Expression>,
): void {
  for (const [{ route, endpoint }, cases] of groupBy(creates, ({ change }) => change.operation)) {
    const scope = route.scope.findLastIndex((lookup) => lookup.type === name);
    if (scope < 0 || !route.write || endpoint.verb !== 'create' || cases.some(({ given }) => given.size > 1)) continue;
    const isOwn = (field: string): boolean =>
      field === type.key ||
      rowRules.has(field) ||
      Object.hasOwn(type.aggregates, field) ||
      cases.every(({ given }) => given.has(field));
    for (const field of type.fields.filter((one) => !isOwn(one))) {
      const rule = copyRule(field, scope, cases);
      if (!rule) continue;
      setMember(route.write.fills, field, rule);
      for (const { given } of cases) given.add(field);
    }
  }
}
