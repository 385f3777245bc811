import { mebibytes, MIB } from '@rea/evidence-core';
import { decompress } from '../bodies/decompress.ts';
import { headerValue } from '../fields.ts';
import type { HttpMessage } from '../schemas.ts';

/** What the compressed frames of one body may inflate to, together. */
const INFLATED_BYTES = 32 * MIB;

export type Inflated = { coding: string; bytes: Buffer } | { explanation: string };

/** Inflates the compressed frames of one HTTP message, within one allowance. */
export function frameInflater({ headers }: HttpMessage): (payload: Buffer) => Inflated {
  // Producers drop headers, and gzip is the default of every gRPC stack. Its signature is still checked.
  const coding = headerValue(headers, 'grpc-encoding')?.trim().toLowerCase() ?? 'gzip';
  let allowance = INFLATED_BYTES;
  return (payload) => {
    const bytes = decompress(coding, payload, allowance);
    if (bytes === 'unknown-coding') return { explanation: 'its grpc-encoding is not gzip, deflate, br or zstd' };
    if (bytes === 'too-large') {
      allowance = 0;
      return { explanation: `the body's frames inflate to more than ${mebibytes(INFLATED_BYTES)}` };
    }
    if (typeof bytes === 'string') return { explanation: `it is not whole ${coding} data` };
    allowance -= bytes.length;
    return { coding, bytes };
  };
}
