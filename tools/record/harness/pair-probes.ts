import type { BrowserApplication } from './application.ts';
import type { Entry, Log } from './har.ts';

const WORD = /[\w-]{8,}/g;
/** AngularJS numbers the objects that it draws, and the numbers end up in request bodies. */
const DRAWING_KEY = /,"\$\$hashKey":"[^"]*"/g;
/** A JSON-RPC client numbers its calls in the order it happens to send them, and each answer repeats the number. */
const CALL_NUMBER = /^\{"id": ?\d+,(?= ?"(?:method|result)")|(?<=\]|"error": null), ?"id": ?\d+\}$/;
/** A front end may give a new record a random colour, or send back the times of one that it made earlier. */
const COLOUR_OR_TIME = /rgb\([\d,]+\)|T\d\d:\d\d:\d\d\.\d+Z/g;

const bodyOf = ({ postData }: Entry['request']): string =>
  postData?.text.replace(DRAWING_KEY, '').replace(CALL_NUMBER, '').replace(COLOUR_OR_TIME, '') ?? '';
const callOf = ({ request }: Entry): string => `${request.method} ${request.url} ${bodyOf(request)}`;
const wordsOf = (entries: Entry[]): Set<string> => new Set(entries.flatMap((entry) => callOf(entry).match(WORD) ?? []));

function isWhole({ response: { status, content }, _resourceType }: Entry): boolean {
  // A page's body is not kept, and its URL may be the one that takes a write.
  if (_resourceType === 'document' && content.text === undefined) return false;
  return (
    status > 0 && status !== 304 && (content.text !== undefined || !content.mimeType.includes('json') || status === 204)
  );
}

/**
 * Makes two browser runs comparable call by call. A front end orders and repeats its calls differently each time, so
 * each call of the first run is paired with the same call of the second, ignoring words that only one run has, which
 * are generated ids and clocks. A read is left out when the learning run, or the probe itself, already had that answer.
 */
export function pairProbes(app: BrowserApplication, learn: Log, runs: [Log, Log]): [Log, Log] {
  const [first = [], second = []] = runs.map(({ entries }) =>
    entries.filter(({ request }) => app.scored.test(request.url) && (app.scoredBody?.test(bodyOf(request)) ?? true)),
  );
  const [firstWords, secondWords] = [wordsOf(first), wordsOf(second)];
  const mask = (word: string): string => (firstWords.has(word) && secondWords.has(word) ? word : '*');
  const maskedCallOf = (entry: Entry): string => callOf(entry).replace(WORD, mask);
  const exchangeOf = (entry: Entry): string =>
    `${maskedCallOf(entry)} ${entry.response.content.text?.replace(CALL_NUMBER, '')}`;
  const isRead = ({ request }: Entry): boolean => request.method === 'GET' || (app.isRead?.(request) ?? false);

  /** Reads are only the same call when as many writes came before them. */
  function keyed(entries: Entry[]): { key: string; entry: Entry }[] {
    let writes = 0;
    return entries.map((entry) => ({ key: `${isRead(entry) ? writes : ++writes} ${maskedCallOf(entry)}`, entry }));
  }

  const unpaired = keyed(second);
  const seen = new Set(learn.entries.map(exchangeOf));
  const pairs = keyed(first).flatMap(({ key, entry }) => {
    const at = unpaired.findIndex((other) => other.key === key);
    const again = at < 0 ? undefined : unpaired.splice(at, 1)[0]?.entry;
    if (!isRead(entry) && !again) throw new Error(`Only one run of the probe sent ${callOf(entry)}`);
    if (!again || (isRead(entry) && (!isWhole(entry) || !isWhole(again) || seen.has(exchangeOf(entry))))) return [];
    seen.add(exchangeOf(entry));
    return { entry, again };
  });
  return [
    { ...runs[0], entries: pairs.map(({ entry }) => entry) },
    { ...runs[1], entries: pairs.map(({ again }) => again) },
  ];
}
