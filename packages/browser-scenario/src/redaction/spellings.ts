const SHORT_ESCAPES: Record<string, string> = { '\b': 'b', '\f': 'f', '\n': 'n', '\r': 'r', '\t': 't' };
const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };

/** A shorter run of base64 or hex turns up by chance. */
const SHORTEST_ENCODED = 6;

/** A `%` that may itself have been encoded, as in a URL inside a URL. */
const PERCENT = '%(?:25){0,2}';

/** The backslashes of an escape: more where JSON is inside JSON, and encoded where it is inside a URL. */
const BACKSLASHES = `(?:\\\\|${PERCENT}5[cC]){1,7}`;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function hex(number: number, width: number): string {
  const digits = number.toString(16).padStart(width, '0');
  return digits.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
}

/** One character as it is, percent-encoded, escaped for JSON or JavaScript, or as an HTML reference. */
function characterPattern(character: string): string {
  const point = character.codePointAt(0) ?? 0;
  const units = character.split('').map((unit) => unit.charCodeAt(0));
  const percentEncoded = [...Buffer.from(character)].map((byte) => PERCENT + hex(byte, 2)).join('');
  const plain = `(?:${percentEncoded}|${literal(character)})`;
  const spellings = [
    units.map((unit) => `${BACKSLASHES}u${hex(unit, 4)}`).join(''),
    `&#0{0,6}${point};`,
    `&#[xX]0{0,6}${hex(point, 1)};`,
    point < 0x100 && `${BACKSLASHES}x${hex(point, 2)}`,
    point >= 0x80 && point < 0x100 && PERCENT + hex(point, 2),
    character in SHORT_ESCAPES && BACKSLASHES + SHORT_ESCAPES[character],
    character in ENTITIES && `&${ENTITIES[character]};`,
    character === ' ' && `\\+|${PERCENT}2[bB]`,
    // Forms send a line break as CRLF.
    character === '\n' && `(?:\\r|${PERCENT}0[dD])${plain}`,
    `"'/\\`.includes(character) && BACKSLASHES + plain,
    plain,
  ];
  return `(?:${spellings.filter(Boolean).join('|')})`;
}

/** The base64 characters that the bytes alone decide, for each of the three places where they can start. */
function base64Cores(bytes: Buffer): string[] {
  return [0, 1, 2].flatMap((offset) => {
    const text = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
    const core = text.slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6));
    return [core, core.replaceAll('+', '-').replaceAll('/', '_')];
  });
}

type Span = [start: number, end: number];

/** Finds one text, each of whose characters may be spelled in its own way. */
class SpelledText {
  readonly #pieces: RegExp[];

  /** V8 cannot compile one pattern for a long token, so it is matched a piece at a time. */
  constructor(text: string) {
    const pieces = text.match(/.{1,24}/gsu) ?? [];
    this.#pieces = pieces.map((piece, at) => new RegExp([...piece].map(characterPattern).join(''), at ? 'y' : 'g'));
  }

  *spansIn(text: string): Generator<Span> {
    const [first, ...rest] = this.#pieces;
    for (let from = 0; first;) {
      first.lastIndex = from;
      const start = first.exec(text)?.index;
      if (start === undefined) return;
      let end = first.lastIndex;
      const whole = rest.every((piece) => {
        piece.lastIndex = end;
        const matches = piece.test(text);
        end = piece.lastIndex;
        return matches;
      });
      if (whole) yield [start, end];
      from = start + 1;
    }
  }
}

/** The value itself, and the texts that stand for it inside base64 or hex. */
function formsOf(value: string): string[] {
  const bytes = Buffer.from(value);
  const encoded = [...base64Cores(bytes), bytes.toString('hex'), bytes.toString('hex').toUpperCase()];
  return [...new Set([value, ...encoded.filter((form) => form.length >= SHORTEST_ENCODED)])];
}

/** Gives the places of a value in a text. They may overlap. */
export type Finder = (text: string) => Span[];

/** Finds a value as it is, with any of its characters escaped, or inside base64 or hex. */
export function spellingsOf(value: string): Finder {
  const forms = formsOf(value).map((form) => new SpelledText(form));
  return (text) => forms.flatMap((form) => [...form.spansIn(text)]);
}

/**
 * The same, for spellings that leave letters and digits alone, as the usual encoders do. A plain search rules out
 * nearly every text, which matters when an application renews its session cookie with each answer.
 */
export function usualSpellingsOf(value: string): Finder {
  const forms = formsOf(value).map((form) => {
    const [longestRun = ''] = form.split(/[^\da-z]/i).sort((a, b) => b.length - a.length);
    return { form, longestRun };
  });
  return (text) =>
    forms.flatMap(({ form, longestRun }) =>
      text.includes(longestRun) ? [...new SpelledText(form).spansIn(text)] : [],
    );
}
