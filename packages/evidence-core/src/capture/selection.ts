import { ReaError } from '../errors/rea-error.ts';
import type { CaptureRecord } from './schema.ts';

const DETAILS = { pointer: '/record_ordinals' };

export function checkSelection(ordinals: readonly number[]): void {
  if (!ordinals.every((ordinal) => Number.isSafeInteger(ordinal) && ordinal >= 0)) {
    throw new ReaError(
      'invalid_request',
      'A record ordinal is not a whole number from 0.',
      'Count records from 0.',
      DETAILS,
    );
  }
  if (new Set(ordinals).size < ordinals.length) {
    throw new ReaError('invalid_request', 'A record ordinal is selected twice.', 'Name each record once.', DETAILS);
  }
}

export function ordinalOutOfRange(ordinal: number, total: number): ReaError {
  const message = `There is no record ${ordinal}: the capture has ${total}.`;
  const action =
    total === 0 ? 'Select no record.' : `Choose an ordinal from 0 to ${total - 1}. \`rea list\` shows them.`;
  return new ReaError('invalid_request', message, action, { ...DETAILS, total_records: total });
}

export function inSelectedOrder(records: CaptureRecord[], ordinals: readonly number[], total: number): CaptureRecord[] {
  const byOrdinal = new Map(records.map((record) => [record.ordinal, record]));
  return ordinals.map((ordinal) => {
    const record = byOrdinal.get(ordinal);
    if (!record) throw ordinalOutOfRange(ordinal, total);
    return record;
  });
}
