import { type RequestLine, requestLineOf } from '@rea/api-surface';
import { type HttpExchange, mediaType, textOf } from '@rea/http-exchange';

export interface ApiCall extends RequestLine {
  exchange: HttpExchange;
}

const METHOD = /^(?:GET|PUT|POST|DELETE|OPTIONS|HEAD|PATCH|TRACE)$/;
const ASSET_TYPE = /^(?:image|font|audio|video)\b|script|css|html|wasm|font|shockwave|manifest/;
const ASSET_PATH = /\.(?:m?js|css|map|png|jpe?g|gif|svg|ico|webp|avif|woff2?|ttf|otf|eot|wasm|html?|swf|mp[34]|webm)$/i;

/** What a browser fetches to show a page, including the redirects and failures on the way. */
function isPageOrAsset({ method, path }: RequestLine, { request, response }: HttpExchange): boolean {
  if (method !== 'GET' && method !== 'HEAD') return false;
  const type = mediaType(textOf(response?.content_type));
  if (type?.endsWith('json') && !type.includes('manifest')) return path.endsWith('.map');
  const wantsOne = request?.headers.some(
    ({ name, value }) => /^accept$/i.test(name ?? '') && /^(?:text\/(?:html|css)|image\/)/.test(value ?? ''),
  );
  return ASSET_TYPE.test(type ?? '') || ASSET_PATH.test(path) || wantsOne === true;
}

function isPreflight({ request }: HttpExchange): boolean {
  return request?.headers.some(({ name }) => /^access-control-request-method$/i.test(name ?? '')) ?? false;
}

/** Undefined for a page, an asset, a preflight, a tunnel, or anything else that OpenAPI does not describe. */
export function apiCallOf(exchange: HttpExchange): ApiCall | undefined {
  const line = requestLineOf(exchange);
  if (typeof line === 'string' || !line.origin.startsWith('http')) return undefined;
  const call = { ...line, method: line.method.toUpperCase(), exchange };
  return METHOD.test(call.method) && !isPreflight(exchange) && !isPageOrAsset(call, exchange) ? call : undefined;
}
