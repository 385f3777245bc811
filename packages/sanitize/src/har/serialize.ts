import { childPointer, isJsonObject, type JsonValue, type Reported } from '@rea/evidence-core';

const INDENT = '  ';
const ENTRY_MARGIN = `\n${INDENT.repeat(3)}`;
/** JSON text cannot hold it, so it marks where the entries go. */
const ENTRIES_MARK = '\0';

function spell(value: JsonValue, pointer: string, margin: string, literals: Map<string, string>): string {
  const literal = literals.get(pointer);
  if (literal !== undefined) return literal;
  const inner = margin + INDENT;
  const spellChild = (child: JsonValue, step: string | number): string =>
    spell(child, childPointer(pointer, step), inner, literals);
  const members = isJsonObject(value)
    ? Object.entries(value).map(([name, member]) => `${JSON.stringify(name)}: ${spellChild(member, name)}`)
    : Array.isArray(value)
      ? value.map(spellChild)
      : [];
  if (members.length === 0) return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}${inner}${members.join(`,${inner}`)}${margin}${close}`;
}

function literalsOf({ numeric_literals }: Reported): Map<string, string> {
  return new Map(numeric_literals.map(({ pointer, literal }) => [pointer, literal]));
}

/** An entry as indented JSON, with each number spelled as its producer spelled it. */
export function entryText(entry: Reported, isFirst: boolean): string {
  const text =
    entry.numeric_literals.length > 0
      ? spell(entry.reported, '', ENTRY_MARGIN, literalsOf(entry))
      : JSON.stringify(entry.reported, null, INDENT).replaceAll('\n', ENTRY_MARGIN);
  return `${isFirst ? '' : ','}${ENTRY_MARGIN}${text}`;
}

/** The text before the entries, and the text after them. */
export function containerText(container: Reported): [head: string, tail: string] {
  const literals = literalsOf(container).set('/log/entries', ENTRIES_MARK);
  const [head, tail] = spell(container.reported, '', '\n', literals).split(ENTRIES_MARK);
  return [`${head}[`, `\n${INDENT.repeat(2)}]${tail}\n`];
}
