import {
  applyInput,
  fieldsNamed,
  hasWord,
  type Input,
  inputByName,
  isIncidental,
  isUnfilled,
  lookupTexts,
  modeOf,
  sameValue,
  stemOf,
  type Value,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonValue, pointerSteps } from '@rea/evidence-core';
import { deletes } from '../operations/changes.ts';
import { PLAIN_TRANSFORMS } from '../rules/columns.ts';
import { type Entity, valuesOf } from '../types/entity.ts';
import { secondForm } from '../types/layout.ts';
import { share, unique } from '../values/collections.ts';
import { isBlank, isClock, isScalar, isTelling } from '../values/values.ts';
import type { Use, WriteCase } from './cases.ts';
import { conversionsTo } from './conversions.ts';
import { isTimeOf } from './generated.ts';
import { keyThatMakes, labelNamed } from './made-by-name.ts';
import { isStoredRoughly, reshapingTo } from './reshapings.ts';
import { tieNamedBy } from './ties.ts';

// Where only an empty text was sent, `to_number` gives null as well.
const TRANSFORM_OPTIONS = [
  undefined,
  'blank_to_null' as const,
  ...PLAIN_TRANSFORMS.filter((name) => name !== 'length' && name !== 'blank_to_null'),
  'spaced_json' as const,
];

/** Whether an input gives what was seen afterwards. Undefined when nothing was. */
export function verdict({ name }: Entity, input: Input, { writeCase, value }: Use): boolean | undefined {
  const { context, life, change } = writeCase;
  const after = writeCase.after(input.field);
  if (!after || (input.skips_blank && isUnfilled(value)) || (input.mode && sameValue(value, []))) return undefined;
  const held = change.kind === 'create' ? undefined : getMember(life.at(change.sample.time).fields, input.field);
  const applied = applyInput(context, name, { input, value }, held);
  // Taking out what a list does not hold shows nothing.
  if (input.mode === 'remove' && Array.isArray(held) && held.some(isJsonObject) && sameValue(applied, held))
    return false;
  const sorted = (list: JsonValue[]): string =>
    list
      .map((item) => JSON.stringify(item))
      .sort()
      .join();
  const sameSet = Array.isArray(applied) && Array.isArray(after.value) && sorted(applied) === sorted(after.value);
  // No text is taken for a false flag because an answer left it out.
  const isLeftOut = after.value === undefined && isBlank(applied) && !(input.transform && isTelling(value));
  // No two calls get the same time.
  const unstamped = (stored: Value): Value =>
    Array.isArray(stored)
      ? stored.map((item) => unstamped(item) ?? null)
      : isJsonObject(stored)
        ? Object.fromEntries(Object.entries(stored).filter(([member]) => !getMember(input.stamps ?? {}, member)))
        : stored;
  if (input.stamps && !isBlank(applied)) return sameValue(unstamped(applied), unstamped(after.value));
  return sameValue(applied, after.value) || sameSet || isLeftOut;
}

/** Whether a field was absent before and after each write that sent it empty. */
function dropsBlanks(field: string, uses: readonly Use[]): boolean {
  const blanks = uses.filter(({ value }) => value === '').map(({ writeCase }) => writeCase);
  const staysAbsent = ({ before, after }: WriteCase): boolean =>
    !!after(field) && after(field)?.value === undefined && before(field)?.value === undefined;
  return blanks.length > 0 && blanks.every(staysAbsent);
}

function optionsFor(entity: Entity, field: string, { writeCase, value }: Use): Input[] {
  const like = valuesOf(entity, field).find(isClock);
  const { operation } = writeCase.change;
  const isList = getMember(entity.type.references, field)?.many || Array.isArray(writeCase.after(field)?.value);
  const ownPath =
    stemOf(operation.endpoint.nouns.at(-1) ?? '') === stemOf(field) && operation.endpoint.method !== 'PUT';
  const likely =
    deletes(operation) || operation.endpoint.words.some((word) => modeOf(word) === 'remove') ? 'remove' : 'add';
  const single: Input['mode'][] = isJsonObject(writeCase.after(field)?.value) ? [undefined, 'merge'] : [undefined];
  const isTie = ownPath || Object.values(operation.endpoint.when).some((value) => modeOf(value ?? ''));
  // A client that adds to a list does not send what is in it already.
  const held = lookupTexts(writeCase.before(field)?.value);
  const resendsHeld =
    likely === 'add' && Array.isArray(value) && lookupTexts(value).some((item) => held.includes(item));
  const modes: Input['mode'][] = !isList
    ? single
    : isTie && !resendsHeld
      ? [likely, undefined, 'remove']
      : [undefined, 'add', 'remove'];
  // A form that repeats a member for each item sends a list of one as a plain value.
  const listed: Input[] = isList && !isTie ? [{ field }, { field, transform: 'to_list' }] : [];
  return [
    ...listed,
    ...TRANSFORM_OPTIONS.flatMap((transform) =>
      modes.map((one) => ({ field, ...(transform && { transform }), ...(one && { mode: one }) })),
    ),
    ...(isScalar(like) ? [{ field, like }] : []),
    ...(!isList && getMember(entity.type.references, field) ? [{ field, verbatim: true }] : []),
  ];
}

/** Whether a new row holds a value in this reference or amount, and in no other field that was left to the application. */
function isOnlyHolder({ change: { entity }, members, after }: WriteCase, field: string): boolean {
  const { type } = entity;
  const sent = members.map(({ pointer }) => inputByName(type, pointer)?.field);
  const holders = type.fields.filter(
    (one) => one !== type.key && !sent.includes(one) && after(one)?.value === after(field)?.value,
  );
  return (
    (!!getMember(type.references, field) || Math.abs(Number(after(field)?.value)) >= 10) &&
    !hasWord(field, VOCABULARY.created) &&
    holders.length === 1 &&
    unique(valuesOf(entity, field)).length > 2
  );
}

/** A `workflow_name` that is sent without its `workflow_id` names the row which that refers to. */
function referenceNamed(entity: Entity, field: string, uses: readonly Use[]): Input | undefined {
  const { type } = entity;
  const words = wordsOf(field);
  if (words.length < 2 || !VOCABULARY.naturalKeys.has(words.at(-1) ?? '') || getMember(type.references, field))
    return undefined;
  const [reference] = fieldsNamed(words.slice(0, -1).join('_'), Object.keys(type.references));
  const isSent = ({ writeCase }: Use): boolean =>
    writeCase.members.some(({ pointer }) => inputByName(type, pointer)?.field === reference);
  const input = reference === undefined || uses.some(isSent) ? undefined : { field: reference };
  return input && uses.every((use) => verdict(entity, input, use)) ? input : undefined;
}

export const namesRow = ({ writeCase, value }: Use): boolean => String(value) === writeCase.change.key;

export function isEcho(writeCase: WriteCase, field: string, value: JsonValue): boolean {
  return sameValue(writeCase.before(field)?.value, value);
}

/** Where a member goes. Null when it is not stored, and undefined when its name is all there is to go by. */
export function findInput(entity: Entity, uses: readonly Use[]): Input | null | undefined {
  const first = uses[0] as Use;
  const { type } = entity;
  // The `reason` of a call to `maintenance` is the row's `maintenance_reason`.
  const action = first.writeCase.change.operation.endpoint.nouns.at(-1) ?? '';
  const plain = inputByName(type, first.pointer) ?? inputByName(type, `/${action}_${first.pointer.slice(1)}`);
  const tie = tieNamedBy(first);
  if (tie) return tie;
  const reference = plain && referenceNamed(entity, plain.field, uses);
  if (reference) return reference;
  // A form sends a member back in the form in which it read it.
  const second = plain && { ...plain, field: secondForm(plain.field) };
  const byName =
    second && uses.every(({ writeCase }) => !writeCase.after(plain.field) && writeCase.after(second.field))
      ? second
      : plain;
  // `connect` and `disconnect` come together, so neither alone gives what the list then holds.
  if (byName?.mode)
    return typeof first.value === 'string' && !getMember(type.references, byName.field)
      ? { ...byName, transform: 'split' }
      : byName;
  // A flag such as `autoUpdate` is no stamp.
  const isStamp =
    byName &&
    typeof first.value !== 'boolean' &&
    [VOCABULARY.created, VOCABULARY.updated].some((words) => hasWord(byName.field, words));
  // A form sends back what it was given. That is not stored where the application then puts something else.
  const isOverruled = byName && uses.some((use) => verdict(entity, byName, use) === false);
  const isStampedAnew = (use: Use): boolean =>
    !!byName &&
    isClock(use.value) &&
    verdict(entity, byName, use) === false &&
    isTimeOf(use.writeCase.change.sample, use.writeCase.after(byName.field)?.value) &&
    !isTimeOf(use.writeCase.change.sample, use.value);
  if (isStamp && uses.some((use) => use.writeCase.change.kind === 'create' && isStampedAnew(use))) return null;
  if (
    byName &&
    (isStamp || isOverruled) &&
    uses.every(({ writeCase, value }) => isEcho(writeCase, byName.field, value))
  )
    return null;
  const spelled =
    pointerSteps(first.pointer).join('.') || (first.writeCase.change.operation.endpoint.nouns.at(-1) ?? '');
  const named = unique([byName?.field ?? [], fieldsNamed(spelled, type.fields)].flat());
  const fits = (input: Input): boolean => {
    const verdicts = uses.map((use) => verdict(entity, input, use));
    return verdicts.includes(true) && !verdicts.includes(false);
  };
  const options = named.flatMap((field) => optionsFor(entity, field, first));
  const oddness = ({ transform, like, verbatim }: Input): number =>
    Number(like !== undefined || !!verbatim || (!!transform && transform !== 'to_list'));
  const plainFirst = options.toSorted((a, b) => oddness(a) - oddness(b));
  const suits = ({ field, transform }: Input): boolean =>
    transform !== 'blank_to_null' || !valuesOf(entity, field).some((value) => typeof value === 'number');
  const found =
    plainFirst.filter(suits).find(fits) ?? named.flatMap((field) => conversionsTo(entity, field, uses)).find(fits);
  const naming = found && keyThatMakes(entity, found.field, uses);
  if (found && naming !== undefined) return { ...found, makes_by: naming };
  if (found) return dropsBlanks(found.field, uses) ? { ...found, skips_blank: true } : found;
  const makes_by = byName && labelNamed(entity, byName.field, uses);
  if (byName && makes_by !== undefined) return { ...byName, makes_by };
  const isPlain = byName && !getMember(type.references, byName.field);
  const reshaping = isPlain && reshapingTo(entity, byName.field, uses);
  if (reshaping && fits(reshaping)) return reshaping;
  if (byName && uses.every((use) => verdict(entity, byName, use) === undefined)) return byName;
  const filled = uses.filter(({ value }) => !isUnfilled(value));
  if (byName && filled.length < uses.length && filled.every((use) => verdict(entity, byName, use) !== false))
    return { ...byName, skips_blank: true };
  if (byName && share(uses, (use) => verdict(entity, byName, use) !== false && !isBlank(use.value)) >= 0.5)
    return byName;
  if (isPlain && isStoredRoughly(byName.field, uses)) return { ...byName, unsure: true };
  // A field of another name must prove itself: by a value that is no accident, or by changing to match.
  const proves = (field: string): boolean =>
    uses.some(({ writeCase, value }) => {
      const [before, after] = [writeCase.before(field), writeCase.after(field)];
      return before && after
        ? !sameValue(before.value, after.value)
        : !!after &&
            (!isBlank(after.value) || !Array.isArray(after.value)) &&
            (isTelling(value) ||
              (typeof value === 'object' && !isBlank(value)) ||
              uses.length > 2 ||
              (isScalar(value) && value === after.value && isOnlyHolder(writeCase, field)));
    });
  const taken = new Set(
    uses.flatMap(({ writeCase }) => writeCase.members.map(({ pointer }) => inputByName(type, pointer)?.field)),
  );
  const isNoise =
    isIncidental({ name: first.pointer.slice(1), values: [first.value], at: first.pointer }) && isClock(first.value);
  const unnamed = type.fields.filter(
    (field) => !isNoise && !taken.has(field) && !(byName && field === type.key) && proves(field),
  );
  const others = unnamed.flatMap((field) =>
    optionsFor(entity, field, first).filter(
      ({ transform, mode }) =>
        (!transform || ['to_text', 'to_number', 'last_segment', 'split'].includes(transform)) &&
        // Any list lacks most values.
        (mode !== 'remove' ||
          uses.some(({ writeCase, value }) =>
            lookupTexts(writeCase.before(field)?.value).some((held) => lookupTexts(value).includes(held)),
          )),
    ),
  );
  const other = others.find(fits);
  // Rows that were never moved have their ids for places, so an `after_id` may seem to be the new place.
  if (other && hasWord(other.field, VOCABULARY.positions) && wordsOf(spelled).at(-1) === 'id')
    return { ...other, unsure: true };
  return (
    other ??
    unnamed
      .flatMap((field) => (hasWord(field, VOCABULARY.states) ? conversionsTo(entity, field, uses) : []))
      .find((input) => uses.length > 2 && !uses.some(namesRow) && fits(input)) ??
    (type.open && !byName && uses.every(({ writeCase }) => writeCase.life.sightings.length === 0) ? undefined : null)
  );
}
