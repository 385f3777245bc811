import { isUtf8 } from 'node:buffer';
import {
  type BinaryField,
  type CaptureRecord,
  type JsonObject,
  type JsonValue,
  LIMITS,
  MIB,
  retainedBytes,
} from '@rea/evidence-core';
import type { ZipArchive } from '@rea/zip-archive';
import type { Side } from '../reported.ts';
import { type Field, parseMessage, parseRequestLine, parseStatusLine } from './http-message.ts';
import type { Role, Session } from './sessions.ts';
import { parseXml } from './xml.ts';

const LARGEST_METADATA = 2 * MIB;

/** Turns the members of one session into its reported value, and collects what goes beside it. */
class SessionReport {
  readonly fields: BinaryField[] = [];
  readonly limitations = new Set<string>();

  member(role: Role, bytes: Buffer, name: string): JsonValue {
    if (role === 'websocket' || role === 'grpc') return { body: this.#keep(`/${role}/body`, 'stored-messages', bytes) };
    if (bytes.length > 0) {
      return role === 'metadata' ? parseXml(bytes, name, this.limitations) : this.#message(role, bytes, name);
    }
    this.limitations.add(`The ${role} member is empty: Fiddler saved no ${role} for this session.`);
    return null;
  }

  /** Bytes are in their sidecar alone, so their reported value is null. */
  #keep(pointer: string, representation: string, bytes: Buffer): null {
    this.fields.push(retainedBytes(pointer, representation, bytes));
    return null;
  }

  #text(latin1: string, pointer: string): string {
    if (!/[\x80-\xff]/.test(latin1)) return latin1;
    const bytes = Buffer.from(latin1, 'latin1');
    if (isUtf8(bytes)) return bytes.toString();
    this.limitations.add('Header text that is not UTF-8 is reported as Latin-1, with its bytes in a sidecar.');
    this.#keep(pointer, 'header-bytes', bytes);
    return latin1;
  }

  #fields(fields: Field[], pointer: string): JsonObject[] {
    if (fields.some(({ name }) => name === '')) {
      this.limitations.add('A header line without a colon is reported as a value with an empty name.');
    }
    return fields.map(({ name, value }, index) => ({
      name: this.#text(name, `${pointer}/${index}/name`),
      value: this.#text(value, `${pointer}/${index}/value`),
    }));
  }

  #startLine(side: Side, line: string): JsonObject {
    const request = side === 'request' && parseRequestLine(line);
    if (request) {
      const target = this.#text(request.target, '/request/target');
      return { method: request.method, target, http_version: request.version };
    }
    const response = side === 'response' && parseStatusLine(line);
    if (response) {
      const status_text = this.#text(response.reason, '/response/status_text');
      return { http_version: response.version, status: response.status, status_text };
    }
    this.limitations.add(`The first line of the ${side} is not HTTP, and is reported whole as start_line.`);
    return { start_line: this.#text(line, `/${side}/start_line`) };
  }

  #message(side: Side, bytes: Buffer, name: string): JsonObject {
    const { startLine, headers, body, trailers } = parseMessage(bytes, name);
    if (!body) this.limitations.add(`The ${side} ends inside its headers, so it has no body.`);
    return {
      ...this.#startLine(side, startLine),
      headers: this.#fields(headers, `/${side}/headers`),
      body: body ? this.#keep(`/${side}/body`, 'stored-body', body) : null,
      ...(trailers.length > 0 && { trailers: this.#fields(trailers, `/${side}/trailers`) }),
    };
  }
}

export async function readSession(archive: ZipArchive, session: Session, ordinal: number): Promise<CaptureRecord> {
  const report = new SessionReport();
  const reported: JsonObject = { request: null, response: null, metadata: null, websocket: null, grpc: null };
  let room: number = LIMITS.recordBytes;
  for (const [role, member] of session) {
    const bytes = await archive.read(member, role === 'metadata' ? LARGEST_METADATA : room);
    room -= bytes.length;
    reported[role] = report.member(role, bytes, member.name);
  }
  return {
    ordinal,
    location: { kind: 'archive-members', members: [...session.values()].map(({ name }) => name) },
    reported,
    numeric_literals: [],
    binary_fields: report.fields,
    redactions: [],
    limitations: [...report.limitations],
  };
}
