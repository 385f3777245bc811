import { isUtf8 } from 'node:buffer';
import { ruleForName } from '../finding/names.ts';
import type { Scrubber } from './scrubber.ts';
import { looksBinary, scrubAs } from './text-bytes.ts';

const DROPPED_PART = Buffer.from('[dropped by rea sanitize]');

/** Scrubs one part's content. Undefined drops it. */
type ScrubContent = (bytes: Buffer, contentType: string) => Buffer | undefined;

function scrubPart(part: Buffer, scrubber: Scrubber, scrubContent: ScrubContent): Buffer[] {
  const [head = ''] = /^[^]*?\r?\n\r?\n/.exec(part.toString('latin1', 0, 8192)) ?? [];
  const content = part.subarray(head.length);
  const name = /^content-disposition:.*?\bname="?([^";\r\n]*)/im.exec(head)?.[1];
  const contentType = /^content-type: *(.*)/im.exec(head)?.[1];
  const isField = contentType === undefined || /^text\/plain/i.test(contentType) || ruleForName(name ?? '');
  const headBytes = part.subarray(0, head.length);
  return [
    scrubAs(isUtf8(headBytes) ? 'utf8' : 'latin1', headBytes, { syntax: 'text' }, scrubber),
    isField && isUtf8(content) && !looksBinary(content.toString())
      ? scrubAs('utf8', content, { syntax: 'text', name }, scrubber)
      : (scrubContent(content, contentType ?? 'text/plain') ?? DROPPED_PART),
  ];
}

/** Scrubs each part by itself, so that an uploaded image is dropped and the fields beside it stay. */
export function scrubMultipart(
  bytes: Buffer,
  contentType: string,
  scrubber: Scrubber,
  scrubContent: ScrubContent,
): Buffer | undefined {
  // Some producers record the content type without its boundary.
  const boundary =
    /^--(\S{1,200})\r?\n/.exec(bytes.toString('latin1', 0, 210))?.[1] ?? /boundary="?([^";]+)/i.exec(contentType)?.[1];
  if (boundary === undefined || !bytes.includes(`--${boundary}`)) return undefined;
  const delimiter = Buffer.from(`--${boundary}`, 'latin1');
  const pieces: Buffer[] = [];
  for (let start = 0; start < bytes.length;) {
    const next = bytes.indexOf(delimiter, start);
    let end = next < 0 ? bytes.length : next;
    for (const lineBreak of [0x0a, 0x0d]) if (next >= 0 && end > start && bytes[end - 1] === lineBreak) end--;
    const after = next < 0 ? end : next + delimiter.length;
    pieces.push(...scrubPart(bytes.subarray(start, end), scrubber, scrubContent));
    pieces.push(scrubAs('latin1', bytes.subarray(end, after), { syntax: 'bytes' }, scrubber));
    start = after;
  }
  const scrubbed = Buffer.concat(pieces);
  return scrubbed.equals(bytes) ? bytes : scrubbed;
}
