import { replaced, type Reply, squash, type Value } from '@rea/environment-engine/internal';
import { childPointer, isJsonObject, type JsonObject, pointerSteps } from '@rea/evidence-core';
import { groupBy, unique } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';
import type { Sample } from './sample.ts';

type PageMembers = NonNullable<Reply['page_members']>;

interface Listed {
  sample: Sample;
  pointer: string;
  rows: JsonObject[];
}

const NAMES = {
  number: /^(dtrowindex|row(num|number|no|index)|rn|rnum|(s|sl|sr)no)$/,
  total: /^(total|full|overall)(count|rows|records|rowcount)$/,
};
/** The others may also name something that a row keeps. */
const SURE_NAMES = /^(dtrowindex|rownum|rn|rnum|fullcount)$/;
type Fact = keyof typeof NAMES;

const DEEPEST = 3;

const idOf = (row: JsonObject): Value => row.id ?? Object.entries(row).find(([name]) => /^(\w*_)?id$/i.test(name))?.[1];

/** A member that a write sends, or that a row shows by itself, is stored. */
function isStored(name: string, samples: readonly Sample[]): boolean {
  return samples.some(({ request, body }) =>
    [request.args.body, body].some((root) => leavesOf(root).some((leaf) => leaf.name === name && leaf.listed === 0)),
  );
}

function listsIn(sample: Sample, value: Value, pointer: string, depth: number): Listed[] {
  if (Array.isArray(value))
    return value.length > 0 && value.every(isJsonObject) ? [{ sample, pointer, rows: value }] : [];
  const members = isJsonObject(value) && !Object.hasOwn(value, 'id') && depth < DEEPEST ? Object.entries(value) : [];
  return members.flatMap(([name, inner]) => listsIn(sample, inner, childPointer(pointer, name), depth + 1));
}

function tellsOfPage(fact: Fact, name: string, lists: readonly Listed[]): boolean {
  const fits = ({ rows }: Listed): boolean => {
    const first = Number(rows[0]?.[name]);
    return fact === 'total'
      ? first >= rows.length && rows.every((row) => Number(row[name]) === first)
      : first > 0 && rows.every((row, index) => Number(row[name]) === first + index);
  };
  const all = lists.flatMap(({ rows }) => rows);
  if (all.length === lists.length || !lists.every(fits) || all.some((row) => idOf(row) === undefined)) return false;
  const differs = (sights: JsonObject[]): boolean => unique(sights.map((row) => row[name])).length > 1;
  return SURE_NAMES.test(squash(name)) || [...groupBy(all, idOf).values()].some(differs);
}

function takeOff(listed: Listed, fact: Fact, name: string): void {
  const { sample, pointer, rows } = listed;
  if ((sample.pageMembers?.rows ?? pointer) !== pointer) return;
  const shown = rows[0]?.[name];
  const members: PageMembers = { ...sample.pageMembers, rows: pointer, [fact]: name };
  sample.pageMembers = typeof shown === 'string' ? { ...members, as_text: true } : members;
  if (fact === 'total') sample.rowsTotal = Number(shown);
  listed.rows = rows.map(({ [name]: _, ...own }) => own);
  sample.body = replaced(sample.body, pointerSteps(pointer), listed.rows);
}

/**
 * A query can give each row its place on the page, or the number of all rows. Neither is the row's own, so they are
 * taken off, and the twin counts them anew.
 */
export function setPageMembersAside(samples: readonly Sample[]): void {
  const lists = samples.flatMap((sample) => (sample.ok ? listsIn(sample, sample.body, '', 0) : []));
  for (const fact of ['number', 'total'] as const) {
    const nameIn = ({ rows: [first = {}] }: Listed): string =>
      Object.keys(first).find((name) => NAMES[fact].test(squash(name))) ?? '';
    for (const [name, own] of groupBy(lists, nameIn))
      if (name && tellsOfPage(fact, name, own) && !isStored(name, samples))
        for (const listed of own) takeOff(listed, fact, name);
  }
}
