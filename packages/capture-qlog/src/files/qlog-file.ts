import type { JsonObject, ParsedJson, RecordLocation } from '@rea/evidence-core';
import type { QlogProfile } from '../facts/schema.ts';

export interface LoggedEvent extends ParsedJson {
  location: RecordLocation;
  traceIndex: number;
}

export interface Trace {
  /** In the header. */
  pointer: string;
  members: JsonObject;
}

/** The file without its events. */
export interface Header extends ParsedJson {
  profile: QlogProfile;
  traces: Trace[];
}

/** A qlog in either serialization. */
export interface QlogFile {
  events: AsyncIterable<LoggedEvent>;
  /** Valid once `events` is exhausted. */
  header(): Header;
}
