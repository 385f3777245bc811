import { lookupTexts, type Reference, referring } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import { type Entity, isReadList, valuesOf } from '../types/entity.ts';
import { commonest, spread } from '../values/collections.ts';
import type { History } from './history.ts';
import { type Life, timeOf } from './life.ts';

type Fate = Reference['on_delete'];

/** The rows that referred to a row when it was deleted, and what later answers show to have become of each. */
function orphansOf(
  history: History,
  entity: Entity,
  field: string,
  reference: Reference,
): { child: Life; died: number; fate: Fate | undefined }[] {
  const lastListed = entity.sightings.findLast(({ place }) => isReadList(place))?.sample.time ?? -1;
  const deleted = spread(
    (history.lives.get(reference.type) ?? []).filter(({ died }) => died < Infinity),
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

/** Learns what deleting a row does to the rows that refer to it, and ends the lives that a cascade ended. */
export function learnCascades(history: History): void {
  const links = history.catalog.entities.flatMap((entity) =>
    Object.entries(entity.type.references).map(([field, reference]) => ({ entity, field, reference })),
  );
  const found = links.map((link) => ({
    ...link,
    orphans: orphansOf(history, link.entity, link.field, link.reference),
  }));
  const fateOf = (orphans: { fate: Fate | undefined }[]): Fate | undefined => {
    const fates = orphans.flatMap(({ fate }) => fate ?? []);
    return commonest(fates.filter((fate) => fate !== 'cascade')) ?? fates[0];
  };
  const usual = commonest(found.flatMap(({ orphans, reference }) => (reference.many ? [] : (fateOf(orphans) ?? []))));
  for (const { entity, field, reference, orphans } of found) {
    const shown = fateOf(orphans);
    const required = valuesOf(entity, field).every((value) => value !== null && value !== undefined && value !== 0);
    const likely = reference.many || !required ? 'clear' : (usual ?? likelyFate(entity, field));
    reference.on_delete = reference.many && shown === 'cascade' ? 'clear' : (shown ?? likely);
    if (shown) reference.confirmed = true;
    if (reference.on_delete !== 'cascade') continue;
    for (const { child, died } of orphans)
      if (!child.sightings.some((sighting) => timeOf(sighting) > died)) child.died = Math.min(child.died, died);
  }
  history.forget();
}
