import { ScenarioResultSchema } from '@rea/browser-scenario/schemas';
import { QlogFactsSchema } from '@rea/capture-qlog/schemas';
import {
  type Capture,
  type Evidence,
  EVIDENCE_FORMAT_VERSION,
  evidenceIdOf,
  isJsonObject,
  LIMITS,
  nestsDeeperThan,
  ReaError,
} from '@rea/evidence-core';
import { CaptureSchema, EvidenceSchema, type ShapeIssue, shapeIssues } from '@rea/evidence-core/schemas';
import { ProtobufCoverageSchema, RecordProtobufSchema } from '@rea/protobuf-wire/schemas';
import type { TSchema } from '@sinclair/typebox';
import { INSPECT_OPERATION } from '../inspection/capture-evidence.ts';
import { SCENARIO_OPERATION } from './parents.ts';

/** The envelope and a record add levels around the deepest value that a capture may hold. */
const DEEPEST = LIMITS.nesting + 16;

function issuesAt(pointer: string, schema: TSchema, value: unknown): ShapeIssue[] {
  return shapeIssues(schema, value).map((issue) => ({ ...issue, pointer: pointer + issue.pointer }));
}

function ordinalIssues({ records, total_records }: Capture): ShapeIssue[] {
  const seen = new Set<number>();
  const index = records.findIndex(({ ordinal }) => ordinal >= total_records || seen.size === seen.add(ordinal).size);
  return index < 0
    ? []
    : [{ pointer: `/normalized_result/records/${index}/ordinal`, message: 'must be unique and below total_records' }];
}

/** The members of a capture whose schemas belong to other packages. */
function factIssues({ format, qlog, protobuf_coverage, records }: Capture): ShapeIssue[] {
  const optional = (pointer: string, schema: TSchema, value: unknown): ShapeIssue[] =>
    value === undefined ? [] : issuesAt(`/normalized_result${pointer}`, schema, value);
  if ((format === 'qlog') !== (qlog !== undefined)) {
    return [{ pointer: '/normalized_result/qlog', message: 'must be there exactly when the format is qlog' }];
  }
  const faulty = records.findIndex(({ protobuf }) => optional('', RecordProtobufSchema, protobuf).length > 0);
  return [
    ...optional('/qlog', QlogFactsSchema, qlog),
    ...optional('/protobuf_coverage', ProtobufCoverageSchema, protobuf_coverage),
    ...optional(`/records/${faulty}/protobuf`, RecordProtobufSchema, records[faulty]?.protobuf),
  ];
}

function resultIssues({ operation, normalized_result }: Evidence): ShapeIssue[] {
  if (operation === SCENARIO_OPERATION) return issuesAt('/normalized_result', ScenarioResultSchema, normalized_result);
  if (operation !== INSPECT_OPERATION) return [];
  const issues = issuesAt('/normalized_result', CaptureSchema, normalized_result);
  const capture = normalized_result as Capture;
  return issues.length > 0 ? issues : [...ordinalIssues(capture), ...factIssues(capture)];
}

function envelopeIssues(value: unknown): ShapeIssue[] {
  const version = isJsonObject(value) ? value.format_version : undefined;
  if (typeof version === 'number' && version > EVIDENCE_FORMAT_VERSION) {
    return [
      { pointer: '/format_version', message: `is newer than ${EVIDENCE_FORMAT_VERSION}, so it needs a newer rea` },
    ];
  }
  if (nestsDeeperThan(value, DEEPEST)) return [{ pointer: '', message: `nests deeper than ${DEEPEST} levels` }];
  return shapeIssues(EvidenceSchema, value);
}

/** Checks Evidence that came from outside: its shape, and that its id is the digest of the rest. */
export function authenticate(value: unknown, malformed: (issues: ShapeIssue[]) => ReaError): Evidence {
  const envelope = envelopeIssues(value);
  if (envelope.length > 0) throw malformed(envelope);
  const evidence = value as Evidence;
  if (evidenceIdOf(evidence) !== evidence.evidence_id) {
    const action = 'Use the Evidence as rea wrote it, or inspect the capture again.';
    throw new ReaError(
      'evidence_integrity_mismatch',
      'The Evidence was changed after it was written: its content does not match its evidence_id.',
      action,
      { evidence_id: evidence.evidence_id },
    );
  }
  const issues = resultIssues(evidence);
  if (issues.length > 0) throw malformed(issues);
  return evidence;
}
