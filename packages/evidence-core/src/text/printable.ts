// Control characters, and the marks that reorder text or break a line.
const UNPRINTABLE = /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Captured text as one line that cannot steer a terminal. Valid JSON text stays valid and equal. */
export function printableLine(text: string): string {
  return text.replace(UNPRINTABLE, escaped);
}

/** The same for text whose line breaks and tabs are kept. */
export function printableText(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(UNPRINTABLE, (character) => ('\n\t'.includes(character) ? character : escaped(character)));
}

/** The same for the output of `JSON.stringify`, which has escaped the first 32 characters already. */
export function printableJson(json: string): string {
  return json.replace(/[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g, escaped);
}
