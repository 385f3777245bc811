const INTEGER = /^[+-]?\d+$/;
const FLOAT = /^[+-]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|inf(?:inity)?|nan)$/i;

export type NumberType = 'integer' | 'float';

/** Null for a number that JSON cannot carry safely, and undefined for text that is no number of that type. */
export function parseNumber(type: NumberType, spelling: string): number | null | undefined {
  if (!(type === 'integer' ? INTEGER : FLOAT).test(spelling)) return undefined;
  // Adding 0 turns -0, which JSON would lose, into 0.
  const value = Number(spelling) + 0;
  return (type === 'integer' ? Number.isSafeInteger(value) : Number.isFinite(value)) ? value : null;
}
