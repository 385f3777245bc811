import { detectFormat } from '@rea/capture-formats';
import { type Budget, bytesSource, readCapture, SensitiveValues } from '@rea/evidence-core';
import { shapeIssues } from '@rea/evidence-core/schemas';
import type { HttpCaptureFormat } from '@rea/http-exchange';
import { decodeCaptureProtobuf, type ProtobufRequest } from '@rea/protobuf-wire';
import { RecordProtobufSchema } from '@rea/protobuf-wire/schemas';
import { type Answer, SAVED_AS } from './protobuf.ts';

export interface DecodeChoices extends ProtobufRequest {
  declared?: string[];
  budget?: Budget;
  signal?: AbortSignal;
}

/** Reads a capture's bytes, or a HAR document, or one answer as a HAR. */
export async function readSaved(saved: Answer | Buffer | { log: object }, declared: string[] = []) {
  const file = 'log' in saved ? Buffer.from(JSON.stringify(saved)) : 'body' in saved ? SAVED_AS.har(saved) : saved;
  const format = (await detectFormat(bytesSource(file))) as HttpCaptureFormat;
  const capture = await readCapture(format, file, { sensitiveValues: declared, validation: 'tolerant' });
  return { format, capture };
}

/** Decodes every record, and checks the facts against their schema. `body` is the first record's last. */
export async function decodeSaved(saved: Parameters<typeof readSaved>[0], choices: DecodeChoices = {}) {
  const { declared, budget, signal, ...request } = choices;
  const read = await readSaved(saved, declared);
  const options = { sensitive: new SensitiveValues(declared), budget, signal };
  const { capture, failure } = await decodeCaptureProtobuf(read.capture, read.format, request, options);
  const record: any = capture.records[0];
  if (record.protobuf) expect(shapeIssues(RecordProtobufSchema, record.protobuf)).toEqual([]);
  const coverage: any = capture.protobuf_coverage;
  return { capture, failure, record, coverage, body: record.protobuf?.bodies.at(-1) };
}
