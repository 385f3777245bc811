import { isIntegerLiteral, type JsonValue, replaceReported, type Reported, valueAt } from '@rea/evidence-core';
import { validateContainer, validateEntry } from '../generated/validators.ts';
import type { DeviationKind, DeviationLog } from './deviations.ts';
import { isIpv6 } from './formats.ts';

interface SchemaError {
  keyword: string;
  instancePath: string;
  params: { missingProperty?: string; format?: string };
}

type Validator = ((value: JsonValue) => boolean) & { errors?: SchemaError[] | null };

function urlKind(url: string): DeviationKind {
  if (!URL.canParse(url)) return url.startsWith('/') ? 'relative-url' : 'invalid-url';
  // A browser escapes these before it sends a URL, but records a data URL as the page wrote it.
  return /[\0- ]/.test(url) && !url.startsWith('data:') ? 'unescaped-url' : 'browser-url';
}

function kindOf({ keyword, params }: SchemaError, value: JsonValue | undefined): DeviationKind {
  if (keyword === 'minimum') return 'negative';
  if (keyword === 'type' || typeof value !== 'string') return value === null ? 'null' : 'wrong-type';
  if (params.format === 'uri') return urlKind(value);
  if (params.format !== 'ip-address') return 'invalid-date-time';
  return value.startsWith('[') && value.endsWith(']') && isIpv6(value.slice(1, -1))
    ? 'bracketed-ipv6'
    : 'invalid-address';
}

function logErrors(errors: SchemaError[], value: JsonValue, base: string, log: DeviationLog): void {
  let previous: string | undefined;
  for (const error of errors) {
    const { keyword, instancePath, params } = error;
    if (keyword === 'required') log.add('missing', `${base}${instancePath}/${params.missingProperty}`);
    // One value can break two keywords, such as a pattern and a format.
    else if (instancePath !== previous) {
      log.add(kindOf(error, valueAt(value, instancePath)), base + instancePath);
      previous = instancePath;
    }
  }
}

/** A number that every schema rule judges as it would the literal: the same sign, and whole or not. */
function standIn(literal: string): number {
  return (literal.startsWith('-') ? -1 : 1) * (isIntegerLiteral(literal) ? 2 : 2.5);
}

function logDeviations(validate: Validator, value: JsonValue, base: string, log: DeviationLog): void {
  if (!validate(value)) logErrors(validate.errors ?? [], value, base, log);
}

function check(validate: Validator, holder: Reported, base: string, log: DeviationLog): void {
  if (holder.numeric_literals.length === 0) return logDeviations(validate, holder.reported, base, log);
  const unsafe = holder.numeric_literals.filter(({ pointer }) => valueAt(holder.reported, pointer) === null);
  for (const { pointer, literal } of unsafe) replaceReported(holder, pointer, standIn(literal));
  logDeviations(validate, holder.reported, base, log);
  for (const { pointer } of unsafe) replaceReported(holder, pointer, null);
}

export function checkEntry(entry: Reported, pointer: string, log: DeviationLog): void {
  check(validateEntry, entry, pointer, log);
}

export function checkContainer(container: Reported, log: DeviationLog): void {
  check(validateContainer, container, '', log);
  const version = valueAt(container.reported, '/log/version');
  if (typeof version !== 'string' || version === '1.2') return;
  // HAR defines an empty version as 1.1.
  log.add(version === '1.1' || version === '' ? 'har-1.1' : 'unknown-version', '/log/version');
}
