import { isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';
import { invalidHeader, unsupportedQlog } from '../errors.ts';
import type { QlogProfile } from '../facts/schema.ts';

export type Serialization = 'JSON' | 'JSON-SEQ';

const FILE_SCHEMAS = {
  JSON: 'urn:ietf:params:qlog:file:contained',
  'JSON-SEQ': 'urn:ietf:params:qlog:file:sequential',
};

/** Only a version of the usual form is repeated, since an error quotes no captured text. */
function versionName(version: JsonValue): string {
  return typeof version === 'string' && /^(?:draft-\d\d(?:-wip)?|\d\.\d)$/.test(version)
    ? `qlog ${version}`
    : 'a qlog of another version';
}

function isColumnar({ traces }: JsonObject): boolean {
  return Array.isArray(traces) && traces.some((trace) => isJsonObject(trace) && Array.isArray(trace.event_fields));
}

export function columnarQlog(pointer: string): Error {
  return unsupportedQlog(
    'columnar',
    `a columnar qlog (draft-00 to draft-02), with an array for each event at ${pointer}`,
    pointer,
  );
}

/** The rules that a file's header asks for. It throws for a file that is not a qlog, or not one that rea reads. */
export function profileOf(header: JsonValue, serialization: Serialization): QlogProfile {
  if (!isJsonObject(header)) throw invalidHeader('', 'is not an object');
  const { file_schema, qlog_version, qlog_format = serialization } = header;
  if (file_schema === undefined && qlog_version === undefined) throw invalidHeader('/qlog_version', 'is missing');
  if (qlog_format !== serialization || (file_schema === FILE_SCHEMAS['JSON-SEQ'] && serialization === 'JSON')) {
    const what =
      serialization === 'JSON'
        ? 'a qlog in JSON lines, or in a qlog_format other than its content'
        : 'JSON-SEQ with another qlog_format';
    throw unsupportedQlog('serialization', what, '/qlog_format');
  }
  if (file_schema === FILE_SCHEMAS[serialization])
    return serialization === 'JSON' ? 'qlog-draft-json' : 'qlog-draft-json-seq';
  if (file_schema !== undefined) throw unsupportedQlog('version', 'a qlog with an unknown file_schema', '/file_schema');
  if (qlog_version === '0.3') return serialization === 'JSON' ? 'aioquic-1.5.0-qlog-0.3' : 'qlog-0.3-json-seq';
  if (qlog_version === '0.4') return serialization === 'JSON' ? 'qlog-0.4-json' : 'qlog-0.4-json-seq';
  if (isColumnar(header)) throw columnarQlog('/traces');
  throw unsupportedQlog('version', versionName(qlog_version ?? null), '/qlog_version');
}

/** aioquic writes every `fin`, and its integers as numbers. The other stacks follow the drafts' laxer rules. */
export function isAioquic(profile: QlogProfile): boolean {
  return profile === 'aioquic-1.5.0-qlog-0.3';
}

/** The drafts that have a `file_schema` in place of a version. */
export function isCurrentDraft(profile: QlogProfile): boolean {
  return profile.startsWith('qlog-draft');
}
