import type { JsonValue } from '@rea/evidence-core';
import { hasWord } from '../names/names.ts';
import { VOCABULARY } from '../names/vocabulary.ts';
import { type Term, textOf } from '../request/terms.ts';

// A caller's pattern is never run as a regular expression, which could take unbounded time.

const PLAIN = /^[^%*^$\\/(]*$/;
const SLASHED = /^\/(.+)\/i?$/s;
const ENDS = /^(%|\.?\*|\^)?(.*?)((?<!\\)(?:%|\.?\*|\$))?$/s;

const withoutDelimiters = (pattern: string): string => pattern.replace(SLASHED, '$1').replace(/\(\?i\)|\\[QE]/gi, '');
const unescaped = (piece: string): string => piece.replace(/\\([^\p{L}\d])/gu, '$1');

function holdsInOrder(text: string, pieces: readonly string[], atStart: boolean, atEnd: boolean): boolean {
  let from = 0;
  return pieces.every((piece, index) => {
    const at = atEnd && index === pieces.length - 1 ? text.length - piece.length : text.indexOf(piece, from);
    if (at < from || (atStart && index === 0 && at > 0) || !text.startsWith(piece, at)) return false;
    from = at + piece.length;
    return true;
  });
}

/** Takes the wildcards of SQL, of globs and of simple regular expressions. Without any, the text only has to hold it. */
export function isLike(text: string, pattern: string): boolean {
  if (PLAIN.test(pattern)) return text.includes(pattern);
  const [, open, core = '', close] = ENDS.exec(withoutDelimiters(pattern)) ?? [];
  const gap = open === '%' || close === '%' ? /(?<!\\)%/ : open === '*' || close === '*' ? /(?<!\\)\*/ : /(?<!\\)\.\*/;
  const atStart = open === '^' || (!open && !!close && close !== '$');
  const atEnd = close === '$' || (!close && !!open && open !== '^');
  return text.includes(pattern) || holdsInOrder(text, core.split(gap).map(unescaped), atStart, atEnd);
}

/**
 * The patterns of which a text must be like one, as a regular expression's alternatives are. `isExact` is false if it
 * has classes, groups or repeats, which are then taken as they are spelled.
 */
export function patternsOf({ name, values }: Term): { patterns: JsonValue[]; isExact: boolean } {
  const text = textOf(values[0]);
  const isRegex = (hasWord(name, VOCABULARY.regexes) || SLASHED.test(text)) && !text.includes('\\Q');
  if (values.length !== 1 || !isRegex) return { patterns: values, isExact: true };
  const source = withoutDelimiters(text);
  const isExact = !/[[({+?*.\\]/.test(source.replace(/\\[^\p{L}\d]|\.\*/gu, ''));
  return { patterns: isExact ? source.split(/(?<!\\)\|/) : values, isExact };
}
