import { isJsonLike } from '@rea/environment-manifest/learning';
import { type Budget, type JsonValue, parseJson, ReaError } from '@rea/evidence-core';
import { bodyText, type HttpMessage, isJsonMediaType, mediaType, textOf } from '@rea/http-exchange';

export const LARGEST_BODY_BYTES = 256 * 1024;

/** While it is parsed, a body is text, bytes and values at once. Afterwards only the values are kept. */
const PARSING_BYTES_PER_CHARACTER = 8;
const KEPT_BYTES_PER_CHARACTER = 2;

/** A body that is not `usable` has no value. An empty one is usable, and has none either. */
export interface ParsedBody {
  usable: boolean;
  text?: string;
  value?: JsonValue;
}

const EMPTY: ParsedBody = { usable: true };
const UNUSABLE: ParsedBody = { usable: false };

function significantDigits(literal: string): string {
  const digits = literal.replace(/e.*|\D/gi, '');
  return digits.slice(digits.search(/[1-9]|$/), digits.search(/(?<!0)0*$/));
}

function survivesConversion(literal: string): boolean {
  const number = Number(literal);
  return Number.isFinite(number) && significantDigits(String(number)) === significantDigits(literal);
}

function parseExactly(text: string): ParsedBody | 'not-json' {
  try {
    const { value, numeric_literals: odd } = parseJson(Buffer.from(text));
    if (!odd.every(({ literal }) => survivesConversion(literal))) return UNUSABLE;
    // The strict parser gives null for a number past 2^53, even one that is exact.
    return { usable: true, text, value: odd.length === 0 ? value : (JSON.parse(text) as JsonValue) };
  } catch (error) {
    if (error instanceof ReaError) return 'not-json';
    throw error;
  }
}

function parse(text: string, declaredJson: boolean): ParsedBody {
  if (!declaredJson && !/^\s*[[{]/.test(text)) return { usable: true, text, value: text };
  const parsed = parseExactly(text.replace(/^\uFEFF/, ''));
  if (parsed !== 'not-json') return parsed;
  return declaredJson ? UNUSABLE : { usable: true, text, value: text };
}

/** Parses bodies under a budget. Equal bodies, as polling gives, share one value and one charge. */
export function bodyParser(budget: Budget): (message: HttpMessage, size?: number | null) => ParsedBody {
  const [asJson, asText] = [new Map<string, ParsedBody>(), new Map<string, ParsedBody>()];
  return ({ body, content_type }, size) => {
    if (body.state === 'absent') return size ? UNUSABLE : EMPTY;
    if (body.state !== 'present' || body.data.length > 2 * LARGEST_BODY_BYTES) return UNUSABLE;
    const type = mediaType(textOf(content_type));
    const text = budget.whileCharged(body.data.length, () => bodyText(body, LARGEST_BODY_BYTES));
    if (text === '') return EMPTY;
    if (text === null || !isJsonLike(type) || Buffer.byteLength(text) > LARGEST_BODY_BYTES) return UNUSABLE;
    const known = isJsonMediaType(type) ? asJson : asText;
    let parsed = known.get(text);
    if (!parsed) {
      parsed = budget.whileCharged(text.length * PARSING_BYTES_PER_CHARACTER, () => parse(text, known === asJson));
      budget.charge(text.length * KEPT_BYTES_PER_CHARACTER);
      known.set(text, parsed);
    }
    return parsed;
  };
}
