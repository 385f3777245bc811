import {
  type Expression,
  hasWord,
  isAnnexed,
  pathsUsed,
  sameValue,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { getMember, setMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import { learnRowRules } from '../invariants/derived.ts';
import { doubt, type Operation } from '../operations/operation.ts';
import { type Entity, valuesOf } from '../types/entity.ts';
import { isClock, isLink, isNever, isRandom } from '../values/values.ts';
import { assumeDeeds } from './assumed-deeds.ts';
import { type WriteCase, writeCases } from './cases.ts';
import { assumeStateStamps, learnChangeStamps } from './change-stamps.ts';
import { learnDefaults } from './defaults.ts';
import { learnEffects } from './effects.ts';
import { learnInputs } from './inputs.ts';
import { learnOmissions } from './omissions.ts';
import { freeDefaultsOfOnlyParent } from './one-parent.ts';
import { learnPlacesOnMove } from './places-on-move.ts';
import { doubtPossibleToggles } from './toggles.ts';
import { learnTouches } from './touches.ts';

export const NO_READ_SHOWS = 'no read shows what it changes';

/** A store of documents: some rows lack members, and a new one holds only what it was sent, and its ids. */
function isOpen({ optional, type }: Entity, cases: readonly WriteCase[]): boolean {
  const creates = cases.filter(({ change }) => change.kind === 'create');
  const isSent = ({ life, change }: WriteCase, field: string): boolean => life.sent.get(change)?.has(field) ?? false;
  const holdsNoMore = (one: WriteCase): boolean =>
    type.fields.every((field) => {
      const value = one.after(field)?.value;
      return (
        value === undefined ||
        isSent(one, field) ||
        /^[@/]/.test(field) ||
        String(value) === one.change.key ||
        value === true ||
        isClock(value) ||
        isRandom(value) ||
        isLink(value)
      );
    });
  return [...optional].some((field) => !isAnnexed(field)) && creates.length > 0 && creates.every(holdsNoMore);
}

/** A rule that held in every row keeps holding through a write, unless it may be only how the rows were first made. */
function keepInvariants(entity: Entity, cases: readonly WriteCase[], rowRules: ReadonlyMap<string, Expression>): void {
  for (const [field, rule] of rowRules) {
    const value = valuesOf(entity, field).find(Boolean);
    const copies = pathsUsed(rule).some((path) => path.length > 1);
    const followed = cases.some(
      (one) =>
        !one.given.has(field) &&
        one.before(field) &&
        one.after(field) &&
        !sameValue(one.before(field)?.value, one.after(field)?.value),
    );
    // The last sight of the source may be from before other writes to the row.
    const moved = ({ life, change, after }: WriteCase, source: string): boolean =>
      change.kind !== 'create' &&
      !!after(source) &&
      !sameValue(getMember(life.at(change.sample.time).fields, source), after(source)?.value);
    const keptUp = cases.some(
      (one) => !one.given.has(field) && one.after(field) && pathsUsed(rule).some(([source = '']) => moved(one, source)),
    );
    const permanent = hasWord(field, VOCABULARY.slugs) && !(copies && rule.kind === 'field') && !followed && !keptUp;
    const isOfInput = cases.some(({ given }) => pathsUsed(rule).some(([source = '']) => given.has(source)));
    const isStamp = (isOfInput || rule.kind === 'cases' || rule.kind === 'clock') && isClock(value);
    const madeSo = cases.some((one) => one.change.kind === 'create' && !one.given.has(field) && one.after(field));
    if (
      isStamp ||
      (!isClock(value) && !permanent && (copies || followed || madeSo || isLink(value) || rule.kind !== 'text'))
    )
      setMember(entity.type.derived, field, rule);
  }
}

/** A form may send a parent's name beside its id. The application looks it up all the same. */
function ignoreSentCopies(cases: readonly WriteCase[], copies: readonly string[]): void {
  for (const { given, change } of cases) {
    const { inputs = {} } = change.operation.route.write ?? {};
    for (const [pointer, input] of Object.entries(inputs))
      if (input && copies.includes(input.field)) inputs[pointer] = null;
    for (const field of copies) given.delete(field);
  }
}

/** The fields to which a client gave values of its own, and did not just send back what it had read. */
function chosenFields({ given, before, after }: WriteCase): string[] {
  return [...given].filter((field) => {
    const [was, is] = [before(field), after(field)];
    return was ? !is || !sameValue(was.value, is.value) : !isNever(is?.value);
  });
}

/** Learns what a type's writes store, make up and change. Gives the rules for the cells that were never shown. */
export function learnWrites(
  history: History,
  entity: Entity,
  operations: readonly Operation[],
): Map<string, Expression> {
  if (
    (operations.length === 0 || (history.of(entity).length === 1 && !operations.some(({ route }) => route.write))) &&
    Object.keys(entity.type.references).length === 0 &&
    entity.places.every(({ parent }) => !parent)
  )
    return new Map();
  const casesOf = new Map(
    operations.filter(({ route }) => route.write).map((operation) => [operation, writeCases(history, operation)]),
  );
  const cases = [...casesOf.values()].flat();
  if (isOpen(entity, cases)) entity.type.open = true;
  learnOmissions(entity, cases);
  learnInputs(entity, casesOf);
  const inputs = new Set(cases.flatMap(chosenFields));
  const { invariants, fillers } = learnRowRules(history, entity, inputs);
  ignoreSentCopies(
    cases,
    [...invariants.keys()].filter((field) => inputs.has(field)),
  );
  keepInvariants(entity, cases, invariants);
  learnChangeStamps(entity, cases);
  learnDefaults(history, entity, cases, invariants);
  freeDefaultsOfOnlyParent(history, entity, cases);
  learnPlacesOnMove(history, entity, cases);
  learnEffects(history, entity, casesOf);
  assumeDeeds(history, entity, casesOf);
  doubtPossibleToggles(casesOf);
  assumeStateStamps(entity);
  learnTouches(history, entity, cases);
  for (const [operation, own] of casesOf) {
    const shown = own.some(
      (one) =>
        one.change.kind === 'delete' ||
        entity.type.fields.some((field) => field !== entity.type.key && one.after(field)),
    );
    const inert =
      operation.route.effect === 'update' &&
      own.every(({ given }) => given.size === 0) &&
      Object.keys(operation.route.write?.sets ?? {}).every((field) => hasWord(field, VOCABULARY.updated));
    if (own.length > 0 && own.every(({ change }) => change.sample.lacksBody))
      doubt(
        operation,
        'the recording lacks the body that it sent',
        'Record it with a proxy, or with a tool that keeps request bodies.',
      );
    else if (!shown || inert) doubt(operation, NO_READ_SHOWS, 'Read the row just before and after it.');
  }
  const { main } = entity.type.views;
  for (const [name, view] of entity.type.open ? Object.entries(entity.type.views) : []) {
    if (
      !name.includes('/') &&
      view.kind === 'object' &&
      main?.kind === 'object' &&
      Object.keys(view.members).length >= Object.keys(main.members).length
    )
      view.rest = true;
  }
  return fillers;
}
