import type { SensitiveValues } from '@rea/evidence-core';
import { textHoldsCredentialTrailer } from '@rea/http-exchange';
import { decodeBase64Chunks } from '../framing/base64-chunks.ts';
import { FrameReader } from '../framing/frame-reader.ts';
import type { Inflated } from '../framing/inflate.ts';
import { blockHoldsCredential } from '../framing/trailers.ts';

/** `unframed`: nothing was found, but the bytes are not whole frames, so a coding could hide something. */
export type Finding = 'clean' | 'unframed' | 'credential' | 'unreadable-trailer';

export interface Scan {
  inflate: (payload: Buffer) => Inflated;
  /** Whether the body is known to be gRPC. Otherwise only what is laid out as a trailer frame counts. */
  declared: boolean;
}

/** How the base64 of each of the four frame flags begins. */
const BASE64_OF_A_FLAG = /^[\r\n]*[Ag][A-Za-f]/;

function scanFrames(bytes: Buffer, { inflate, declared }: Scan): Finding {
  for (let rest = bytes; ;) {
    const reader = new FrameReader(rest, 'grpc-web');
    for (let frame; (frame = reader.next());) {
      if (!frame.trailer || (frame.truncated && !declared)) continue;
      const payload = rest.subarray(frame.start, frame.end);
      const block = frame.compressed && payload.length > 0 ? inflate(payload) : { bytes: payload };
      if (!('bytes' in block)) return declared ? 'unreadable-trailer' : 'unframed';
      if (blockHoldsCredential(block.bytes)) return 'credential';
    }
    if (!reader.fault) return 'clean';
    rest = rest.subarray(reader.fault.offset);
    if (reader.fault.reason === 'data-after-trailer') continue;
    // A false length or flag must not hide the trailer behind it.
    return declared && textHoldsCredentialTrailer(rest.toString('latin1')) ? 'credential' : 'unframed';
  }
}

/** Looks for what must not be published in a body's frames. The bytes tell whether base64 wraps them. */
export function scanBody(bytes: Buffer, scan: Scan): Finding {
  if (!BASE64_OF_A_FLAG.test(bytes.toString('latin1', 0, 8))) return scanFrames(bytes, scan);
  const { bytes: decoded, fault } = decodeBase64Chunks(bytes);
  const finding = scanFrames(decoded, scan);
  if (finding !== 'clean' && finding !== 'unframed') return finding;
  if (!fault || !scan.declared) return finding;
  return textHoldsCredentialTrailer(bytes.toString('latin1')) ? 'credential' : 'unframed';
}

/** Whether a declared value shows once the base64 of grpc-web-text is undone, even where that base64 is damaged. */
export function base64HoldsSensitiveValue(text: Buffer, sensitive: SensitiveValues): boolean {
  if (sensitive.count === 0) return false;
  const chunks = text.toString('latin1').split(/=+/);
  return sensitive.inBytes(Buffer.concat(chunks.map((chunk) => Buffer.from(chunk, 'base64'))));
}
