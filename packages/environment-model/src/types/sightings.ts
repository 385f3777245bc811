import type { Expression, Transform, Value } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';
import { remember } from '../values/collections.ts';
import { isBlank, isEmbedding, isScalar } from '../values/values.ts';
import { conditionFor, decidingTerm } from './conditions.ts';
import { type Entity, isListed, type Occurrence, type Place, type Sighting } from './entity.ts';
import { isKey, memberAt } from './keys.ts';
import { type Layout, memberSteps, secondForm } from './layout.ts';

export type TermCondition = Omit<Extract<Expression, { kind: 'if' }>, 'kind' | 'then' | 'else'>;

/** One member as one place shows it. */
export interface Shown {
  field: string;
  /** Present for a member that is taken apart. */
  structure?: { tuple: boolean; nullable: boolean; members: Map<string, Shown> };
  /** The place of the rows that it embeds: always, or only when the request meets `embeddedIf`. */
  embeds?: Place | undefined;
  embeddedIf?: TermCondition | undefined;
  /** It holds only their keys when the request meets this, whatever else it sends. */
  bareIf?: TermCondition;
  /** The answer to a write shows it as it was before. */
  stale?: boolean;
  /** The answer to a write repeats it from the request. When it was not sent, it is `unsent` or else as stored. */
  echo?: { at: string; unsent?: Expression };
  /** It is there only when the request meets this. */
  shownIf?: TermCondition | undefined;
  /** It is there unless the request meets this. */
  hiddenIf?: TermCondition | undefined;
  /** It holds this empty value when the request has the term, or without `isSent` when it lacks it. */
  blanked?: TermCondition & { isSent: boolean; value: JsonValue };
  optional?: boolean;
  /** An object that only some rows have is there when this field of it is filled. */
  presentBy?: string | undefined;
  /** How this place turns the field's value into what it shows. */
  spelling?: Transform;
  /** A time is spelled as this one is, and not as it is stored. */
  clockLike?: string | number;
  /** What stands for an empty list. */
  whenEmpty?: Expression;
  /** It repeats the key of the row that embeds this one. */
  ofHolder?: boolean;
  /** It belongs to a receipt, and not to the row. */
  constant?: JsonValue;
}

/** The members that are not taken apart, at any depth. */
export function shownFields(members: Iterable<Shown>): Shown[] {
  return [...members].flatMap((one) => (one.structure ? shownFields(one.structure.members.values()) : [one]));
}

interface Held {
  value: Value;
  occurrence: Occurrence;
  cells: Map<string, Value>;
}

/** A summary that is kept whole may be empty or null in some rows. */
const areSummaries = (held: Held[], { kind }: Layout): boolean =>
  held.some(({ value }) => isEmbedding(value)) &&
  held.every(({ value }) => isEmbedding(value) || (kind === 'field' && isBlank(value)));
const occurrencesOf = (held: Held[]): Occurrence[] => held.map(({ occurrence }) => occurrence);

const compositeKeysOf = new WeakMap<Place, Map<Value, string | undefined>>();

/** The keys that stand for embedded rows. Undefined when a row is shown without its key. */
function keysIn(value: Value, place: Place): Value {
  if (!isEmbedding(value)) return place.steps.at(-1) === '{}' && value !== null ? [] : value;
  const inner = place.steps.slice((place.parent?.steps.length ?? 0) + memberSteps(place).length + 1);
  const composite =
    place.joinTable &&
    remember(compositeKeysOf, place, () => new Map(place.occurrences.map(({ object, key }) => [object, key])));
  const keyOf = (item: JsonValue): Value =>
    !isJsonObject(item)
      ? item
      : composite
        ? composite.get(memberAt(item, inner))
        : memberAt(item, [...inner, ...place.keySteps]);
  if (!isListed(place)) return keyOf(value ?? null);
  const keys = Object.values(value as JsonObject).map(keyOf);
  return keys.every(isKey) ? keys : undefined;
}

export function isSelf(place: Place): boolean {
  return (
    place.entity === place.parent?.entity &&
    !isListed(place) &&
    place.occurrences.every(({ key, parent }) => key === parent?.key)
  );
}

/** Takes a place's objects apart: into the cells that each shows, and the members that the place has. */
export function readPlace(
  entity: Entity,
  place: Place,
  layout: Layout,
  embedded: readonly Place[],
): { sightings: Sighting[]; members: Map<string, Shown> } {
  const keyPath = place.keySteps.join('.');

  function readField(held: Held[], field: string, embeds: Place | undefined): Shown {
    const present = held.filter(({ value }) => value !== undefined);
    if (!embeds || !isSelf(embeds)) {
      for (const { value, cells, occurrence } of present) {
        const partial = occurrence.selected?.some((token) => token.startsWith(`${field}.`)) && isEmbedding(value);
        const cell = embeds ? keysIn(value, embeds) : partial ? undefined : value;
        if (cell !== undefined) cells.set(field, cell);
      }
    }
    const whole = present.filter(
      ({ occurrence }) => !occurrence.selected?.some((token) => token.startsWith(`${field}.`)),
    );
    const rich = whole.filter(({ value }) => isEmbedding(value));
    const bare = whole.filter(({ value }) => isScalar(value) || (Array.isArray(value) && value.some(isScalar)));
    if (!embeds || rich.length === 0) return { field };
    return {
      field,
      embeds,
      embeddedIf:
        bare.length > 0
          ? conditionFor(occurrencesOf(rich), occurrencesOf(bare), { member: field, anyTermFrom: 1 })
          : undefined,
    };
  }

  function readMembers(holders: Held[], members: Map<string, Layout>, steps: string[]): Map<string, Shown> {
    const shown = new Map<string, Shown>();
    for (const [name, usual] of members) {
      const held = holders.map((one) => ({ ...one, value: getMember(one.value as JsonObject, name) }));
      const present = held.filter(({ value }) => value !== undefined);
      if (present.length === 0) continue;
      const embeds = embedded.find(
        (other) => other.parent === place && memberSteps(other).join('.') === [...steps, name].join('.'),
      );
      const apart =
        usual.kind === 'field' && !embeds && usual.apart && areSummaries(present, usual.apart) && usual.apart;
      const [inner, step] = apart ? [apart, secondForm(name)] : [usual, name];
      const path = [...steps, step].join('.');
      const field = path === keyPath ? entity.type.key : path;
      // A row that was asked for a member by name, and came without it, has none.
      const absent = held.filter(
        ({ value, occurrence: { selected } }) =>
          value === undefined && (!selected || (steps.length === 0 && selected.includes(name))),
      );
      // A member that comes without being selected has been asked for in some other way.
      const unasked = present.every(
        ({ occurrence: { selected } }) =>
          selected && !selected.some((token) => token === '*' || token.split('.')[0] === name),
      );
      const lacking = unasked ? held.filter(({ value }) => value === undefined) : absent;
      // The answer to a write shows the members that its row was sent with.
      const isSent = ({ occurrence: { sample } }: Held): boolean =>
        JSON.stringify(sample.request.args.body ?? '').includes(`"${name}":`);
      const shownIf =
        lacking.length > 0 && (place.reads || !present.every(isSent) || lacking.some(isSent))
          ? (conditionFor(occurrencesOf(present), occurrencesOf(lacking), { member: name }) ??
            decidingTerm(occurrencesOf(present), occurrencesOf(absent)))
          : undefined;
      const hiddenIf = shownIf ? undefined : decidingTerm(occurrencesOf(absent), occurrencesOf(present));
      const optional = absent.length > 0 && !shownIf && !hiddenIf;
      if (inner.kind === 'field') {
        if (optional) for (const { cells } of absent) cells.set(field, undefined);

        shown.set(name, { ...readField(held, field, embeds), shownIf, hiddenIf, optional });
        continue;
      }
      if (!place.reads && present.every(({ value }) => isScalar(value))) {
        shown.set(name, readField(held, secondForm(field), undefined));
        continue;
      }
      const objects = present.filter(({ value }) => typeof value === 'object' && value !== null);
      if (inner.nullable)
        for (const one of present) one.cells.set(field, objects.includes(one) ? undefined : one.value);
      const structure = {
        tuple: inner.kind === 'tuple',
        nullable: inner.nullable,
        members: readMembers(objects, inner.members, [...steps, step]),
      };
      const parts = optional ? shownFields(structure.members.values()) : [];
      for (const { cells } of absent) for (const part of parts) cells.set(part.field, undefined);
      const presentBy = parts.find((part) => objects.every(({ cells }) => !isBlank(cells.get(part.field))))?.field;
      shown.set(name, { field, structure, shownIf, hiddenIf, optional, presentBy });
    }
    return shown;
  }

  const held = place.occurrences.map((occurrence) => ({
    value: occurrence.object,
    occurrence,
    cells: new Map<string, Value>(),
  }));
  const members = readMembers(held, layout.kind === 'field' ? new Map() : layout.members, []);
  const isNumbered = entity.places.some(
    ({ occurrences: [first], keySteps }) => first && typeof memberAt(first.object, keySteps) === 'number',
  );
  const sightings = held.flatMap(({ occurrence: { sample, key }, cells }) => {
    if (key !== undefined && !cells.has(entity.type.key)) cells.set(entity.type.key, isNumbered ? Number(key) : key);
    return key === undefined ? [] : [{ place, sample, key, cells }];
  });
  return { sightings, members };
}
