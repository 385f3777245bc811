import { decodeBase64Chunks } from './base64-chunks.ts';
import type { GrpcTransport } from './transport.ts';

const HEADER_BYTES = 5;
const COMPRESSED = 0x01;
const TRAILER = 0x80;

/** `raw` is one message without a frame. */
type Framing = GrpcTransport | 'raw';

interface FrameFault {
  reason: 'invalid-base64' | 'invalid-frame-flag' | 'truncated-frame-header' | 'truncated-frame' | 'data-after-trailer';
  offset: number;
}

/** One message or trailer block. */
export interface Frame {
  /** With `end`, as much of the payload as the body holds. */
  start: number;
  end: number;
  /** Null for a body without framing. */
  flag: number | null;
  /** Where its header starts. */
  offset: number;
  declaredLength: number;
  compressed: boolean;
  trailer: boolean;
  truncated: boolean;
}

/** Reads the frames of a body in order, and stops after the first that is malformed. */
export class FrameReader {
  /** What the offsets count: the body, or for grpc-web-text what it decodes to. */
  readonly bytes: Buffer;
  /** Why the frames do not cover the body. It is final once `next` has given undefined. */
  fault: FrameFault | undefined;
  readonly #framing: Framing;
  #position = 0;
  #last: Frame | undefined;

  constructor(body: Buffer, framing: Framing) {
    const { bytes, whole } = framing === 'grpc-web-text' ? decodeBase64Chunks(body) : { bytes: body, whole: true };
    this.bytes = bytes;
    this.fault = whole ? undefined : { reason: 'invalid-base64', offset: bytes.length };
    this.#framing = framing;
  }

  /** Whether a body is well-formed frames and nothing else. */
  static isWhole(body: Buffer, framing: Framing): boolean {
    const reader = new FrameReader(body, framing);
    while (reader.next());
    return reader.fault === undefined;
  }

  next(): Frame | undefined {
    const frame = this.#framing === 'raw' ? this.#unframed() : this.#framed();
    if (!frame) return undefined;
    this.#position = frame.end;
    this.#last = frame;
    return frame;
  }

  #unframed(): Frame | undefined {
    if (this.#last) return undefined;
    const end = this.bytes.length;
    const plain = { compressed: false, trailer: false, truncated: false };
    return { flag: null, offset: 0, start: 0, end, declaredLength: end, ...plain };
  }

  #framed(): Frame | undefined {
    const { bytes } = this;
    const offset = this.#position;
    const flag = bytes[offset];
    if (flag === undefined) return undefined;
    if (this.#last?.trailer) return this.#stop('data-after-trailer');
    if (flag & ~(this.#framing === 'grpc' ? COMPRESSED : COMPRESSED | TRAILER)) return this.#stop('invalid-frame-flag');
    const start = offset + HEADER_BYTES;
    if (start > bytes.length) return this.#stop('truncated-frame-header');
    const declaredLength = bytes.readUInt32BE(offset + 1);
    const truncated = start + declaredLength > bytes.length;
    if (truncated) this.#stop('truncated-frame');
    const end = truncated ? bytes.length : start + declaredLength;
    const [compressed, trailer] = [(flag & COMPRESSED) !== 0, (flag & TRAILER) !== 0];
    return { flag, offset, start, end, declaredLength, compressed, trailer, truncated };
  }

  /** Broken base64 stays the fault, since it is why the frames end early. */
  #stop(reason: FrameFault['reason']): undefined {
    this.fault ??= { reason, offset: this.#position };
    return undefined;
  }
}

export function encodeFrame(flag: number, payload: Buffer): Buffer {
  const header = Buffer.of(flag, 0, 0, 0, 0);
  header.writeUInt32BE(payload.length, 1);
  return Buffer.concat([header, payload]);
}
