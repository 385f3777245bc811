import { type Expression, hasWord, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember, setMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import { type Deed, deedsOf, tellsOf } from '../operations/deeds.ts';
import type { Operation } from '../operations/operation.ts';
import { namesEntity } from '../references/bare.ts';
import { constant, fieldOf, unsure } from '../rules/columns.ts';
import { type Entity, valuesOf } from '../types/entity.ts';
import { commonest } from '../values/collections.ts';
import { isClock, leavesOf } from '../values/values.ts';
import type { WriteCase } from './cases.ts';
import { clockLike } from './generated.ts';

/** The id that `assign` sends, where it is called after the type that the reference leads to. */
function sentRow({ catalog }: History, type: string, [first]: readonly WriteCase[]): Expression | undefined {
  const other = catalog.entities.find(({ name }) => name === type);
  const sent = leavesOf(first?.change.request.args.body, '/body').find(
    ({ name }) => other && namesEntity(name, other) > 0,
  );
  return sent && { kind: 'arg', at: sent.pointer };
}

function ruleFor(
  history: History,
  entity: Entity,
  field: string,
  deed: Deed,
  cases: readonly WriteCase[],
): Expression | undefined {
  const { references, fields } = entity.type;
  const [values, reference] = [valuesOf(entity, field), getMember(references, field)];
  if (!tellsOf(deed, field)) {
    const states = hasWord(field, VOCABULARY.states) ? values.filter((value) => typeof value === 'string') : [];
    const [told, others] = [true, false].map((wanted) => states.filter((state) => tellsOf(deed, state) === wanted));
    const state = told?.length ? commonest((deed.does ? told : others) ?? []) : undefined;
    return state === undefined ? undefined : constant(state);
  }
  if (reference)
    return reference.many ? undefined : deed.does ? sentRow(history, reference.type, cases) : constant(null);
  if (values.every((value) => typeof value === 'boolean')) {
    const toggles = cases[0]?.change.operation.endpoint.words.includes('toggle');
    return toggles ? { kind: 'transform', name: 'not', of: fieldOf(field) } : constant(deed.does);
  }
  if (values.every(Number.isInteger) && hasWord(field, VOCABULARY.counts))
    return { kind: 'add', of: fieldOf(field), amount: deed.does ? 1 : -1 };
  const like = [field, ...fields].map((one) => valuesOf(entity, one).find(isClock)).find(Boolean);
  const isStamp = /(At|On|_at|_on)$/.test(field) && values.every((value) => isClock(value) || value === null);
  return isStamp && like !== undefined ? (deed.does ? clockLike(like) : constant(null)) : undefined;
}

/** Where no answer showed what an action did, it is guessed to do what it is called, as `archive` is to set `archived`. */
export function assumeDeeds(history: History, entity: Entity, casesOf: ReadonlyMap<Operation, WriteCase[]>): void {
  const { fields, derived, aggregates, key } = entity.type;
  for (const [{ route, endpoint }, cases] of casesOf) {
    const { write, effect } = route;
    if (!write || effect !== 'update' || cases.length === 0 || cases.some(({ given }) => given.size > 0)) continue;
    const deeds = deedsOf(endpoint, entity);
    const isOpen = (field: string): boolean =>
      field !== key &&
      ![write.sets, derived, aggregates].some((rules) => Object.hasOwn(rules, field)) &&
      !cases.some(({ after }) => after(field));
    for (const field of fields.filter((one) => isOpen(one) && valuesOf(entity, one).length > 0)) {
      const rule = deeds.map((deed) => ruleFor(history, entity, field, deed, cases)).find(Boolean);
      if (rule) setMember<Expression>(write.sets, field, unsure(rule));
    }
  }
}
