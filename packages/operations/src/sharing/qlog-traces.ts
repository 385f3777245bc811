import type { QlogFacts, QlogTrace } from '@rea/capture-qlog';
import {
  type ByteSource,
  type CaptureFormat,
  ReaError,
  type SensitiveValues,
  throwIfCancelled,
} from '@rea/evidence-core';
import type { Trace } from '@rea/report';

const MOST_EVENTS = 500_000;

interface Timed {
  record_ordinal: number;
  time: number | null;
}

/** `elapsed` is the sum of the times up to each event, for a trace that counts each from the one before. */
function toTrace(
  { trace_index, vantage_point, clock, streams, loss_declarations }: QlogTrace,
  elapsed: number[],
): Trace {
  const timeOf = ({ record_ordinal, time }: Timed): number[] => {
    if (time === null) return [];
    return [clock.basis === 'relative-to-previous-event' ? (elapsed[record_ordinal] ?? time) : time];
  };
  // A vantage point is free text, and the report holds none from a qlog.
  const side = ['client', 'server', 'network'].find((known) => known === vantage_point);
  return {
    title: `Trace ${trace_index}${side ? `, as the ${side} saw it` : ''}`,
    streams: streams.map(({ stream_id, direction, unique_bytes, repeated_bytes, contributions }) => ({
      id: stream_id,
      direction,
      uniqueBytes: Number(unique_bytes),
      repeatedBytes: Number(repeated_bytes),
      frames: contributions.flatMap((frame) =>
        timeOf(frame).map((time): [number, number, number] => [time, Number(frame.offset), Number(frame.length)]),
      ),
    })),
    lossTimes: loss_declarations.flatMap(timeOf),
  };
}

/** The numbers that a report plots of a qlog. */
export async function readTraces(
  format: CaptureFormat,
  source: ByteSource,
  sensitive: SensitiveValues,
  signal: AbortSignal,
): Promise<{ traces: Trace[]; events: number; notes: string[] }> {
  const decoding = format.decode(source, {
    validation: 'tolerant',
    purpose: 'evidence',
    inflatedBytes: Infinity,
    sensitive,
    signal,
  });
  const elapsed: number[] = [];
  for await (const record of decoding.records) {
    throwIfCancelled(signal);
    if (elapsed.push((elapsed.at(-1) ?? 0) + (format.headline(record).time ?? 0)) <= MOST_EVENTS) continue;
    const message = `The log has more than ${MOST_EVENTS} events, which is the most that a report plots.`;
    throw new ReaError(
      'resource_constraint',
      message,
      'Log a shorter connection. `rea list` reads a log of any size.',
      { limit_events: MOST_EVENTS },
    );
  }
  const { qlog, limitations } = decoding.facts();
  return {
    traces: (qlog as QlogFacts).traces.map((trace) => toTrace(trace, elapsed)),
    events: elapsed.length,
    notes: [
      'This report holds only numbers from the log: no header, path or connection id.',
      ...limitations.filter((line) => !/credential|secret/.test(line)),
    ],
  };
}
