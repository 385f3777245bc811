import type { Capture, CaptureRecord } from '@rea/evidence-core';
import type { BodyFacts, FieldFact, RecordProtobuf } from '../facts/schema.ts';
import type { ProtobufView } from './schema.ts';

/** The chosen rows of one body. They are the parent's own objects. */
export interface Selected<Row> {
  ordinal: number;
  body: BodyFacts;
  rows: readonly Row[];
}

export function bodiesOf(record: CaptureRecord): BodyFacts[] {
  return (record.protobuf as RecordProtobuf | undefined)?.bodies ?? [];
}

export function filterOn<Value>(wanted: readonly Value[] | undefined): (value: Value | null | undefined) => boolean {
  if (!wanted) return () => true;
  const values = new Set<Value | null | undefined>(wanted);
  return (value) => values.has(value);
}

export function select<Row>(
  parent: Capture,
  view: ProtobufView,
  rowsOf: (body: BodyFacts) => readonly Row[],
): Selected<Row>[] {
  const [hasOrdinal, hasPointer] = [filterOn(view.record_ordinals), filterOn(view.body_pointers)];
  return parent.records
    .filter(({ ordinal }) => hasOrdinal(ordinal))
    .flatMap((record) =>
      bodiesOf(record)
        .filter(({ pointer }) => hasPointer(pointer))
        .map((body) => ({ ordinal: record.ordinal, body, rows: rowsOf(body) })),
    );
}

function scanFields(parent: Capture, view: ProtobufView): Selected<FieldFact>[] {
  const [hasFrame, hasNumber] = [filterOn(view.frame_indices), filterOn(view.field_numbers)];
  const [hasId, hasName] = [filterOn(view.field_ids), filterOn(view.schema_names)];
  return select(parent, view, ({ fields }) =>
    fields.filter(
      (field) =>
        hasFrame(field.frame_index) && hasNumber(field.number) && hasId(field.field_id) && hasName(field.schema_name),
    ),
  );
}

/** The most selector text that is kept for each field of the parent. */
const KEY_CHARACTERS_PER_FIELD = 32;

const lastSelections = new WeakMap<Capture, { key: string; selected: Selected<FieldFact>[] }>();

/** A frozen parent is taken not to change, so its last selection serves the next page too, for as long as it lives. */
export function selectFields(parent: Capture, view: ProtobufView): Selected<FieldFact>[] {
  if (!Object.isFrozen(parent)) return scanFields(parent, view);
  const { record_ordinals, body_pointers, frame_indices, field_ids, field_numbers, schema_names } = view;
  const key = JSON.stringify([record_ordinals, body_pointers, frame_indices, field_ids, field_numbers, schema_names]);
  const last = lastSelections.get(parent);
  if (last?.key === key) return last.selected;
  const selected = scanFields(parent, view);
  const fieldCount = parent.records.flatMap(bodiesOf).reduce((count, { fields }) => count + fields.length, 0);
  if (key.length <= KEY_CHARACTERS_PER_FIELD * fieldCount) lastSelections.set(parent, { key, selected });
  return selected;
}
