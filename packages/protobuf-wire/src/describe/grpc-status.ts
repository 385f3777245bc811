import { type Header, headerValue } from '@rea/http-exchange';
import type { GrpcStatus } from './schema.ts';

const NAMES = [
  'OK',
  'CANCELLED',
  'UNKNOWN',
  'INVALID_ARGUMENT',
  'DEADLINE_EXCEEDED',
  'NOT_FOUND',
  'ALREADY_EXISTS',
  'PERMISSION_DENIED',
  'RESOURCE_EXHAUSTED',
  'FAILED_PRECONDITION',
  'ABORTED',
  'OUT_OF_RANGE',
  'UNIMPLEMENTED',
  'INTERNAL',
  'UNAVAILABLE',
  'DATA_LOSS',
  'UNAUTHENTICATED',
];

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The status in the first block of fields that has one. */
export function grpcStatusIn(...blocks: Header[][]): GrpcStatus | null {
  for (const fields of blocks) {
    const digits = /^\s*(\d{1,9})\s*$/.exec(headerValue(fields, 'grpc-status') ?? '')?.[1];
    if (digits === undefined) continue;
    const [code, message] = [Number(digits), headerValue(fields, 'grpc-message')];
    return { code, name: NAMES[code] ?? null, message: message ? percentDecoded(message) : null };
  }
  return null;
}
