import { headersNamed, type HttpMessage, visibleContentTypes } from '@rea/http-exchange';
import type { Framing } from '../facts/schema.ts';
import { framingOf, profileFault } from './content-type.ts';

/** What the content types of one HTTP message say of its body. */
export interface Declared {
  /** Undefined unless a visible content type names protobuf. */
  framing: Framing | undefined;
  /** Why the content types do not settle the framing. */
  doubt?: { reason: 'mime-unknown' | 'mime-conflict' | 'mime-refused'; explanation: string };
}

export function hidesContentType(message: HttpMessage): boolean {
  const { content_type, headers } = message;
  if (content_type.state === 'redacted' || content_type.state === 'opaque') return true;
  if (headersNamed(headers, 'content-type').some(({ value }) => value === null)) return true;
  return headers.some(({ name }) => name === null) && visibleContentTypes(message).length === 0;
}

/** Whether a header that was excluded might have declared an HTTP coding. */
export function hidesCoding({ headers }: HttpMessage): boolean {
  return headers.some(
    ({ name, value }) => name === null || (value === null && /^(?:content|transfer)-encoding$/i.test(name)),
  );
}

export function declaredFraming(message: HttpMessage): Declared {
  const types = visibleContentTypes(message);
  const framings = types.map(framingOf);
  const framing = framings.find((each) => each !== undefined);
  if (hidesContentType(message)) {
    return { framing, doubt: { reason: 'mime-unknown', explanation: 'its content type is excluded or unreadable' } };
  }
  if (framings.some((each) => each !== framing)) {
    return { framing, doubt: { reason: 'mime-conflict', explanation: 'its content types disagree' } };
  }
  const explanation = framing && types.map(profileFault).find((fault) => fault !== undefined);
  return explanation ? { framing, doubt: { reason: 'mime-refused', explanation } } : { framing };
}
