import {
  frameInflater,
  FrameReader,
  type HttpExchange,
  type HttpMessage,
  isCredentialTrailer,
  readTrailers,
} from '@rea/http-exchange';
import { declaredFraming } from '../framing/declarations.ts';
import type { DescriptorSet, MessageType } from '../schema/types.ts';
import { explainFault } from '../wire/faults.ts';
import type { Span } from '../wire/field-reader.ts';
import { Allowance, MOST_VALUES } from './allowance.ts';
import { bodyBytes } from './body-bytes.ts';
import { chosenType, type DescribeOptions, recordedType, type Side } from './choose-type.ts';
import { fieldTree } from './field-tree.ts';
import { grpcStatusIn } from './grpc-status.ts';
import { ProtoJsonWriter } from './proto-json.ts';
import type { DescribedMessage, ProtobufDescription } from './schema.ts';

interface Typing {
  schema: DescriptorSet;
  type: MessageType;
}

type Content = Pick<DescribedMessage, 'json' | 'fields' | 'problems'>;

function contentOf(bytes: Buffer, span: Span, typing: Typing | undefined, allowance: Allowance): Content {
  if (!typing) {
    const { fields, fault } = fieldTree(bytes, span, allowance);
    return { fields, problems: fault ? [`It is malformed: ${explainFault(fault)}.`] : [] };
  }
  const writer = new ProtoJsonWriter(bytes, typing.schema, allowance);
  return { json: writer.message(typing.type, [span]), fields: writer.unexplained, problems: writer.problems };
}

function addTrailers({ trailers, notes }: ProtobufDescription, block: Buffer, allowance: Allowance): void {
  let omitted = false;
  for (const trailer of readTrailers(block)) {
    if (!allowance.take()) break;
    if (trailer) trailers.push(isCredentialTrailer(trailer) ? { name: trailer.name, value: null } : trailer);
    else omitted = true;
  }
  if (omitted) notes.push('Trailer fields that are malformed or not UTF-8 are left out.');
}

function addFrames(
  description: ProtobufDescription,
  body: Buffer,
  message: HttpMessage,
  typing: Typing | undefined,
): void {
  const { messages, notes } = description;
  const reader = new FrameReader(body, description.framing);
  const inflate = frameInflater(message);
  const allowance = new Allowance();
  for (let frame; (frame = reader.next()) && allowance.take();) {
    const place = { offset: frame.offset, bytes: frame.end - frame.start };
    const inflated = frame.compressed ? inflate(reader.bytes.subarray(frame.start, frame.end)) : undefined;
    if (inflated && 'explanation' in inflated) {
      const problem = `is compressed and cannot be read: ${inflated.explanation}.`;
      if (frame.trailer) notes.push(`The trailer frame ${problem}`);
      else messages.push({ ...place, compression: 'unknown', fields: [], problems: [`It ${problem}`] });
      continue;
    }
    const bytes = inflated?.bytes ?? reader.bytes;
    const span = inflated ? { start: 0, end: bytes.length } : frame;
    if (frame.trailer) addTrailers(description, bytes.subarray(span.start, span.end), allowance);
    else
      messages.push({ ...place, compression: inflated?.coding ?? null, ...contentOf(bytes, span, typing, allowance) });
  }
  if (allowance.isSpent) notes.push(`Only the first ${MOST_VALUES.toLocaleString('en')} values are shown.`);
  else if (reader.fault) notes.push(`The framing is malformed: ${explainFault(reader.fault)}.`);
}

/** One side of an exchange as a person reads it. Undefined for a body that is not protobuf. */
export function describeProtobufBody(
  exchange: HttpExchange,
  side: Side,
  options: DescribeOptions = {},
): ProtobufDescription | undefined {
  const { schema } = options;
  const chosen = chosenType(side, options);
  const message = exchange[side];
  if (!message) return undefined;
  const declared = declaredFraming(message);
  const framing = declared.framing ?? (chosen && 'raw');
  if (!framing || (message.body.state === 'absent' && (framing === 'raw' || side === 'request'))) return undefined;

  const { bytes, notes } = bodyBytes(message, framing);
  const { type, note } = schema && !chosen ? recordedType(exchange, side, schema) : { type: chosen, note: undefined };
  const typing = schema && type && { schema, type };
  if (bytes && note) notes.push(note);
  if (bytes && declared.doubt) notes.push(`It is read as binary protobuf, although ${declared.doubt.explanation}.`);
  const message_type = typing?.type.name ?? null;
  const description: ProtobufDescription = {
    framing,
    message_type,
    messages: [],
    trailers: [],
    grpc_status: null,
    notes,
  };
  if (bytes) addFrames(description, bytes, message, typing);
  if (side === 'response' && framing !== 'raw') {
    // A call that fails at once has its status in the headers.
    description.grpc_status = grpcStatusIn(description.trailers, message.trailers, message.headers);
    if (!description.grpc_status && bytes) notes.push('No gRPC status was found. Some producers drop trailers.');
  }
  return description;
}
