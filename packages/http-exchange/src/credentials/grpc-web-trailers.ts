import { mediaType } from '../media-type.ts';

// A trailer block starts right after its frame's length, so a name need not start a line.
const CREDENTIAL_TRAILER = /(?:(?:authorization|cookie2?)[ \t]*:|(?:location|referer|origin)[ \t]*:[^\r\n@]{0,2048}@)/i;

export function isGrpcWeb(contentType: string | null): boolean {
  return mediaType(contentType)?.startsWith('application/grpc-web') ?? false;
}

/**
 * Whether a gRPC-web body that was stored as text holds a credential trailer. Lossy text cannot be framed, so
 * the text and its base64 readings are searched instead.
 */
export function textHoldsCredentialTrailer(text: string): boolean {
  if (CREDENTIAL_TRAILER.test(text)) return true;
  const chunks = text.replace(/\s+/g, '').match(/[^=]+/g) ?? [];
  return CREDENTIAL_TRAILER.test(Buffer.concat(chunks.map((chunk) => Buffer.from(chunk, 'base64'))).toString('latin1'));
}
