import { isAbsolute } from 'node:path';
import { Budget, type CaptureFormat, ReaError, type SensitiveValues } from '@rea/evidence-core';
import { holdsHttp } from '@rea/http-exchange';
import { decodeCaptureProtobuf, excludeTrailerCredentials } from '@rea/protobuf-wire';
import type { Decoded } from '../decoder/decode-in-process.ts';
import type { InspectInput } from './input.ts';

const OVER_BUDGET = 'Select fewer records or bodies, or read one with `rea show`.';

export function checkProtobufRequest({ protobuf, record_ordinals }: InspectInput, format: CaptureFormat): void {
  if (!protobuf) return;
  if (!holdsHttp(format)) {
    const message = `This is ${format.title}, which holds no bodies to decode as protobuf.`;
    throw new ReaError('invalid_request', message, 'Leave out the protobuf options.', { pointer: '/protobuf' });
  }
  if (protobuf.schema && !isAbsolute(protobuf.schema.descriptor_set_path)) {
    const details = { pointer: '/protobuf/schema/descriptor_set_path' };
    throw new ReaError(
      'invalid_request',
      'protobuf.schema.descriptor_set_path is relative.',
      'Give an absolute path.',
      details,
    );
  }
  if (record_ordinals) return;
  throw new ReaError(
    'invalid_request',
    'Protobuf bodies are decoded only for selected records, and none is selected.',
    'Name them in record_ordinals (--record). `rea list --type proto` and `rea list --type grpc` find them.',
    { pointer: '/record_ordinals' },
  );
}

/** Adds protobuf facts to selected records. After a failure their bodies are only checked for credentials. */
export async function decodeBodies(
  decoded: Decoded,
  format: CaptureFormat,
  { protobuf, record_ordinals }: InspectInput,
  { sensitive, signal }: { sensitive: SensitiveValues; signal: AbortSignal },
): Promise<Decoded> {
  if (!holdsHttp(format) || !record_ordinals) return decoded;
  if (decoded.failure) {
    const options = { sensitive, framing: protobuf?.framing };
    for (const record of decoded.capture.records) excludeTrailerCredentials(record, format, options);
    return decoded;
  }
  const budget = new Budget('The capture with its protobuf facts', OVER_BUDGET);
  budget.charge(decoded.replyBytes);
  const { capture, failure } = await decodeCaptureProtobuf(decoded.capture, format, protobuf, {
    sensitive,
    budget,
    signal,
  });
  const factBytes = capture.records.reduce(
    (bytes, record) => bytes + (JSON.stringify(record.protobuf)?.length ?? 0),
    0,
  );
  // Frozen, so that the protobuf view may keep its last selection.
  return { capture: Object.freeze(capture), replyBytes: decoded.replyBytes + factBytes, failure };
}
