import { type CaptureRecord, excludeField, ReaError, type Redaction, SensitiveValues } from '@rea/evidence-core';
import { type HttpCaptureFormat, type HttpMessage, readBody, storedBytes } from '@rea/http-exchange';
import type { Framing } from '../facts/schema.ts';
import { transportOf } from '../framing/content-type.ts';
import { hidesCoding, hidesContentType, visibleContentTypes } from '../framing/declarations.ts';
import { frameInflater } from '../framing/inflate.ts';
import { base64HoldsSensitiveValue, type Finding, scanBody } from './scan-body.ts';

export interface TrailerCheckOptions {
  sensitive?: SensitiveValues | undefined;
  /** A framing that the caller will read the bodies with, besides the one that they declare. */
  framing?: Framing | undefined;
}

const NO_VALUES = new SensitiveValues();

function exclude(record: CaptureRecord, redaction: Redaction, sensitive: SensitiveValues): void {
  excludeField(record, redaction);
  const added = record.redactions.at(-1) as Redaction;
  added.pointer = sensitive.safeAncestor(added.pointer);
}

function uncheckable({ ordinal }: CaptureRecord, pointer: string): ReaError {
  return new ReaError(
    'capability_unavailable',
    `The gRPC-web body at ${pointer} of record ${ordinal} cannot be checked for credentials: a header that may name its HTTP coding is excluded, and the stored bytes are not whole frames.`,
    'Leave this record out of the selection, or declare values that do not match its header names or its coding.',
    { pointer, record_ordinal: ordinal, reason: 'http-coding-unknown' },
  );
}

/** Gives whether the message is gRPC. */
function checkMessage(record: CaptureRecord, message: HttpMessage, options: TrailerCheckOptions): boolean {
  const { sensitive = NO_VALUES, framing } = options;
  const { body } = message;
  const transports = [...visibleContentTypes(message).map(transportOf), framing];
  const declared = transports.some((transport) => transport?.startsWith('grpc'));
  if (body.state !== 'present' || !(declared || hidesContentType(message))) return declared;

  const { pointer } = body;
  const web = transports.some((transport) => transport?.startsWith('grpc-web'));
  const read = readBody(body);
  const bytes = read.state === 'present' ? read.bytes : storedBytes(body);
  let finding: Finding = scanBody(bytes, { inflate: frameInflater(message), declared });
  // Text has lost the bytes that a compressed trailer needs, and its lengths cannot be trusted.
  if (finding === 'unreadable-trailer' && body.form === 'text' && !transports.includes('grpc-web-text'))
    finding = 'clean';
  const opaque = finding === 'unframed' && web && body.form === 'base64';
  if (opaque && hidesCoding(message)) throw uncheckable(record, pointer);

  if (finding === 'credential') {
    exclude(record, { pointer, reason: 'transport-credential' }, sensitive);
  } else if (finding === 'unreadable-trailer' || (opaque && read.state !== 'present')) {
    exclude(record, { pointer, reason: 'transport-credential', scope: 'unchecked-trailer' }, sensitive);
    const why = `The body at ${pointer} is excluded, because its trailers could not be decompressed and checked for credentials.`;
    record.limitations.push(...sensitive.safeTexts([why]));
  } else if (transports.includes('grpc-web-text') && base64HoldsSensitiveValue(bytes, sensitive)) {
    exclude(record, { pointer, reason: 'explicit-sensitive-value' }, sensitive);
  }
  return declared;
}

/** A producer can keep an earlier copy of a body, as mitmproxy does of an edited flow. */
function checkCopies(record: CaptureRecord, message: HttpMessage, sensitive: SensitiveValues): void {
  const { body } = message;
  if (body.state !== 'present') return;
  for (const { pointer, content_base64: data } of record.binary_fields) {
    if (data === null || pointer === body.pointer || !pointer.endsWith(body.pointer)) continue;
    checkMessage(record, { ...message, body: { ...body, form: 'base64', data, pointer } }, { sensitive });
  }
}

/**
 * Excludes, in place, each gRPC body of a record whose trailer frame holds a credential, or whose base64 layer holds
 * a declared value. It throws `capability_unavailable` for a body that an excluded header keeps it from checking.
 */
export function excludeTrailerCredentials(
  record: CaptureRecord,
  format: HttpCaptureFormat,
  options: TrailerCheckOptions = {},
): void {
  const exchange = format.toExchange(record);
  const redactions = record.redactions.length;
  for (const message of [exchange?.request, exchange?.response]) {
    if (message && checkMessage(record, message, options)) checkCopies(record, message, options.sensitive ?? NO_VALUES);
  }
  if (record.redactions.length === redactions) return;
  record.redactions.sort((a, b) => (a.pointer < b.pointer ? -1 : a.pointer > b.pointer ? 1 : 0));
}
