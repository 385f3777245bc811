import {
  getMember,
  isJsonObject,
  type JsonObject,
  type JsonValue,
  LIMITS,
  setMember,
  valueAt,
  pointerSteps,
} from '@rea/evidence-core';
import { parsedJson } from '@rea/evidence-core/internal';
import type { Call } from '../../contract/schema.ts';
import type { Route } from '../model/route-schema.ts';
import { packedArguments } from './packing.ts';
import { parseRison } from './rison.ts';
import { type Term, termsOf } from './terms.ts';

/** A call, taken apart. */
export interface Request {
  call: Call;
  /** Decoded, without the empty one that a trailing slash leaves. */
  segments: string[];
  /** What `arg` expressions point into. `item` is the place of one item in a bulk call, from 0 and from 1. */
  args: { path: JsonObject; query: JsonObject; body: JsonValue; item?: { index: number; number: number } };
  queryTerms: Term[];
  /** Those of the query and of the body. */
  terms: Term[];
  /** The body claims to be JSON and is not. */
  malformed: boolean;
  /** The call as it was sent, where its query held its address. */
  sent?: Call;
  /** For a root field of a GraphQL request. */
  graphql?: Route['graphql'];
}

export function decodeComponent(text: string): string {
  try {
    return text.includes('%') ? decodeURIComponent(text) : text;
  } catch {
    return text;
  }
}

export function segmentsOf(path: string): string[] {
  return path.replace(/\/$/, '').split('/').slice(1).map(decodeComponent);
}

/** A value that is itself JSON or Rison is opened. */
function opened(text: string): JsonValue {
  return (/^[[{"]/.test(text) ? parsedJson(text) : /^(!\(|\(\w+:)/.test(text) ? parseRison(text) : undefined) ?? text;
}

/** Builds the object that `a[b][]=1` spells. */
function nest(pairs: Iterable<[string, string]>): JsonObject {
  const root: JsonObject = {};
  for (const [name, text] of pairs) {
    const value = opened(text);
    const steps = name.replace(/\[\]$/, '').replaceAll(']', '').split('[').slice(0, LIMITS.nesting);
    const last = steps.pop() ?? '';
    let holder = root;
    for (const step of steps) {
      const held = getMember(holder, step);
      const next = isJsonObject(held) ? held : {};
      setMember(holder, step, next);
      holder = next;
    }
    const held = getMember(holder, last);
    if (Array.isArray(held)) held.push(value);
    else setMember(holder, last, held === undefined ? (name.endsWith('[]') ? [value] : value) : [held, value]);
  }
  return root;
}

function multipartPairs(text: string, boundary: string): [string, string][] {
  return text.split(`--${boundary}`).flatMap((part): [string, string][] => {
    const split = part.indexOf('\r\n\r\n');
    const head = part.slice(0, Math.max(split, 0));
    const name = /\bname="([^"]*)"/.exec(head)?.[1];
    return name === undefined ? [] : [[name, /filename="([^"]*)"/.exec(head)?.[1] ?? part.slice(split + 4, -2)]];
  });
}

/** The members that a JSON Patch gives a row, when it only sets or removes members. */
function patchedMembers(body: JsonValue | undefined): JsonValue | undefined {
  // SCIM wraps its patch, and spells a path with dots.
  const isWrapped = isJsonObject(body);
  const patch = isWrapped ? body.Operations : body;
  if (!Array.isArray(patch) || patch.length === 0) return undefined;
  let members: JsonValue = {};
  for (const step of patch) {
    const { op, path: spelled, value = null } = isJsonObject(step) ? step : ({} as JsonObject);
    const path = isWrapped && typeof spelled === 'string' ? `/${spelled.replaceAll('.', '/')}` : spelled;
    if (
      typeof path !== 'string' ||
      !/^(\/[^/\d-][^/[]*){1,8}$/.test(path) ||
      !/^(add|replace|remove)$/i.test(String(op))
    )
      return undefined;
    const isListChange = isWrapped && Array.isArray(value) && !/replace/i.test(String(op));
    members = replaced(members, [...pointerSteps(path), ...(isListChange ? [String(op).toLowerCase()] : [])], value);
  }
  return members;
}

function readBody({ body, headers }: Call): JsonValue | undefined {
  if (!body) return null;
  const type = headers['content-type'] ?? '';
  const boundary = /^multipart\/.*boundary="?([^";]+)/i.exec(type)?.[1];
  if (boundary) {
    const form = nest(multipartPairs(body, boundary));
    // A form that carries files often holds all its other members in one JSON part.
    const [only, ...others] = Object.values(form);
    return isJsonObject(only) && others.length === 0 ? only : form;
  }
  const json = parsedJson(body);
  if (json !== undefined || /json/i.test(type)) return patchedMembers(json) ?? packedArguments(json) ?? json;
  return /urlencoded/i.test(type) ? nest(new URLSearchParams(body)) : body;
}

/** A query is pairs, one JSON object, or the packed arguments of a server function. */
function readQuery(text: string): JsonObject {
  const whole = /^(\{|%7B)/i.test(text) ? parsedJson(decodeComponent(text)) : undefined;
  if (isJsonObject(whole)) return whole;
  const query = nest(new URLSearchParams(text));
  return packedArguments(query.payload) ?? query;
}

export function readRequest(call: Call): Request {
  const query = call.query ? readQuery(call.query) : {};
  const body = readBody(call);
  const queryTerms = call.query ? termsOf(query, '/query') : [];
  const segments = segmentsOf(call.path);
  const args = { path: {}, query, body: body ?? null };
  // An object with a getter is slow to make, and a read has no body to put off.
  if (!body) return { call, segments, args, queryTerms, terms: queryTerms, malformed: body === undefined };
  let terms: Term[] | undefined;
  return {
    call,
    segments,
    args,
    queryTerms,
    // Most writes never need their body as terms.
    get terms() {
      return (terms ??= [...queryTerms, ...termsOf(body, '/body')]);
    },
    malformed: false,
  };
}

export function argument(request: Request, pointer: string): JsonValue | undefined {
  return valueAt(request.args, pointer);
}

/** A query parameter as it was sent, with any JSON in it unopened. Without a name, all of them, or those with a `prefix`. */
export function sentParameter({ call }: Request, name: string | undefined, prefix?: string): JsonValue | undefined {
  const parameters = new URLSearchParams(call.query);
  if (prefix !== undefined) {
    const family = [...parameters].filter(([sent]) => sent.startsWith(prefix));
    return family.length > 0
      ? Object.fromEntries(family.map(([sent, text]) => [sent.slice(prefix.length), text]))
      : undefined;
  }
  return name === undefined ? Object.fromEntries(parameters) : (parameters.get(name) ?? undefined);
}

/** A copy of `root` with another value at the end of some steps. */
export function replaced(root: JsonValue | undefined, [step, ...rest]: string[], value: JsonValue): JsonValue {
  if (step === undefined) return value;
  if (Array.isArray(root)) return root.map((item, index) => (`${index}` === step ? replaced(item, rest, value) : item));
  const holder = isJsonObject(root) ? root : {};
  return { ...holder, [step]: replaced(getMember(holder, step), rest, value) };
}

/** One request for each item of the list at `pointer`, with that item in the list's place. */
export function itemRequests(request: Request, pointer: string | undefined): Request[] {
  const list = pointer === undefined ? undefined : argument(request, pointer);
  if (pointer === undefined || list === undefined) return [request];
  const items = Array.isArray(list) ? list : typeof list === 'string' ? list.split(',') : [list];
  const steps = pointerSteps(pointer);
  return items.map((item, index) => ({
    ...request,
    args: { ...(replaced(request.args, steps, item) as Request['args']), item: { index, number: index + 1 } },
  }));
}

/** The first value of a term. */
export function termValue({ terms }: Request, term: string | undefined): JsonValue | undefined {
  return terms.find(({ name }) => name === term)?.values[0];
}
