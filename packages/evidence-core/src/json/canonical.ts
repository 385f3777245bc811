import { setMember } from './value.ts';

const STARTS_WITH_DIGIT = /^\d/;

function withSortedMembers(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withSortedMembers);
  const names = Object.keys(value);
  // A list that is already in order is common, and `sort` is slow to notice.
  if (names.some((name, index) => index > 0 && name < (names[index - 1] as string))) names.sort();
  const sorted: Record<string, unknown> = {};
  let hasIndex = false;
  for (const name of names) {
    setMember(sorted, name, withSortedMembers((value as Record<string, unknown>)[name]));
    hasIndex ||= name < ':' && STARTS_WITH_DIGIT.test(name);
  }
  // An object lists names such as "10" first and by number, whatever order they were added in.
  return hasIndex ? new Proxy(sorted, { ownKeys: () => names }) : sorted;
}

/** JSON with members in code-unit order and no white space, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(withSortedMembers(value)) ?? 'null';
}
