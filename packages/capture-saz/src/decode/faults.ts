import { CAPTURE_LIMIT, mebibytes, printableLine, ReaError } from '@rea/evidence-core';

const SAVE_AGAIN = 'Save the sessions again from Fiddler.';

export function noSessions(): ReaError {
  const message = 'The ZIP archive holds no Fiddler session: it has no member like raw/1_c.txt.';
  return new ReaError('invalid_request', message, 'Give the .saz file itself, not an archive that contains it.');
}

export function malformedMember(member: string, cause: string): ReaError {
  return new ReaError('invalid_request', `The member ${printableLine(member)} ${cause}.`, SAVE_AGAIN, { member });
}

export function excessiveMember(member: string, cause: string): ReaError {
  const action = 'Save the sessions again without this one.';
  return new ReaError('resource_constraint', `The member ${printableLine(member)} ${cause}.`, action, { member });
}

export function inflatesTooFar(member: string, limit_bytes: number): ReaError {
  const message = `The archive inflates past ${mebibytes(limit_bytes)} at the member ${printableLine(member)}.`;
  return new ReaError('resource_constraint', message, CAPTURE_LIMIT.remedy, { member, limit_bytes });
}
