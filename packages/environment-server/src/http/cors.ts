import type { IncomingMessage, ServerResponse } from 'node:http';

/** Lets the calling page read the answer. Gives true when the request was a preflight, which it has answered. */
export function shareWithPage({ method, headers }: IncomingMessage, response: ServerResponse, origin: string): boolean {
  response.setHeader('access-control-allow-origin', origin);
  response.setHeader('access-control-allow-credentials', 'true');
  response.setHeader('vary', 'origin');
  const askedMethod = headers['access-control-request-method'];
  if (method !== 'OPTIONS' || askedMethod === undefined) return false;
  response.setHeader('access-control-allow-methods', askedMethod);
  response.setHeader('access-control-allow-headers', headers['access-control-request-headers'] ?? '');
  response.writeHead(204).end();
  return true;
}

/** A page that sends credentials may read only the headers that are listed by name. */
export function exposeHeaders(response: ServerResponse, headers: Record<string, unknown>): void {
  if (response.hasHeader('access-control-allow-origin')) {
    headers['access-control-expose-headers'] = Object.keys(headers).join(', ');
  }
}
