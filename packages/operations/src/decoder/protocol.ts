import type { CaptureFacts, CaptureRecord, ErrorReport, ValidationPolicy } from '@rea/evidence-core';

/**
 * The first line of the decoder's stdin. The capture's bytes follow it. Pipes carry everything, so that neither the
 * snapshot nor a declared value is ever on a disk or in a process listing.
 */
export interface DecoderRequest {
  format: string;
  bytes: number;
  timeoutMs: number;
  validation: ValidationPolicy;
  sensitiveValues: readonly string[];
  recordOrdinals?: readonly number[] | undefined;
}

/** A line of the decoder's stdout: any number of records, then the facts or an error. */
export type DecoderMessage =
  { record: CaptureRecord } | { facts: CaptureFacts; total_records: number } | { error: ErrorReport };
