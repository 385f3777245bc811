import { ReaError } from '@rea/evidence-core';
import { type HttpExchange, textOf, visibleContentTypes } from '@rea/http-exchange';
import { parametersOf } from '../framing/content-type.ts';
import { findMessageType, messageNamed, nearestNames } from '../schema/find-type.ts';
import type { DescriptorSet, MessageType } from '../schema/types.ts';

export type Side = 'request' | 'response';

export interface DescribeOptions {
  /** From `loadDescriptorSet`. */
  schema?: DescriptorSet | undefined;
  /** Overrides the type that the method's path gives. With it, a body of any content type is read as protobuf. */
  messageType?: string | undefined;
}

/** The parameters in which servers name the type of an unframed message. */
const TYPE_PARAMETERS = ['messagetype', 'proto', 'type'];

/** `package.Service/Method`. Gateways, Twirp and Connect put it at the end of a longer path. */
function methodOf({ request }: HttpExchange): string {
  return (textOf(request?.url) ?? '')
    .replace(/[?#].*/s, '')
    .split('/')
    .slice(-2)
    .join('/');
}

export function chosenType(side: Side, { schema, messageType }: DescribeOptions): MessageType | undefined {
  if (messageType === undefined) return undefined;
  if (schema) return findMessageType(schema, messageType, `--${side}-message`);
  const action = 'Give a descriptor set with --protobuf-schema.';
  throw new ReaError('invalid_request', `A ${side} message type needs a schema.`, action);
}

/** A proxy can rewrite the service out of a path, and leave the method's name. */
function soleMethodNamed(schema: DescriptorSet, path: string): string | undefined {
  const name = path.slice(path.lastIndexOf('/'));
  const matches = [...schema.methods.keys()].filter((method) => method.endsWith(name));
  // A path that names some other service is no rewrite.
  return matches.length === 1 && !path.includes('.') ? matches[0] : undefined;
}

/** The type that the exchange itself names, and a note where it is a guess or there is none. */
export function recordedType(
  exchange: HttpExchange,
  side: Side,
  schema: DescriptorSet,
): { type?: MessageType; note?: string } {
  const path = methodOf(exchange);
  const message = exchange[side];
  const named = (message ? visibleContentTypes(message) : [])
    .flatMap((contentType) => parametersOf(contentType) ?? [])
    .find(([name]) => TYPE_PARAMETERS.includes(name));
  const type = schema.methods.get(path)?.[side] ?? (named && messageNamed(schema, named[1]));
  if (type) return { type };
  const guessed = soleMethodNamed(schema, path);
  if (guessed) {
    const note = `The type is a guess: the path names no service, and ${guessed} is the only method of its name.`;
    return { type: schema.methods.get(guessed)?.[side], note };
  }
  const nearest = nearestNames(path, schema.methods.keys());
  const hint = nearest.length > 0 ? ` (it has ${nearest.join(', ')})` : '';
  return { note: `The schema has no method for this path${hint}. Name the type with --${side}-message.` };
}
