import type { JsonObject } from '@rea/evidence-core';
import type { Header } from '@rea/http-exchange';
import { queryOf, type RoutedCall } from '../endpoints/group.ts';
import { PLACEHOLDER } from '../endpoints/templates.ts';
import { claimName } from '../shapes/components.ts';

type Scheme = [name: string, definition: JsonObject];

const SESSION_COOKIE = /sess|sid\b|token|auth|jwt|login|logged/i;
/** Browsers send these of their own accord. */
const NOT_A_CREDENTIAL = /^(?::|sec-|referer$|proxy-)/i;

const apiKey = (place: string, name: string, more: JsonObject = {}): Scheme => [
  name,
  { type: 'apiKey', in: place, name, ...more },
];

function headerSchemes({ name, value, scheme, cookies = [] }: Header): Scheme[] {
  if (name === null || NOT_A_CREDENTIAL.test(name)) return [];
  if (/^cookie$/i.test(name)) {
    return cookies
      .filter((cookie) => SESSION_COOKIE.test(cookie.name) && !/[cx]srf/i.test(cookie.name))
      .map((cookie) => apiKey('cookie', cookie.name));
  }
  if (!/^authorization$/i.test(name))
    return PLACEHOLDER.test(value ?? '') ? [apiKey('header', name.toLowerCase())] : [];
  // OpenAPI's `http` type is only for the schemes that IANA lists.
  if (scheme === undefined || /^(?:Token|AWS4)/.test(scheme)) {
    return [apiKey('header', 'Authorization', scheme ? { description: `Sent as "${scheme} <credential>".` } : {})];
  }
  return [[`${scheme.toLowerCase()}Auth`, { type: 'http', scheme: scheme.toLowerCase() }]];
}

/** The ways in which calls proved who made them. */
export class Security {
  readonly schemes: JsonObject = Object.create(null);
  readonly #names = new Map<string, string>();
  readonly #taken = new Set<string>();

  /** Each combination that the calls used. An empty one is a call without credentials. */
  requirements(calls: readonly RoutedCall[]): JsonObject[] {
    const combinations = new Map<string, JsonObject>();
    for (const call of calls) {
      const inQuery = [...queryOf(call)]
        .filter(([, value]) => PLACEHOLDER.test(value))
        .map(([name]) => apiKey('query', name));
      const names = [...(call.exchange.request?.headers.flatMap(headerSchemes) ?? []), ...inQuery]
        .map((scheme) => this.#nameOf(scheme))
        .sort();
      combinations.set(names.join(), Object.fromEntries(names.map((name) => [name, []])));
    }
    return combinations.size === 1 && combinations.has('') ? [] : [...combinations.values()];
  }

  #nameOf([wanted, definition]: Scheme): string {
    const key = JSON.stringify(definition);
    const name = this.#names.get(key) ?? claimName(wanted.replace(/[^\w.-]/g, '_') || 'key', this.#taken);
    this.#names.set(key, name);
    this.schemes[name] = definition;
    return name;
  }
}
