import { printableText, ReaError } from '@rea/evidence-core';
import { CLOSED, CountSchema, OneOf } from '@rea/evidence-core/schemas';
import { ABSENT, type HttpExchange, readBody, textOf } from '@rea/http-exchange';
import { type Static, Type } from '@sinclair/typebox';
import { CapturePathSchema, PathSchema } from '../contract/inputs.ts';
import { type Context, defineOperation } from '../contract/operation.ts';
import type { Terminal } from '../contract/terminal.ts';
import { decodeText, viewBody } from './body-view.ts';
import { conversationText, viewConversation } from './conversation.ts';
import { curlCommand } from './curl.ts';
import { exchangeText } from './exchange-text.ts';
import { viewExchange, type Windows } from './exchange-view.ts';
import { findRecord, type Found } from './find-record.ts';
import { describeProtobuf, jsonWithSignedZeros, protobufText, viewProtobuf } from './protobuf-view.ts';
import { recordText } from './record-text.ts';

const REPLY = { characters: 20_000, mostCharacters: 1_000_000, messages: 50 } as const;
const EVERYTHING: Windows = { body: { offset: 0, length: Infinity }, messages: { offset: 0, length: Infinity } };

const CommandSchema = Type.Object(
  {
    capture_path: CapturePathSchema,
    ordinal: CountSchema,
    body: Type.Optional(OneOf(['request', 'response'], 'Give only this body.')),
    curl: Type.Optional(Type.Boolean({ description: 'Give only the request, as a curl command.' })),
    protobuf_schema: Type.Optional(PathSchema('A descriptor set that names the fields of protobuf bodies.')),
    request_message: Type.Optional(
      Type.String({ description: "The request's protobuf type, where the gRPC method does not give it." }),
    ),
    response_message: Type.Optional(
      Type.String({ description: "The response's protobuf type, where the gRPC method does not give it." }),
    ),
  },
  CLOSED,
);
type ShowInput = Static<typeof CommandSchema>;

const ToolSchema = Type.Object(
  {
    ...CommandSchema.properties,
    body_offset: Type.Optional(
      Type.Integer({ minimum: 0, description: "Characters of each body to skip. Pass a body's next_offset." }),
    ),
    body_limit: Type.Optional(
      Type.Integer({
        minimum: 0,
        maximum: REPLY.mostCharacters,
        description: `Characters of each body to give. ${REPLY.characters} by default.`,
      }),
    ),
    message_offset: Type.Optional(
      Type.Integer({ minimum: 0, description: 'WebSocket, TCP or UDP messages to skip. Pass next_message_offset.' }),
    ),
  },
  CLOSED,
);

function find(input: ShowInput, context: Context): Promise<Found> {
  if (input.body && input.curl)
    throw new ReaError('invalid_request', 'Both a body and a curl command were asked for.', 'Ask for one of them.', {
      pointer: '/curl',
    });
  return findRecord(input.capture_path, input.ordinal, context);
}

function httpExchange({ record: { ordinal }, exchange }: Found): HttpExchange {
  if (exchange) return exchange;
  throw new ReaError(
    'unsupported_target',
    `Record ${ordinal} is not an HTTP exchange.`,
    'Leave out --body and --curl to see the record.',
    { ordinal },
  );
}

async function describeExchange(
  exchange: HttpExchange,
  input: ShowInput,
  windows: Windows,
  { signal }: Context,
): Promise<object> {
  const view = viewExchange(exchange, windows);
  const described = await describeProtobuf(exchange, input, signal);
  for (const side of ['request', 'response'] as const) {
    const [message, protobuf] = [view[side], described[side]];
    if (message && protobuf) message.protobuf = viewProtobuf(protobuf, windows.body);
  }
  return view;
}

async function printExchange(
  exchange: HttpExchange,
  input: ShowInput,
  { signal }: Context,
  terminal: Terminal,
): Promise<void> {
  const { request, response } = await describeProtobuf(exchange, input, signal);
  const decoded = { request: protobufText(request), response: protobufText(response) };
  await terminal.write(`${exchangeText(viewExchange(exchange, EVERYTHING), decoded, terminal.style)}\n`);
}

async function describe(found: Found, input: ShowInput, windows: Windows, context: Context): Promise<object> {
  if (input.curl) return { ordinal: input.ordinal, curl: curlCommand(httpExchange(found)) };
  if (!input.body && found.conversation) return viewConversation(found.conversation, windows);
  if (!input.body) return found.exchange ? describeExchange(found.exchange, input, windows, context) : found.record;
  const message = httpExchange(found)[input.body];
  return {
    ordinal: input.ordinal,
    body: viewBody(message?.body ?? ABSENT, textOf(message?.content_type), windows.body),
  };
}

async function writeBody(exchange: HttpExchange, side: 'request' | 'response', terminal: Terminal): Promise<void> {
  const { ordinal, [side]: message } = exchange;
  const body = readBody(message?.body ?? ABSENT);
  if (body.state !== 'present') {
    const why = {
      absent: 'the capture does not hold one',
      redacted: 'it holds a credential',
      opaque: 'its encoding is unknown',
    };
    const action = `\`rea inspect --record ${ordinal} --json\` gives what the capture stored.`;
    throw new ReaError(
      'invalid_request',
      `The ${side} body of record ${ordinal} cannot be given: ${body.reason ?? why[body.state]}.`,
      action,
      { ordinal, state: body.state },
    );
  }
  for (const note of body.notes) terminal.warn(`warning: ${note}`);
  if (!terminal.interactive) return terminal.write(body.bytes);
  const text = decodeText(body.bytes, textOf(message?.content_type));
  if (text !== undefined) return terminal.write(`${printableText(text).trimEnd()}\n`);
  throw new ReaError(
    'invalid_request',
    'The body is binary, and would garble the terminal.',
    'Redirect it to a file or a pipe.',
    { ordinal },
  );
}

async function print(input: ShowInput, context: Context, terminal: Terminal): Promise<number> {
  const found = await find(input, context);
  if (terminal.json) await terminal.write(jsonWithSignedZeros(await describe(found, input, EVERYTHING, context)));
  else if (input.body) await writeBody(httpExchange(found), input.body, terminal);
  else if (input.curl) await terminal.write(`${curlCommand(httpExchange(found))}\n`);
  else if (found.exchange) await printExchange(found.exchange, input, context, terminal);
  else if (!found.conversation) await terminal.write(`${recordText(found.record)}\n`);
  else await terminal.write(`${conversationText(viewConversation(found.conversation, EVERYTHING), terminal.style)}\n`);
  return 0;
}

export const show = defineOperation({
  description:
    'Gives one record of a capture of any size, by its ordinal from list_records: headers with credentials excluded, ' +
    'bodies dechunked and decompressed, and WebSocket and protobuf messages. A long body is cut, and gives a ' +
    'next_offset to pass as body_offset.',
  readOnly: true,
  input: ToolSchema,
  commandInput: CommandSchema,
  async run({ body_offset = 0, body_limit = REPLY.characters, message_offset = 0, ...input }, context) {
    const windows = {
      body: { offset: body_offset, length: body_limit },
      messages: { offset: message_offset, length: REPLY.messages },
    };
    return describe(await find(input, context), input, windows, context);
  },
  command: print,
});
