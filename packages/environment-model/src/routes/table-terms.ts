import { lastStep, squash, textOf, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { groupBy, unique } from '../values/collections.ts';
import { isRandom } from '../values/values.ts';
import { termNames, valueOf } from './sent-terms.ts';
import { listedRows, listUnlikeRows } from './tables.ts';

interface Compared {
  calls: readonly Sample[];
  names: string[];
}

/** Names that mean a table even where they may be left out, which `type` does not. */
const isPlainlyTable = (name: string): boolean => /^(table|tablename|collection|doctype)$/.test(squash(lastStep(name)));

/** Whether a read of the address that these calls write to lists rows of several kinds, which are then of one collection. */
function areListedTogether(calls: readonly Sample[], name: string, routes: readonly (readonly Sample[])[]): boolean {
  const written = new Set(calls.flatMap(({ request: { call } }) => (call.method === 'GET' ? [] : call.path)));
  const sent = new Set(calls.map((sample) => valueOf(sample, name)));
  const mixes = ({ request: { call }, body }: Sample): boolean =>
    call.method === 'GET' &&
    written.has(call.path) &&
    unique(listedRows(body).map((row) => textOf(getMember(row, name)))).filter((kind) => sent.has(kind)).length > 1;
  return written.size > 0 && routes.some((reads) => reads.some(mixes));
}

/** An argument's position with its value, whatever the procedure. Empty for a term that is no such argument. */
export const placed = (name: string, value: string): string =>
  name.includes('#') ? `${name.slice(name.lastIndexOf('#'))}=${value}` : '';

/** The words at one position of a procedure's arguments that were seen to lead to unlike rows. */
function placedTables({ calls, names }: Compared): string[] {
  const positions = names.filter((name) => /#[01]$/.test(name));
  return positions.flatMap((name) => {
    const tables = groupBy(calls, (sample) => valueOf(sample, name) ?? '');
    const words = [...tables.keys()];
    const areTables = words.every((word) => /^[a-z][\w.]*$/i.test(word) && !isRandom(word));
    return areTables && listUnlikeRows([...tables.values()]) ? words.map((word) => placed(name, word)) : [];
  });
}

/** The terms, such as `type` or `table`, whose values were seen to lead to unlike rows: by last step, in full, or as `placed` spells them. */
export function tableTerms(routes: readonly (readonly Sample[])[]): Set<string> {
  const compared = routes.filter(({ length }) => length > 1).map((calls) => ({ calls, names: termNames(calls) }));
  const found = compared.flatMap(({ calls, names }) => {
    const candidates = names.filter((name) => VOCABULARY.tables.has(squash(lastStep(name))));
    return candidates.filter((name) => {
      const tables = groupBy(calls, (sample) => valueOf(sample, name));
      const mayChoose = !tables.has(undefined) || isPlainlyTable(name);
      return mayChoose && listUnlikeRows([...tables.values()]) && !areListedTogether(calls, name, routes);
    });
  });
  return new Set([...found.map(lastStep), ...found.filter(isPlainlyTable), ...compared.flatMap(placedTables)]);
}
