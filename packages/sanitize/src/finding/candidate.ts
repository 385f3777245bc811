import type { SecretKind } from '../schemas.ts';

/** How much a value must look like a secret before it is taken for one. Each asks more than the one before. */
export type Proof = 'any' | 'word' | 'opaque' | 'random';

export interface Rule {
  kind: SecretKind;
  proof: Proof;
  /** The proof at which the value is also removed from the rest of the capture, where that asks more. */
  spreadProof?: Proof | 'never';
}

export interface Span {
  start: number;
  end: number;
}

/** A stretch of text that is a secret if its value gives the proof. */
export interface Candidate extends Span, Rule {
  /** Secrets that the value gives away, such as the password in a Basic credential. */
  implies?: (Rule & { value: string })[];
}

/** What a text is known to be. In `code`, most of what follows a secret's name is a variable or a label. */
export type Syntax = 'text' | 'code' | 'form' | 'url';

/** What a sticky pattern matches at a position. */
export function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}
