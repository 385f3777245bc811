import {
  argument,
  hasWord,
  isAnnexed,
  isIncidental,
  sameValue,
  stemOf,
  type Value,
  VOCABULARY,
  wordsOf,
  type Write,
} from '@rea/environment-engine/internal';
import { childPointer, isJsonObject } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { type Operation } from '../operations/operation.ts';
import { isSessionCall } from '../routes/reading.ts';
import { spellTemplate } from '../routes/templates.ts';
import { memberAt } from '../types/keys.ts';
import { groupBy, unique, uniqueBy } from '../values/collections.ts';
import { holdsTelling, isBlank, isScalar, leavesOf } from '../values/values.ts';
import { addressOf, homeOf } from './addresses.ts';

/** An address whose read gives back whatever was last written to it. */
export interface Register {
  read: Operation;
  write: Operation;
  removal: Operation | undefined;
  /** The pointers of the arguments that say which value is meant. */
  naming: string[];
  /** Where a write holds the value, and the steps to it in a read's answer. */
  sentAt: string;
  steps: string[];
}

const DEEPEST = 3;

export const callsOf = ({ endpoint: { samples, failures } }: Operation): Sample[] => [...samples, ...failures];

export const fieldsWritten = ({ inputs, sets }: Write): string[] => [
  ...Object.values(inputs).flatMap((input) => input?.field ?? []),
  ...Object.keys(sets),
];

export function stepsTo(whole: Value, part: Value, depth = DEEPEST): string[] | undefined {
  if (sameValue(whole, part)) return [];
  for (const [name, inner] of isJsonObject(whole) && depth > 0 ? Object.entries(whole) : []) {
    const steps = stepsTo(inner, part, depth - 1);
    if (steps) return [name, ...steps];
  }
  return undefined;
}

/** Whether its calls are bare JSON, with nothing that a reply would have to put back. */
export const isPlain = ({ endpoint, route }: Operation): boolean =>
  !route.graphql &&
  isBlank(endpoint.when) &&
  endpoint.samples.every(
    (one) =>
      !(
        one.batched ??
        one.packing ??
        one.notes ??
        one.table ??
        one.pageMembers ??
        one.asText ??
        one.trimmings ??
        one.guard
      ),
  );

/** The arguments of the path, and those of the query that every read and write had, if they vary or are called names. */
function namingOf(read: Operation, write: Operation): string[] {
  const calls = [read, write].flatMap(callsOf);
  const { args, queryTerms } = (calls[0] as Sample).request;
  const shared = queryTerms.filter((term) => {
    const values = unique(calls.map(({ request }) => argument(request, term.at)));
    const names =
      values.length > 1 || /^(key|name|id|path|file|namespace|scope|section)$/.test(wordsOf(term.name).at(-1) ?? '');
    return names && !isIncidental(term) && values.every(isScalar);
  });
  return [...Object.keys(args.path).map((name) => childPointer('/path', name)), ...unique(shared.map(({ at }) => at))];
}

/** A patch of an object may keep its other members, and a list that is posted to an empty one may be added to it. */
function mayAmend(
  { endpoint: read }: Operation,
  { endpoint: write }: Operation,
  sentAt: string,
  steps: readonly string[],
): boolean {
  const [first, ...later] = write.samples as [Sample, ...Sample[]];
  const sent = argument(first.request, sentAt);
  if (!Array.isArray(sent)) return write.sentMethod === 'PATCH' && sentAt === '/body' && isJsonObject(sent);
  const before = read.samples.findLast(({ time }) => time < first.time);
  return write.sentMethod !== 'PUT' && later.length === 0 && sameValue(memberAt(before?.body, steps), []);
}

function registerOf(read: Operation, write: Operation, removal: Operation | undefined): Register | undefined {
  const [home, naming] = [homeOf(read), namingOf(read, write)];
  const writes = groupBy(
    [...write.endpoint.samples, ...(removal?.endpoint.samples ?? [])].sort((a, b) => a.time - b.time),
    (one) => addressOf(one, home, naming),
  );
  const pairs = read.endpoint.samples.flatMap((shown) => {
    const sent = writes.get(addressOf(shown, home, naming))?.findLast(({ time }) => time < shown.time);
    return sent && sent.request.call.method !== 'DELETE' ? [{ sent, shown }] : [];
  });
  const { body } = pairs[0]?.sent.request.args ?? {};
  const [only, ...others] = Object.keys(isJsonObject(body) ? body : {});
  const box = only !== undefined && others.length === 0 ? [childPointer('/body', only)] : [];
  const isNamesake = stemOf(only ?? '') === stemOf(read.endpoint.nouns.at(-1) ?? '');
  const places = /^(value|data|content)$/.test(only ?? '') ? [...box, '/body'] : ['/body', ...(isNamesake ? box : [])];
  for (const sentAt of places) {
    const valueIn = ({ sent }: (typeof pairs)[number]): Value => argument(sent.request, sentAt);
    const telling = pairs.find((pair) => !isBlank(valueIn(pair))) ?? pairs[0];
    const steps = telling && valueIn(telling) !== null ? stepsTo(telling.shown.body, valueIn(telling)) : undefined;
    if (!steps || !pairs.every((pair) => sameValue(memberAt(pair.shown.body, steps), valueIn(pair)))) continue;
    if (mayAmend(read, write, sentAt, steps)) continue;
    // A value that was always the same may be no write's doing.
    const shown = [
      ...read.endpoint.samples.map((one) => memberAt(one.body, steps)),
      ...read.endpoint.failures.map(() => null),
    ];
    if (uniqueBy(shown).length > 1 || holdsTelling(valueIn(pairs[0] as (typeof pairs)[number])))
      return { read, write, removal, naming, sentAt, steps };
  }
  return undefined;
}

/** The address above a register's name, where that is a collection such as `/storage`. */
export function familyOf(operation: Operation): string | undefined {
  const { template } = operation.endpoint;
  const [last, above] = template.toReversed();
  const isNamed =
    homeOf(operation) === template &&
    !!last &&
    'literal' in last &&
    !!above &&
    'literal' in above &&
    !VOCABULARY.fillers.has(above.literal) &&
    !/^v\d/.test(above.literal);
  return isNamed ? spellTemplate(template.slice(0, -1)) : undefined;
}

const isSibling = (one: Register, other: Register): boolean =>
  one !== other && familyOf(one.read) !== undefined && familyOf(one.read) === familyOf(other.read);

/** The members of the value, where every write sent, and every read showed, an object with the same ones. */
function membersSent({ read, write, sentAt, steps }: Register): string | undefined {
  const values = [
    ...write.endpoint.samples.map(({ request }) => argument(request, sentAt)),
    ...read.endpoint.samples.map(({ body }) => memberAt(body, steps)).filter((shown) => !isBlank(shown)),
  ];
  const [members, ...others] = unique(
    values.map((value) => (isJsonObject(value) ? Object.keys(value).sort().join() : undefined)),
  );
  return others.length === 0 ? members : undefined;
}

const isOneOfAlike = (register: Register, all: readonly Register[]): boolean =>
  all.some(
    (other) =>
      isSibling(other, register) &&
      (membersSent(other) === membersSent(register) || register.read.endpoint.failures.length > 0),
  );

/** Whether the rows that the earlier stages found serve an address badly, and no other address shares them. */
function isBetterWhole(register: Register, all: readonly Register[], operations: readonly Operation[]): boolean {
  const { read, write, naming } = register;
  const own = all.flatMap((one) =>
    one === register || isSibling(one, register) ? [one.read, one.write, one.removal] : [],
  );
  const isAlone = ({ entity }: Operation): boolean =>
    !entity ||
    (operations.every((other) => other.entity !== entity || own.includes(other)) &&
      entity.places.every(({ endpoint }) => own.some((one) => one?.endpoint === endpoint)));
  const written = write.route.write ? fieldsWritten(write.route.write) : [];
  const touchesNoOther =
    isAlone(write) ||
    (write.route.effect === 'update' &&
      written.every((field) => isAnnexed(field) || hasWord(field, VOCABULARY.updated)));
  const isServed =
    [read, write].every(({ route }) => route.type !== undefined && !route.doubt) && read.endpoint.failures.length === 0;
  // A record of fixed members may be changed in part, unless it is one of several that go by their names.
  const isDocument =
    membersSent(register) !== undefined &&
    !isOneOfAlike(register, all) &&
    !naming.some((at) => at.startsWith('/query/'));
  // A register knows nothing of the rows in a list, of a revision beside its value, or of why a value is refused.
  const inner = `${register.steps.reduce((at, step) => childPointer(at, step), '')}/`;
  const numbersBeside = read.endpoint.samples.map(({ body }) =>
    leavesOf(body).flatMap(({ pointer, value }) =>
      typeof value === 'number' && !`${pointer}/`.startsWith(inner) ? [value] : [],
    ),
  );
  const isNamedList = !/^\/body(\/(value|data|content))?$/.test(register.sentAt);
  const knowsLess = isNamedList || write.endpoint.failures.length > 0 || uniqueBy(numbersBeside).length > 1;
  return touchesNoOther && !(isServed && (isDocument || knowsLess || !isAlone(write)));
}

/** Finds the addresses that only keep a value, of any shape, and that are not served well as rows. */
export function findRegisters(operations: readonly Operation[]): Register[] {
  const usable = operations.filter(
    (one) => isPlain(one) && one.endpoint.samples.length > 0 && !isSessionCall(one.endpoint),
  );
  const found = [...groupBy(usable, (one) => spellTemplate(homeOf(one))).values()].flatMap((same) => {
    const asksPlainly = ({ reads, endpoint }: Operation): boolean =>
      reads && endpoint.samples.every(({ request }) => isBlank(request.args.body));
    const reads = same.filter(asksPlainly);
    const [writes = [], removals = []] = [/PUT|POST|PATCH/, /DELETE/].map((methods) =>
      same.filter((one) => !reads.includes(one) && methods.test(one.endpoint.sentMethod)),
    );
    const [[read], [write]] = [reads, writes];
    const register =
      read && write && reads.length + writes.length === 2 ? registerOf(read, write, removals[0]) : undefined;
    return register ?? [];
  });
  return found.filter((register) => isBetterWhole(register, found, operations));
}
