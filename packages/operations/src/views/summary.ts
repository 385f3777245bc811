import type { Capture, Redaction } from '@rea/evidence-core';
import { CLOSED } from '@rea/evidence-core/schemas';
import { Type } from '@sinclair/typebox';
import type { AnyProjection } from './view-evidence.ts';

export const SummaryViewSchema = Type.Object(
  { kind: Type.Literal('summary') },
  { ...CLOSED, description: "A capture's identity and counts." },
);

export function redactionCounts({ container, records }: Capture): {
  transport_credential: number;
  explicit_sensitive_value: number;
} {
  const redactions = [container, ...records].flatMap((holder) => holder.redactions);
  const count = (wanted: Redaction['reason']): number => redactions.filter(({ reason }) => reason === wanted).length;
  return {
    transport_credential: count('transport-credential'),
    explicit_sensitive_value: count('explicit-sensitive-value'),
  };
}

export async function summarize(capture: Capture): Promise<AnyProjection> {
  const { artifact, format, decoder, total_records, records, deviations, protobuf_coverage, limitations } = capture;
  const qlog = capture.qlog !== undefined && (await import('@rea/capture-qlog')).summarizeQlog(capture);
  const result = {
    artifact,
    format,
    decoder,
    total_records,
    retained_records: records.length,
    redaction_counts: redactionCounts(capture),
    deviations,
    ...(protobuf_coverage !== undefined && { protobuf_coverage }),
    ...(qlog && { qlog }),
    limitations,
  };
  return { result, confidence: 'derived' };
}
