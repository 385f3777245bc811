import {
  type CaptureRecord,
  childPointer,
  isJsonObject,
  type JsonObject,
  type JsonValue,
  type Reported,
  valueAt,
} from '@rea/evidence-core';
import { excludeCredential, excludeHeaderCredential, excludeInOneSweep, isCredentialHeader } from '@rea/http-exchange';

const HTTP_EVENT = /^(?:(?:http3?|h3):frame_(?:created|parsed)|qpack:\w+)$/;
const QUIC_EVENT = /^(?:transport|quic|recovery):(?:packet_\w+|parameters_\w+|frames_\w+|marked_for_retransmit)$/;
const KEY_EVENT = /^(?:security|quic):key_(?:updated|retired|discarded)$/;

const HEADER_LISTS = ['/frame/headers', '/frame/header_fields', '/headers', '/entries'];
const RESET_TOKENS = ['reset_token', 'stateless_reset_token'];

function excludeMembers(record: Reported, pointer: string, parent: JsonValue | undefined, names: string[]): void {
  if (!isJsonObject(parent)) return;
  for (const name of names) {
    if ((parent[name] ?? '') !== '') excludeCredential(record, `${pointer}/${name}`);
  }
}

function excludeFromHeader(record: Reported, pointer: string, header: JsonValue): void {
  if (Array.isArray(header) && typeof header[0] === 'string') {
    excludeHeaderCredential(record, `${pointer}/1`, header[0], header[1]);
  }
  if (!isJsonObject(header)) return;
  // The drafts allow a name and a value in hex, beside their text or in place of it.
  const hex = typeof header.name_bytes === 'string' ? header.name_bytes : '';
  const name = typeof header.name === 'string' ? header.name : Buffer.from(hex, 'hex').toString();
  const redactions = record.redactions.length;
  excludeHeaderCredential(record, `${pointer}/value`, name, header.value);
  if (isCredentialHeader(name) || record.redactions.length > redactions)
    excludeMembers(record, pointer, header, ['value_bytes']);
}

function excludeFromHttp(record: Reported, data: JsonObject): void {
  for (const list of HEADER_LISTS) {
    const [pointer, headers] = [`/data${list}`, valueAt(data, list)];
    if (Array.isArray(headers))
      headers.forEach((header, index) => excludeFromHeader(record, `${pointer}/${index}`, header));
    for (const [name, value] of Object.entries(isJsonObject(headers) ? headers : {})) {
      excludeHeaderCredential(record, childPointer(pointer, name), name, value);
    }
  }
  if (record.redactions.length > 0) excludeMembers(record, '/data/frame/raw', valueAt(data, '/frame/raw'), ['data']);
}

function excludeFromQuic(record: Reported, data: JsonObject): void {
  excludeMembers(record, '/data', data, [...RESET_TOKENS, 'retry_token']);
  excludeMembers(record, '/data/preferred_address', data.preferred_address, RESET_TOKENS);
  // A client sends a NEW_TOKEN token back in the header of its next connection's first packets.
  excludeMembers(record, '/data/header', data.header, ['token']);
  if (!Array.isArray(data.frames)) return;
  data.frames.forEach((frame, index) => {
    if (!isJsonObject(frame) || (frame.frame_type !== 'new_token' && frame.frame_type !== 'new_connection_id')) return;
    const pointer = `/data/frames/${index}`;
    excludeMembers(record, pointer, frame, frame.frame_type === 'new_token' ? ['token'] : RESET_TOKENS);
    excludeMembers(record, `${pointer}/raw`, frame.raw, ['data']);
  });
}

function excludeFromEvent(record: Reported): void {
  const { name, data } = isJsonObject(record.reported) ? record.reported : ({} as JsonObject);
  if (typeof name !== 'string' || !isJsonObject(data)) return;
  if (QUIC_EVENT.test(name)) excludeFromQuic(record, data);
  else if (HTTP_EVENT.test(name)) excludeFromHttp(record, data);
  else if (KEY_EVENT.test(name)) excludeMembers(record, '/data', data, ['old', 'new', 'key']);
  // The raw bytes of the packet or frame would give the credential back.
  if (record.redactions.length > 0) excludeMembers(record, '/data/raw', data.raw, ['data']);
}

/** Excludes the credentials that known events hold. An extension is left as it is, whatever its members are named. */
export function excludeQlogCredentials(record: CaptureRecord): void {
  excludeInOneSweep(record, excludeFromEvent);
}
