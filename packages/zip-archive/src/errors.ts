import { mebibytes, printableLine, ReaError } from '@rea/evidence-core';

const SAVE_AGAIN = 'The file was probably cut short or damaged. Save or copy it again.';

export function corruptArchive(cause: string, byte_offset: number): ReaError {
  return new ReaError('invalid_request', `The ZIP archive ${cause} (byte ${byte_offset}).`, SAVE_AGAIN, {
    byte_offset,
  });
}

export function corruptMember(member: string, cause: string): ReaError {
  return new ReaError('invalid_request', `The member ${printableLine(member)} ${cause}.`, SAVE_AGAIN, { member });
}

export function encryptedMember(member: string): ReaError {
  const message = `The archive is encrypted: the member ${printableLine(member)} needs a password.`;
  return new ReaError('unsupported_target', message, 'Save the capture again without a password.', { member });
}

export function unknownMethod(member: string, method: number): ReaError {
  const message = `The member ${printableLine(member)} uses ZIP compression method ${method}, which rea cannot undo.`;
  return new ReaError('unsupported_target', message, 'Zip the same files again with Deflate.', { member });
}

export function oversizedMember(member: string, limit_bytes: number): ReaError {
  const message = `The member ${printableLine(member)} inflates past the limit of ${mebibytes(limit_bytes)}.`;
  const action = 'Save the capture again without its largest bodies.';
  return new ReaError('resource_constraint', message, action, { member, limit_bytes });
}
