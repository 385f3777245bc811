/** The parts of a URL as it was recorded: the path is still encoded, and keeps its dot segments. */
export interface RecordedUrl {
  /** The WHATWG origin. */
  origin: string;
  path: string;
  /** Without its `?`. */
  query: string;
}

const AUTHORITY_FORM = /^([\0- ]*[a-z][a-z\d+.-]*:\/\/)([^/\\?#]*)/i;

function parse(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

let lastPrefix = '';
let lastOrigin = 'null';

/** Neighbouring records mostly share an origin, and parsing one is the costly part. */
function originOf(prefix: string): string {
  if (prefix !== lastPrefix) [lastPrefix, lastOrigin] = [prefix, parse(prefix)?.origin ?? 'null'];
  return lastOrigin;
}

/** Undefined unless the text is spelled `scheme://authority` and has an origin. */
export function parseRecordedUrl(text: string): RecordedUrl | undefined {
  const [prefix, , authority] = AUTHORITY_FORM.exec(text) ?? [];
  if (!prefix || !authority || /[\t\n\r]/.test(authority)) return undefined;
  const origin = originOf(prefix);
  if (origin === 'null') return undefined;
  const fragment = text.indexOf('#', prefix.length);
  const target = text.slice(prefix.length, fragment < 0 ? undefined : fragment);
  const mark = target.indexOf('?');
  return {
    origin,
    path: (mark < 0 ? target : target.slice(0, mark)) || '/',
    query: mark < 0 ? '' : target.slice(mark + 1),
  };
}

/**
 * A URL without its userinfo: the same text when it has none, and null when it has some that no span of the text
 * holds (`https:user:pass@host`), so that the whole field must be excluded. The rest is never rewritten.
 */
export function withoutUserinfo(text: string): string | null {
  if (!text.includes('@')) return text;
  const [prefix, scheme, authority] = AUTHORITY_FORM.exec(text) ?? /^(\/\/)([^/\\?#]*)/.exec(text) ?? [];
  const at = authority?.lastIndexOf('@') ?? -1;
  const stripped = prefix && at >= 0 ? `${scheme}${authority?.slice(at + 1)}${text.slice(prefix.length)}` : text;
  const url = parse(stripped) ?? (URL.canParse(stripped, 'http://base') ? new URL(stripped, 'http://base') : undefined);
  // A parser refuses `https:user:pass@host:99999`, but its credential is no less real.
  const unparsed = !url && /^[\0- ]*(?:https?|wss?|ftp):[/\\]*[^/\\?#]*@/i.test(stripped);
  return url?.username || url?.password || unparsed ? null : stripped;
}
