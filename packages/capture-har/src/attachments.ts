import type { CaptureRecord, DecodeOptions } from '@rea/evidence-core';
import { bodySidecar } from './bodies.ts';
import { bodyOf, MESSAGES, type MessagePlace, REQUEST, RESPONSE } from './members.ts';

/** Reads the body that a `_file` member names. Undefined when the archive has no such file. */
export type AttachmentReader = (name: string) => Promise<Buffer | undefined>;

/** Playwright can write a body to a file of its own, and leave `text` absent or empty. */
export function attachmentName(record: CaptureRecord, place: MessagePlace): string | undefined {
  const { _file, text } = bodyOf(record.reported, place);
  return typeof _file === 'string' && !text ? _file : undefined;
}

export function hasAttachments(record: CaptureRecord): boolean {
  return attachmentName(record, REQUEST) !== undefined || attachmentName(record, RESPONSE) !== undefined;
}

/** Gives each attached body a sidecar where its text would be. Without an archive, no file is opened. */
export async function attachBodies(
  record: CaptureRecord,
  read: AttachmentReader | undefined,
  purpose: DecodeOptions['purpose'],
): Promise<void> {
  for (const place of MESSAGES) {
    const name = attachmentName(record, place);
    if (name === undefined) continue;
    const bytes = await read?.(name);
    record.binary_fields = record.binary_fields.filter(({ pointer }) => pointer !== place.textPointer);
    if (bytes) {
      record.binary_fields.push(
        bodySidecar(place.textPointer, 'har-attached-file', bytes.toString('base64'), bytes, purpose),
      );
    } else {
      const cause = read ? 'the archive does not hold' : 'is read only when it is zipped with the HAR';
      record.limitations.push(`The ${place.side} body is in a separate file, which ${cause}.`);
    }
  }
}
