import { type JsonObject, type JsonValue, LIMITS, setMember } from '@rea/evidence-core';
import type { WireFault } from '../facts/schema.ts';
import { interpret } from '../schema/interpret.ts';
import { NUMERIC, type ScalarValue } from '../schema/scalars.ts';
import type { DescriptorSet, FieldDeclaration, FieldType, MessageType } from '../schema/types.ts';
import { explainFault } from '../wire/faults.ts';
import { FieldReader, type Span, type WireField } from '../wire/field-reader.ts';
import type { Allowance } from './allowance.ts';
import { fieldNode } from './field-tree.ts';
import type { FieldNode } from './schema.ts';
import { ANY, anyJson, NULL_VALUE, wellKnownJson } from './well-known.ts';

/** What the wire held for one declared field: its scalar values, and where each occurrence lies. */
interface Occurrences {
  values: ScalarValue[];
  spans: Span[];
}

type Members = Map<FieldDeclaration, Occurrences>;

const MOST_PROBLEMS = 16;
const SPENT = new RangeError('The allowance is spent.');

function scalarJson(type: FieldType, value: ScalarValue): JsonValue {
  if (type.kind !== 'enum') return value;
  return type.enum.name === NULL_VALUE ? null : (type.enum.names.get(value as number)?.[0] ?? value);
}

function defaultJson(type: FieldType): JsonValue {
  if ('message' in type) return wellKnownJson(type.message.name, {});
  if (type.kind === 'enum') return scalarJson(type, 0);
  return type.name === 'string' || type.name === 'bytes' ? '' : NUMERIC[type.name].read(0n);
}

/**
 * Writes proto3 JSON for one message. protobufjs has a writer, but it renames fields, drops unknown ones and gives
 * nothing for a message with one fault, and a captured message is often cut short or newer than the schema.
 */
export class ProtoJsonWriter {
  /** The fields that the schema does not declare, or declares otherwise. */
  readonly unexplained: FieldNode[] = [];
  readonly problems: string[] = [];

  constructor(
    private readonly bytes: Buffer,
    private readonly schema: DescriptorSet,
    private readonly allowance: Allowance,
  ) {}

  /** A singular message that occurs several times is one message, merged from all of its spans. */
  message(type: MessageType, spans: Span[], path = '', depth = 0): JsonValue {
    const members = this.#collect(type, spans, path, depth);
    const json = this.#object(members, path, depth);
    return (type.name === ANY ? this.#unpack(members, json, path, depth) : undefined) ?? wellKnownJson(type.name, json);
  }

  #report(fault: WireFault, path: string): void {
    if (this.problems.length === MOST_PROBLEMS) return;
    this.problems.push(`${path === '' ? 'It is malformed' : `At ${path}`}: ${explainFault(fault)}.`);
  }

  #collect(type: MessageType, spans: Span[], path: string, depth: number): Members {
    const members: Members = new Map();
    const chosen = new Map<number, FieldDeclaration>();
    for (const span of spans) {
      if (depth > LIMITS.nesting) {
        this.#report({ reason: 'too-deep', offset: span.start }, path);
        break;
      }
      const reader = new FieldReader(this.bytes, span);
      for (let field; (field = reader.next()) && this.allowance.take();) {
        const declared = type.fields.get(field.number);
        const values = declared && this.#read(field, declared, path);
        if (this.allowance.isSpent) break;
        if (!declared || !values) {
          this.unexplained.push({ path, ...fieldNode(this.bytes, field, this.allowance, depth) });
          continue;
        }
        if (declared.oneof !== undefined) {
          const rival = chosen.get(declared.oneof);
          if (rival && rival !== declared) members.delete(rival);
          chosen.set(declared.oneof, declared);
        }
        const occurrences = members.get(declared) ?? { values: [], spans: [] };
        for (const value of values) occurrences.values.push(value);
        occurrences.spans.push(field);
        members.set(declared, occurrences);
      }
      if (reader.fault) this.#report(reader.fault, path);
    }
    return members;
  }

  /** The scalar values of one occurrence, or undefined when it does not fit its declaration. */
  #read(field: WireField, declared: FieldDeclaration, path: string): ScalarValue[] | undefined {
    try {
      const reading = interpret(this.bytes, field, declared, (count) => {
        if (!this.allowance.take(count)) throw SPENT;
      });
      if ('message' in reading) return [];
      if ('value' in reading) return Array.isArray(reading.value) ? reading.value : [reading.value];
      this.#report(reading.fault, path === '' ? declared.name : `${path}.${declared.name}`);
    } catch (error) {
      if (error !== SPENT) throw error;
    }
    return undefined;
  }

  #object(members: Members, path: string, depth: number): JsonObject {
    const json: JsonObject = {};
    for (const [declared, occurrences] of members) {
      const { name } = declared;
      setMember(json, name, this.#member(declared, occurrences, path === '' ? name : `${path}.${name}`, depth));
    }
    return json;
  }

  #member(
    { type, repeated }: FieldDeclaration,
    { values, spans }: Occurrences,
    path: string,
    depth: number,
  ): JsonValue {
    if (!('message' in type)) {
      return repeated ? values.map((value) => scalarJson(type, value)) : scalarJson(type, values.at(-1) as ScalarValue);
    }
    if (!repeated) return this.message(type.message, spans, path, depth + 1);
    const [key, value] = [type.message.fields.get(1), type.message.fields.get(2)];
    if (!type.message.mapEntry || key?.type.kind !== 'scalar' || !value || value.repeated) {
      return spans.map((span, index) => this.message(type.message, [span], `${path}[${index}]`, depth + 1));
    }
    const map: JsonObject = {};
    for (const span of spans) {
      const entry = this.#collect(type.message, [span], path, depth);
      const part = (declared: FieldDeclaration): JsonValue => {
        const occurrences = entry.get(declared);
        return occurrences ? this.#member(declared, occurrences, path, depth) : defaultJson(declared.type);
      };
      setMember(map, String(part(key)), part(value));
    }
    return map;
  }

  /** An Any whose type the descriptor set lacks keeps its URL and its bytes. */
  #unpack(members: Members, { type_url: url, value }: JsonObject, path: string, depth: number): JsonValue | undefined {
    if (typeof url !== 'string') return undefined;
    const type = this.schema.messages.get(url.slice(url.lastIndexOf('/') + 1));
    if (!type) return { '@type': url, value: value ?? '' };
    const payload = [...members].find(([{ name }]) => name === 'value')?.[1].spans.slice(-1) ?? [];
    return anyJson(url, type.name, this.message(type, payload, path, depth + 1));
  }
}
