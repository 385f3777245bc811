// What a report's HTML hands to its script. Both are built together, so this is no stored format.
import type { EntityDescription, TwinOperation } from '@rea/environment-engine';
import type { Endpoint } from '@rea/openapi';

/** Details are stored in chunks, and a chunk is parsed when one of its exchanges is opened. */
export const CHUNK_ROWS = 200;

export const PHASES = ['blocked', 'dns', 'connect', 'send', 'wait', 'receive'] as const;

export interface Row {
  ordinal: number;
  method: string;
  url: string;
  status: number | null;
  type: string;
  /** Unix milliseconds. */
  start: number | null;
  duration: number | null;
  bytes: number | null;
  /** Milliseconds for each of `PHASES`, where the capture has them. */
  phases?: number[];
}

export interface Excerpt {
  text: string;
  /** The characters that follow the text, and were left out. */
  omitted: number;
  /** Why there is no text. */
  note?: string;
}

export interface MessageDetail {
  headers: [name: string, value: string][];
  body?: Excerpt;
}

export interface Detail {
  request?: MessageDetail;
  response?: MessageDetail;
  messages: { sent: boolean; body: Excerpt }[];
  notes: string[];
}

/** One trace of a qlog. Times are milliseconds on any one clock. */
export interface Trace {
  title: string;
  streams: {
    id: string;
    direction: 'sent' | 'received';
    uniqueBytes: number;
    repeatedBytes: number;
    frames: [time: number, offset: number, length: number][];
  }[];
  lossTimes: number[];
}

export interface Twin {
  origin: string;
  entities: Omit<EntityDescription, 'places'>[];
  operations: (Pick<TwinOperation, 'method' | 'path_template' | 'effect' | 'served' | 'reason' | 'hint'> & {
    calls: number;
  })[];
}

export interface PageData {
  title: string;
  figures: [label: string, value: number][];
  notes: string[];
  traffic?: { rows: Row[]; endpoints: Endpoint[]; twin: Twin };
  traces?: Trace[];
}
