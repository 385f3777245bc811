import {
  type CaptureRecord,
  childPointer,
  excludeField,
  isJsonObject,
  type JsonObject,
  type JsonValue,
} from '@rea/evidence-core';
import {
  bodyRedaction,
  excludeAuthorityUserinfo,
  excludeCredential,
  excludeHeaderCredential,
  excludeUserinfo,
  isCredentialHeader,
  mayHoldCredential,
  quotesCredential,
} from '@rea/http-exchange';
import { messageOf } from './exchange/message.ts';
import { bytesAt, listOf, objectOf, type Side, SIDES, stringOf } from './reported.ts';

/** In a line that could not be parsed, nothing marks where a credential would start. */
const MAY_BE_CREDENTIAL = /authorization|cookie|@/i;

/** A field name cannot hold a space or `=`, so this colon was part of a value. */
const NOT_A_NAME = /^$|[\s=]/;

function excludeFromFields(record: CaptureRecord, fields: JsonValue | undefined, pointer: string): void {
  let afterCredential = false;
  listOf(fields).forEach((field, index) => {
    const name = stringOf(objectOf(field).name) ?? '';
    const value = stringOf(objectOf(field).value) ?? '';
    if (isCredentialHeader(name) || !NOT_A_NAME.test(name)) {
      afterCredential = isCredentialHeader(name);
      if (mayHoldCredential(name)) excludeHeaderCredential(record, `${pointer}/${index}/value`, name, value);
    } else if (afterCredential || MAY_BE_CREDENTIAL.test(name + value)) {
      // A stray line break in a credential leaves its rest on lines of their own.
      afterCredential = true;
      if (name !== '') excludeCredential(record, `${pointer}/${index}/name`);
      excludeCredential(record, `${pointer}/${index}/value`);
    }
  });
}

function excludeFromTarget(record: CaptureRecord, { method, target }: JsonObject): void {
  // A path has no userinfo, even as `//name@host`.
  if (typeof target !== 'string' || target.startsWith('/')) return;
  if (method === 'CONNECT') excludeAuthorityUserinfo(record, '/request/target', target);
  else if (/^[^/?#]*@/.test(target)) excludeCredential(record, '/request/target');
  else excludeUserinfo(record, '/request/target', target);
}

function excludeFromMessage(record: CaptureRecord, message: JsonObject, side: Side, isTunnel: boolean): void {
  const body = `/${side}/body`;
  if (MAY_BE_CREDENTIAL.test(stringOf(message.start_line) ?? '')) excludeCredential(record, `/${side}/start_line`);
  excludeFromFields(record, message.headers, `/${side}/headers`);
  const before = record.redactions.length;
  excludeFromFields(record, message.trailers, `/${side}/trailers`);
  // Trailers are stored inside the body, and a tunnel's body is Fiddler's account of what passed through it.
  const inTrailers = record.redactions.length > before;
  const inTunnel = isTunnel && quotesCredential(bytesAt(record, body)?.toString('latin1') ?? '');
  if (inTrailers || inTunnel) return excludeCredential(record, body);
  const redaction = bodyRedaction(messageOf(record, message, side));
  if (redaction) excludeField(record, redaction);
}

function excludeFromElement(record: CaptureRecord, element: JsonObject, pointer: string): void {
  const attributes = objectOf(element.attributes);
  const isAutoAuth = stringOf(attributes.N)?.toLowerCase() === 'x-autoauth';
  for (const [name, value] of Object.entries(attributes)) {
    if ((isAutoAuth && name === 'V') || quotesCredential(stringOf(value) ?? '')) {
      excludeCredential(record, childPointer(`${pointer}/attributes`, name));
    }
  }
  listOf(element.children).forEach((child, index) => {
    const at = `${pointer}/children/${index}`;
    if (isJsonObject(child)) excludeFromElement(record, child, at);
    else if (isAutoAuth || quotesCredential(stringOf(child) ?? '')) excludeCredential(record, at);
  });
}

export function excludeCredentials(record: CaptureRecord): void {
  const session = objectOf(record.reported);
  const request = objectOf(session.request);
  excludeFromTarget(record, request);
  for (const side of SIDES) excludeFromMessage(record, objectOf(session[side]), side, request.method === 'CONNECT');
  excludeFromElement(record, objectOf(session.metadata), '/metadata');
}
