import type { FormatRule } from './schemas.ts';

function isCalendarDate(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const date = new Date(text);
  // `Date` rolls 30 February over into March.
  return date.getUTCDate() === Number(text.slice(8));
}

/** The first rule that matches a segment wins. */
const FORMAT_RULES: [FormatRule, (segment: string) => boolean][] = [
  ['numeric', (segment) => /^\d+$/.test(segment)],
  ['uuid', (segment) => /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(segment)],
  ['hex', (segment) => segment.length >= 32 && /^[\da-f]+$/i.test(segment)],
  ['iso-date', isCalendarDate],
];

/** The rule whose exact format a still-encoded path segment has. */
export function formatRuleOf(segment: string): FormatRule | undefined {
  return FORMAT_RULES.find(([, matches]) => matches(segment))?.[0];
}

export interface MatchedSegment {
  index: number;
  rule: FormatRule;
  value: string;
}

/** Replaces each segment that has an exact format. Literal segments are scanned in place, however many there are. */
export function templatePath(path: string): { template: string; matched: MatchedSegment[] } {
  const matched: MatchedSegment[] = [];
  let template = '';
  let copied = 0;
  for (let start = path.indexOf('/') + 1, index = 0; start > 0; index++) {
    const slash = path.indexOf('/', start);
    const value = path.slice(start, slash < 0 ? undefined : slash);
    const rule = formatRuleOf(value);
    if (rule) {
      matched.push({ index, rule, value });
      template += `${path.slice(copied, start)}{${rule}}`;
      copied = start + value.length;
    }
    start = slash + 1;
  }
  return { template: template + path.slice(copied), matched };
}
