const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const DAYS = 'Sun Mon Tue Wed Thu Fri Sat'.split(' ');
const two = (number: number): string => String(number).padStart(2, '0');

/** Each token, with what it matches and how it spells a time. */
const TOKENS: Record<string, [pattern: string, spell: (date: Date) => string | number | undefined]> = {
  YYYY: ['(?<year>\\d{4})', (date) => date.getUTCFullYear()],
  MMMM: ['(?<name>[A-Z][a-z]{3,8})', (date) => MONTHS[date.getUTCMonth()]],
  MMM: ['(?<name>[A-Z][a-z]{2})', (date) => MONTHS[date.getUTCMonth()]?.slice(0, 3)],
  MM: ['(?<month>0[1-9]|1[0-2])', (date) => two(date.getUTCMonth() + 1)],
  DD: ['(?<day>[0-3]\\d)', (date) => two(date.getUTCDate())],
  dd: ['(?<day>[1-3]?\\d)', (date) => date.getUTCDate()],
  www: ['[A-Z][a-z]{2}', (date) => DAYS[date.getUTCDay()]],
  HH: ['(?<hour>\\d\\d)', (date) => two(date.getUTCHours())],
  mm: ['(?<minute>\\d\\d)', (date) => two(date.getUTCMinutes())],
  ss: ['(?<second>\\d\\d)', (date) => two(date.getUTCSeconds())],
  x: ['(?<epoch>\\d{13})', (date) => date.getTime()],
};
const TOKEN = new RegExp(Object.keys(TOKENS).join('|'), 'g');

/** A date with slashes has its month first, unless it cannot. */
const DATES = [
  'YYYY/MM/DD',
  'DD.MM.YYYY',
  'MM/DD/YYYY',
  'DD/MM/YYYY',
  'DD-MM-YYYY',
  'MMM dd, YYYY',
  'MMMM dd, YYYY',
  'dd MMM YYYY',
  'dd MMMM YYYY',
];
const PATTERNS = [
  ...DATES.flatMap((date) => [date, `${date} HH:mm`, `${date} HH:mm:ss`]),
  'www, DD MMM YYYY HH:mm:ss +0000',
  'www MMM DD YYYY HH:mm:ss GMT+0000 (Coordinated Universal Time)',
  '/Date(x)/',
];
/** Spares most texts the patterns. */
const MAY_BE_DATE =
  /^(\d\d?[-./ ]\w{2,9}[-./ ]\d{4}|\d{4}\/\d\d\/|([A-Z][a-z]{2} )?[A-Z][a-z]{2,8},? \d\d?[, ]|\/Date\()/;

let readers: { pattern: string; reader: RegExp }[] | undefined;

function matchOf(text: string): { pattern: string; parts: Record<string, string | undefined> } | undefined {
  if (!MAY_BE_DATE.test(text)) return undefined;
  readers ??= PATTERNS.map((pattern) => ({
    pattern,
    reader: new RegExp(
      `^${pattern.replace(/[.()+]/g, '\\$&').replace(TOKEN, (token) => TOKENS[token]?.[0] ?? token)}$`,
    ),
  }));
  const found = readers.find(({ reader }) => reader.test(text));
  return found && { pattern: found.pattern, parts: found.reader.exec(text)?.groups ?? {} };
}

/** The Unix milliseconds of a date that is spelled for people. It is read as UTC. */
export function readDate(text: string): number | undefined {
  const { epoch, year, name, month, day, hour = 0, minute = 0, second = 0 } = matchOf(text)?.parts ?? {};
  if (epoch !== undefined) return Number(epoch);
  const index = name === undefined ? Number(month) - 1 : MONTHS.findIndex((one) => one.startsWith(name));
  return index >= 0
    ? Date.UTC(Number(year), index, Number(day), Number(hour), Number(minute), Number(second))
    : undefined;
}

/** Spells an instant as such a date is spelled. */
export function spellDate(instant: number, like: string): string | undefined {
  return matchOf(like)?.pattern.replace(TOKEN, (token) => String(TOKENS[token]?.[1](new Date(instant))));
}
