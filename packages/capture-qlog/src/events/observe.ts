import { isJsonObject } from '@rea/evidence-core';
import type { Direction, LossDeclaration } from '../facts/schema.ts';
import type { EventReader, Place } from './event-reader.ts';
import { LARGEST_QUIC_INTEGER } from './quic-integer.ts';

const DIRECTIONS = new Map<string, Direction>([
  ['transport:packet_sent', 'sent'],
  ['transport:packet_received', 'received'],
  ['quic:packet_sent', 'sent'],
  ['quic:packet_received', 'received'],
]);
const LOSSES = new Set(['recovery:packet_lost', 'quic:packet_lost']);

/** Not interpreted, since names are exact, but not to be passed over in silence either. */
const MISSPELLED_STREAM = /^\W*stream\W*$/i;

/** A STREAM frame whose stream and range are known. */
export interface StreamFrame {
  ordinal: number;
  frameIndex: number;
  time: number | null;
  direction: Direction;
  streamId: bigint;
  start: bigint;
  end: bigint;
  /** Only the current drafts put a STREAM frame's length there. Before them it included the frame's header. */
  lengthIsRaw: boolean;
  /** What an omitted `fin` means depends on the profile. Null is unknown under any. */
  fin: boolean | 'omitted' | null;
}

/** What one event adds to its trace's facts. */
export interface Observation {
  frames: StreamFrame[];
  loss?: LossDeclaration;
  incomplete: boolean;
}

/** The drafts ask for the Length field in `raw.length`. A stack that logs both lengths has the data's as the payload's. */
function lengthInRaw(event: EventReader, { pointer, members }: Place): bigint | null {
  if (!isJsonObject(members.raw)) return null;
  const raw = { pointer: `${pointer}/raw`, members: members.raw };
  const name = 'payload_length' in raw.members ? 'payload_length' : 'length';
  return event.shown(raw.pointer, name, event.optionalInteger(raw, name));
}

function streamFrame(
  event: EventReader,
  frame: Place,
  direction: Direction,
  frameIndex: number,
): StreamFrame | undefined {
  const { pointer, members } = frame;
  const [exactOffset, exactLength] = [event.rawInteger(frame, 'offset'), event.rawInteger(frame, 'length')];
  if ((exactOffset ?? 0n) + (exactLength ?? 0n) > LARGEST_QUIC_INTEGER) {
    throw event.invalid(pointer, 'has an offset and a length that add up to more than 2^62 - 1');
  }
  const streamId = event.integer(frame, 'stream_id');
  const start = event.shown(pointer, 'offset', exactOffset);
  const lengthIsRaw = exactLength === null;
  const length = lengthIsRaw ? lengthInRaw(event, frame) : event.shown(pointer, 'length', exactLength);
  if (streamId === null || start === null || length === null || event.text(frame, 'frame_type') === null) {
    return undefined;
  }
  if (start + length > LARGEST_QUIC_INTEGER) return undefined;
  const reported = typeof members.fin === 'boolean' ? members.fin : null;
  const fin = members.fin === undefined ? 'omitted' : event.shown(pointer, 'fin', reported);
  const { ordinal } = event.record;
  return { ordinal, frameIndex, time: event.time(), direction, streamId, start, end: start + length, lengthIsRaw, fin };
}

function observePacket(event: EventReader, data: Place, direction: Direction): Observation {
  const listed = data.members.frames;
  if (!Array.isArray(listed)) return { frames: [], incomplete: true };
  const frames: StreamFrame[] = [];
  let incomplete = false;
  listed.forEach((members, index) => {
    if (!isJsonObject(members) || typeof members.frame_type !== 'string') incomplete = true;
    else if (members.frame_type === 'stream') {
      const frame = streamFrame(event, { pointer: `/data/frames/${index}`, members }, direction, index);
      if (frame) frames.push(frame);
      if (!frame || frame.fin === null) incomplete = true;
    } else if (MISSPELLED_STREAM.test(members.frame_type)) incomplete = true;
  });
  return { frames, incomplete };
}

/** aioquic puts the packet's number and type in the data, and the drafts in a header. */
function observeLoss(event: EventReader, data: Place): Observation {
  const header = { pointer: '/data/header', members: isJsonObject(data.members.header) ? data.members.header : {} };
  const [inData, inHeader] = [data, header].map((place) => event.integer(place, 'packet_number'));
  const loss = {
    record_ordinal: event.record.ordinal,
    time: event.time(),
    packet_number: (inData ?? inHeader)?.toString() ?? null,
    packet_type: event.text(header, 'packet_type') ?? event.text(data, 'type') ?? event.text(data, 'packet_type'),
  };
  return { frames: [], loss, incomplete: false };
}

/** Validates an event, and gives what it adds to the facts. Undefined for one that is not interpreted. */
export function observe(event: EventReader): Observation | undefined {
  const { name, data } = event.checkShape();
  const direction = DIRECTIONS.get(name);
  if (!direction && !LOSSES.has(name)) return undefined;
  const observation = direction ? observePacket(event, data, direction) : observeLoss(event, data);
  if (event.shown('', 'name', name) === null) return { frames: [], incomplete: true };
  return event.withheld ? { ...observation, incomplete: true } : observation;
}
