import type { RecordedCall } from '../recordings/schema.ts';
import type { Explanation } from './reply.ts';

export const NEVER_RECORDED: Explanation = {
  reason: 'The recording holds no call like this one.',
  hint: 'Record this call. If it is a write, read the change back afterwards.',
};

export const GRAPHQL_NOT_RECORDED: Explanation = {
  reason: 'The model does not answer this GraphQL operation, and it was not recorded with these variables.',
  hint: 'Record it with these variables.',
};

/** A GraphQL client reads no status, so a fault of the call cannot be told in the twin's own way. */
export function refusalNotRecorded(message: string): Explanation {
  return {
    reason: `${message} The recording does not show how the application says so.`,
    hint: 'Correct the call, or record it.',
  };
}

export const MALFORMED: Explanation = {
  reason: 'The body is not valid JSON, or nests too deeply.',
  hint: 'Correct it and send it again.',
};

export function whyNotReplayed({ status }: RecordedCall): Explanation {
  return status >= 400
    ? { reason: `This call was recorded only failing, with status ${status}.`, hint: 'Record it succeeding.' }
    : { reason: 'This call was recorded without its body.', hint: 'Record it with bodies kept and the cache off.' };
}
