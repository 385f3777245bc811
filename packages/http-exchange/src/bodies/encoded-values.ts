import type { SensitiveValues } from '@rea/evidence-core';
import { salvageBase64Chunks } from '../grpc/base64-chunks.ts';
import { FrameReader } from '../grpc/frame-reader.ts';
import { frameInflater } from '../grpc/inflate.ts';
import { declaredTransports, type GrpcTransport } from '../grpc/transport.ts';
import type { HttpMessage } from '../schemas.ts';
import { readBody, storedBytes } from './read-body.ts';

function compressedFramesShow(bytes: Buffer, message: HttpMessage, sensitive: SensitiveValues): boolean {
  const inflate = frameInflater(message);
  const reader = new FrameReader(bytes, 'grpc-web');
  for (let frame; (frame = reader.next());) {
    const inflated = frame.compressed && inflate(bytes.subarray(frame.start, frame.end));
    if (inflated && 'bytes' in inflated && sensitive.inBytes(inflated.bytes)) return true;
  }
  return false;
}

/** Whether a body shows a declared value once its HTTP codings, and gRPC's base64 and compression, are undone. */
export function bodyShowsValue(
  message: HttpMessage,
  sensitive: SensitiveValues,
  transports: readonly GrpcTransport[] = declaredTransports(message),
): boolean {
  const { body } = message;
  if (sensitive.count === 0 || body.state !== 'present') return false;
  const read = readBody(body);
  const bytes = read.state === 'present' ? read.bytes : storedBytes(body);
  const layers = transports.includes('grpc-web-text')
    ? [bytes, salvageBase64Chunks(bytes.toString('latin1'))]
    : [bytes];
  return layers.some(
    (layer) => sensitive.inBytes(layer) || (transports.length > 0 && compressedFramesShow(layer, message, sensitive)),
  );
}
