import { type Budget, LIMITS } from '@rea/evidence-core';
import protobuf, { type Type } from 'protobufjs/light.js';
import descriptor from 'protobufjs/ext/descriptor.js';
import type { WireFault } from '../facts/schema.ts';
import { explainFault } from '../wire/faults.ts';
import { FieldReader, type Span, WIRE, type WireField } from '../wire/field-reader.ts';
import { packedCountIn, textIn } from '../wire/readings.ts';
import type { FileProto } from './descriptor-protos.ts';
import { descriptorError, quoted } from './errors.ts';
import { NUMERIC, type NumericType } from './scalars.ts';

/** What protobufjs and the type index allocate for one decoded member, at most. */
const MEMBER_BYTES = 160;

function memberFault(
  bytes: Buffer,
  member: WireField,
  type: Type,
  budget: Budget,
  depth: number,
): WireFault | undefined {
  const declared = type.fieldsById[member.number]?.resolve();
  if (!declared) return undefined;
  const at = (reason: WireFault['reason']): WireFault => ({ reason, offset: member.offset });
  const scalar = declared.resolvedType instanceof protobuf.Enum ? 'int32' : declared.type;
  const wireType = Object.hasOwn(NUMERIC, scalar) ? NUMERIC[scalar as NumericType].wireType : WIRE.delimited;
  if (member.wireType !== wireType) {
    if (member.wireType !== WIRE.delimited || !declared.repeated) return at('wire-type-mismatch');
    const count = packedCountIn(bytes, wireType, member);
    budget.charge(8 * (count ?? 0));
    return count === undefined ? at('invalid-packed-values') : undefined;
  }
  if (declared.resolvedType instanceof protobuf.Type) {
    return depth < LIMITS.nesting
      ? messageFault(bytes, member, declared.resolvedType, budget, depth + 1)
      : at('too-deep');
  }
  // Comments are free text in any encoding, and are never read.
  const isText = scalar === 'string' && type.name !== 'Location' && declared.name !== 'defaultValue';
  return isText && textIn(bytes, member) === undefined ? at('invalid-utf8') : undefined;
}

/** protobufjs gives no offsets and has no budget, so the bytes are walked first. */
function messageFault(bytes: Buffer, span: Span, type: Type, budget: Budget, depth: number): WireFault | undefined {
  const reader = new FieldReader(bytes, span);
  for (let member; (member = reader.next());) {
    budget.charge(MEMBER_BYTES);
    const fault = memberFault(bytes, member, type, budget, depth);
    if (fault) return fault;
  }
  return reader.fault;
}

function decodeFiles(bytes: Buffer, budget: Budget): FileProto[] {
  const fault = messageFault(bytes, { start: 0, end: bytes.length }, descriptor.FileDescriptorSet, budget, 0);
  if (fault) {
    const isSource = /^\s*(?:syntax|edition|package|message)\s.*[;{]/m.test(bytes.toString('latin1', 0, 4096));
    const what = isSource ? 'it is .proto source, not a compiled FileDescriptorSet' : 'it is not a FileDescriptorSet';
    throw descriptorError(fault.reason, `${what}: ${explainFault(fault)}`, { byte_offset: fault.offset });
  }
  // Custom options are unknown fields, and tell two files of one name apart.
  const reader = Object.assign(protobuf.Reader.create(bytes), { discardUnknown: false });
  return (descriptor.FileDescriptorSet.decode(reader) as unknown as { file: FileProto[] }).file;
}

/** Encoding puts known members in one order, and keeps their presence and the unknown members as they came. */
function sameFile(a: FileProto, b: FileProto): boolean {
  const encode = (file: FileProto): Uint8Array => descriptor.FileDescriptorProto.encode(file).finish();
  return Buffer.compare(encode(a), encode(b)) === 0;
}

/** The distinct files of a descriptor set, once each has one identity and all of its imports. */
export function readFiles(bytes: Buffer, budget: Budget): FileProto[] {
  const files = new Map<string, FileProto>();
  for (const file of decodeFiles(bytes, budget)) {
    if (file.name === '') throw descriptorError('unnamed-file', 'one of its files has no name');
    const earlier = files.get(file.name);
    if (earlier && !sameFile(earlier, file)) {
      throw descriptorError('conflicting-files', `it holds two different files named ${quoted(file.name)}`);
    }
    files.set(file.name, file);
  }
  if (files.size === 0) throw descriptorError('no-files', 'it holds no files');
  for (const { name, dependency } of files.values()) {
    const missing = dependency.filter((imported) => !files.has(imported)).map(quoted);
    if (missing.length === 0) continue;
    const cause = `${quoted(name)} imports ${missing.slice(0, 8).join(', ')}, which it does not hold`;
    throw descriptorError('missing-import', cause);
  }
  return [...files.values()];
}
