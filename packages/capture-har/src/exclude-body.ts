import { type CaptureRecord, excludeField, type Redaction, type SensitiveValues, valueAt } from '@rea/evidence-core';
import { bodyShowsValue } from '@rea/http-exchange';
import { toMessage } from './exchange/to-exchange.ts';
import { MESSAGES } from './members.ts';

/** Playwright names a body after its SHA-1, which would confirm a guess at what was excluded. */
const DIGEST_MEMBERS = ['_file', '_sha1'];

/** Excludes the body whose `text` the redaction points at. */
export function excludeBody(record: CaptureRecord, redaction: Redaction): void {
  excludeField(record, redaction);
  for (const member of DIGEST_MEMBERS) {
    const pointer = redaction.pointer.replace(/text$/, member);
    if (valueAt(record.reported, pointer)) excludeField(record, { pointer, reason: redaction.reason });
  }
}

/** Excludes each body that shows a declared value, as it is stored or once it is decoded. */
export function excludeBodiesWith(record: CaptureRecord, sensitive: SensitiveValues): void {
  for (const place of MESSAGES) {
    const pointer = place.textPointer;
    const { content_base64, sha256 } = record.binary_fields.find((field) => field.pointer === pointer) ?? {};
    const inSidecar = [content_base64, sha256].some((text) => sensitive.inText(text ?? ''));
    if (inSidecar || bodyShowsValue(toMessage(record, place), sensitive))
      excludeBody(record, { pointer, reason: 'explicit-sensitive-value' });
  }
}
