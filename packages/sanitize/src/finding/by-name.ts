import { type Candidate, matchAt, type Rule, type Span, type Syntax } from './candidate.ts';
import { proposeValue } from './named-value.ts';
import { isLabel, NAME_HINT, ruleForName } from './names.ts';
import { type Value, valuesOf } from './syntaxes.ts';

const NAME_CHARACTERS = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w$-]/.test(String.fromCharCode(code))));
const SUBSCRIPTS = /(?:\]|%5D)(?:(?:\[|%5B)\d*(?:\]|%5D))?(?=["'=])/iy;
/** Names inside another name's value are read too, but not so many that `token=token=…` takes quadratic time. */
const MOST_NESTED = 32;
/** Bundlers number the variables that they rename. */
const VARIABLE = /^(?:[a-z_$]+\d{0,2}\.){0,6}[a-z_$]+\d{1,2}$/i;
const OAUTH_CODE: Rule = { kind: 'token', proof: 'opaque' };

/** The identifier around a hint. `user[password]` and `user.password` are read from their last step. */
function nameAround(text: string, hint: Span): Span {
  let { start, end } = hint;
  while (NAME_CHARACTERS[text.charCodeAt(start - 1)]) start--;
  while (NAME_CHARACTERS[text.charCodeAt(end)]) end++;
  return { start, end };
}

/** Widens a name to the whole of `user[password]`, `auth.token` or `"Admin password"`, where a syntax expects it. */
function qualified(text: string, name: Span): Span {
  const end = name.end + (matchAt(SUBSCRIPTS, text, name.end)?.[0].length ?? 0);
  if (!/[[.%]/.test(text.charAt(name.start - 1))) return { start: name.start, end };
  const path = /(?:[\w$.[\]-]|%5[BD])*%?$/i.exec(text.slice(Math.max(0, name.start - 80), name.start))?.[0] ?? '';
  // An escape before the name is undone first, since it hides what precedes the name.
  return {
    start:
      /%$/.test(path) && !/^5B/i.test(text.slice(name.start, name.start + 2)) ? name.start : name.start - path.length,
    end,
  };
}

/** A bare `code` is a credential only beside the other parameters of an OAuth exchange. */
function isOauthCode(text: string, { start, end }: Span): boolean {
  if (end - start !== 4 || !text.startsWith('code', start)) return false;
  const nearby = text.slice(Math.max(0, start - 400), end + 1200);
  return nearby.includes('authorization_code') || (text[end] === '=' && /[?&#](?:session_)?state=/.test(nearby));
}

/** The less the syntax shows, the more the value must. */
function ruleOn(basis: Value['basis'], rule: Rule): Rule {
  if (basis === 'field') return rule;
  return { ...rule, proof: basis === 'literal' && rule.proof === 'any' ? 'opaque' : 'random' };
}

/**
 * Finds the values of secret names in any text. It reads around each name and parses no document, so that it
 * also works on one that is cut short, malformed, or embedded in another.
 */
export function findByName(text: string, syntax: Syntax, found: Candidate[]): void {
  let [readUntil, nested] = [0, 0];
  NAME_HINT.lastIndex = 0;
  for (let hint; (hint = NAME_HINT.exec(text));) {
    const span = nameAround(text, { start: hint.index, end: NAME_HINT.lastIndex });
    NAME_HINT.lastIndex = span.end;
    if (!/["'=:<>\]%\s]/.test(text.charAt(span.end))) continue;
    const name = text.slice(span.start, span.end);
    const rule = ruleForName(name) ?? (isOauthCode(text, span) ? OAUTH_CODE : undefined);
    if (!rule) continue;
    nested = span.start < readUntil ? nested + 1 : 0;
    if (nested > MOST_NESTED) {
      NAME_HINT.lastIndex = readUntil;
      continue;
    }
    const isHeader = rule.kind === 'authorization' || rule.kind === 'cookie';
    for (const { basis, ...value } of valuesOf({ text, ...qualified(text, span), syntax, isHeader })) {
      readUntil = Math.max(readUntil, value.end);
      const written = text.slice(value.start, value.end);
      if ((basis !== 'field' && isLabel(name, written)) || (basis === 'guess' && VARIABLE.test(written))) continue;
      proposeValue(text, value, name, ruleOn(basis, rule), found);
    }
  }
}
