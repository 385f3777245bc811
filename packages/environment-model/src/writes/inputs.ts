import {
  inputByName,
  isUnfilled,
  modeOf,
  sameValue,
  squash,
  stemOf,
  TRANSFORMS,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { childPointer, getMember, isJsonObject, pointerSteps, setMember } from '@rea/evidence-core';
import type { Operation } from '../operations/operation.ts';
import { type Entity, valuesOf } from '../types/entity.ts';
import { groupBy, uniqueBy } from '../values/collections.ts';
import { holdsTelling, isInteger, isRandom } from '../values/values.ts';
import type { Use, WriteCase } from './cases.ts';
import { findInput, isEcho, namesRow, verdict } from './find-input.ts';
import { tieNamedBy } from './ties.ts';

/** Whether a list of names was always shown sorted: though sent otherwise, or too often for chance. */
function isKeptSorted(entity: Entity, field: string, uses: readonly Use[]): boolean {
  const isSorted = (value: Value): boolean => sameValue(value, TRANSFORMS.sorted(value ?? null));
  const isSentSorted = ({ value }: Use): boolean => isSorted(TRANSFORMS.split(value));
  const lists = uniqueBy(
    valuesOf(entity, field).filter((value) => Array.isArray(value) && value.length > 1 && typeof value[0] === 'string'),
  );
  const isProved = lists.flat().length - lists.length > 2 || (lists.length > 0 && !uses.every(isSentSorted));
  return isProved && !getMember(entity.type.references, field) && lists.every(isSorted);
}

/** The members of an object that is not stored as a whole, each with its uses, if some of them are stored. */
function storedParts(entity: Entity, pointer: string, uses: readonly Use[]): [string, Use[]][] {
  if (inputByName(entity.type, pointer) || pointerSteps(pointer).length > 2) return [];
  const parts = uses.flatMap(({ writeCase, value }) =>
    Object.entries(isJsonObject(value) ? value : {}).map(([name, member]): Use => ({
      writeCase,
      pointer: childPointer(pointer, name),
      value: member,
    })),
  );
  const isStored = ({ writeCase, pointer: at, value }: Use): boolean => {
    const field = inputByName(entity.type, at.slice(pointer.length))?.field;
    return (
      field !== undefined &&
      field !== entity.type.key &&
      holdsTelling(value) &&
      sameValue(writeCase.after(field)?.value, value) &&
      !isEcho(writeCase, field, value)
    );
  };
  return parts.some(isStored) ? [...groupBy(parts, (use) => use.pointer)] : [];
}

/** An application that stores null for one empty text does so for the others, where no row holds an empty one. */
function spreadBlanking(entity: Entity, operations: readonly Operation[]): void {
  const inputs = operations.flatMap(({ route }) =>
    Object.values(route.write?.inputs ?? {}).flatMap((one) => one ?? []),
  );
  if (!inputs.some(({ transform }) => transform === 'blank_to_null')) return;
  for (const input of inputs.filter((one) => Object.keys(one).length === 1)) {
    const values = valuesOf(entity, input.field);
    if (values.includes(null) && !values.includes('')) input.transform = 'blank_to_null';
  }
}

/** Learns which field each member of a request goes to. What one operation shows, the type's others share. */
export function learnInputs(entity: Entity, casesOf: ReadonlyMap<Operation, WriteCase[]>): void {
  const uses = [...casesOf.values()]
    .flat()
    .flatMap((writeCase) => writeCase.members.map((member): Use => ({ writeCase, ...member })));
  const isSubPath = ({ endpoint }: Operation, pointer: string): boolean =>
    pointer === '' ||
    Object.values(endpoint.when).some((value) => modeOf(value ?? '')) ||
    stemOf(endpoint.nouns.at(-1) ?? '') === stemOf(pointerSteps(pointer).join('.'));
  const pending = [...groupBy(uses, (use) => use.pointer)];
  for (const [pointer, all] of pending) {
    const ordinary = all.filter((use) => !isSubPath(use.writeCase.change.operation, pointer) && !tieNamedBy(use));
    const shared = ordinary.length > 0 ? findInput(entity, ordinary) : undefined;
    const inner = shared === null ? storedParts(entity, pointer, all) : [];
    pending.push(...inner);
    for (const operation of inner.length > 0 ? [] : casesOf.keys()) {
      const { write, effect } = operation.route;
      const own = all.filter(({ writeCase }) => writeCase.change.operation === operation);
      const agrees =
        shared &&
        !isSubPath(operation, pointer) &&
        own.every((use) => !tieNamedBy(use) && verdict(entity, shared, use) !== false);
      let input =
        own.length === 0
          ? shared?.mode && !inputByName(entity.type, pointer)?.mode
            ? undefined
            : shared
          : agrees
            ? shared
            : findInput(entity, own);
      // The member that names the row is not a new value for it.
      if (
        input?.field === entity.type.key &&
        effect === 'update' &&
        (isInteger(entity.sightings[0]?.key) || isRandom(entity.sightings[0]?.key)) &&
        own.every(namesRow)
      )
        input = null;
      if (
        input &&
        write &&
        ((input.field === entity.type.key && write.makes_key) || Object.hasOwn(write.sets, input.field))
      )
        input = null;
      // The id of the row that is copied is no member of the copy.
      const namesOriginal = operation.route.scope.some(
        ({ type, value }) => type === entity.name && value.kind === 'arg' && value.at === `${write?.root}${pointer}`,
      );
      if (effect === 'create' && namesOriginal && VOCABULARY.keys.has(squash(pointer))) input = null;
      // Nor is the list of the rows that a bulk call changes.
      if (effect === 'update' && write?.each === `${write?.root}${pointer}` && own.every(namesRow)) input = null;
      // The member that chooses the procedure has one value in each, which says nothing of any field.
      if (Object.hasOwn(operation.endpoint.when, pointerSteps(pointer).join('.')) && !inputByName(entity.type, pointer))
        input = null;
      if (!write || effect === 'delete' || input === undefined) continue;
      setMember(
        write.inputs,
        pointer,
        input &&
          isKeptSorted(
            entity,
            input.field,
            uses.filter((use) => inputByName(entity.type, use.pointer)?.field === input.field),
          )
          ? { ...input, sorted: true }
          : input,
      );
      for (const { writeCase, value } of own)
        if (input && !((input.field === entity.type.key || input.skips_blank) && isUnfilled(value)))
          writeCase.given.add(input.field);
    }
  }
  spreadBlanking(entity, [...casesOf.keys()]);
}
