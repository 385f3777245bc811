interface Decimal {
  /** Without leading or trailing zeros, and so empty for zero. */
  digits: string;
  /** The power of ten of the last digit. */
  exponent: number;
}

function toDecimal(literal: string): Decimal {
  const [mantissa = '', power = '0'] = literal.split(/e/i);
  const [whole = '', fraction = ''] = mantissa.split('.');
  const padded = (whole + fraction).replace(/^-?0*/, '');
  let length = padded.length;
  while (padded[length - 1] === '0') length--;
  const exponent = length === 0 ? 0 : Number(power) - fraction.length + padded.length - length;
  return { digits: padded.slice(0, length), exponent };
}

/** Judged from the spelling: `1.0` and `1e400` are integers, and `9007199254740993.5` is not. */
export function isIntegerLiteral(literal: string): boolean {
  return toDecimal(literal).exponent >= 0;
}

/** Whether the number is safe, and printing it gives this very spelling. */
export function printsBack(literal: string): boolean {
  const value = Number(literal);
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER && String(value) === literal;
}

/** The number that a literal spells, or null when a double would lose some of it. */
export function safeNumber(literal: string): number | null {
  const value = Number(literal);
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return null;
  const [spelled, held] = [toDecimal(literal), toDecimal(String(value))];
  // Adding zero turns -0, which JSON would print as 0, into 0.
  return spelled.digits === held.digits && spelled.exponent === held.exponent ? value + 0 : null;
}
