import type { JsonObject } from '@rea/evidence-core';
import { present, REDACTED, type TextField } from '@rea/http-exchange';
import type { Sidecars } from '../flow-state.ts';

const DEFAULT_PORTS = new Map([
  ['http', 80],
  ['https', 443],
]);

export function authorityOf(host: string, port: number | undefined): string {
  const name = host.includes(':') && !host.startsWith('[') ? `[${host}]` : host;
  return port === undefined ? name : `${name}:${port}`;
}

function pathOf(sidecars: Sidecars, { path }: JsonObject): string | null {
  if (typeof path === 'string') return path;
  const encode = (byte: string): string => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`;
  return sidecars.text(path, '/request/path')?.replace(/[\x80-\xff]/g, encode) ?? null;
}

/** A flow stores no URL, only its parts. They are joined as mitmproxy joins them. */
export function urlOf(sidecars: Sidecars, request: JsonObject): TextField {
  const { scheme, host, port, method } = request;
  const path = pathOf(sidecars, request);
  if (typeof host === 'string' && typeof port === 'number') {
    if (method === 'CONNECT') return present(authorityOf(host, port));
    if (typeof scheme === 'string' && scheme !== '' && path !== null && /^(?:[/?]|\*?$)/.test(path)) {
      const authority = authorityOf(host, DEFAULT_PORTS.get(scheme) === port ? undefined : port);
      return present(`${scheme}://${authority}${path === '*' ? '' : path}`);
    }
  }
  const lostPart = ['scheme', 'host', 'port', 'path'].some(
    (part) => request[part] == null && sidecars.missing(`/request/${part}`).state === 'redacted',
  );
  if (lostPart) return REDACTED;
  return path === null ? sidecars.missing('/request/path') : present(path);
}
