import type { Value } from './context.ts';

const OPERATIONS = {
  plus: (left: number, right: number): number => left + right,
  minus: (left: number, right: number): number => left - right,
  times: (left: number, right: number): number => left * right,
};

/** Without the dust that binary fractions leave on amounts of money. */
export const rounded = (amount: number): number => Math.round(amount * 1e6) / 1e6;

export function sumOf(values: readonly Value[]): number {
  return rounded(values.reduce<number>((sum, value) => sum + (Number(value) || 0), 0));
}

export function calculate(operator: keyof typeof OPERATIONS, left: Value, right: Value): Value {
  if (left === undefined || right === undefined) return undefined;
  const result = OPERATIONS[operator](Number(left), Number(right));
  return Number.isFinite(result) ? rounded(result) : null;
}
