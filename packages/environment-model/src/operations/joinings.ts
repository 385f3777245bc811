import {
  type Input,
  modeOf,
  type Request,
  stemOf,
  type Value,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import { type Endpoint, endsInRow } from '../routes/endpoints.ts';
import { isRpcEnvelope } from '../routes/rpc.ts';
import { literalsOf } from '../routes/templates.ts';
import { groupBy } from '../values/collections.ts';
import { isBlank, isRandom, isScalar, leavesOf } from '../values/values.ts';

export const pairName = (...keys: string[]): string => keys.sort().join(' ');

export function tiesOrUnties({ words, template }: Endpoint): Input['mode'] {
  const inName = wordsOf(literalsOf(template).at(-1) ?? '').length;
  return words.slice(-Math.max(inName, 3)).map(modeOf).find(Boolean);
}

/** A procedure such as `addToList` sends two ids, or an id and a list of them, and nothing else. */
function idPair(endpoint: Endpoint, body: Value): [string, string][] {
  const leaves = leavesOf(body).filter(
    ({ pointer }) => !(isRpcEnvelope(body) && VOCABULARY.protocol.has(pointer.slice(1))),
  );
  const named = [...groupBy(leaves, ({ name }) => name)];
  if (tiesOrUnties(endpoint) !== 'add' || named.length !== 2 || !named.every(([name]) => /.id(s|list)?$/i.test(name)))
    return [];
  const [these = [], those = []] = named.map(([, some]) => some.map(({ value }) => String(value)));
  return Math.min(these.length, those.length) === 1
    ? these.flatMap((one) => those.map((other): [string, string] => [one, other]))
    : [];
}

/** The keys that a call ties to the last row of its path: that of `PUT /teams/1/users/2`, or of `POST /teams/1/users {user_id: 2}`. */
function tiedKeys(endpoint: Endpoint, { args: { path, body } }: Request): [string, string][] {
  const [last, above] = Object.values(path).map(String).reverse();
  if (last === undefined) return idPair(endpoint, body);
  if (endsInRow(endpoint)) return above !== undefined && isBlank(body) ? [[above, last]] : [];
  const noun = stemOf(endpoint.nouns.at(-1) ?? '');
  const namesMember = (name: string): boolean =>
    ['', 'id', noun].includes(stemOf(name)) || [stemOf(name), noun].every((word) => VOCABULARY.people.has(word));
  const leaves = leavesOf(body);
  const named = leaves.filter(({ name, value }) => namesMember(name) && isScalar(value));
  // A body with much besides makes a row, unless it lists rows that have their ids already.
  if (Array.isArray(body))
    return named.flatMap(({ value }): [string, string][] =>
      isRandom(value) || leaves.length === named.length ? [[last, String(value)]] : [],
    );
  return leaves.length > 2 * named.length ? [] : named.map(({ value }) => [last, String(value)]);
}

/** When each pair of keys was first tied together by a call. */
export function joinings(endpoints: readonly Endpoint[]): Map<string, number> {
  const ties = endpoints
    .filter(({ method }) => /PUT|POST/.test(method))
    .flatMap((endpoint) =>
      endpoint.samples.flatMap(({ request, time }) =>
        tiedKeys(endpoint, request).map((keys) => [pairName(...keys), time] as const),
      ),
    );
  return new Map(ties.sort(([, a], [, b]) => b - a));
}
