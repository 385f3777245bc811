import { isJsonObject } from '@rea/evidence-core';
import type { Direction, LossDeclaration } from '../facts/schema.ts';
import type { EventReader } from './event-reader.ts';
import { LARGEST_QUIC_INTEGER } from './quic-integer.ts';

const DIRECTIONS = new Map<string, Direction>([
  ['transport:packet_sent', 'sent'],
  ['transport:packet_received', 'received'],
  ['quic:packet_sent', 'sent'],
  ['quic:packet_received', 'received'],
]);
const LOSSES = new Set(['recovery:packet_lost', 'quic:packet_lost']);

/** A STREAM frame whose stream and range are known. */
export interface StreamFrame {
  ordinal: number;
  frameIndex: number;
  time: number | null;
  direction: Direction;
  streamId: bigint;
  start: bigint;
  end: bigint;
  /** What an omitted `fin` means depends on the profile. Null is unknown under any. */
  fin: boolean | 'omitted' | null;
}

/** What one event adds to its trace's facts. */
export interface Observation {
  frames: StreamFrame[];
  loss?: LossDeclaration;
  incomplete: boolean;
}

function streamFrame(event: EventReader, direction: Direction, frameIndex: number): StreamFrame | undefined {
  const at = `/data/frames/${frameIndex}`;
  const [rawOffset, rawLength] = [event.rawInteger(`${at}/offset`), event.rawInteger(`${at}/length`)];
  if ((rawOffset ?? 0n) + (rawLength ?? 0n) > LARGEST_QUIC_INTEGER) {
    throw event.invalid(at, 'has an offset and a length that add up to more than 2^62 - 1');
  }
  const streamId = event.integer(`${at}/stream_id`);
  const [start, length] = [event.shown(`${at}/offset`, rawOffset), event.shown(`${at}/length`, rawLength)];
  if (streamId === null || start === null || length === null || event.text(`${at}/frame_type`) === null)
    return undefined;
  const reported = event.raw(`${at}/fin`);
  const fin =
    reported === undefined ? 'omitted' : event.shown(`${at}/fin`, typeof reported === 'boolean' ? reported : null);
  return {
    ordinal: event.record.ordinal,
    frameIndex,
    time: event.time(),
    direction,
    streamId,
    start,
    end: start + length,
    fin,
  };
}

function observePacket(event: EventReader, direction: Direction): Observation {
  const listed = event.raw('/data/frames');
  if (!Array.isArray(listed)) return { frames: [], incomplete: true };
  const frames: StreamFrame[] = [];
  let incomplete = false;
  listed.forEach((member, index) => {
    const type = isJsonObject(member) ? member.frame_type : undefined;
    if (typeof type === 'string' && type !== 'stream') return;
    const frame = type === 'stream' ? streamFrame(event, direction, index) : undefined;
    if (frame) frames.push(frame);
    if (!frame || frame.fin === null) incomplete = true;
  });
  return { frames, incomplete };
}

/** aioquic puts the packet's number and type in the data, and the drafts in a header. */
function observeLoss(event: EventReader): Observation {
  const numbers = [event.integer('/data/packet_number'), event.integer('/data/header/packet_number')];
  const loss = {
    record_ordinal: event.record.ordinal,
    time: event.time(),
    packet_number: (numbers[0] ?? numbers[1])?.toString() ?? null,
    packet_type: event.text('/data/header/packet_type') ?? event.text('/data/type') ?? event.text('/data/packet_type'),
  };
  return { frames: [], loss, incomplete: false };
}

/** Validates an event, and gives what it adds to the facts. Undefined for one that is not interpreted. */
export function observe(event: EventReader): Observation | undefined {
  const name = event.checkShape();
  const direction = DIRECTIONS.get(name);
  if (!direction && !LOSSES.has(name)) return undefined;
  const observation = direction ? observePacket(event, direction) : observeLoss(event);
  if (event.text('/name') === null) return { frames: [], incomplete: true };
  return event.withheld ? { ...observation, incomplete: true } : observation;
}
