import { getMember } from '@rea/evidence-core';
import { sameValue } from '../expressions/cells.ts';
import { type Reader, typeNamed } from '../expressions/context.ts';
import type { Listing, Reading } from '../model/listing-schema.ts';
import { type Term, textOf, tokensOf } from '../request/terms.ts';
import type { Row } from '../state/world.ts';
import type { Page } from './page.ts';
import { type Query, type ReadTerm, runQuery } from './query.ts';
import { rowsListed } from './scope.ts';
import { looseLevels, showsTie } from './ties.ts';

/** Beyond this many rows, weighing rival readings would cost several sorts of the collection on each call. */
const MOST_ROWS_FOR_RIVALS = 2000;

/** Readings of a limit differ only in what zero means. */
const mayDiffer = ({ values }: Term, { kind }: Reading): boolean => kind !== 'limit' || textOf(values[0]) === '0';

/** The queries that differ from `query` in one choice that the recording left open. */
function rivalsOf(reader: Reader, query: Query, { orders }: Listing): { about: string; rival: Query }[] {
  const { terms, collations } = typeNamed(reader, query.type);
  return [
    ...orders.slice(1).map((order) => ({ about: 'the default order', rival: { ...query, order } })),
    ...collations.slice(1).map((collation) => ({ about: 'how values are sorted', rival: { ...query, collation } })),
    ...query.terms.flatMap(({ term }, index) =>
      (getMember(terms, term.name) ?? [])
        .slice(1)
        .filter((reading) => mayDiffer(term, reading))
        .map((reading) => ({
          about: `what ${term.name} means`,
          rival: { ...query, terms: query.terms.with(index, { term, reading }) },
        })),
    ),
  ];
}

/** The terms that leave rows out, each with its values. */
export function filtersIn(terms: readonly ReadTerm[]): Record<string, string> {
  const filters = terms.filter(
    ({ term, reading }) =>
      ['filter', 'search', 'choice'].includes(reading.kind) &&
      term.values.some((value) => value !== '' && value !== null),
  );
  return Object.fromEntries(filters.map(({ term }) => [term.name, tokensOf(term).join()]));
}

function unseenAmong({ unseen, within }: Listing, terms: readonly ReadTerm[], scope: readonly Row[]): number {
  if (!unseen) return 0;
  const [key, asked] = [within && scope[within.scope]?.key, filtersIn(terms)];
  return unseen.find(({ parent, filters }) => parent === key && sameValue(filters, asked))?.rows ?? 0;
}

/** The page that the likeliest readings give, with a doubt if a rival that fits the recording gives another. */
export function listPage(
  reader: Reader,
  type: string,
  listing: Listing,
  terms: ReadTerm[],
  scope: readonly Row[],
): Page {
  const { collations, unseen_rows } = typeNamed(reader, type);
  const rows = rowsListed(reader, type, listing, scope);
  const unseen = listing.within ? 0 : unseen_rows;
  const query: Query = { type, terms, listing, order: listing.orders[0] ?? [], collation: collations[0] ?? {} };
  const seen = runQuery(reader, query, rows, unseen);
  const counted = (seen.matches?.length ?? 0) + unseenAmong(listing, terms, scope);
  const page = counted > seen.total ? { ...seen, total: counted } : seen;
  const levelOf = looseLevels(reader, query);
  if (levelOf && showsTie(page, levelOf))
    reader.doubts.push('the application gives rows that sort alike in no fixed order');
  if (reader.doubts.length > 0) return page;
  const disputed = rivalsOf(reader, query, listing).find(({ rival }) => {
    if (rows.length > MOST_ROWS_FOR_RIVALS) return true;
    const other = runQuery({ ...reader, doubts: [] }, rival, rows, unseen);
    return (
      other.total !== seen.total ||
      other.rows.length !== page.rows.length ||
      other.rows.some((row, index) => row !== page.rows[index])
    );
  });
  if (disputed) reader.doubts.push(`the recording does not settle ${disputed.about}`);
  return page;
}
