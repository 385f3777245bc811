import type { Header, HttpExchange, HttpMessage, Missing, TextField } from './schemas.ts';

export const ABSENT: Missing = Object.freeze({ state: 'absent' });
export const REDACTED: Missing = Object.freeze({ state: 'redacted' });

export function present(value: string): TextField {
  return { state: 'present', value };
}

export function textOf(field: TextField | undefined): string | null {
  return field?.state === 'present' ? field.value : null;
}

/** The headers of one name, which is given in lower case. */
export function headersNamed(headers: readonly Header[], name: string): Header[] {
  return headers.filter((header) => header.name?.length === name.length && header.name.toLowerCase() === name);
}

/** The first header of a name, which is given in lower case. */
export function headerField(headers: readonly Header[], name: string): TextField {
  const [header] = headersNamed(headers, name);
  if (!header) return ABSENT;
  return header.value === null ? REDACTED : present(header.value);
}

export function headerValue(headers: readonly Header[], name: string): string | null {
  return textOf(headerField(headers, name));
}

/** A HAR gives a content type beside the headers, and a header can be repeated. */
export function visibleContentTypes({ content_type, headers }: HttpMessage): string[] {
  const types = [textOf(content_type), ...headersNamed(headers, 'content-type').map(({ value }) => value)];
  return types.filter((type): type is string => type !== null && type.trim() !== '');
}

/** When the request began, in Unix milliseconds. A time without a zone is read as UTC, so that no host differs. */
export function startedMs({ started }: HttpExchange): number | null {
  if (started === null) return null;
  const time = Date.parse(/^\d{4}-\d\d-\d\d[T ][\d:.]+$/.test(started) ? `${started}Z` : started);
  return Number.isNaN(time) ? null : time;
}
