const DEEPEST_INDENT = 40;

function isJson(text: string): boolean {
  if (!/^\s*[[{]/.test(text)) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Indents JSON text without parsing its values, so that large numbers and repeated keys show as they were sent. */
export function indentJson(text: string): string | undefined {
  if (!isJson(text)) return undefined;
  let depth = 0;
  let inString = false;
  const line = (): string => `\n${'  '.repeat(Math.min(depth, DEEPEST_INDENT))}`;
  return text.replace(/\\.|"|\{\s*\}|\[\s*\]|[{}[\],:]|\s+/g, (token) => {
    if (token === '"') inString = !inString;
    if (inString || token === '"') return token;
    if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') depth--;
    else if (token !== ',') return token === ':' ? ': ' : token.replace(/\s+/, '');
    return '}]'.includes(token) ? line() + token : token + line();
  });
}
