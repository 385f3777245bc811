import { ReaError } from '../errors/rea-error.ts';
import { isJsonObject, type JsonObject, type JsonValue } from '../json/value.ts';
import type { SensitiveValues } from './sensitive-values.ts';

const WITHHELD = '…';

/** Withholds each word that holds a declared value, or else the whole text. */
function safeProse(text: string, sensitive: SensitiveValues): string {
  if (!sensitive.inText(text) && !text.includes('~')) return text;
  const byWord = text.replace(/\S+/g, (word) => (sensitive.inPointer(word) ? WITHHELD : word));
  const fallback = 'The explanation is withheld: it would show a declared value.';
  return [byWord, fallback].find((candidate) => !sensitive.inPointer(candidate)) ?? '';
}

function safeDetail(name: string, value: JsonValue, sensitive: SensitiveValues): JsonValue {
  if (Array.isArray(value)) return value.map((item) => safeDetail(name, item, sensitive));
  if (isJsonObject(value)) return safeDetails(value, sensitive);
  if (typeof value === 'string' && name.endsWith('pointer')) return sensitive.safeAncestor(value);
  return (typeof value === 'string' || typeof value === 'number') && sensitive.inText(String(value)) ? null : value;
}

function safeDetails(details: JsonObject, sensitive: SensitiveValues): JsonObject {
  return Object.fromEntries(
    // Evidence in an error was built under the same declarations, and a change would break its id.
    Object.entries(details).map(([name, value]) => [
      name,
      name === 'partial_evidence' ? value : safeDetail(name, value, sensitive),
    ]),
  );
}

/** The same error, with no declared value in its text or details. A sensitive pointer becomes a real ancestor. */
export function excludeFromError(error: ReaError, sensitive: SensitiveValues): ReaError {
  if (sensitive.count === 0) return error;
  const { code, message, remediation, details } = error;
  const pointer = details?.pointer;
  const placed =
    typeof pointer === 'string' && sensitive.inPointer(pointer)
      ? message.replace(pointer, () => sensitive.safeAncestor(pointer) || 'the root')
      : message;
  return new ReaError(
    code,
    safeProse(placed, sensitive),
    safeProse(remediation.action, sensitive),
    details && safeDetails(details, sensitive),
  );
}
