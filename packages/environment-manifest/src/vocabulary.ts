import { isJsonMediaType } from '@rea/http-exchange';
import pluralize from 'pluralize';

/** Each names an action or a sub-view, never an entity. */
const STOP_WORDS = new Set(
  `search query list find filter count stats all new me self current default settings config status health bulk batch
  import export`.split(/\s+/),
);

/** The empty segment counts too, since it names nothing. */
export function isStopWord(segment: string): boolean {
  return segment === '' || STOP_WORDS.has(segment.toLowerCase());
}

/** As in `v1`, `v2.1` and `v0alpha1`. */
export function isVersion(segment: string): boolean {
  return /^v\d+(?:\.\d+)*(?:p\d+)?(?:(?:alpha|beta|rc|preview)\d*)?$/i.test(segment);
}

export function singular(word: string): string {
  return pluralize.singular(word);
}

export function isPlural(word: string): boolean {
  return word.length <= 64 && singular(word) !== word;
}

/** Takes a media type without its parameters. */
export function isJsonLike(type: string | null): boolean {
  return isJsonMediaType(type) || type === 'text/plain' || type === 'text/markdown';
}

export function isWriteMethod(method: string): boolean {
  return /^(?:POST|PUT|PATCH|DELETE)$/i.test(method);
}

export function isPageOrAssetType(type: string): boolean {
  return /^(?:image|font|audio|video)\/|html|css|(?:java|ecma)script|wasm|font/.test(type);
}

export function isPageOrAssetPath(path: string): boolean {
  return /\.(?:html?|css|[cm]?js|map|wasm|png|jpe?g|gif|webp|avif|svg|ico|woff2?|[ot]tf|eot|mp[34]|webm)$/i.test(path);
}
