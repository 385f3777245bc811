import type { Call } from '../../contract/schema.ts';
import type { Tunnels } from '../schemas.ts';
import { decodeComponent, readRequest, type Request } from './request.ts';

export const METHOD_HEADERS = ['x-http-method-override', 'x-http-method', 'x-method-override'] as const;

const SESSION = /;jsessionid=[^/;]*/gi;

export const hasSession = (path: string): boolean => path.search(SESSION) >= 0;

/** The method that a POST names in a header, because its client or a proxy passes no other. */
export function methodMeant({ method, headers }: Call): string | undefined {
  const named = method === 'POST' ? METHOD_HEADERS.map((name) => headers[name]?.toUpperCase()).find(Boolean) : '';
  return named === 'MERGE' ? 'PATCH' : /^(GET|PUT|PATCH|DELETE)$/.exec(named ?? '')?.[0];
}

/** The address that a query holds in a term, or without a name in its first part, and the rest of that query. */
export function addressIn(query: string, term: string): Pick<Call, 'path' | 'query'> | undefined {
  const parts = query.split('&');
  const at = parts.findIndex((part, index) =>
    term ? part.startsWith(`${term}=`) : index === 0 && /^\/[^=]*$/.test(part),
  );
  const sent = parts[at]?.slice(term ? term.length + 1 : 0);
  if (sent === undefined) return undefined;
  // A client that escapes the slashes has escaped an address that was escaped already.
  const [path = '', own] = (sent.includes('/') ? sent : decodeComponent(sent)).split(/\?(.*)/s);
  return { path: path.replace(/^\/?/, '/'), query: parts.toSpliced(at, 1, ...(own ? [own] : [])).join('&') };
}

/** A call as the application reads it. An address in the query follows the script's own, as in `/index.php/books/7`. */
export function untunnelled(call: Call, { address, method, session }: Tunnels = {}): Call {
  const path = session ? call.path.replace(SESSION, '') : call.path;
  const inner = path === address?.script ? addressIn(call.query, address.term) : undefined;
  return {
    ...call,
    method: (method && methodMeant(call)) || call.method,
    path: inner ? path.replace(/\/$/, '') + inner.path : path,
    query: inner?.query ?? call.query,
  };
}

/** The request of an untunnelled call, which keeps for its links the address that was sent. */
export function readSent(meant: Call, sent: Call): Request {
  const request = readRequest(meant);
  return meant.query === sent.query ? request : Object.assign(request, { sent });
}
