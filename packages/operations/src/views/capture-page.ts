import { requireFormat } from '@rea/capture-formats';
import { type Capture, type CaptureFormat, type CaptureRecord, pageOf } from '@rea/evidence-core';
import { CLOSED, OneOf, PageRequestSchema } from '@rea/evidence-core/schemas';
import { previewProtobuf } from '@rea/protobuf-wire';
import { type Static, Type } from '@sinclair/typebox';
import type { AnyProjection } from './view-evidence.ts';

const DEFAULT_LIMIT = 20;

export const CaptureViewSchema = Type.Object(
  {
    kind: Type.Literal('capture'),
    detail: Type.Optional(OneOf(['preview', 'complete'], 'A preview, the default, has no headers and no content.')),
    ...PageRequestSchema.properties,
  },
  {
    ...CLOSED,
    description: `A page of a capture's records, ${DEFAULT_LIMIT} by default, in the order they were selected.`,
  },
);

/** A header's bytes are a sidecar in some formats. Like the header, it stays out of a preview. */
const HEADER_POINTER = /\/(?:headers|trailers)\//;

function preview(format: CaptureFormat, record: CaptureRecord): object {
  const { ordinal, location, binary_fields, redactions, limitations } = record;
  const headline = format.headline(record);
  // A data: URL is content.
  const url = headline.url?.replace(/^(data:[^,]*,).+/is, '$1…') ?? null;
  const protobuf = previewProtobuf(record);
  return {
    ordinal,
    location,
    ...headline,
    url,
    binary_fields: binary_fields
      .filter(({ pointer }) => !HEADER_POINTER.test(pointer))
      .map(({ content_base64: _, ...descriptor }) => descriptor),
    redaction_count: redactions.length,
    ...(protobuf && { protobuf }),
    limitations,
  };
}

export async function projectCapturePage(
  capture: Capture,
  view: Static<typeof CaptureViewSchema>,
): Promise<AnyProjection> {
  const { artifact, format: id, total_records, records, protobuf_coverage } = capture;
  const { detail = 'preview' } = view;
  const format = await requireFormat(id);
  const page = pageOf(records, view, DEFAULT_LIMIT);
  const result = {
    artifact,
    format: id,
    detail,
    total_records,
    retained_records: records.length,
    items: detail === 'complete' ? page.items : page.items.map((record) => preview(format, record)),
    coverage: page.coverage,
    ...(protobuf_coverage !== undefined && { protobuf_coverage }),
    limitations: capture.limitations,
  };
  return { result, confidence: 'observed' };
}
