import type { StreamFrame } from '../events/observe.ts';
import type { QlogStream } from './schema.ts';

interface Range {
  start: bigint;
  end: bigint;
}

const ascending = (a: bigint, b: bigint): number => (a < b ? -1 : a > b ? 1 : 0);
const sizeOf = (ranges: Range[]): bigint => ranges.reduce((sum, { start, end }) => sum + (end - start), 0n);

/** Joins ranges that overlap or touch. An empty range covers nothing. */
function union(ranges: Range[]): Range[] {
  const joined: Range[] = [];
  for (const { start, end } of ranges.toSorted((a, b) => ascending(a.start, b.start))) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = end > last.end ? end : last.end;
    else if (end > start) joined.push({ start, end });
  }
  return joined;
}

function toStream(frames: StreamFrame[], omittedFin: false | null): QlogStream {
  const { streamId, direction } = frames[0] as StreamFrame;
  const ranges = union(frames);
  const [unique, sum] = [sizeOf(ranges), sizeOf(frames)];
  const finalSizes = new Set(frames.filter(({ fin }) => fin === true).map(({ end }) => end));
  return {
    stream_id: String(streamId),
    direction,
    unique_bytes: String(unique),
    frame_length_sum: String(sum),
    repeated_bytes: String(sum - unique),
    contributions: frames.map(({ ordinal, frameIndex, time, start, end, fin }) => ({
      record_ordinal: ordinal,
      frame_index: frameIndex,
      time,
      offset: String(start),
      length: String(end - start),
      fin: fin === 'omitted' ? omittedFin : fin,
    })),
    ranges: ranges.map(({ start, end }) => ({ start: String(start), end: String(end) })),
    final_sizes: [...finalSizes].sort(ascending).map(String),
  };
}

/** The streams of one trace, by id and then direction. `omittedFin` is what a frame without `fin` has. */
export function streamsOf(frames: StreamFrame[], omittedFin: false | null): QlogStream[] {
  const compare = (a: StreamFrame, b: StreamFrame): number =>
    ascending(a.streamId, b.streamId) || Number(a.direction === 'sent') - Number(b.direction === 'sent');
  const groups: StreamFrame[][] = [];
  // The sort is stable, so each stream's frames stay in the order of the log.
  for (const frame of frames.toSorted(compare)) {
    const group = groups.at(-1);
    if (group && compare(group[0] as StreamFrame, frame) === 0) group.push(frame);
    else groups.push([frame]);
  }
  return groups.map((group) => toStream(group, omittedFin));
}
