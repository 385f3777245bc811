import { ReaError } from '../errors/rea-error.ts';
import { pointerSteps } from '../json/pointer.ts';

/** The literal values that a caller declared sensitive. They are private, so that no dump or log shows them. */
export class SensitiveValues {
  readonly #texts: readonly string[];
  readonly #bytes: readonly Buffer[];

  constructor(values: readonly string[] = []) {
    this.#texts = values.filter((value) => value !== '');
    this.#bytes = this.#texts.map((text) => Buffer.from(text));
  }

  /** An empty declaration would match everything, so it is taken for a mistake. */
  static check(values: readonly string[] = []): void {
    if (!values.includes('')) return;
    const action = 'Remove it. A shell variable that is not set gives an empty value.';
    throw new ReaError('invalid_request', 'A sensitive value is empty.', action, { pointer: '/sensitive_values' });
  }

  get count(): number {
    return this.#texts.length;
  }

  inText(text: string): boolean {
    return this.#texts.some((value) => text.includes(value));
  }

  inBytes(bytes: Buffer): boolean {
    return this.#bytes.some((value) => bytes.includes(value));
  }

  inPointer(pointer: string): boolean {
    return this.inText(pointer) || (pointer.includes('~') && this.inText(pointerSteps(pointer).join('/')));
  }

  /** The pointer itself, or its nearest ancestor that shows no declared value. */
  safeAncestor(pointer: string): string {
    let safe = pointer;
    while (safe !== '' && this.inPointer(safe)) safe = safe.slice(0, Math.max(0, safe.lastIndexOf('/')));
    return safe;
  }

  /** Drops the sentences that hold a declared value. No marker replaces them, since a marker could hold one too. */
  safeTexts(texts: readonly string[]): string[] {
    return texts.filter((text) => !this.inText(text));
  }
}
