export { dechunk } from './bodies/dechunk.ts';
export { decompress } from './bodies/decompress.ts';
export { type BodyBytes, bodyText, declaredCodings, readBody, storedBytes } from './bodies/read-body.ts';
export { bodyHoldsCredential, quotesCredential } from './credentials/embedded.ts';
export {
  excludeAuthorityUserinfo,
  excludeCredential,
  excludedHeader,
  excludeHeaderCredential,
  excludeUserinfo,
  mayHoldCredential,
} from './credentials/exclude.ts';
export { isGrpcWeb, textHoldsCredentialTrailer } from './credentials/grpc-web-trailers.ts';
export { credentialFacts, isCredentialHeader, isUrlHeader } from './credentials/headers.ts';
export { ABSENT, headerField, headersNamed, headerValue, present, REDACTED, startedMs, textOf } from './fields.ts';
export { exchangeHeadline, holdsHttp, type HttpCaptureFormat } from './format.ts';
export { charsetOf, isJsonMediaType, mediaType } from './media-type.ts';
export { parseRecordedUrl, type RecordedUrl, withoutUserinfo } from './recorded-url.ts';
export type {
  Body,
  Header,
  HttpExchange,
  HttpMessage,
  HttpRequest,
  HttpResponse,
  Missing,
  Recording,
  StoredBody,
  TextField,
  WebSocketMessage,
} from './schemas.ts';
