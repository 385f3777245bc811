import { type CaptureFacts, type CaptureRecord, LIMITS, mebibytes, ReaError } from '@rea/evidence-core';
import { textToParse } from '@rea/evidence-core/internal';
import { CaptureFactsSchema, CaptureRecordSchema, CountSchema, ErrorReportSchema } from '@rea/evidence-core/schemas';
import { Type } from '@sinclair/typebox';
import { TypeCompiler } from '@sinclair/typebox/compiler';
import type { DecoderMessage } from './protocol.ts';

const message = TypeCompiler.Compile(
  Type.Union([
    Type.Object({ record: CaptureRecordSchema }),
    Type.Object({ facts: CaptureFactsSchema, total_records: CountSchema }),
    Type.Object({ error: ErrorReportSchema }),
  ]),
);

function oversizedReply(): ReaError {
  const limit = LIMITS.reportBytes;
  return new ReaError(
    'resource_constraint',
    `The capture's Evidence would pass the ${limit}-byte (${mebibytes(limit)}) allowance for a decoder's reply, which has no runtime override.`,
    'Use `rea list`, `rea show`, `rea api` or `rea sanitize`, which stream, or export a smaller capture. Evidence of chosen records (--record) may fit.',
    { limit_bytes: limit },
  );
}

function parse(line: Buffer): DecoderMessage {
  try {
    const parsed: unknown = JSON.parse(textToParse(line));
    if (message.Check(parsed)) return parsed;
  } catch {
    // Reported below, without the parser's message, which quotes the line.
  }
  throw new ReaError(
    'execution_failure',
    'The decoder gave a malformed reply.',
    'This is a fault in rea. Please report it.',
  );
}

/** Sees each record as it arrives, with the JSON that it came as. */
export type RecordListener = (record: CaptureRecord, sent: Uint8Array) => void;

/** Validates a decoder's reply as it arrives, while the decoder is still at work on another core. */
export class DecoderReply {
  readonly records: CaptureRecord[] = [];
  /** Set once the reply is whole. */
  facts: (CaptureFacts & { total_records: number }) | undefined;
  bytes = 0;
  #partialLine: Buffer[] = [];

  constructor(readonly onRecord: RecordListener | undefined) {}

  take(chunk: Buffer): void {
    this.bytes += chunk.length;
    if (this.bytes > LIMITS.reportBytes) throw oversizedReply();
    let start = 0;
    for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, start)) {
      const tail = chunk.subarray(start, end);
      this.#accept(this.#partialLine.length > 0 ? Buffer.concat([...this.#partialLine.splice(0), tail]) : tail);
      start = end + 1;
    }
    if (start < chunk.length) this.#partialLine.push(chunk.subarray(start));
  }

  #accept(line: Buffer): void {
    const parsed = parse(line);
    if ('error' in parsed) throw ReaError.fromReport(parsed.error);
    if ('facts' in parsed) {
      this.facts = { ...parsed.facts, total_records: parsed.total_records };
      return;
    }
    this.records.push(parsed.record);
    this.onRecord?.(parsed.record, line.subarray('{"record":'.length, -'}'.length));
  }
}
