import type { CaptureRecord } from '@rea/evidence-core';
import type { HttpCaptureFormat, HttpMessage } from '@rea/http-exchange';
import type { MessageType } from '../schema/types.ts';
import { explainFault } from '../wire/faults.ts';
import { type Admission, admitBody } from './admit-body.ts';
import { readContents } from './read-frames.ts';
import type { BodyFacts, ProtobufRequest, SchemaIdentity } from './schema.ts';
import type { Work } from './work.ts';

const BODY_BYTES = 4096;

export interface Decoder {
  format: HttpCaptureFormat;
  request: ProtobufRequest;
  schema: { type: MessageType; identity: SchemaIdentity } | undefined;
  work: Work;
}

/** An excluded body no longer says where it was, so its redaction does. */
function pointerOf(record: CaptureRecord, { body }: HttpMessage, side: BodyFacts['side']): string | null {
  if (body.state === 'present') return body.pointer;
  if (body.state !== 'redacted') return null;
  const place = new RegExp(`^/${side}/(?:(?:content|postData)/text|content|body)$`);
  return record.redactions.find(({ pointer }) => place.test(pointer))?.pointer ?? null;
}

function limitationsOf(body: BodyFacts, admission: Admission): string[] {
  const subject = `The ${body.side} body`;
  const compressed = body.frames.filter((frame) => frame.compressed).length;
  const disagrees = body.fields.some((field) => field.schema_error);
  return [
    admission.overridden && `${subject} is read with the chosen framing, although ${admission.overridden}.`,
    'refusal' in admission && `${subject} is not decoded as protobuf: ${admission.refusal.explanation}.`,
    body.error && `${subject} is decoded only in part: ${explainFault(body.error)}.`,
    compressed > 0 && `${subject} has compressed frames, whose content is unknown here. \`rea show\` inflates them.`,
    body.frames.some((frame) => frame.omitted_trailers) &&
      `${subject} has trailer fields that are malformed or not UTF-8. They are left out, and stay in its bytes.`,
    disagrees && `${subject} disagrees with the supplied schema. See each field's schema_status.`,
  ].filter((text) => typeof text === 'string');
}

/** The facts of a record's chosen bodies, and what limits them. The record is not changed. */
export async function decodeRecord(
  record: CaptureRecord,
  { format, request, schema, work }: Decoder,
): Promise<{ bodies: BodyFacts[]; limitations: string[] }> {
  const exchange = format.toExchange(record);
  const bodies: BodyFacts[] = [];
  const limitations: string[] = [];
  for (const side of ['request', 'response'] as const) {
    const message = exchange?.[side];
    if (!message) continue;
    const pointer = pointerOf(record, message, side);
    if (request.body_pointers && (pointer === null || !request.body_pointers.includes(pointer))) continue;
    const admission = admitBody(message, request.framing, format.id === 'har');
    if (!admission) continue;

    work.charge(BODY_BYTES);
    const source = record.binary_fields.find((field) => field.pointer === pointer);
    const body: BodyFacts = {
      side,
      pointer: pointer === null || work.sensitive.inPointer(pointer) ? null : pointer,
      sha256: source?.sha256 ?? null,
      bytes: source?.bytes ?? null,
      framing: admission.framing,
      framing_basis: request.framing ? 'explicit' : 'content-type',
      offset_basis: admission.framing === 'grpc-web-text' ? 'base64-decoded-body' : 'retained-body',
      reason: 'refusal' in admission ? admission.refusal.reason : null,
      schema: schema?.identity ?? null,
      ...('refusal' in admission
        ? { status: 'unknown', error: null, frames: [], fields: [] }
        : await readContents(admission.bytes, admission.framing, schema?.type, work)),
    };
    bodies.push(body);
    limitations.push(...limitationsOf(body, admission));
  }
  return { bodies, limitations: work.sensitive.safeTexts(limitations) };
}
