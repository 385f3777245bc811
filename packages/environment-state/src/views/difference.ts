import { omit, type Row, sameJson, withValueAt } from '@rea/environment-engine/plans/learning';
import { getMember, isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';

/** How a served response departs from a recorded one. Entities are named by their ids as text. */
export interface Difference {
  envelope: boolean;
  order: boolean;
  /** The entities that only one of the two shows. */
  presence: string[];
  fields: Map<string, string[]>;
}

export interface Side {
  body: JsonValue | undefined;
  rows: readonly Pick<Row, 'id' | 'fields'>[];
}

export interface Layout {
  pointer: string;
  per_response_members: readonly string[];
}

export function differingFields(a: JsonObject, b: JsonObject): string[] {
  if (sameJson(a, b)) return [];
  return Object.keys({ ...a, ...b }).filter((name) => !sameJson(getMember(a, name), getMember(b, name)));
}

export function withoutMinted(body: JsonValue | undefined, members: readonly string[]): JsonValue | undefined {
  return isJsonObject(body) ? omit(body, members) : body;
}

/** `isIgnored` tells the fields that may hold anything, as a volatile one may. */
export function differenceOf(
  layout: Layout,
  served: Side,
  recorded: Side,
  isIgnored: (key: string, field: string) => boolean,
): Difference {
  const { pointer, per_response_members: minted } = layout;
  const envelopeOf = ({ body }: Side): JsonValue | undefined => withoutMinted(withValueAt(body, pointer, null), minted);
  const byKey = ({ rows }: Side): Map<string, JsonObject> =>
    new Map(rows.map(({ id, fields }) => [String(id), fields]));
  const [ours, theirs] = [byKey(served), byKey(recorded)];
  const fields = new Map<string, string[]>();
  for (const [key, entity] of theirs) {
    const differing = differingFields(ours.get(key) ?? entity, entity);
    const counted = differing.filter((field) => !isIgnored(key, field) && !(pointer === '' && minted.includes(field)));
    if (counted.length > 0) fields.set(key, counted);
  }
  const [ourKeys, theirKeys] = [[...ours.keys()], [...theirs.keys()]];
  return {
    envelope: !sameJson(envelopeOf(served), envelopeOf(recorded)),
    order: !sameJson(
      ourKeys.filter((key) => theirs.has(key)),
      theirKeys.filter((key) => ours.has(key)),
    ),
    presence: [...ourKeys.filter((key) => !theirs.has(key)), ...theirKeys.filter((key) => !ours.has(key))],
    fields,
  };
}
