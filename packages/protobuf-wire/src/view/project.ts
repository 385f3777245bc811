import {
  Budget,
  type Capture,
  type CaptureRecord,
  type PageCoverage,
  type Projection,
  ReaError,
} from '@rea/evidence-core';
import type { BodyFacts, FieldFact, ProtobufCoverage } from '../facts/schema.ts';
import type { ProtobufView } from './schema.ts';
import { bodiesOf, filterOn, select, type Selected, selectFields } from './select.ts';

const DEFAULT_LIMIT = 64;
const FIELD_MEMBERS = ['field_ids', 'field_numbers', 'schema_names', 'fields'] as const;

interface Page {
  items: object[];
  coverage: PageCoverage;
}

export interface ProtobufPage extends Page {
  collection: ProtobufView['collection'];
  protobuf_coverage: ProtobufCoverage;
  limitations: string[];
}

function checkMembers(view: ProtobufView): void {
  const { collection } = view;
  const foreign = { bodies: [...FIELD_MEMBERS, 'frame_indices' as const], frames: FIELD_MEMBERS, fields: [] }[
    collection
  ];
  const member = foreign.find((name) => view[name] !== undefined);
  if (!member) return;
  const message = `${member} does not apply to the ${collection} collection.`;
  throw new ReaError('invalid_request', message, 'Leave it out, or page the fields collection.', {
    pointer: `/view/${member}`,
  });
}

/** What every row keeps, whichever columns are chosen. */
function identityOf({ ordinal, body }: Selected<unknown>): object {
  const { pointer, sha256, side, offset_basis, status } = body;
  return {
    record_ordinal: ordinal,
    body_pointer: pointer,
    body_sha256: sha256,
    side,
    offset_basis,
    body_status: status,
  };
}

function bodyRow({ pointer, sha256, frames, fields, ...body }: BodyFacts): object {
  return { ...body, frame_count: frames.length, field_count: fields.length };
}

function fieldRow(field: FieldFact, columns: ProtobufView['fields']): object {
  const { text, schema_value, enum_aliases, ...usual } = field;
  if (!columns) return usual;
  const { field_id, frame_index, parent_field_id } = field;
  const chosen = Object.fromEntries(columns.map((column) => [column, field[column] ?? null]));
  return { field_id, frame_index, parent_field_id, ...chosen };
}

/** Builds only the rows of the page. */
function pageOfBodies<Row>(
  selected: Selected<Row>[],
  view: ProtobufView,
  budget: Budget,
  show: (row: Row) => object,
): Page {
  const { offset = 0, limit = DEFAULT_LIMIT } = view;
  const items: object[] = [];
  let total = 0;
  for (const each of selected) {
    const first = Math.max(0, offset - total);
    for (const row of each.rows.slice(first, first + limit - items.length)) {
      const item = { ...identityOf(each), ...show(row) };
      budget.charge(JSON.stringify(item).length);
      items.push(item);
    }
    total += each.rows.length;
  }
  const exhausted = offset + items.length >= total;
  return {
    items,
    coverage: { examined: items.length, total, next_offset: exhausted ? null : offset + items.length, exhausted },
  };
}

function collectionPage(parent: Capture, view: ProtobufView, budget: Budget): Page {
  switch (view.collection) {
    case 'bodies':
      return pageOfBodies(
        select(parent, view, (body) => [body]),
        view,
        budget,
        bodyRow,
      );
    case 'frames': {
      const hasFrame = filterOn(view.frame_indices);
      const selected = select(parent, view, ({ frames }) => frames.filter((frame) => hasFrame(frame.frame_index)));
      return pageOfBodies(selected, view, budget, (frame) => frame);
    }
    case 'fields':
      return pageOfBodies(selectFields(parent, view), view, budget, (field) => fieldRow(field, view.fields));
  }
}

/** Pages the facts that `decodeCaptureProtobuf` added. It opens neither the capture nor the descriptor set. */
export function projectProtobuf(
  parent: Capture,
  view: ProtobufView,
  budget: Budget = new Budget('The protobuf view', 'Ask for fewer rows or columns.'),
): Projection<ProtobufPage> {
  checkMembers(view);
  const protobuf_coverage = parent.protobuf_coverage as ProtobufCoverage | undefined;
  if (!protobuf_coverage) {
    throw new ReaError(
      'unsupported_target',
      'This Evidence has no protobuf facts: bodies are decoded only for selected records of an HTTP capture.',
      'Inspect the capture again with record_ordinals (--record).',
      { reason: 'protobuf_not_decoded' },
    );
  }
  const hasOrdinal = filterOn(view.record_ordinals);
  // The parent's own sentences, since a new one could not be checked against the values that it excluded.
  const limitations = new Set(
    parent.records.flatMap((record) => (record.protobuf && hasOrdinal(record.ordinal) ? record.limitations : [])),
  );
  const page = collectionPage(parent, view, budget);
  return {
    result: { collection: view.collection, ...page, protobuf_coverage, limitations: [...limitations] },
    confidence: 'derived',
  };
}

/** How much a record's protobuf facts hold, for pages that leave them out. Undefined when it has none. */
export function previewProtobuf(record: CaptureRecord): { bodies: number; frames: number; fields: number } | undefined {
  const bodies = bodiesOf(record);
  if (bodies.length === 0) return undefined;
  const count = (list: 'frames' | 'fields'): number => bodies.reduce((sum, body) => sum + body[list].length, 0);
  return { bodies: bodies.length, frames: count('frames'), fields: count('fields') };
}
