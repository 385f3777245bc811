import { type CaptureRecord, ReaError } from '@rea/evidence-core';

const READABLE =
  'rea reads qlog 0.3, 0.4 and the drafts that have a file_schema, as JSON or JSON-SEQ. Log again with a newer QUIC stack.';
const MEND = 'Mend it at that place if it was edited, or else log it again.';

/** `what` completes "The capture is ". */
export function unsupportedQlog(reason: string, what: string, pointer: string): ReaError {
  return new ReaError('unsupported_target', `The capture is ${what}, which rea does not read.`, READABLE, {
    reason,
    pointer,
  });
}

export function invalidHeader(pointer: string, cause: string): ReaError {
  const action = 'Check that this is the right file, and that its format is the one you named.';
  const message = `The capture is not a valid qlog: ${pointer || 'its root'} ${cause}.`;
  return new ReaError('invalid_request', message, action, { reason: 'not-qlog', pointer });
}

/** `pointer` is within the event. */
export function invalidEvent({ ordinal, location }: CaptureRecord, pointer: string, cause: string): ReaError {
  const whole = location.kind === 'json-pointer' ? location.pointer + pointer : pointer;
  const offset = location.kind === 'byte-range' ? location.offset : undefined;
  const message = `Event ${ordinal} is not valid${offset === undefined ? '' : ` (byte ${offset})`}: ${whole || 'it'} ${cause}.`;
  const details = { reason: 'invalid-event', pointer: whole, ...(offset !== undefined && { byte_offset: offset }) };
  return new ReaError('invalid_request', message, MEND, details);
}
