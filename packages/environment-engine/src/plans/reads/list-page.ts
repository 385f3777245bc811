import { childPointer, isJsonObject, type JsonValue, valueAt } from '@rea/evidence-core';
import type { RecordedAnswer } from '../model/types.ts';
import type { ListView } from '../model/view-schema.ts';
import type { QueryPair } from '../request.ts';
import type { Row } from '../state/store.ts';
import { pick, sameJson, spelledLike, withValueAt } from '../values/json.ts';
import { bareName, isMoreName, isPagePlaceName, namedRole } from '../vocabulary.ts';
import { envelopeMembers } from './envelope.ts';
import { type Page, safeInteger } from './query.ts';

/** A checked request line. Its recording is the envelope that its list is rendered into. */
export interface Line {
  recorded: RecordedAnswer;
  collection: string;
  pairs: QueryPair[];
  ids: JsonValue[];
  basis: 'all' | 'query' | 'recorded';
}

function withNumber(body: JsonValue, pointer: string, number: number): JsonValue {
  const recorded = valueAt(body, pointer);
  return recorded === undefined ? body : withValueAt(body, pointer, spelledLike(recorded, number));
}

/** `matches` is the count before paging, where it is known. */
export function renderList(
  view: ListView,
  base: Line,
  rows: readonly Omit<Row, 'view_fields'>[],
  matches?: number,
): JsonValue {
  const items = rows.map(({ fields }) => pick(fields, view.fields));
  let body = withValueAt(base.recorded.body, view.pointer, items);
  for (const pointer of view.counters) {
    if (Number(valueAt(body, pointer)) === base.ids.length) body = withNumber(body, pointer, rows.length);
  }
  if (matches !== undefined) for (const pointer of view.query?.totals ?? []) body = withNumber(body, pointer, matches);
  for (const pointer of view.listed_ids.map((name) => childPointer('', name))) {
    const listsOwn = matches === undefined ? sameJson(valueAt(body, pointer), base.ids) : matches === rows.length;
    const ids = rows.map(({ id }) => id);
    if (listsOwn && isJsonObject(body)) body = withValueAt(body, pointer, ids);
  }
  return body;
}

/** Whether more matches follow is computed where the envelope says it with a boolean. */
export function withMoreFlag(body: JsonValue, { listed, matches, skipped }: Page<unknown>): JsonValue {
  return envelopeMembers(body)
    .filter(({ name, value }) => isMoreName(name) && typeof value === 'boolean')
    .reduce((flagged, { pointer }) => withValueAt(flagged, pointer, skipped + listed.length < matches), body);
}

/** Makes the envelope of another line repeat this call's paging values. */
export function withEchoedPaging(body: JsonValue, view: ListView, pairs: readonly QueryPair[]): JsonValue {
  const counting = [...view.counters, ...(view.query?.totals ?? [])];
  return envelopeMembers(body).reduce((echoed, { name, pointer, value }) => {
    const role = namedRole(bareName(name).replace(/^current/, ''), '');
    const sent = pairs.find((pair) => role !== undefined && namedRole(...pair) === role);
    const number = sent && safeInteger(sent[1]);
    const echoes = number !== undefined && safeInteger(String(value)) !== undefined && !counting.includes(pointer);
    return echoes && role !== 'search' ? withNumber(echoed, pointer, number) : echoed;
  }, body);
}

/** Links and page counts are not computed, so those of another line's envelope may be wrong for this call. */
export function borrowedPagingDoubt(body: JsonValue, { listed, matches }: Page<unknown>): string | undefined {
  const places = envelopeMembers(body).filter(({ name, value }) => isPagePlaceName(name) && typeof value !== 'boolean');
  const isOnlyPage = listed.length === matches && places.every(({ value }) => !value || value === 1);
  if (places.length === 0 || isOnlyPage) return undefined;
  return 'The paging links and page counts are those of another recorded call.';
}
