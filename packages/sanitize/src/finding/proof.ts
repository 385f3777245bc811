import { withoutPlaceholders } from '../vault/placeholder.ts';
import type { Proof, Rule } from './candidate.ts';

/** Shorter values are removed where they were found, and nowhere else. */
export const LENGTH_FLOOR = 6;

/** Nothing, a flag, a mask, or a template's variable. */
const BLANK =
  /^(?:[\s*•]*|true|false|null|undefined|\[?(?:redacted|filtered)\]?|<redacted>|\{\{[\w .-]*\}\}|\$\{[\w.]*\}?)$/i;

/** Text that a capture is full of, whichever cookie or field also holds it. */
const ORDINARY =
  /^(?:(?:https?|wss?):\/\/|\/[a-z\d._/-]*(?:$|\?)|\d{4}-\d\d-\d\d(?:$|[T ]\d)|(?:[a-z\d-]{1,30}\.){1,4}[a-z]{2,6}$|(?:\d{1,3}\.){3}\d{1,3}$|[A-Z][a-z]+\/[A-Z][A-Za-z_]+$)/;

/** Removing these everywhere would remove the names that mark secrets. */
const VOCABULARY =
  /^(?:(?:current|new)[-_]?)?(?:password|passphrase|secret|signature|session|(?:access|refresh)[-_]?token|api[-_]?key)$/i;

const hasDigit = (value: string): boolean => /\d/.test(value);
const isMixed = (value: string): boolean => hasDigit(value) && /[a-z]/i.test(value);
const isWord = (value: string): boolean => value.length >= LENGTH_FLOOR && !/\s/.test(value) && !ORDINARY.test(value);

const PROOFS: Record<Proof, (value: string) => boolean> = {
  any: () => true,
  word: isWord,
  opaque: (value) =>
    isWord(value) &&
    value.length >= (isMixed(value) ? 8 : /^[A-Z]?[a-z]+$/.test(value) ? 16 : 12) &&
    !/\(.*\)$/.test(value.slice(-200)),
  random: (value) =>
    isWord(value) && isMixed(value) && value.length >= (value.includes('.') ? 24 : 8) && !/[()[\]{},;]/.test(value),
};

function isDistinctive(value: string): boolean {
  if (value.length < (/^(?:[a-z]+|\d+)$/i.test(value) ? 8 : LENGTH_FLOOR)) return false;
  return !VOCABULARY.test(value) && !(/^https?:\/\/|^\//.test(value) && ORDINARY.test(value));
}

/** Where a value is to be removed: nowhere, only where it was found, or everywhere. */
export function reachOf({ proof, spreadProof = proof }: Rule, unescaped: string): 'nowhere' | 'here' | 'everywhere' {
  const value = withoutPlaceholders(unescaped);
  if (BLANK.test(value) || !PROOFS[proof](value)) return 'nowhere';
  return spreadProof !== 'never' && PROOFS[spreadProof](value) && isDistinctive(value) ? 'everywhere' : 'here';
}
