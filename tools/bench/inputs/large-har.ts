import { closeSync, openSync, writeSync } from 'node:fs';

/** A whole number below `bound`. The order of the draws decides the file's bytes. */
type Random = (bound: number) => number;

interface Content {
  mimeType: string;
  text: string;
  encoding?: 'base64';
}

const WORDS = 'alpha bravo café delta écho foxtrot golf hôtel india juliet kilo lima'.split(' ');
const COLLECTIONS = ['books', 'authors', 'orders', 'users', 'teams'];
const FIRST_START = Date.parse('2026-01-01T00:00:00Z');

export const PLANTED_CREDENTIALS = { bearer: 'planted-bearer-7f3a9c', cookie: 'planted-cookie-51be02' };

const REQUEST_HEADERS = {
  accept: '*/*',
  'accept-encoding': 'gzip, deflate, br',
  'accept-language': 'en-GB,en;q=0.9',
  authorization: `Bearer ${PLANTED_CREDENTIALS.bearer}`,
  cookie: `sid=${PLANTED_CREDENTIALS.cookie}`,
  referer: 'https://shop.example/',
  'sec-fetch-mode': 'cors',
  'sec-fetch-site': 'same-origin',
  'user-agent': 'Mozilla/5.0 (X11; Linux x86_64)',
};

function seededRandom(): Random {
  let seed = 1;
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}

function words(random: Random, length: number): string {
  return Array.from({ length }, () => WORDS[random(WORDS.length)]).join(' ');
}

function item(random: Random, id: number): object {
  return { id, title: words(random, 4), body: words(random, 20), done: random(2) === 0, score: random(1000) / 8 };
}

function json(value: object): Content {
  return { mimeType: 'application/json', text: JSON.stringify(value) };
}

function pairs(entries: Iterable<[string, string]>): object[] {
  return [...entries].map(([name, value]) => ({ name, value }));
}

/** The mix of a browser's export: item reads, lists, scripts and images. */
function resource(random: Random, ordinal: number): [path: string, content: Content] {
  const kind = random(20);
  const collection = `/api/v1/${COLLECTIONS[random(COLLECTIONS.length)]}`;
  if (kind < 9) return [`${collection}/${1 + random(5000)}`, json(item(random, ordinal))];
  if (kind < 16) {
    const path = `${collection}?page=${1 + random(40)}&limit=20`;
    return [path, json(Array.from({ length: 20 }, (_, index) => item(random, ordinal + index)))];
  }
  if (kind < 18) {
    const path = `/static/chunk-${random(30)}.js`;
    return [path, { mimeType: 'text/javascript', text: `console.log("${words(random, 8)}");\n`.repeat(400) }];
  }
  const image = Buffer.alloc(12000);
  for (let index = 0; index < image.length; index++) image[index] = random(256);
  return [
    `/img/${random(900)}/cover.png`,
    { mimeType: 'image/png', text: image.toString('base64'), encoding: 'base64' },
  ];
}

function entry(random: Random, ordinal: number): object {
  const [path, content] = resource(random, ordinal);
  const url = new URL(path, 'https://shop.example');
  const size = Buffer.byteLength(content.text, content.encoding ?? 'utf8');
  const [blocked, send, wait, receive] = [random(900) / 100, random(90) / 100, random(90000) / 1000, random(900) / 100];
  const responseHeaders = {
    'cache-control': 'no-cache',
    'content-length': String(size),
    'content-type': content.mimeType,
    etag: `W/"${random(1e9).toString(16)}"`,
    server: 'nginx',
    vary: 'Accept-Encoding',
  };
  return {
    startedDateTime: new Date(FIRST_START + ordinal * 137).toISOString(),
    time: blocked + send + wait + receive,
    request: {
      method: 'GET',
      url: url.href,
      httpVersion: 'HTTP/2',
      cookies: [],
      headers: pairs(Object.entries(REQUEST_HEADERS)),
      queryString: pairs(url.searchParams),
      headersSize: -1,
      bodySize: 0,
    },
    response: {
      status: 200,
      statusText: 'OK',
      httpVersion: 'HTTP/2',
      cookies: [],
      headers: pairs(Object.entries(responseHeaders)),
      content: { size, ...content },
      redirectURL: '',
      headersSize: -1,
      bodySize: size,
    },
    cache: {},
    timings: { blocked, dns: -1, connect: -1, ssl: -1, send, wait, receive },
    serverIPAddress: '192.0.2.7',
  };
}

/** Writes a valid HAR 1.2 file of about this size, the same bytes on every run. It gives the number of entries. */
export function writeLargeHar(path: string, mebibytes: number): number {
  const random = seededRandom();
  const file = openSync(path, 'w');
  let written = writeSync(
    file,
    '{"log":{"version":"1.2","creator":{"name":"make-large-har","version":"1"},"entries":[\n',
  );
  let count = 0;
  while (written < mebibytes * 2 ** 20) {
    written += writeSync(file, (count > 0 ? ',\n' : '') + JSON.stringify(entry(random, count++), null, 2));
  }
  writeSync(file, '\n]}}\n');
  closeSync(file);
  return count;
}
