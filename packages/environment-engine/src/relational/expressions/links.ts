import type { PageLink } from '../model/list-expression-schema.ts';
import type { Page } from '../queries/page.ts';
import { decodeComponent } from '../request/request.ts';
import type { Context, ExpressionOf } from './context.ts';

/** What a link has before its query. */
function addressOf(
  { relative, rootless, unmounted = 0 }: PageLink | ExpressionOf<'url'>,
  { origin, request }: Context,
): string {
  const path = unmountedPath((request.sent ?? request.call).path, unmounted);
  return rootless ? path.slice(1) : `${relative ? '' : origin}${path}`;
}

const encoded = (query: string): string => String(new URLSearchParams(query));

const SPELLINGS = {
  as_sent: (query: string): string => query,
  decoded: decodeComponent,
  encoded,
  // Forms spare the star, where RFC 3986 spares the tilde.
  strictly_encoded: (query: string): string => encoded(query).replaceAll('*', '%2A').replaceAll('%7E', '~'),
};

export function requestUrl(url: ExpressionOf<'url'>, context: Context): string {
  const [{ query }, call] = [url, context.request.sent ?? context.request.call];
  const tail = query === 'none' || !call.query ? '' : `?${SPELLINGS[query](call.query)}`;
  return addressOf(url, context) + tail;
}

/** A path without its first segments. */
export function unmountedPath(path: string, segments: number): string {
  return path.split('/').toSpliced(1, segments).join('/');
}

function offsetOf(
  { to, always, if_paged }: PageLink,
  { offset, total, limit = Math.max(total, 1) }: Page,
): number | undefined {
  const [hasPrevious, hasNext] = [offset > 0, offset + limit < total];
  if (if_paged && !hasPrevious && !hasNext) return undefined;
  if (to === 'self') return offset;
  if (to === 'first') return hasPrevious || always ? 0 : undefined;
  if (to === 'previous') return hasPrevious ? Math.max(offset - limit, 0) : undefined;
  if (to === 'next') return hasNext ? offset + limit : undefined;
  return hasNext || always ? Math.floor(Math.max(total - 1, 0) / limit) * limit : undefined;
}

function withLeading({ leading = [] }: PageLink, sent: URLSearchParams): URLSearchParams {
  const first = leading.flatMap(([name, usual]) =>
    (sent.has(name) ? sent.getAll(name) : [usual]).map((text): [string, string] => [name, text]),
  );
  return new URLSearchParams([...first, ...[...sent].filter(([name]) => !leading.some(([one]) => one === name))]);
}

/** The address of another page of the same query, or nothing when there is no such page. */
export function pageLink(link: PageLink, context: Context): string | undefined {
  const { page, request } = context;
  const call = request.sent ?? request.call;
  const offset = page && offsetOf(link, page);
  if (!page || offset === undefined) return undefined;
  const index = page.limit ? Math.floor(offset / page.limit) : 0;
  const facts = { offset, limit: page.limit, page: index + 1, page_from_zero: index, last_key: page.rows.at(-1)?.key };
  const parameters = withLeading(link, new URLSearchParams(link.alone ? '' : call.query));
  for (const [name, fact] of Object.entries(link.sets)) {
    const isLeftOut = link.bare_first && offset === 0 && fact !== 'limit';
    if (isLeftOut || link.appended) parameters.delete(name);
    // A default page size that no list ever filled is known from the links alone.
    const usual = link.leading && fact === 'limit' ? parameters.get(name) : undefined;
    if (!isLeftOut) parameters.set(name, String(facts[fact] ?? usual ?? page.total));
  }
  if (link.sorted) parameters.sort();
  const spared = request.sent ? /%(5B|5D|2C|3A|24|2F)/g : /%(5B|5D|2C|3A|24)/g;
  const query = link.encoded ? String(parameters) : String(parameters).replace(spared, decodeComponent);
  return `${addressOf(link, context)}${query && '?'}${query}`;
}
