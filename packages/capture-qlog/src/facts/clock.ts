import { isJsonObject, type JsonObject, valueAt } from '@rea/evidence-core';
import { isAioquic, isCurrentDraft } from '../files/profile.ts';
import type { Clock, QlogProfile, QlogTrace } from './schema.ts';

const clock = (basis: Clock['basis'], source: Clock['source']): Clock => ({ unit: 'milliseconds', basis, source });

const UNIX_EPOCH = /^1970-01-01T00:00:00(?:\.0+)?Z$/;

/** The current drafts count from an epoch, which is Unix's unless the trace names another. */
function draftClock(reference: unknown, source: Clock['source']): Clock {
  const { epoch, clock_type } = isJsonObject(reference) ? reference : ({} as JsonObject);
  const isUnix =
    epoch === undefined
      ? clock_type !== 'monotonic' && typeof reference !== 'number'
      : typeof epoch === 'string' && UNIX_EPOCH.test(epoch);
  return clock(
    isUnix ? 'unix-epoch-milliseconds' : 'relative-to-reference-time',
    reference === undefined ? source : 'declared',
  );
}

/** What a trace's times count from: what it declares, or else what its profile assumes. */
export function traceClock(trace: JsonObject, profile: QlogProfile): Clock {
  const reference = valueAt(trace, '/common_fields/reference_time');
  switch (valueAt(trace, '/common_fields/time_format')) {
    case 'absolute':
      return clock('unix-epoch-milliseconds', 'declared');
    case 'relative':
      return clock('relative-to-reference-time', 'declared');
    case 'delta':
    case 'relative_to_previous_event':
      return clock('relative-to-previous-event', 'declared');
    case 'relative_to_epoch':
      return draftClock(reference, 'declared');
    case undefined:
      if (reference !== undefined || isCurrentDraft(profile)) return draftClock(reference, 'assumed-by-profile');
      // Most stacks that write JSON-SEQ count from the connection's start, and not all say so.
      return isAioquic(profile) ? clock('unix-epoch-milliseconds', 'assumed-by-profile') : clock('unknown', 'none');
    default:
      return clock('unknown', 'none');
  }
}

export function fileClock(traces: QlogTrace[], profile: QlogProfile): Clock {
  const clocks = traces.filter(({ event_count }) => event_count > 0).map((trace) => trace.clock);
  const [first = traces[0]?.clock ?? traceClock({}, profile)] = clocks;
  if (clocks.some(({ basis }) => basis !== first.basis)) return clock('per-trace', 'none');
  return clocks.find(({ source }) => source !== 'declared') ?? first;
}
