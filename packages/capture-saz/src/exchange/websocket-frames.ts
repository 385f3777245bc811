import { parseTime } from './metadata.ts';

const LONGEST_PREAMBLE = 1024;
const LENGTH_LINE = /^(Request|Response)-Length: *(\d+)/im;
const READ_TIME_LINE = /^DoneRead: *(\S+)/im;

export interface Frame {
  fromClient: boolean;
  time_ms: number | null;
  final: boolean;
  compressed: boolean;
  opcode: number;
  /** Unmasked. */
  payload: Buffer;
}

function payloadOf(frame: Buffer): Buffer | undefined {
  const second = frame[1] ?? 0;
  const shortLength = second & 0x7f;
  const maskStart = 2 + (shortLength === 126 ? 2 : shortLength === 127 ? 8 : 0);
  const start = maskStart + (second & 0x80 ? 4 : 0);
  if (frame.length < start) return undefined;
  const length =
    shortLength < 126 ? shortLength : shortLength === 126 ? frame.readUInt16BE(2) : Number(frame.readBigUInt64BE(2));
  if (start + length > frame.length) return undefined;
  const stored = frame.subarray(start, start + length);
  if (start === maskStart) return stored;
  const payload = Buffer.allocUnsafe(length);
  for (let index = 0; index < length; index++)
    payload[index] = (stored[index] ?? 0) ^ (frame[maskStart + (index & 3)] ?? 0);
  return payload;
}

/** Reads a `_w.txt`: for each frame, header lines, a blank line and the frame. It ends with null at a broken one. */
export function* readFrames(bytes: Buffer): Generator<Frame | null> {
  for (let position = 0; ;) {
    while (bytes[position] === 0x0d || bytes[position] === 0x0a) position++;
    if (position >= bytes.length) return;
    const preambleLength = bytes.subarray(position, position + LONGEST_PREAMBLE).indexOf('\r\n\r\n');
    const preamble = bytes.toString('latin1', position, position + Math.max(0, preambleLength));
    const [, sender, length] = LENGTH_LINE.exec(preamble) ?? [];
    const start = position + preambleLength + 4;
    position = start + Number(length);
    const payload = sender && payloadOf(bytes.subarray(start, position));
    if (!payload) return yield null;
    const first = bytes.readUInt8(start);
    yield {
      fromClient: sender.toLowerCase() === 'request',
      time_ms: parseTime(READ_TIME_LINE.exec(preamble)?.[1] ?? null),
      final: (first & 0x80) !== 0,
      compressed: (first & 0x40) !== 0,
      opcode: first & 0x0f,
      payload,
    };
  }
}
