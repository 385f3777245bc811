import { matchAt, type Span, type Syntax } from './candidate.ts';

/** A secret's name, at `start` to `end` of a text. */
export interface Mention extends Span {
  text: string;
  syntax: Syntax;
  /** Whether it names an Authorization or cookie header, whose value has spaces. */
  isHeader: boolean;
}

export interface Value extends Span {
  /** How well the syntax shows that this is the name's value: a `literal` may be a label, and a `guess` anything. */
  basis: 'field' | 'literal' | 'guess';
}

/** Reads the values that one syntax gives a name, or nothing when the name is not written in that syntax. */
type Reader = (mention: Mention) => Value[] | undefined;

/** How far from a name the rest of its tag or object is looked for. */
const NEARBY = 600;

const isQuote = (character: string | undefined): boolean => character === '"' || character === "'" || character === '`';
const isQuoted = ({ text, start, end }: Mention): boolean => isQuote(text[start - 1]) && text[start - 1] === text[end];
const before = ({ text, start }: Mention, length: number): string => text.slice(Math.max(0, start - length), start);

function startsLine(mention: Mention): boolean {
  // eslint-disable-next-line no-control-regex -- a gRPC-web trailer follows its frame's length
  return /[\0-\x1f][ >*<-]*$/.test(before(mention, 40)) || /^[ >*<-]*$/.test(before(mention, 40));
}

/** The content of the string that opens at `quote`. One that the text cuts short ends with the text. */
function stringAt(text: string, quote: number, basis: Value['basis']): Value[] {
  let end = quote + 1;
  for (; end < text.length && text[end] !== text[quote]; end += text[end] === '\\' ? 2 : 1) {
    if (text[end] === '\n') return [];
  }
  return [{ start: quote + 1, end: Math.min(end, text.length), basis }];
}

/** The last group of a sticky pattern, which ends the match. */
function groupAt(
  pattern: RegExp,
  text: string,
  position: number,
  basis: Value['basis'] = 'field',
): Value[] | undefined {
  const match = matchAt(pattern, text, position);
  if (!match) return undefined;
  const end = position + match[0].length;
  return [{ start: end - (match.findLast((group) => group !== undefined)?.length ?? 0), end, basis }];
}

/** A string, a whole number, a list of strings, or an object's `value`. A form writes spaces as `+`. */
function literalsAt(text: string, position: number, basis: Value['basis']): Value[] | undefined {
  if (isQuote(text[position])) return stringAt(text, position, basis);
  const wrapper = matchAt(/\{[^{}]{0,200}?"value"\s*:\s*(?=")/y, text, position);
  if (wrapper) return stringAt(text, position + wrapper[0].length, basis);
  if (text[position] !== '[') return groupAt(/(\d{4,})(?=\s*[,}\]])/y, text, position, basis);
  const items: Value[] = [];
  for (let gap, next = position; (gap = matchAt(/[[,][\s+]*(?=["'])/y, text, next));) {
    // Validation errors are lists of sentences under the field's name.
    const [item] = stringAt(text, next + gap[0].length, basis);
    if (!item) break;
    if (!/^(?!(?:Bearer|Basic|Token) )[^\s=]+ \S+ |\s\S+\.$/.test(text.slice(item.start, item.end))) items.push(item);
    next = item.end + 1;
  }
  return items;
}

/** `"password": "x"`, `password = 'x'`, `password="x"` and `'password' => 'x'`. */
const assignedLiteral: Reader = (mention) => {
  const { text, end, syntax } = mention;
  if (syntax === 'form' && text[end] === '=') return undefined;
  const operator = matchAt(/(?:["']\]?)?[\s+]{0,40}(?::|=>|=)[\s+]{0,40}/y, text, end)?.[0];
  if (!operator || (isQuote(operator[0]) && !isQuoted(mention) && !/["'][\w .:/-]*$/.test(before(mention, 80))))
    return undefined;
  const position = end + operator.length;
  // In `"?token=" + value` and `"Password: "`, the quote closes a string.
  const closes = !isQuote(operator[0]) && matchAt(/["'`](?:\s*[,+;)}\]]|\.concat|\/?>|$)/y, text, position);
  if (closes || (/[?&]/.test(before(mention, 1)) && operator === '=' && isQuote(text[position]))) return [];
  if (!isQuote(operator[0]) && !isQuote(text[position])) return undefined;
  // `visible ? "new-password" : "current-password"` is a choice.
  if (syntax === 'code' && /\?\s*["']$/.test(before(mention, 4))) return [];
  const isField = syntax !== 'code' && (isQuoted(mention) || !isQuote(operator[0]));
  return literalsAt(text, position, isField ? 'field' : 'literal');
};

const MARKUP_CONTENT = /(?:\s[^<>]{0,600})?(?<!\/)>\s*(?!\s)(?:<!\[CDATA\[([^]*?)(?=\]\]>|$)|([^<]*[^<\s])(?=\s*<\/))/y;

/** `<password>x</password>`. */
const element: Reader = (mention) =>
  /<(?:[\w.-]+:)?$/.test(before(mention, 30))
    ? (groupAt(MARKUP_CONTENT, mention.text, mention.end, mention.syntax === 'code' ? 'literal' : 'field') ?? [])
    : undefined;

/** `<name>password</name><value>x</value>`, as in XML-RPC and property lists. */
const siblingElement: Reader = ({ text, end }) =>
  groupAt(/<\/(?:name|key)>\s*(?:<(?:value|string)>\s*){1,2}([^<]+)/iy, text, end);

/** A part of a multipart body that was stored as text. */
const formPart: Reader = (mention) =>
  /form-data; *name="?$/i.test(before(mention, 24))
    ? groupAt(/"?\r?\n(?:[\w-]+:.*\r?\n){0,8}\r?\n([^]*?)(?=\r?\n--|$)/y, mention.text, mention.end)
    : undefined;

/** `<input name="csrf" value="x">`, `<meta content="x" name="csrf-token">` and `<entry key="password">x</entry>`. */
const namedTag: Reader = (mention) => {
  const { text, start, end } = mention;
  const opening = /<[a-z][^<>]*\s(?:name|id|key|property|type|http-equiv)\s*=\s*["']?$/i.exec(
    before(mention, NEARBY),
  )?.[0];
  if (!opening) return undefined;
  if (/\stype=["']?(?:submit|button|checkbox|radio)/i.test(opening + (matchAt(/[^<>]{0,600}/y, text, end)?.[0] ?? '')))
    return [];
  const attribute = /<[^<>]{0,1200}?\s(?:value|content)\s*=\s*(?:"([^"]*)|'([^']*)|([^\s"'>]+))/iy;
  const basis = /^<(?:input|meta|textarea)/i.test(opening) || mention.syntax !== 'code' ? 'field' : 'guess';
  return (
    groupAt(attribute, text, start - opening.length, basis) ??
    (/^<(?:input|meta)/i.test(opening) ? [] : groupAt(MARKUP_CONTENT, text, end + Number(isQuote(text[end])), basis)) ??
    []
  );
};

/** `{"name": "password", "value": "x"}` in either order, and `["Authorization", "x"]`. */
const namedPair: Reader = (mention) => {
  const { text, start, end, syntax } = mention;
  if (!isQuoted(mention)) return undefined;
  const basis = syntax === 'code' ? 'literal' : 'field';
  const lead = before(mention, NEARBY);
  if (/[[(]\s*["']$/.test(lead.slice(-12)) && (mention.isHeader || /^x-/i.test(text.slice(start, end)))) {
    const comma = matchAt(/["']\s*,\s*(?=["'])/y, text, end)?.[0];
    return comma
      ? stringAt(text, end + comma.length, 'guess').concat(
          mention.isHeader ? stringAt(text, end + comma.length, 'literal') : [],
        )
      : [];
  }
  if (!/\b(?:name|key)["']?\s*:\s*["']$/i.test(lead.slice(-24))) return undefined;
  const after = matchAt(/[^{}]{0,200}?[\s,]["']?value["']?\s*:\s*/iy, text, end)?.[0];
  if (after) return literalsAt(text, end + after.length, basis);
  const earlier = /"value"\s*:\s*(?="[^{}]*$)/i.exec(lead);
  return earlier ? stringAt(text, start - lead.length + earlier.index + earlier[0].length, basis) : [];
};

const PARAMETER_VALUES: Record<Syntax, RegExp> = {
  form: /=([^&\r\n]*)/y,
  url: /=([^&#\s]*)/y,
  text: /=([^&#;\s"<>\\`\0-\b]*)/y,
  code: /=([^&#;\s"'<>\\`]*)/y,
};

/** `token=x`, in a query, a fragment, a form, a path parameter or a connection string. */
const parameter: Reader = (mention) => {
  const { text, end, syntax } = mention;
  const lead = before(mention, 2);
  const isDelimited = lead === '' || (/[?&#]$/.test(lead) && lead !== '&&');
  const pattern = isDelimited ? PARAMETER_VALUES[syntax] : PARAMETER_VALUES[syntax === 'code' ? 'code' : 'text'];
  const isAssignment = syntax === 'code' || (text.slice(mention.start, end).includes('.') && !startsLine(mention));
  const [value] = groupAt(pattern, text, end, isDelimited || !isAssignment ? 'field' : 'guess') ?? [];
  if (!value) return undefined;
  if (isDelimited && (syntax === 'form' || syntax === 'url')) return [value];
  // The value goes on in an escape, and is read whole once that is undone.
  if (matchAt(/\\(?:\/|u[\da-f]{4})|&#x?[\da-f]+;/iy, text, value.end)) return [];
  const stop = text.slice(value.start, value.end).search(/,[\w-]+=|\?[\w-]+=|'[,)\]}]|['),.\]}]{1,8}$|^=/);
  return [stop < 0 ? value : { ...value, end: value.start + stop }];
};

/** `Authorization: Bearer x` on a line or in a string of its own, and `password: x` or `password = x` anywhere. */
const line: Reader = (mention) => {
  const { text, start, end, syntax, isHeader } = mention;
  const isOwnLine = syntax !== 'code' && startsLine(mention);
  if (isHeader && isOwnLine) return groupAt(/:[ \t]*([^\r\n]*)/y, text, end);
  if (isHeader && isQuote(text[start - 1])) {
    return groupAt(
      text[start - 1] === '"' ? /: *([^\r\n"\\]*)(?=["\\])/y : /: *([^\r\n']*)(?=')/y,
      text,
      end,
      'literal',
    );
  }
  return (
    (isOwnLine ? groupAt(/(?::| +=)[ \t]*([^\s\0{[|>]\S*?)(?=[ \t]*(?:[\r\n\0]|$))/y, text, end) : undefined) ??
    groupAt(/(?:: ?| = )([\w+/=.~!@#$%^*-]{0,20000}[\w=!])(?![\w(]|\\[/u])/y, text, end, 'guess')
  );
};

const READERS = [formPart, element, siblingElement, namedTag, assignedLiteral, namedPair, parameter, line];

/** The values of a name, by the first syntax that it is written in. */
export function valuesOf(mention: Mention): Value[] {
  for (const read of READERS) {
    const values = read(mention);
    if (values) return values;
  }
  return [];
}
