import type { Reported } from '@rea/evidence-core';

const FEW_SIDECARS = 8;

function isAtOrBelow(pointer: string, excluded: ReadonlySet<string>): boolean {
  for (let end = pointer.length; end > 0; end = pointer.lastIndexOf('/', end - 1)) {
    if (excluded.has(pointer.slice(0, end))) return true;
  }
  return false;
}

/**
 * Runs exclusions on `target`, which shares the holder's value but may lack its sidecars, and then empties those in one
 * sweep. A sweep for each exclusion is quadratic in a record that has many of both.
 */
export function excludeInOneSweep(holder: Reported, exclude: (target: Reported) => void): void {
  if (holder.numeric_literals.length + holder.binary_fields.length <= FEW_SIDECARS) return exclude(holder);
  const target: Reported = { reported: holder.reported, numeric_literals: [], binary_fields: [], redactions: [] };
  exclude(target);
  if (target.redactions.length === 0) return;
  const excluded = new Set(target.redactions.map(({ pointer }) => pointer));
  holder.redactions = holder.redactions.concat(target.redactions);
  holder.numeric_literals = holder.numeric_literals.filter(({ pointer }) => !isAtOrBelow(pointer, excluded));
  holder.binary_fields = holder.binary_fields.map((field) =>
    isAtOrBelow(field.pointer, excluded)
      ? { ...field, state: 'redacted', content_base64: null, bytes: null, sha256: null }
      : field,
  );
}
