import { type JsonValue, printableLine } from '@rea/evidence-core';
import type { DescribedMessage, FieldNode, GrpcStatus, ProtobufDescription } from './schema.ts';

const FRAMING_TITLES = { raw: 'protobuf', grpc: 'gRPC', 'grpc-web': 'gRPC-web', 'grpc-web-text': 'gRPC-web text' };
const SHOWN_BYTES = 32;
const INDENT = '  ';

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function addJson(lines: string[], value: JsonValue, indent: string, label = '', comma = ''): void {
  if (typeof value !== 'object' || value === null) {
    // JSON.stringify would lose the sign of a negative zero.
    lines.push(`${indent}${label}${Object.is(value, -0) ? '-0' : JSON.stringify(value)}${comma}`);
    return;
  }
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const members = Object.entries(value);
  lines.push(`${indent}${label}${open}${members.length === 0 ? `${close}${comma}` : ''}`);
  members.forEach(([name, member], index) => {
    const memberLabel = Array.isArray(value) ? '' : `${JSON.stringify(name)}: `;
    addJson(lines, member, indent + INDENT, memberLabel, index < members.length - 1 ? ',' : '');
  });
  if (members.length > 0) lines.push(`${indent}${close}${comma}`);
}

function hexOf(base64: string): string {
  const bytes = Buffer.from(base64, 'base64');
  const rest = bytes.length > SHOWN_BYTES ? `… (${bytes.length} bytes)` : '';
  return `0x${bytes.toString('hex', 0, SHOWN_BYTES)}${rest}`;
}

function valueText({ unsigned, guess, value }: FieldNode): string {
  if (unsigned !== undefined) return guess ? `${unsigned}  (guess: ${guess} ${value})` : unsigned;
  if (guess === 'packed') return `[${(value as string[]).join(', ')}]  (guess: packed varints)`;
  return `${guess === 'bytes' ? hexOf(value as string) : JSON.stringify(value)}  (guess: ${guess})`;
}

function addFields(lines: string[], fields: FieldNode[], indent: string): void {
  for (const field of fields) {
    const label = `${indent}${field.path ? `${field.path}.` : ''}${field.number}`;
    if (!field.fields) {
      lines.push(`${label}: ${valueText(field)}`);
      continue;
    }
    lines.push(`${label} {  (${field.guess ? 'guess: message' : 'group'})`);
    addFields(lines, field.fields, indent + INDENT);
    lines.push(`${indent}}`);
  }
}

function addMessage(lines: string[], { json, fields, problems }: DescribedMessage, indent: string): void {
  if (json !== undefined) addJson(lines, json, indent);
  if (json !== undefined && fields.length > 0) lines.push(`${indent}Fields that the schema does not explain:`);
  addFields(lines, fields, json === undefined ? indent : indent + INDENT);
  if (json === undefined && fields.length + problems.length === 0) lines.push(`${indent}(empty)`);
  for (const problem of problems) lines.push(indent + problem);
}

function statusText({ code, name, message }: GrpcStatus): string {
  return `gRPC status: ${code} ${name ?? '(not a standard code)'}${message === null ? '' : `: ${message}`}`;
}

/** Lines for a terminal, with captured text made printable. */
export function renderProtobufDescription(description: ProtobufDescription): string[] {
  const { framing, message_type, messages, trailers, grpc_status, notes } = description;
  const summary = [
    FRAMING_TITLES[framing],
    ...(framing !== 'raw' && messages.length > 0 ? [counted(messages.length, 'message')] : []),
    ...(messages.length > 0 ? [message_type ?? 'no schema'] : []),
  ];
  const lines = [summary.join(', ')];
  messages.forEach((message, index) => {
    const coding = message.compression === null ? '' : `, compressed (${message.compression})`;
    if (framing !== 'raw') lines.push(`Message ${index + 1}, ${counted(message.bytes, 'byte')}${coding}`);
    addMessage(lines, message, framing === 'raw' ? '' : INDENT);
  });
  if (trailers.length > 0) lines.push('Trailers');
  for (const { name, value } of trailers) lines.push(`${INDENT}${name}: ${value ?? '(excluded)'}`);
  if (grpc_status) lines.push(statusText(grpc_status));
  return [...lines, ...notes].map(printableLine);
}
