import { type CaptureRecord, type JsonObject, pointerSteps, type SensitiveValues, valueAt } from '@rea/evidence-core';
import type { Observation, StreamFrame } from '../events/observe.ts';
import { isAioquic, isCurrentDraft } from '../files/profile.ts';
import type { Header, Trace } from '../files/qlog-file.ts';
import { fileClock, traceClock } from './clock.ts';
import type { LossDeclaration, QlogFacts, QlogProfile, QlogStream, QlogTrace } from './schema.ts';
import { streamsOf } from './streams.ts';

class TraceLog {
  events = 0;
  readonly frames: StreamFrame[] = [];
  readonly losses: LossDeclaration[] = [];
  readonly incomplete = new Set<number>();
  group: string | undefined;
}

function derivedTexts({ unique_bytes, frame_length_sum, repeated_bytes, ranges, final_sizes }: QlogStream): string[] {
  return [unique_bytes, frame_length_sum, repeated_bytes, ...ranges.map(({ end }) => end), ...final_sizes];
}

/** Gathers the facts of every event, selected or not. */
export class FactCollector {
  /** Whether some trace holds events of several groups, and so of several connections. */
  mixesGroups = false;
  readonly #logs = new Map<number, TraceLog>();

  constructor(private readonly sensitive: SensitiveValues) {}

  add(traceIndex: number, { ordinal, reported }: CaptureRecord, observation: Observation | undefined): void {
    let log = this.#logs.get(traceIndex);
    if (!log) this.#logs.set(traceIndex, (log = new TraceLog()));
    log.events++;
    const { group_id } = reported as JsonObject;
    if (typeof group_id === 'string' && group_id !== (log.group ??= group_id)) this.mixesGroups = true;
    if (!observation) return;
    for (const frame of observation.frames) log.frames.push(frame);
    if (observation.loss) log.losses.push(observation.loss);
    if (observation.incomplete) log.incomplete.add(ordinal);
  }

  facts({ profile, traces: headers }: Header): QlogFacts {
    const traces = headers.map((trace, index) => this.#trace(trace, index, profile));
    const clock = fileClock(traces, profile);
    return { profile, scope: 'all-recorded-events-before-selection', clock, body_bytes: 'not-reported', traces };
  }

  #trace({ pointer, members }: Trace, trace_index: number, profile: QlogProfile): QlogTrace {
    const { sensitive } = this;
    const { events, frames, losses, incomplete } = this.#logs.get(trace_index) ?? new TraceLog();
    const counts = ({ lengthIsRaw }: StreamFrame): boolean => !lengthIsRaw || isCurrentDraft(profile);
    for (const frame of frames) if (!counts(frame)) incomplete.add(frame.ordinal);
    const streams = streamsOf(frames.filter(counts), isAioquic(profile) ? null : false).filter((stream) => {
      const hidden = sensitive.count > 0 && derivedTexts(stream).some((text) => sensitive.inText(text));
      for (const { record_ordinal, fin } of stream.contributions)
        if (hidden || fin === null) incomplete.add(record_ordinal);
      return !hidden;
    });
    const text = (at: string): string | null => {
      const value = valueAt(members, at);
      if (typeof value !== 'string') return null;
      return [value, ...pointerSteps(pointer + at)].some((part) => sensitive.inText(part)) ? null : value;
    };
    return {
      trace_index,
      pointer: sensitive.inPointer(pointer) ? null : pointer,
      odcid: text('/common_fields/ODCID'),
      group_id: text('/common_fields/group_id'),
      vantage_point: text('/vantage_point/type'),
      clock: traceClock(members, profile),
      event_count: events,
      streams,
      loss_declarations: losses,
      incomplete_records: [...incomplete].sort((a, b) => a - b),
    };
  }
}
