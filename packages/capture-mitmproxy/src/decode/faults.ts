import { LIMITS, mebibytes, ReaError } from '@rea/evidence-core';

export function emptyFile(): ReaError {
  const action = 'mitmproxy saves a flow once it has ended. Check that the traffic went through it, and record again.';
  return new ReaError('invalid_request', 'The flow file is empty (byte 0).', action, { byte_offset: 0 });
}

export function malformedFlow(ordinal: number, byte_offset: number, cause: string): ReaError {
  const message = `Flow ${ordinal} is malformed at byte ${byte_offset}: ${cause}.`;
  const action = 'Save the flows again with `mitmdump -w`, and copy the file as binary data.';
  return new ReaError('invalid_request', message, action, { byte_offset, ordinal });
}

export function truncatedFlow(ordinal: number, byte_offset: number): ReaError {
  const message = `The file ends early, inside flow ${ordinal}, which starts at byte ${byte_offset}.`;
  const action = 'It was cut short, or mitmproxy is still writing it. `rea list` shows the flows before that point.';
  return new ReaError('invalid_request', message, action, { byte_offset, ordinal });
}

export function oversizedFlow(ordinal: number, byte_offset: number): ReaError {
  const message = `Flow ${ordinal}, at byte ${byte_offset}, is larger than ${mebibytes(LIMITS.recordBytes)}.`;
  const action = 'Record with `--set stream_large_bodies=100m`, which leaves large bodies out.';
  return new ReaError('resource_constraint', message, action, {
    byte_offset,
    ordinal,
    limit_bytes: LIMITS.recordBytes,
  });
}

export function crowdedFlow(ordinal: number, byte_offset: number, limit_bytes: number, remedy: string): ReaError {
  const message = `Flow ${ordinal} has more values than fit in ${mebibytes(limit_bytes)} (byte ${byte_offset}).`;
  return new ReaError('resource_constraint', message, remedy, { byte_offset, ordinal, limit_bytes });
}

export function deeplyNestedFlow(ordinal: number, byte_offset: number): ReaError {
  const message = `Flow ${ordinal} nests deeper than ${LIMITS.nesting} levels at byte ${byte_offset}.`;
  const action = 'mitmproxy writes no such flow by itself. Save the flows again without the addon data that does.';
  return new ReaError('resource_constraint', message, action, { byte_offset, ordinal, limit_levels: LIMITS.nesting });
}
