import type { Excerpt } from '../../page-data.ts';
import { type Child, html } from '../dom.ts';
import { captured, count } from '../labels.ts';

const JSON_TOKEN = /"(?:[^"\\]|\\.)*(?:"\s*:|"|$)|\{\s*\}|\[\s*\]|[{}[\],]|[^\s{}[\],"]+/g;
const DEEPEST_INDENT = 24;

/** Indents by tokens and parses nothing, so that long numbers keep their digits and a cut body can be read. */
function indentedJson(text: string): Child[] {
  let depth = 0;
  const lineBreak = (): string => `\n${'  '.repeat(Math.max(0, Math.min(depth, DEEPEST_INDENT)))}`;
  return (text.match(JSON_TOKEN) ?? []).flatMap((token): Child | Child[] => {
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') depth--;
    if (/^[{[,]$/.test(token)) return token + lineBreak();
    if (/^[}\]]$/.test(token)) return lineBreak() + token;
    if (/^[{[]/.test(token)) return token.replace(/\s/g, '');
    const kind = !token.startsWith('"') ? 'literal' : token.endsWith(':') ? 'name' : 'string';
    return [html('span', { class: `json-${kind}` }, captured(token)), kind === 'name' && ' '];
  });
}

export function drawBody({ text, omitted, note }: Excerpt): Child[] {
  return [
    text !== '' && html('pre', {}, /^\s*(?:\{\s*"|\[\s*["{[\d])/.test(text) ? indentedJson(text) : captured(text)),
    (note !== undefined || omitted > 0) &&
      html('p', { class: 'faint' }, note ?? `${count(omitted)} more characters are not in this report.`),
  ];
}
