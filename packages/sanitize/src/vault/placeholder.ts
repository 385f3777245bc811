import type { Span } from '../finding/candidate.ts';

const NUMERIC_BASE = 999_000_000_000;
const PLACEHOLDER = /REDACTED-(\d{6,8})|\b9990(0\d{7})\b/g;

/** It needs no escape in a URL, a cookie, JSON or markup, so it is spelled the same everywhere. */
export function placeholder(number: number): string {
  return `REDACTED-${String(number).padStart(6, '0')}`;
}

/** Stands for a secret that was a JSON number, which text would not. */
export function numericPlaceholder(number: number): string {
  return String(NUMERIC_BASE + number);
}

function mayHoldPlaceholder(text: string): boolean {
  return text.includes('REDACTED-') || text.includes('99900');
}

export function withoutPlaceholders(text: string): string {
  return mayHoldPlaceholder(text) ? text.replace(PLACEHOLDER, '') : text;
}

export function placeholdersIn(text: string): (Span & { number: number })[] {
  if (!mayHoldPlaceholder(text)) return [];
  return [...text.matchAll(PLACEHOLDER)].map(({ 0: whole, 1: textual, 2: numeric, index }) => ({
    start: index,
    end: index + whole.length,
    number: Number(textual ?? numeric),
  }));
}
