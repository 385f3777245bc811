import type { Call } from '../../packages/environment-engine/src/index.ts';
import { mutateBytes } from './mutate-bytes.ts';
import { mutateDocument } from './mutate-document.ts';
import { mutateJson } from './mutate-structure.ts';
import type { Random } from './random.ts';

type Pair = [name: string, value: string];

/** `F` stands for a name that the call already has. */
const NAMES = [
  ...'filter $filter where q search sort order orderBy fields select include expand populate groupBy'.split(' '),
  ...'limit offset page per_page cursor after before page[size] page[after] aggregate[sum] __proto__[a]'.split(' '),
  ...'F F[] F[0] F[$in][] F[gte] F__in F__range F_like F.F F[F][F] filter[F][_between] filter[$or][0][F]'.split(' '),
];
const VALUES = [
  ...['', '0', '-1', '1.5', '1e999', '99999999999999999999', 'NaN', 'null', 'true', '*', '*.*', '%', '(', '[a-', '\\'],
  ...['F', '-F', 'F,F', 'F.F.F', 'F:desc', 'F desc', 'constructor', '__proto__', 'in.(1,2)', 'gt.1', '2026-13-45'],
  ...['F>=1 && (F~"a" || F!=null)', "contains(F,'a') or F eq 1", '(F,in,1,2)~or(F,like,%a%)', 'F:-[a,b]+F is not null'],
  ...[
    '{"F":{"$in":[1,null]}}',
    '{"$or":[{"F":{"$regex":"(a+)+$"}},{}]}',
    '{"$not":{"F":[]}}',
    '[["F","=",{}]]',
    '[[]]',
  ],
];
const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];

const mutateText = (text: string, random: Random): string => mutateJson(Buffer.from(text), random).toString();

function somePair({ path, query, body }: Call, random: Random): Pair {
  const words = ['id', 'name', 'title', ...(`${path} ${query} ${body}`.match(/[a-z_]{2,}/gi) ?? [])];
  const spelled = (texts: string[]): string => random.pick(texts).replaceAll('F', () => random.pick(words));
  return [spelled(NAMES), random.below(3) === 0 ? mutateText(spelled(VALUES), random) : spelled(VALUES)];
}

function parsedOr(text: string, otherwise: unknown): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return otherwise;
  }
}

function membersOf({ body }: Call): Record<string, unknown> {
  return { ...(parsedOr(body ?? '', Object.fromEntries(new URLSearchParams(body ?? ''))) as object) };
}

function fieldsOf(call: Call): Pair[] {
  return Object.entries(membersOf(call)).map(([name, value]) => [
    name,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
}

function withBody(call: Call, type: string, body: string): Call {
  return { ...call, headers: { 'content-type': type }, body };
}

function asMultipart(call: Call): Call {
  const parts = fieldsOf(call).map(
    ([name, value]) => `--b\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`,
  );
  return withBody(call, 'multipart/form-data; boundary=b', `${parts.join('')}--b--\r\n`);
}

function asJsonPatch(call: Call): Call {
  const steps = Object.entries(membersOf(call)).map(([name, value]) => ({ op: 'replace', path: `/${name}`, value }));
  return withBody(call, 'application/json-patch+json', JSON.stringify(steps));
}

function withParameter(call: Call, random: Random): Call {
  const pairs = [...new URLSearchParams(call.query)];
  const [name, value] = somePair(call, random);
  const at = random.below(2 * pairs.length + 1);
  if (at < pairs.length) pairs[at] = [pairs[at]?.[0] ?? name, value];
  else pairs.push([name, value]);
  return { ...call, query: new URLSearchParams(pairs).toString() };
}

function withMember(call: Call, random: Random): Call {
  const [name, text] = somePair(call, random);
  return withBody(call, 'application/json', JSON.stringify({ ...membersOf(call), [name]: parsedOr(text, text) }));
}

function withSegment(call: Call, random: Random): Call {
  const segments = call.path.split('/');
  segments[1 + random.below(segments.length)] = encodeURIComponent(Buffer.from(somePair(call, random)[1]).toString());
  return { ...call, path: segments.join('/') };
}

const MUTATIONS: ((call: Call, random: Random) => Call)[] = [
  withParameter,
  withParameter,
  withParameter,
  withMember,
  withSegment,
  asMultipart,
  asJsonPatch,
  (call) => withBody(call, 'application/x-www-form-urlencoded', new URLSearchParams(fieldsOf(call)).toString()),
  (call, random) => ({ ...call, method: random.pick(METHODS) }),
  (call, random) => ({ ...call, path: `/${mutateBytes(Buffer.from(call.path.slice(1)), random).toString('latin1')}` }),
  (call, random) => ({ ...call, query: mutateBytes(Buffer.from(call.query), random).toString('latin1') }),
  (call, random) => ({ ...call, body: mutateText(call.body ?? '{}', random) || null }),
  (call, random) => ({ ...call, body: mutateText(call.body ?? '{}', random) || null }),
  (call, random) => withBody(call, mutateText(call.headers['content-type'] ?? '', random), call.body ?? '{}'),
];

/** Another call that an HTTP client could send. */
export function mutateCall(seed: Call, random: Random): Call {
  const { query, ...members } = membersOf(seed);
  if (typeof query === 'string' && random.below(2) === 0)
    return { ...seed, body: JSON.stringify({ ...members, query: mutateDocument(query, random) }) };
  let call = seed;
  for (let count = 1 + random.below(3); count > 0; count--) call = random.pick(MUTATIONS)(call, random);
  return call;
}
