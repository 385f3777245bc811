import { randomUUID } from 'node:crypto';
import { printableJson } from '@rea/evidence-core';
import type { HttpExchange } from '@rea/http-exchange';
import {
  describeProtobufBody,
  loadDescriptorSet,
  type ProtobufDescription,
  renderProtobufDescription,
} from '@rea/protobuf-wire';
import type { BodyWindow } from './body-view.ts';

interface ProtobufChoices {
  protobuf_schema?: string;
  request_message?: string;
  response_message?: string;
}

/** A description that does not fit its window is given as JSON text, which is paged as a body is. */
export type ShownProtobuf =
  | ProtobufDescription
  | (Pick<ProtobufDescription, 'framing' | 'message_type'> & { json_text: string; next_offset?: number });

export async function describeProtobuf(
  exchange: HttpExchange,
  { protobuf_schema, request_message, response_message }: ProtobufChoices,
  signal: AbortSignal,
): Promise<Record<'request' | 'response', ProtobufDescription | undefined>> {
  const schema = protobuf_schema === undefined ? undefined : await loadDescriptorSet(protobuf_schema, { signal });
  return {
    request: describeProtobufBody(exchange, 'request', { schema, messageType: request_message }),
    response: describeProtobufBody(exchange, 'response', { schema, messageType: response_message }),
  };
}

export function viewProtobuf(description: ProtobufDescription, { offset, length }: BodyWindow): ShownProtobuf {
  const text = length === Infinity ? '' : JSON.stringify(description);
  if (text.length <= length) return description;
  const { framing, message_type } = description;
  const end = offset + length;
  return { framing, message_type, json_text: text.slice(offset, end), ...(end < text.length && { next_offset: end }) };
}

/** One line of JSON. A protobuf float can be a negative zero, which `JSON.stringify` alone prints as 0. */
export function jsonWithSignedZeros(value: object): string {
  const marker = randomUUID();
  const text = JSON.stringify(value, (_, member) => (Object.is(member, -0) ? marker : member));
  return `${printableJson(text.replaceAll(`"${marker}"`, '-0'))}\n`;
}

export function protobufText(description: ProtobufDescription | undefined): string | undefined {
  return description && renderProtobufDescription(description).join('\n');
}
