// These accept what ajv-formats accepts, which a property test checks. Its `uri` pattern overflows the stack on a
// long data URL, and loading and running it took a tenth of a read.

const SCHEME = /^[a-z][a-z\d+.-]*:(?![?#]|$)/i;
const NOT_IN_URI = /[^\w.~!$&'()*+,;=:@/?#%-]|%(?![\da-f]{2})/i;
const BRACKETED_HOST = /^([^:]*:\/\/?(?:[^/?#@]*@)?)\[([^\]]*)\](?=(?::\d*)?(?:[/?#]|$))/;
const FUTURE_ADDRESS = /^v[\da-f]+\.[\w.~!$&'()*+,;=:-]+$/i;
const IPV4 = /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.(?!$)|$)){4}$/;
const DATE_TIME =
  /^(\d{4})-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])[t\s]([01]\d|2[0-3]):([0-5]\d):([0-5]\d|60)(?:\.\d+)?(?:z|([+-])([01]\d|2[0-3])(?::?([0-5]\d))?)$/i;

const MINUTES_A_DAY = 24 * 60;

export function isIpv6(text: string): boolean {
  return /^[\da-f:.]+$/i.test(text) && URL.canParse(`http://[${text}]`);
}

function withoutBracketedHost(uri: string): string {
  return uri.replace(BRACKETED_HOST, (whole, before: string, host: string) =>
    isIpv6(host) || FUTURE_ADDRESS.test(host) ? before : whole,
  );
}

function isUri(text: string): boolean {
  if (!SCHEME.test(text) || NOT_IN_URI.test(text.includes('[') ? withoutBracketedHost(text) : text)) return false;
  const fragment = text.indexOf('#');
  return fragment < 0 || !text.includes('#', fragment + 1);
}

function daysIn(year: number, month: number): number {
  // The calendar repeats every 400 years, and `Date.UTC` reads a year below 100 as 19xx.
  return new Date(Date.UTC(year + 400, month, 0)).getUTCDate();
}

function isLastMinuteOfUtcDay([, , , , hour, minute, , sign, zoneHour = '0', zoneMinute = '0']: string[]): boolean {
  const offset = (sign === '-' ? -1 : 1) * (Number(zoneHour) * 60 + Number(zoneMinute));
  return (Number(hour) * 60 + Number(minute) - offset + 1) % MINUTES_A_DAY === 0;
}

function isDateTime(text: string): boolean {
  const parts = DATE_TIME.exec(text);
  if (!parts) return false;
  const day = Number(parts[3]);
  if (day > 28 && day > daysIn(Number(parts[1]), Number(parts[2]))) return false;
  return parts[6] !== '60' || isLastMinuteOfUtcDay(parts);
}

/** The string formats that the generated validators call. */
export const FORMATS = {
  uri: isUri,
  'date-time': isDateTime,
  'ip-address': (text: string): boolean => IPV4.test(text) || isIpv6(text),
};
