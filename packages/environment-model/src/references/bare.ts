import {
  hasWord,
  isAnnexed,
  lastStep,
  lookupTexts,
  type Reference,
  squash,
  stemOf,
  textOf,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import { getMember, setMember } from '@rea/evidence-core';
import { type Entity, isReadList, sightingsByKey, valuesOf } from '../types/entity.ts';
import { append, best, share, unique, uniqueBy } from '../values/collections.ts';
import { isInteger, isLink, isRandom, isTelling } from '../values/values.ts';

/** How strongly a name says that it refers to a type: 0, 1 or 2. */
export function namesEntity(name: string, { name: type }: Entity, owner?: Entity): number {
  const step = lastStep(name).replace(/(?<=.id)_?list$/i, '');
  const stem = stemOf(step) === 'id' ? stemOf(name) : stemOf(step);
  const bare = stem.replace(/(?<=...)id$/, '');
  // `book_ref`, `bookFK`
  const marked = /^(.{3,})(ref|fk)$/.exec(stem)?.[1];
  if ([stem, bare, marked, stemOf(name)].includes(stemOf(type))) return 2;
  const person = hasWord(name, VOCABULARY.roles) && VOCABULARY.people.has(stemOf(type));
  // `appid`, `orgId`
  const isShortened = /id$/i.test(name) && bare.length >= 3 && stemOf(type).startsWith(bare);
  const parent = stem === 'parent' && owner?.name === type;
  return Number(
    person || parent || bare.endsWith(stemOf(type)) || (bare.length > 3 && stemOf(type).endsWith(bare)) || isShortened,
  );
}

interface Handles {
  entity: Entity;
  by: string;
  /** It is what the row is called, and no id. */
  isName: boolean;
  values: Set<string>;
}

/** The keys of each type, and its other fields that can stand for a row: links and random ids. */
function handlesOf(entity: Entity): Handles[] {
  return entity.type.fields.flatMap((by) => {
    const first = entity.sightings.find(({ cells }) => cells.get(by))?.cells.get(by);
    const isId = VOCABULARY.keys.has(squash(by));
    const isAddress = isLink(first) && !/image|avatar|icon|photo|logo/i.test(by);
    const isName = by !== entity.type.key && /^(name|slug|username|login|email|code|key)$/.test(lastStep(by));
    if (isAnnexed(by) || (by !== entity.type.key && !isId && !isName && !isAddress)) return [];
    const owners = new Map<string, string[]>();
    for (const { key, cells } of entity.sightings)
      for (const text of lookupTexts(cells.get(by))) if (!owners.get(text)?.includes(key)) append(owners, text, key);
    return [...owners.values()].every((keys) => keys.length === 1)
      ? [{ entity, by, isName, values: new Set(owners.keys()) }]
      : [];
  });
}

/** Whether each row has the name of another type's row with its id, as a project's member has the user's. */
function repeatsRows({ sightings, localKey = '' }: Entity, other: Entity): boolean {
  const rows = sightingsByKey(other);
  return sightings.every(({ cells }) =>
    rows
      .get(textOf(cells.get(localKey)))
      ?.some((row) =>
        [...cells].some(([field, value]) => field !== localKey && isTelling(value) && row.cells.get(field) === value),
      ),
  );
}

/** Whether a type is only ever listed, and its rows hold little but counts, as the groups of a report do. */
function countsGroups(entity: Entity): boolean {
  const { fields, key } = entity.type;
  const figures = fields.filter((field) => valuesOf(entity, field).every(Number.isInteger));
  return (
    entity.places.every(isReadList) &&
    figures.some((field) => field !== key && hasWord(field, VOCABULARY.counts)) &&
    fields.length - figures.length <= 2
  );
}

/** Whether an `entity_id` comes beside an `entity_name` that is what the row with that id is called. */
function isLabelledBeside(owner: Entity, field: string, other: Entity): boolean {
  const [, stem] = /^(.{3,}?)_?id$/i.exec(field) ?? [];
  const label =
    stem &&
    owner.type.fields.find((one) => one.startsWith(stem) && VOCABULARY.labels.has(squash(one.slice(stem.length))));
  if (!label) return false;
  const rows = sightingsByKey(other);
  const pairs = uniqueBy(
    owner.sightings.flatMap(({ cells }) =>
      isTelling(cells.get(label)) ? [[textOf(cells.get(field)), cells.get(label)] as const] : [],
    ),
    String,
  ).slice(0, 20);
  return (
    pairs.length > 1 &&
    share(pairs, ([key, name]) => rows.get(key)?.some(({ cells }) => [...cells.values()].includes(name))) > 0.7
  );
}

function likelihood(owner: Entity, field: string, held: string[], { entity, by, isName, values }: Handles): number {
  const found = share(held, (text) => values.has(text));
  const isKey = by === entity.type.key;
  if (field === owner.localKey && field === by && isKey && found === 1 && repeatsRows(owner, entity)) return 3;
  if (isName) {
    const isOnlyTie = !Object.values(owner.type.references).some(({ type }) => type === entity.name);
    const isNamed =
      [entity.name, `${owner.name}_${entity.name}`, `${entity.name}_${by}`].some(
        (name) => stemOf(lastStep(field)) === stemOf(name),
      ) ||
      (held.length > 1 && entity !== owner && hasWord(field, VOCABULARY.roles) && namesEntity(field, entity) > 0);
    return isOnlyTie && found === 1 && isNamed ? 1 : 0;
  }
  if (found >= 0.5 && held.every((text) => isRandom(text) || isLink(text)))
    return 3 + found + Number(isKey) + namesEntity(field, entity, owner) / 4;
  // Several names that are all keys of one type are no accident.
  if (
    isKey &&
    found === 1 &&
    held.length >= 3 &&
    !held.some(isInteger) &&
    entity !== owner &&
    valuesOf(owner, field).some(Array.isArray)
  )
    return 1.5;
  if (isKey && found === 1 && held.length > 1 && !held.some(isInteger) && entity !== owner && countsGroups(entity))
    return 1;
  if (isKey && found >= 0.8 && entity !== owner && isLabelledBeside(owner, field, entity)) return 3;
  const named = by === '@key' ? 0 : namesEntity(field, entity, owner);
  // The `version` of a version is its number.
  const isOwnNumber = entity === owner && squash(field) === squash(owner.name);
  if (named === 0 || isOwnNumber || hasWord(field, VOCABULARY.counts)) return 0;
  // One number under a plural name, as in `open_issues`, is a count.
  const last = wordsOf(field).at(-1) ?? '';
  if (stemOf(last) !== last && !/ids$/.test(last) && !valuesOf(owner, field).some(Array.isArray)) return 0;
  const saysId = /ids?$/.test(wordsOf(field).at(-1) ?? '');
  return found >= 0.8 || (saysId && isKey && (found > 0 || (named === 2 && held.length === 0)))
    ? named + found + Number(isKey) / 2
    : 0;
}

/** Whether a field only ever repeats the row's key or one of its references. */
function repeats({ sightings }: Entity, field: string, other: string): boolean {
  const both = sightings.filter(({ cells }) => cells.get(field) && cells.has(other));
  return both.length > 0 && both.every(({ cells }) => cells.get(field) === cells.get(other));
}

/** Finds the fields that hold another row's key or link without embedding the row. */
export function findBareReferences(entities: readonly Entity[], among = (_field: string): boolean => true): void {
  const handles = entities.flatMap(handlesOf);
  for (const owner of entities) {
    const { fields, key, references } = owner.type;
    // Of two fields that hold the same, the plainer one is the reference.
    for (const field of fields.toSorted((a, b) => a.split('.').length - b.split('.').length)) {
      const isOwnName = field === owner.localKey && stemOf(owner.name).endsWith(stemOf(field));
      if (field === key || isOwnName || getMember(references, field) || !among(field)) continue;
      const values = valuesOf(owner, field);
      if (
        values.some(
          (value) => typeof value === 'boolean' || [value].flat().some((item) => item && typeof item === 'object'),
        )
      )
        continue;
      const held = unique(values.flatMap(lookupTexts))
        .filter((text) => text !== '' && text !== '0')
        .slice(0, 200);
      const others = handles.filter(
        ({ entity, by }) => entity !== owner || (by === key && !repeats(owner, field, key)),
      );
      const target = best(others, (candidate) => likelihood(owner, field, held, candidate));
      if (!target || likelihood(owner, field, held, target) === 0) continue;
      const { entity, by } = target;
      // Ids that rows of several types have say as little as numbers do.
      const holders = others.filter(
        (one) => one.by === one.entity.type.key && held.every((text) => isRandom(text) && one.values.has(text)),
      );
      if (holders.length > 2 && namesEntity(field, entity, owner) === 0) continue;
      // A row's own links may lead to its parent, but then they are derived from the reference that it has.
      const rivals = Object.keys(references).filter((other) => references[other]?.type === entity.name);
      if (
        rivals.some(
          (other) => held.some(isLink) || (held.some(isRandom) && field.includes('.') && repeats(owner, field, other)),
        )
      )
        continue;
      const many = values.some(Array.isArray);
      setMember<Reference>(references, field, {
        type: entity.name,
        ...(by !== entity.type.key && { by }),
        ...(many && { many }),
        on_delete: 'clear',
      });
    }
  }
}
