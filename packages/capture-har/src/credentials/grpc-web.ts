import type { CaptureRecord, JsonValue } from '@rea/evidence-core';
import {
  bodyHoldsCredential,
  excludeCredential,
  isGrpcWeb,
  present,
  textHoldsCredentialTrailer,
} from '@rea/http-exchange';
import { sidecarBody } from '../exchange/body.ts';
import { headersAt } from '../exchange/fields.ts';
import { asList, asObject, asText, bodyOf, messageOf, type MessagePlace } from '../members.ts';
import { rememberedByName } from './by-name.ts';

const isContentType = (name: string): boolean => name.length === 12 && name.toLowerCase() === 'content-type';
const namesGrpcWeb = rememberedByName(isGrpcWeb);

function grpcWebType(type: JsonValue | undefined): string | undefined {
  if (Array.isArray(type)) return type.map(grpcWebType).find(Boolean);
  return typeof type === 'string' && namesGrpcWeb(type) ? type : undefined;
}

/** Either `mimeType` or a header is enough, whatever the other says. */
function declaredType(entry: JsonValue, place: MessagePlace): string | undefined {
  for (const header of asList(messageOf(entry, place).headers)) {
    const { name, value } = asObject(header);
    const type = typeof name === 'string' && isContentType(name) && grpcWebType(value);
    if (type) return type;
  }
  return grpcWebType(bodyOf(entry, place).mimeType);
}

function holdsCredential(record: CaptureRecord, place: MessagePlace, type: string): boolean {
  const headers = headersAt(record, `/${place.side}/headers`, messageOf(record.reported, place).headers);
  const body = sidecarBody(record, place.textPointer, headers);
  if (body) return bodyHoldsCredential({ body, content_type: present(type) });
  return textHoldsCredentialTrailer(asText(bodyOf(record.reported, place).text) ?? '');
}

/** gRPC-web sends its trailers inside the body, so a credential among them takes the whole body with it. */
export function excludeGrpcWebTrailers(record: CaptureRecord, place: MessagePlace): void {
  const { text, _file } = bodyOf(record.reported, place);
  const type = text || _file ? declaredType(record.reported, place) : undefined;
  if (type && holdsCredential(record, place, type)) excludeCredential(record, place.textPointer);
}
