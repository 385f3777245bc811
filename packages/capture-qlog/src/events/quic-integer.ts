export const LARGEST_QUIC_INTEGER = 2n ** 62n - 1n;

const MOST_DIGITS = String(LARGEST_QUIC_INTEGER).length;

/** The exact value of a JSON number, however it is spelled, if it is an integer from 0 to 2^62 - 1. */
export function quicInteger(literal: string): bigint | undefined {
  const [, sign, whole = '', fraction = '', power = '0'] =
    /^(-?)(\d+)(?:\.(\d+))?(?:e([+-]?\d+))?$/i.exec(literal) ?? [];
  if (whole === '') return undefined;
  const digits = (whole + fraction).replace(/^0+/, '');
  if (digits === '') return 0n;
  // The size is judged first, since 1e999999999 must not be computed.
  const length = digits.length - fraction.length + Number(power);
  if (sign || length < 1 || length > MOST_DIGITS || /[1-9]/.test(digits.slice(length))) return undefined;
  const value = BigInt(digits.slice(0, length).padEnd(length, '0'));
  return value <= LARGEST_QUIC_INTEGER ? value : undefined;
}
