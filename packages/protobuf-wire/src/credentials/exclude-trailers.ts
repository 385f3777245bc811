import { type CaptureRecord, excludeField, type Redaction, SensitiveValues } from '@rea/evidence-core';
import { type HttpCaptureFormat, type HttpMessage, readBody, storedBytes } from '@rea/http-exchange';
import type { Framing } from '../facts/schema.ts';
import { transportOf } from '../framing/content-type.ts';
import { hidesCoding, hidesContentType, visibleContentTypes } from '../framing/declarations.ts';
import { frameInflater } from '../framing/inflate.ts';
import { base64HoldsSensitiveValue, scanBody } from './scan-body.ts';

export interface TrailerCheckOptions {
  sensitive?: SensitiveValues | undefined;
  /** A framing that the caller will read the bodies with, besides the one that they declare. */
  framing?: Framing | undefined;
}

const NO_VALUES = new SensitiveValues();

const EXCLUSIONS = {
  credential: { reason: 'transport-credential' },
  'unreadable-trailer': { reason: 'transport-credential', scope: 'unchecked-trailer' },
  'sensitive-value': { reason: 'explicit-sensitive-value' },
} satisfies Record<string, Omit<Redaction, 'pointer'>>;

const UNREADABLE =
  'A gRPC body is excluded, because its trailers could not be decompressed and checked for credentials.';

type Verdict = keyof typeof EXCLUSIONS | 'unchecked' | 'keep';

function judge(message: HttpMessage, sensitive: SensitiveValues, framing: Framing | undefined): Verdict {
  const { body } = message;
  if (body.state !== 'present') return 'keep';
  const transports = [...visibleContentTypes(message).map(transportOf), framing];
  const declared = transports.some((transport) => transport?.startsWith('grpc'));
  if (!declared && !hidesContentType(message)) return 'keep';

  const isText = transports.includes('grpc-web-text');
  const read = readBody(body);
  const bytes = read.state === 'present' ? read.bytes : storedBytes(body);
  const finding = scanBody(bytes, { inflate: frameInflater(message), declared });
  // Lossy text can give back no compressed trailer, and its lengths mean nothing.
  const hasBytes = body.form === 'base64' || isText;
  if (finding === 'credential' || (finding === 'unreadable-trailer' && hasBytes)) return finding;
  if ((isText || !declared) && base64HoldsSensitiveValue(bytes, sensitive)) return 'sensitive-value';
  if (finding !== 'unframed' || body.form === 'text' || !(isText || transports.includes('grpc-web'))) return 'keep';
  if (read.state !== 'present') return 'unreadable-trailer';
  return hidesCoding(message) ? 'unchecked' : 'keep';
}

/** The message, and each earlier copy of its body that the producer kept, as mitmproxy does of an edited flow. */
function withCopies(record: CaptureRecord, message: HttpMessage): HttpMessage[] {
  const { body } = message;
  if (body.state !== 'present') return [];
  const copies = record.binary_fields.flatMap(({ pointer, content_base64: data }): HttpMessage[] => {
    const isCopy = data !== null && pointer !== body.pointer && pointer.endsWith(body.pointer);
    return isCopy ? [{ ...message, body: { ...body, form: 'base64', data, pointer } }] : [];
  });
  return [message, ...copies];
}

function exclude(
  record: CaptureRecord,
  pointer: string,
  why: keyof typeof EXCLUSIONS,
  sensitive: SensitiveValues,
): void {
  const redaction: Redaction = { pointer, ...EXCLUSIONS[why] };
  excludeField(record, redaction);
  redaction.pointer = sensitive.safeAncestor(pointer);
  record.redactions.sort((a, b) => (a.pointer < b.pointer ? -1 : a.pointer > b.pointer ? 1 : 0));
  if (why === 'unreadable-trailer') record.limitations = [...record.limitations, ...sensitive.safeTexts([UNREADABLE])];
}

/**
 * Excludes, in place, each gRPC body of a record whose trailer frame holds a credential or cannot be read, or whose
 * base64 layer holds a declared value. It gives the pointers of the bodies that an excluded header kept it from checking.
 */
export function excludeTrailerCredentials(
  record: CaptureRecord,
  format: HttpCaptureFormat,
  { sensitive = NO_VALUES, framing }: TrailerCheckOptions = {},
): string[] {
  const exchange = format.toExchange(record);
  const unchecked: string[] = [];
  for (const message of [exchange?.request, exchange?.response].flatMap((each) =>
    each ? withCopies(record, each) : [],
  )) {
    const verdict = judge(message, sensitive, framing);
    if (verdict === 'keep' || message.body.state !== 'present') continue;
    if (verdict === 'unchecked') unchecked.push(message.body.pointer);
    else exclude(record, message.body.pointer, verdict, sensitive);
  }
  return unchecked;
}
