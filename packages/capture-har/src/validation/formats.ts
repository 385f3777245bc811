import { fullFormats } from 'ajv-formats/dist/formats.js';

const isShortUri = fullFormats.uri as (text: string) => boolean;
const { validate: isDateTime } = fullFormats['date-time'] as { validate: (text: string) => boolean };
const IPV4 = fullFormats.ipv4 as RegExp;
const IPV6 = fullFormats.ipv6 as RegExp;

const URI_HEAD = 2048;
const NOT_IN_PATH_OR_QUERY = /[^\w.~!$&'()*+,;=:@/?#%-]|%(?![\da-f]{2})/i;

/** ajv's pattern overflows the stack on a long data URL, so it gets only the head. The rest has a simple grammar. */
function isUri(text: string): boolean {
  if (text.length <= URI_HEAD) return isShortUri(text);
  const escape = text.lastIndexOf('%', URI_HEAD - 1);
  const cut = escape >= URI_HEAD - 2 ? escape : URI_HEAD;
  const hasOneFragment = text.indexOf('#') === text.lastIndexOf('#');
  return isShortUri(text.slice(0, cut)) && hasOneFragment && !NOT_IN_PATH_OR_QUERY.test(text.slice(cut));
}

export function isIpv6(text: string): boolean {
  return IPV6.test(text);
}

/** The string formats that the generated validators call. */
export const FORMATS = {
  uri: isUri,
  'date-time': isDateTime,
  'ip-address': (text: string): boolean => IPV4.test(text) || isIpv6(text),
};
