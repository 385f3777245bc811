import { hasWord, squash, VOCABULARY } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { spread } from '../values/collections.ts';
import { listedRows } from './tables.ts';

export const pathAbove = ({ request }: Sample): string => request.segments.slice(0, -1).join('/');

const namesTable = (member: string): boolean =>
  hasWord(member, VOCABULARY.tables) || VOCABULARY.discriminators.has(squash(member));

/** The members in which all the rows of an answer hold the last segment of its path, as `status` at `/tasks/open`. */
export function membersHoldingPathEnd({ request: { segments }, body }: Sample): string[] {
  const rows = listedRows(body);
  return Object.keys(rows[0] ?? {}).filter(
    (member) => rows.every((row) => row[member] === segments.at(-1)) && !namesTable(member),
  );
}

/** Whether a word is the state of all the rows that the calls list, as `open` is at `/tasks/open/newest`. */
export function isStateOfRows(word: string, calls: readonly Sample[]): boolean {
  const rows = spread(calls, 8).flatMap(({ body }) => listedRows(body));
  return rows.length > 0 && rows.every(({ state, status }) => state === word || status === word);
}
