import type { Span } from '../finding/candidate.ts';
import type { Secret } from '../vault/vault.ts';

export interface Edit extends Span {
  replacement: string;
  /** The secrets that it removes. */
  secrets: Secret[];
}

/** In order, without the edits that another one covers. Of two that only overlap, the second gets the rest. */
export function withoutOverlaps(edits: Edit[]): Edit[] {
  const kept: Edit[] = [];
  let covered = 0;
  for (const edit of edits.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (edit.end <= covered) continue;
    kept.push({ ...edit, start: Math.max(edit.start, covered) });
    covered = edit.end;
  }
  return kept;
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let edited = '';
  let position = 0;
  for (const { start, end, replacement } of edits) {
    edited += text.slice(position, start) + replacement;
    position = end;
  }
  return edited + text.slice(position);
}
