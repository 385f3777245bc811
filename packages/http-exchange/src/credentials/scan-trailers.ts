import { readBody, storedBytes } from '../bodies/read-body.ts';
import { decodeBase64Chunks } from '../grpc/base64-chunks.ts';
import { FrameReader } from '../grpc/frame-reader.ts';
import { frameInflater, type Inflated } from '../grpc/inflate.ts';
import { blockHoldsCredential, textHoldsCredentialTrailer } from '../grpc/trailers.ts';
import type { GrpcTransport } from '../grpc/transport.ts';
import type { HttpMessage } from '../schemas.ts';

/** `unframed`: nothing was found, but the bytes are not whole frames, so a coding could hide something. */
type Finding = 'clean' | 'unframed' | 'credential' | 'unreadable-trailer';

interface Scan {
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

/** The bytes tell whether base64 wraps the frames, since a content type can be wrong about that. */
function scanBytes(bytes: Buffer, scan: Scan): Finding {
  if (!BASE64_OF_A_FLAG.test(bytes.toString('latin1', 0, 8))) return scanFrames(bytes, scan);
  const { bytes: decoded, whole } = decodeBase64Chunks(bytes);
  const finding = scanFrames(decoded, scan);
  if (finding !== 'clean' && finding !== 'unframed') return finding;
  if (whole || !scan.declared) return finding;
  return textHoldsCredentialTrailer(bytes.toString('latin1')) ? 'credential' : 'unframed';
}

/** Lossy text has no true lengths, so it is searched whole. Text that was decoded as Latin-1 still has its frames. */
function scanLossyText(text: string, scan: Scan): Finding {
  const found =
    (scan.declared && textHoldsCredentialTrailer(text)) ||
    scanFrames(Buffer.from(text, 'latin1'), scan) === 'credential';
  return found ? 'credential' : 'clean';
}

/**
 * Looks for credentials in the trailer frames of a body, under HTTP codings, base64 and frame compression.
 * `transports` is empty where the body is only suspected to be gRPC.
 */
export function scanTrailers(message: HttpMessage, transports: readonly GrpcTransport[]): Finding {
  const { body } = message;
  if (body.state !== 'present') return 'clean';
  const scan = { inflate: frameInflater(message), declared: transports.length > 0 };
  if (body.form === 'text' && !BASE64_OF_A_FLAG.test(body.data)) return scanLossyText(body.data, scan);
  const read = readBody(body);
  if (read.state === 'present') return scanBytes(read.bytes, scan);
  const finding = scanBytes(storedBytes(body), scan);
  const hasTrailer = transports.some((transport) => transport !== 'grpc');
  return finding === 'unframed' && hasTrailer ? 'unreadable-trailer' : finding;
}
