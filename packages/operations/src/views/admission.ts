import type { Budget } from '@rea/evidence-core';

const BYTES_PER_VALUE = 24;
const BYTES_PER_CHARACTER = 2;

/**
 * Charges for the values of a document by walking it, without a copy and without recursion. Text is charged only
 * for an inline source, which must still be hashed. A view charges for the text that it reads.
 */
export function admit(document: unknown, budget: Budget, { withText }: { withText: boolean }): void {
  const waiting: unknown[] = [document];
  while (waiting.length > 0) {
    const value = waiting.pop();
    budget.charge(BYTES_PER_VALUE + (withText && typeof value === 'string' ? value.length * BYTES_PER_CHARACTER : 0));
    if (typeof value === 'object' && value !== null) for (const child of Object.values(value)) waiting.push(child);
  }
}
