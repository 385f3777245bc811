import { isUtf8 } from 'node:buffer';
import { type BinaryField, type CaptureRecord, isJsonObject, valueAt } from '@rea/evidence-core';
import { looksBinary } from '../scrubbing/text-bytes.ts';

const BODIES = ['/request/postData', '/response/content'];

/** Moves the bodies of a zipped HAR into their entry, since the output is one file. */
export function inlineAttachments({ reported, binary_fields }: CaptureRecord): void {
  for (const { pointer, representation, content_base64 } of binary_fields) {
    const body = valueAt(reported, pointer.replace(/\/text$/, ''));
    if (representation !== 'har-attached-file' || content_base64 === null || !isJsonObject(body)) continue;
    const bytes = Buffer.from(content_base64, 'base64');
    const isText = isUtf8(bytes) && !looksBinary(bytes.toString());
    for (const member of ['_file', 'encoding', '_encoding']) delete body[member];
    body.text = isText ? bytes.toString() : content_base64;
    if (!isText) body[pointer.startsWith('/request') ? '_encoding' : 'encoding'] = 'base64';
  }
}

/** The binary sidecars that a reader would give an entry as it now is. */
export function sidecarsOf({ reported }: CaptureRecord): BinaryField[] {
  const messages = valueAt(reported, '/_webSocketMessages');
  const pointers = [
    ...BODIES.filter((body) =>
      ['encoding', '_encoding'].some((label) => valueAt(reported, `${body}/${label}`) === 'base64'),
    ).map((body) => `${body}/text`),
    ...(Array.isArray(messages) ? messages : []).flatMap((message, index) =>
      valueAt(message, '/opcode') === 2 ? `/_webSocketMessages/${index}/data` : [],
    ),
  ];
  return pointers.flatMap((pointer) => {
    const text = valueAt(reported, pointer);
    if (typeof text !== 'string' || /[^A-Za-z\d+/=\r\n]/.test(text)) return [];
    const content_base64 = text.replace(/\r?\n/g, '');
    const bytes = Buffer.byteLength(content_base64, 'base64');
    return { pointer, representation: 'har-base64', state: 'retained', content_base64, bytes, sha256: null };
  });
}
