import { childPointer, type JsonValue, valueAt } from '@rea/evidence-core';
import type { ListView } from '../model/view-schema.ts';
import { queryKey, type QueryPair, queryPairs, segmentsOf, statePath } from '../request.ts';
import { type Collection, fieldsFor, type Row } from '../state/store.ts';
import { isPagingName, namedRole } from '../vocabulary.ts';
import { answerLike, withMinted } from './envelope.ts';
import { borrowedPagingDoubt, type Line, renderList, withEchoedPaging, withMoreFlag } from './list-page.ts';
import { type Page, runQuery, safeInteger } from './query.ts';
import { viewProjectionTest, type Reader, type RecordingOf } from './result.ts';

interface Listing {
  base: Line;
  body: JsonValue;
  covers: boolean;
  doubt?: string | undefined;
}

function linesOf(view: ListView, idField: string, recordingOf: RecordingOf): Line[] {
  const [all, explained] = [new Set(view.all_record_ordinals), new Set(view.query?.record_ordinals)];
  return view.checked_record_ordinals.map((ordinal) => {
    const recorded = recordingOf(ordinal);
    const items = valueAt(recorded.body, view.pointer);
    return {
      recorded,
      collection: statePath(segmentsOf(recorded.path)),
      pairs: queryPairs(recorded.query),
      ids: Array.isArray(items) ? items.map((item) => valueAt(item, childPointer('', idField)) ?? null) : [],
      basis: all.has(ordinal) ? 'all' : explained.has(ordinal) ? 'query' : 'recorded',
    };
  });
}

/** Whether a query lists all of `count` entities, whether or not the application honours its paging. */
function asksForAll(pairs: readonly QueryPair[], count: number): boolean {
  return pairs.every(([name, value]) => {
    const [role, number] = [namedRole(name, value), safeInteger(value) ?? NaN];
    return isPagingName(name) && (role === 'limit' ? number >= count : number === (role === 'page' ? 1 : 0));
  });
}

const everything = (rows: Row[]): Page<Row> => ({ listed: rows, matches: rows.length, skipped: 0, narrowed: false });

function shownRows(view: ListView, rows: Iterable<Row>): Row[] {
  return Array.from(rows, (row) => ({ ...row, fields: fieldsFor(row, view.tool) }));
}

function listPage(view: ListView, base: Line, page: Page<Row>): Listing {
  const body = withMoreFlag(renderList(view, base, page.listed, page.matches), page);
  return { base, body, covers: !page.narrowed && page.listed.length === page.matches };
}

function listRecordedLine(view: ListView, line: Line, { rows }: Collection): Listing | undefined {
  if (line.basis === 'recorded') {
    const members = line.ids.flatMap((id) => rows.get(String(id)) ?? []);
    return { base: line, body: renderList(view, line, shownRows(view, members)), covers: false };
  }
  const shown = shownRows(view, rows.values());
  const page = runQuery(shown, view.query?.parameters ?? [], line.pairs);
  if (page) return listPage(view, line, page);
  return line.basis === 'all' ? listPage(view, line, everything(shown)) : undefined;
}

/** The line whose envelope is likeliest to suit a call: one with the same parameters, and else one with as few. */
function nearestLine(lines: readonly Line[], pairs: readonly QueryPair[]): Line | undefined {
  const distance = (line: Line): number =>
    line.pairs.length + pairs.length - 2 * line.pairs.filter(([name]) => pairs.some((pair) => pair[0] === name)).length;
  return lines.reduce<Line | undefined>(
    (best, line) => (best && distance(best) <= distance(line) ? best : line),
    undefined,
  );
}

function listNewLine(
  view: ListView,
  lines: Line[],
  { rows, whole }: Collection,
  pairs: QueryPair[],
): Listing | undefined {
  const shown = shownRows(view, rows.values());
  const listsAll = whole && view.all_record_ordinals.length > 0 && asksForAll(pairs, shown.length);
  const queried = pairs.length > 0 && view.query ? runQuery(shown, view.query.parameters, pairs) : undefined;
  const page = queried ?? (listsAll ? everything(shown) : undefined);
  const base = nearestLine(lines, pairs);
  if (!page || !base) return undefined;
  const { body, covers } = listPage(view, base, page);
  return { base, body: withEchoedPaging(body, view, pairs), covers, doubt: borrowedPagingDoubt(body, page) };
}

export function listReader(view: ListView, idField: string, recordingOf: RecordingOf): Reader {
  const lines = linesOf(view, idField, recordingOf);
  const byRequest = new Map(lines.map((line) => [`${line.collection} ${queryKey(line.pairs)}`, line]));
  const computed = lines.filter(({ basis }) => basis !== 'recorded');
  const isProjected = viewProjectionTest(view, recordingOf);
  return (state, { segments, pairs }, moment) => {
    if (isProjected(pairs)) return { replay: 'projected-query' };
    const path = statePath(segments);
    const collection = state.collections.get(path);
    if (!collection) return { replay: 'unknown-path' };
    const line = byRequest.get(`${path} ${queryKey(pairs)}`);
    const own = (): Line[] => computed.filter((each) => each.collection === path);
    const bases = (): Line[] => (collection.whole && own().length === 0 ? computed : own());
    const listing = line ? listRecordedLine(view, line, collection) : listNewLine(view, bases(), collection, pairs);
    if (!listing) return { replay: 'unknown-query' };
    const { base, body, covers, doubt } = listing;
    const answer = answerLike(base.recorded, withMinted(body, view.per_response_members, moment));
    return { answer, covers, ...(doubt !== undefined && { doubt }) };
  };
}
