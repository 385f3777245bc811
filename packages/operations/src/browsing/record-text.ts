import { randomUUID } from 'node:crypto';
import { type CaptureRecord, printableText, replaceReported } from '@rea/evidence-core';

/** A record's reported value as indented JSON, with each number as its producer spelled it. */
export function recordText(record: CaptureRecord): string {
  const marker = randomUUID();
  const copy = { ...record, reported: structuredClone(record.reported) };
  for (const { pointer, literal } of record.numeric_literals) replaceReported(copy, pointer, marker + literal);
  return printableText(JSON.stringify(copy.reported, null, 2).replace(new RegExp(`"${marker}([^"]*)"`, 'g'), '$1'));
}
