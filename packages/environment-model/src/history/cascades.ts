import {
  hasWord,
  lookupTexts,
  type Reference,
  referring,
  stemOf,
  textOf,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import { type Entity, isReadList, valuesOf } from '../types/entity.ts';
import { commonest, spread } from '../values/collections.ts';
import { isBlank } from '../values/values.ts';
import type { History } from './history.ts';
import { type Life, timeOf } from './life.ts';

type Fate = Reference['on_delete'];

/** A reference, with the rows that a delete left without its other end. */
interface Orphaned {
  entity: Entity;
  field: string;
  reference: Reference;
  orphans: { child: Life; died: number; fate: Fate | undefined }[];
}

const DEEPEST = 6;

/** The rows that referred to a row when it was deleted, and what later answers show to have become of each. */
function orphansOf(
  history: History,
  { entity, field, reference }: Orphaned,
  ended: ReadonlySet<Life>,
): Orphaned['orphans'] {
  const lastListed = entity.sightings.findLast(({ place }) => isReadList(place))?.sample.time ?? -1;
  const deleted = spread(
    (history.lives.get(reference.type) ?? []).filter((life) => ended.has(life)),
    200,
  );
  return deleted.flatMap((parent) => {
    const { died } = parent;
    const row = parent.at(died - 1);
    const handle = String(reference.by === undefined ? row.key : getMember(row.fields, reference.by));
    const held = referring(history.context(died - 1), entity.name, field, row);
    return held
      .flatMap(({ key }) => history.life(entity.name, key, died) ?? [])
      .map((child) => {
        const later = child.observations.get(field)?.find(({ time, presumed }) => time >= died && !presumed);
        const outlived = child.sightings.some((sighting) => timeOf(sighting) > died);
        const kept = later && lookupTexts(later.value).includes(handle);
        return {
          child,
          died,
          fate: later ? (kept ? 'keep' : 'clear') : !outlived && lastListed > died ? 'cascade' : undefined,
        };
      });
  });
}

/** Where no delete shows it. The servers that generate a GraphQL API let a row outlive those that it refers to. */
function likelyFate({ sightings }: Entity, field: string): Fate {
  return sightings[0]?.sample.request.graphql && !field.startsWith('@') ? 'clear' : 'cascade';
}

/** A row that notes who made it, or gives its owner's address, is no part of that person. */
function onlyNamesPerson({ entity, field, reference }: Orphaned): boolean {
  const isAddress =
    hasWord(field, VOCABULARY.roles) && valuesOf(entity, field).some((value) => textOf(value).includes('@'));
  return (
    VOCABULARY.people.has(stemOf(reference.type)) &&
    (isAddress || /^(by|creator|editor)$/.test(wordsOf(field).findLast((word) => word !== 'id') ?? ''))
  );
}

function settleFates(found: readonly Orphaned[]): void {
  const fateOf = (orphans: { fate: Fate | undefined }[]): Fate | undefined => {
    const fates = orphans.flatMap(({ fate }) => fate ?? []);
    return commonest(fates.filter((fate) => fate !== 'cascade')) ?? fates[0];
  };
  const usual = commonest(found.flatMap(({ orphans, reference }) => (reference.many ? [] : (fateOf(orphans) ?? []))));
  for (const link of found) {
    const { entity, field, reference, orphans } = link;
    const shown = fateOf(orphans);
    const isInOptional = field.includes('.') && entity.type.fields.includes(field.slice(0, field.indexOf('.')));
    const required =
      !isInOptional && valuesOf(entity, field).every((value) => value !== null && value !== undefined && value !== 0);
    // Rows that have a list of their own, and that only a parent's list ties to it, can do without that parent.
    const standsAlone =
      field.startsWith('@') &&
      entity.places.some(
        (place) =>
          isReadList(place) &&
          place.endpoint.samples.some(({ request }) => request.terms.length === 0 && isBlank(request.args.path)),
      );
    const likely =
      reference.many || !required || standsAlone
        ? 'clear'
        : onlyNamesPerson(link)
          ? 'keep'
          : (usual ?? likelyFate(entity, field));
    reference.on_delete = reference.many && shown === 'cascade' ? 'clear' : (shown ?? likely);
    if (shown) reference.confirmed = true;
  }
}

/** Learns what deleting a row does to the rows that refer to it, and ends the lives that a cascade ended, level by level. */
export function learnCascades(history: History): void {
  const links = history.catalog.entities.flatMap((entity) =>
    Object.entries(entity.type.references).map(([field, reference]) => ({ entity, field, reference })),
  );
  let deleted = new Set([...history.lives.values()].flat().filter(({ died }) => died < Infinity));
  let found: Orphaned[] = links.map((link) => ({ ...link, orphans: [] }));
  for (let level = 0; level < DEEPEST && (level === 0 || deleted.size > 0); level++) {
    found = found.map((link) => ({ ...link, orphans: [...link.orphans, ...orphansOf(history, link, deleted)] }));
    settleFates(found);
    const ended = found
      .flatMap(({ reference, orphans }) => (reference.on_delete === 'cascade' ? orphans : []))
      .filter(({ child, died }) => died < child.died && !child.sightings.some((sighting) => timeOf(sighting) > died));
    for (const { child, died } of ended) child.died = Math.min(child.died, died);
    deleted = new Set(ended.map(({ child }) => child));
  }
  history.forget();
}
