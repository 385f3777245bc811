import { getMember, isJsonObject, type JsonObject, type JsonValue, LIMITS, setMember } from '@rea/evidence-core';
import type { Packing } from '../model/reply-schema.ts';

// Seroval's JSON form, in which server functions send a value as a tree of tagged nodes. Only the nodes of plain data
// are read. The library would also build promises, patterns and functions, which a capture must not be able to ask for.

const NODES = { number: 0, text: 1, constant: 2, repeat: 4, date: 5, list: 9, object: 10, dictionary: 11 } as const;
const CONSTANTS = [null, undefined, true, false] as const;
/** A node may repeat an earlier one, so a short tree could spell a value of any size. In characters. */
const [MOST_REPEATED, NODE_SIZE] = [2 ** 21, 16];

const ESCAPES: Record<string, string> = {
  '"': '\\"',
  '\\': '\\\\',
  '\n': '\\n',
  '\r': '\\r',
  '\b': '\\b',
  '\t': '\\t',
  '\f': '\\f',
  '<': '\\x3C',
  '\u2028': '\\u2028',
  '\u2029': '\\u2029',
};
const ESCAPED = new Map(Object.entries(ESCAPES).map(([plain, spelled]) => [spelled, plain]));

const escaped = (text: string): string => text.replace(/["\\\n\r\b\t\f<\u2028\u2029]/g, (one) => ESCAPES[one] ?? one);
const unescaped = (text: string): string => text.replace(/\\(x3C|u202[89]|.)/g, (one) => ESCAPED.get(one) ?? one);

class NotPlain extends Error {}

export interface Unpacked {
  value: JsonValue;
  packing: Packing;
}

/** The value of a tree. Undefined members become null, or with `drops` are left out. Undefined for anything else. */
export function unpacked(tree: JsonValue | undefined, drops = false): Unpacked | undefined {
  if (!isJsonObject(tree) || tree.t !== NODES.object || tree.i !== 0) return undefined;
  const packing: Packing = {};
  const earlier = new Map<JsonValue | undefined, JsonValue>();
  let [repeating, repeated] = [0, 0];

  function textIn(spelled: string): string {
    if (repeating > 0) repeated += spelled.length;
    return unescaped(spelled);
  }

  function readAgain(id: JsonValue | undefined, name: string, depth: number): JsonValue | undefined {
    repeating++;
    const value = read(earlier.get(id), name, depth + 1);
    repeating--;
    return value;
  }

  function members({ p }: JsonObject, depth: number): JsonObject {
    const { k: names, v: nodes } = isJsonObject(p) ? p : ({} as JsonObject);
    if (!Array.isArray(names) || !Array.isArray(nodes)) throw new NotPlain();
    const object: JsonObject = {};
    for (const [index, spelled] of names.entries()) {
      if (typeof spelled !== 'string') throw new NotPlain();
      const name = textIn(spelled);
      const value = read(nodes[index], name, depth + 1);
      if (value !== undefined || !drops) setMember(object, name, value ?? null);
    }
    return object;
  }

  function read(node: JsonValue | undefined, name: string, depth: number): JsonValue | undefined {
    if (repeating > 0) repeated += NODE_SIZE;
    if (!isJsonObject(node) || depth > LIMITS.nesting || repeated > MOST_REPEATED) throw new NotPlain();
    const { t: kind, s: scalar, a: items, i: id } = node;
    if (kind === NODES.repeat) return readAgain(id, name, depth);
    if (kind === NODES.number && typeof scalar === 'number') return scalar;
    if (kind === NODES.text && typeof scalar === 'string') return textIn(scalar);
    if (kind === NODES.constant && typeof scalar === 'number' && scalar in CONSTANTS) {
      if (CONSTANTS[scalar] === undefined) setMember(packing, name, 'undefined');
      return CONSTANTS[scalar];
    }
    earlier.set(id, node);
    if (kind === NODES.list && Array.isArray(items)) return items.map((item) => read(item, name, depth + 1) ?? null);
    if (kind === NODES.object) return members(node, depth);
    if (kind !== NODES.dictionary && (kind !== NODES.date || typeof scalar !== 'string')) throw new NotPlain();
    setMember(packing, name, kind === NODES.date ? 'date' : 'dictionary');
    return typeof scalar === 'string' && kind === NODES.date ? textIn(scalar) : members(node, depth);
  }

  try {
    return { value: read(tree, '', 0) ?? null, packing };
  } catch (error) {
    if (error instanceof NotPlain) return undefined;
    throw error;
  }
}

/** What a call to a server function sends, if this is one. Its tree comes beside notes on itself. */
export function packedArguments(sent: JsonValue | undefined): JsonObject | undefined {
  const value = isJsonObject(sent) && Array.isArray(sent.m) ? unpacked(sent.t, true)?.value : undefined;
  if (!isJsonObject(value)) return undefined;
  return isJsonObject(value.data) && Object.keys(value).length === 1 ? value.data : value;
}

/** The tree of a value. */
export function packed(whole: JsonValue, packing: Packing): JsonValue {
  let count = 0;
  function write(value: JsonValue, name: string): JsonObject {
    const kind = getMember(packing, name);
    if (typeof value === 'number') return { t: NODES.number, s: value };
    if (typeof value === 'string')
      return kind === 'date' ? { t: NODES.date, i: count++, s: value } : { t: NODES.text, s: escaped(value) };
    if (value === null || typeof value === 'boolean')
      return { t: NODES.constant, s: CONSTANTS.indexOf(value ?? (kind === 'undefined' ? undefined : null)) };
    const i = count++;
    if (Array.isArray(value)) return { t: NODES.list, i, a: value.map((item) => write(item, name)), o: 0 };
    const p = {
      k: Object.keys(value).map(escaped),
      v: Object.entries(value).map(([inner, held]) => write(held, inner)),
    };
    return { t: kind === 'dictionary' ? NODES.dictionary : NODES.object, i, p, o: 0 };
  }
  return write(whole, '');
}
