import {
  argument,
  type Expression,
  hasWord,
  itemRequests,
  lastStep,
  pieceOf,
  type Request,
  squash,
  termValue,
  textOf,
  TRANSFORMS,
  type Value,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import { childPointer, pointerSteps } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { namesEntity } from '../references/bare.ts';
import { isRpcEnvelope } from '../routes/rpc.ts';
import { constant } from '../rules/columns.ts';
import { sourceName } from '../rules/explain.ts';
import { type Entity, isListed, occurrencesIn } from '../types/entity.ts';
import { parentTermIn } from '../types/local-keys.ts';
import { best, share, unique } from '../values/collections.ts';
import { isInteger, isLink, isRandom, isScalar, isTelling, leavesOf } from '../values/values.ts';
import { deletes } from './changes.ts';
import type { Directory } from './directory.ts';
import type { Operation } from './operation.ts';

/** An argument outside the path that names the row which a call is about. */
export interface Target {
  field: string;
  value: Expression;
  each?: string | undefined;
}

export function namedText({ value }: Pick<Target, 'value'>, request: Request): string | undefined {
  if (value.kind === 'piece') return pieceOf(value, namedText({ value: value.of }, request) ?? '');
  if (value.kind === 'text') return value.parts.map((part) => namedText({ value: part }, request)).join('');
  if (value.kind === 'transform') return textOf(TRANSFORMS[value.name](namedText({ value: value.of }, request) ?? ''));
  const named =
    value.kind === 'arg'
      ? argument(request, value.at)
      : value.kind === 'term'
        ? termValue(request, value.name)
        : value.kind === 'const'
          ? value.value
          : undefined;
  return isScalar(named) ? String(named) : undefined;
}

/** The innermost list on the way to a pointer, if its items are all alike, and so are several of one thing. */
export function listAbove(request: Request, pointer: string): string | undefined {
  const lists = [...pointer.matchAll(/\/\d+(?=\/|$)/g)].map(({ index }) => pointer.slice(0, index));
  return lists.findLast((list) => {
    const items = argument(request, list);
    // A procedure's arguments may be an id and then a word.
    const isPositional = VOCABULARY.positional.has(list.slice(list.lastIndexOf('/') + 1)) && !list.endsWith('/keys');
    const formOf = (item: Value): string =>
      Array.isArray(item) ? 'list' : isPositional && isRandom(item) ? 'id' : typeof item;
    return Array.isArray(items) && unique(items.map(formOf)).length === 1;
  });
}

/** A rename may send `old_name` and `new_name`. */
export const namesFormer = (name: string): boolean => /^(old|current|original|previous)$/.test(wordsOf(name)[0] ?? '');

/** Stands for the name of a path parameter, which says nothing of what it holds. */
const IN_PATH = '/';

type Candidate = Omit<Target, 'field'> & { name: string; text: string };

/** An argument such as `black-tea-5vacC71DFS` has a slug for people before its id. */
function withoutSlug(candidate: Candidate): Candidate[] {
  const value: Expression = { kind: 'piece', of: candidate.value, mark: '-', side: 'after', last: true };
  const text = pieceOf(value, candidate.text);
  return /^([a-z]+-)+[^-]+$/.test(candidate.text) && isRandom(text) ? [{ ...candidate, value, text }] : [];
}

/** An id such as `harbour/ada` has the row's owner before its name. */
function withoutOwner(candidate: Candidate): Candidate[] {
  const value: Expression = { kind: 'transform', name: 'last_segment', of: candidate.value };
  const [, text] = /^[\w.-]+\/([\w.-]+)$/.exec(candidate.text) ?? [];
  return text !== undefined && VOCABULARY.keys.has(squash(candidate.name)) ? [{ ...candidate, value, text }] : [];
}

function candidatesOf(request: Request, { reads, route }: Operation): Candidate[] {
  const { query, body } = request.args;
  // A parameter that nothing else explains may name the row that a write changes, unless it is a tenant's.
  const isAboveRow = (name: string): boolean =>
    route.scope.some(
      ({ value }) =>
        value.kind === 'arg' && route.path.indexOf(`{${sourceName(value)}}`) > route.path.indexOf(`{${name}}`),
    );
  const unbound = Object.keys(reads ? {} : (route.unbound ?? {}))
    .filter((name) => !isAboveRow(name))
    .map((name): Candidate => ({
      name: IN_PATH,
      text: textOf(request.args.path[name]),
      value: { kind: 'arg', at: childPointer('/path', name) },
    }));
  const isProtocolId = (pointer: string): boolean => pointer === '/body/id' && isRpcEnvelope(body);
  const leaves = leavesOf({ query, body }).filter(({ pointer, value }) => isScalar(value) && !isProtocolId(pointer));
  const byPointer = leaves.slice(0, 200).map(({ pointer, name: member, value }) => {
    // `{id: {in: [3, 5]}}` names its rows as `{id: [3, 5]}` does.
    const name = /^\$?(in|eq|equals)$/.test(member)
      ? (pointerSteps(pointer).findLast((step) => step !== member && !isInteger(step)) ?? '')
      : member;
    const list = reads ? undefined : listAbove(request, pointer);
    const joined = !reads && (/ids$/i.test(name) || /^\d+(,\d+)+$/.test(String(value))) && list === undefined;
    const at = list === undefined ? pointer : list + pointer.slice(list.length).replace(/^\/\d+/, '');
    const text = joined ? (String(value).split(',')[0] ?? '') : String(value);
    const sent: Expression = { kind: 'arg', at };
    const each = joined ? pointer : list;
    if (!isLink(text)) return { name, text, value: sent, each };
    return {
      name: '',
      text: textOf(TRANSFORMS.last_segment(text)),
      value: { kind: 'transform' as const, name: 'last_segment' as const, of: sent },
      each,
    };
  });
  const byTerm = request.queryTerms.map(({ name, values }) => ({
    name: name.split('.').at(-2) ?? name,
    text: textOf(values[0]),
    value: { kind: 'term' as const, name },
  }));
  return [...byPointer, ...byTerm, ...byPointer.flatMap(withoutSlug), ...byPointer.flatMap(withoutOwner), ...unbound];
}

/** Where keys hold only under a parent that the request names too, each argument stands for the key under that one. */
function underParent(candidates: Candidate[], request: Request, { parentMember }: Entity): Candidate[] {
  const parent = parentMember === undefined ? undefined : parentTermIn(request, parentMember);
  if (!parent) return candidates;
  return candidates.map((candidate) => ({
    ...candidate,
    text: `${textOf(parent.values[0])}/${candidate.text}`,
    value: { kind: 'text', parts: [{ kind: 'arg', at: parent.at }, constant('/'), candidate.value] },
  }));
}

function targetIn(first: Sample, operation: Operation, entity: Entity, directory: Directory): Target | undefined {
  const { endpoint, reads, main } = operation;
  const { key, fields, references } = entity.type;
  const handles = fields.filter(
    (field) =>
      field === key ||
      VOCABULARY.keys.has(squash(field)) ||
      VOCABULARY.shortIds.has(squash(field)) ||
      VOCABULARY.naturalKeys.has(squash(lastStep(field))) ||
      (reads && (hasWord(field, VOCABULARY.slugs) || VOCABULARY.numberings.has(squash(field)) || field === 'url')),
  );
  // A delete may answer with the rows that are left.
  const showsTarget = main?.entity === entity && !(deletes(operation) && isListed(main));
  const answered = showsTarget ? occurrencesIn(main, first).map((one) => one.key) : [];
  const [shown] = answered;
  // An update may answer with the rows beside its own.
  const isShown = (row: { key: string }): boolean => (reads ? row.key === shown : answered.includes(row.key));
  const scored = underParent(candidatesOf(first.request, operation), first.request, entity).flatMap((candidate) =>
    handles.flatMap((field) => {
      const { name, text, value, each } = candidate;
      const rows = directory.find(entity, field, text);
      const depth = value.kind === 'arg' ? pointerSteps(value.at) : [];
      const foreign = [name, depth.at(-2) ?? ''].some((step) =>
        Object.keys(references).some(
          (reference) =>
            squash(step).startsWith(squash(reference)) && squash(step).length - squash(reference).length <= 3,
        ),
      );
      const idLike =
        VOCABULARY.keys.has(squash(name).replace(/s$/, '')) ||
        squash(name) === squash(field === key ? lastStep(field) : field) ||
        VOCABULARY.positional.has(squash(name)) ||
        (field === key && squash(name).replace(/s$/, '') === `${entity.name[0]}id`) ||
        (field === key && (name === entity.localKey || squash(name).includes('primarykey'))) ||
        (field === key && depth[0] === 'query' && rows.length > 0 && wordsOf(field).at(-1) === name) ||
        (field === key && !reads && rows.length > 0 && namesFormer(name)) ||
        (each !== undefined && hasWord(name, VOCABULARY.ticked));
      const named =
        namesEntity(name, entity) === 2 ||
        (hasWord(name, VOCABULARY.naturalKeys) && squash(name).endsWith(squash(field)));
      if (foreign || (shown !== undefined && !rows.some(isShown))) return [];
      if (
        rows.length === 0
          ? (field !== key && (endpoint.samples.length > 0 || !squash(name).endsWith(squash(field)))) ||
            !(idLike || named)
          : !(
              idLike ||
              named ||
              isRandom(text) ||
              (field === key &&
                (name === IN_PATH || (deletes(operation) && (isTelling(text) || first.request.terms.length === 1)))) ||
              (reads && shown !== undefined)
            )
      )
        return [];
      // A name that a write sends is more often a new value than an address, unless the row had it before.
      if (!reads && field !== key && !rows.some(({ sample }) => sample.time < first.time)) return [];
      const always =
        each !== undefined ||
        first !== endpoint.samples[0] ||
        share(endpoint.samples, ({ request }) => namedText(candidate, request) === undefined) <= 0.5;
      return always
        ? [
            {
              field,
              value,
              each,
              score:
                4 * Number(rows.length > 0) +
                2 * Number(field === key) +
                Number(VOCABULARY.keys.has(squash(field))) / 2 +
                Number(idLike || named) -
                depth.length / 10 -
                Number(value.kind === 'term'),
            },
          ]
        : [];
    }),
  );
  const found = best(scored, ({ score }) => score);
  return found && { field: found.field, value: found.value, each: found.each };
}

/** Finds the argument that names a row of `entity`, in the styles that keep ids out of the path. */
export function findTarget(operation: Operation, entity: Entity, directory: Directory): Target | undefined {
  if (entity.type.key === '@key') return undefined;
  const { samples, failures } = operation.endpoint;
  const [first] = [...samples, ...failures];
  const found = first && targetIn(first, operation, entity, directory);
  if (found || operation.reads) return found;
  // A create may answer with the row that has the name already.
  const repeat = samples
    .slice(1, 6)
    .find(
      (sample) =>
        operation.main?.entity === entity &&
        occurrencesIn(operation.main, sample).some(
          ({ key = '' }) => (directory.row(entity, key)[0]?.sample.time ?? Infinity) < sample.time,
        ),
    );
  const byName = repeat && targetIn(repeat, operation, entity, directory);
  if (byName && VOCABULARY.naturalKeys.has(squash(byName.field))) return byName;
  // A save makes a row when it names none, and the first call may be such a one.
  for (const sample of samples.slice(1, 6)) {
    const target = targetIn(sample, operation, entity, directory);
    const rows =
      target && (VOCABULARY.keys.has(squash(target.field)) || target.field === entity.type.key)
        ? directory.find(
            entity,
            target.field,
            namedText(target, itemRequests(sample.request, target.each)[0] ?? sample.request) ?? '',
          )
        : [];
    if (
      rows.some((row) => row.sample.time < sample.time) &&
      first &&
      !namedText(target as Target, first.request)?.replace(/^0$/, '')
    )
      return target;
  }
  return undefined;
}
