import {
  collectionDepth,
  decodeSegment,
  isEntityId,
  type Named,
  namedInBody,
  pathValues,
  type PlanState,
  statePath,
  unwrap,
  type ViewPlan,
} from '@rea/environment-engine/plans/learning';
import { getMember, isJsonObject, valueAt } from '@rea/evidence-core';
import type { ReadIndex } from '../../read-index.ts';
import type { Entry } from '../../timeline/entries.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { Showing } from '../../types/source.ts';
import type { Aim, WriteTool } from '../effects.ts';
import type { Sample } from '../sample.ts';
import { observeChange } from './changed.ts';
import { observeCreate } from './created.ts';
import type { Scene } from './scene.ts';
import { Seen } from './seen.ts';

/** What each successful call did. A call whose body is unusable has no entry, and a create that nothing showed no sample. */
export type Observations = Map<Entry, Sample[]>;

interface Surroundings {
  timeline: Timeline;
  reads: ReadIndex;
  views: readonly ViewPlan[];
}

/** The entities that a call names, or undefined when its body is unusable. A create and a document have no key. */
function namedBy(call: Entry, { target, effect, known }: Aim, envelope: string | null): Named[] | undefined {
  const needsNoBody = effect === 'delete' || target.by === 'action';
  const body = call.sent.value ?? (needsNoBody && call.sent.text === undefined ? {} : undefined);
  if (!call.sent.usable || body === undefined) return undefined;
  if (target.by === 'body') return namedInBody(target, body, known?.type.id_field ?? '', envelope);
  const sent = unwrap(body, envelope);
  const id = known && effect !== 'create' ? call.segments[collectionDepth(known.type.collection_template)] : '';
  return sent && [{ key: decodeSegment(id ?? ''), sent }];
}

function collectionOf({ segments }: Entry, { target, known }: Aim): string {
  if (target.by === 'answer') return target.collection;
  return statePath(known ? segments.slice(0, collectionDepth(known.type.collection_template)) : segments);
}

/** A document is read as one entity without an id. */
function showingOf(read: Entry, { target }: Aim, reads: ReadIndex): Showing | undefined {
  if (target.by !== 'document') return reads.entities.get(read)?.showing;
  const fields = valueAt(read.answer.value, target.pointer);
  const collection = reads.documents.get(read)?.view.path;
  return collection && isJsonObject(fields)
    ? { read, kind: 'item', collection, rows: [{ id: '', fields, view_fields: {} }] }
    : undefined;
}

function observeCall(
  call: Entry,
  { tool, envelope }: WriteTool,
  aim: Aim,
  seen: Seen,
  { timeline, reads, views }: Surroundings,
): Sample[] | undefined {
  const { target, effect, known } = aim;
  const collection = collectionOf(call, aim);
  const following = timeline.untilNextWrite(call).flatMap((read) => showingOf(read, aim, reads) ?? []);
  const scene: Scene = {
    call,
    type: known?.type.name ?? '',
    idField: known?.type.id_field ?? '',
    collection,
    state: seen.state,
    path: pathValues(tool, call.segments),
    following: following.filter((showing) => showing.collection === collection),
  };
  return namedBy(call, aim, envelope)?.flatMap((named) => {
    if (target.by === 'document') return observeChange(scene, named, seen.document(collection, target.pointer), false);
    if (effect !== 'create')
      return observeChange(scene, named, seen.entity(collection, named.key), target.by === 'body');
    const itemFields = views.flatMap((view) => (view.shape === 'item' && view.type === scene.type ? view.fields : []));
    return observeCreate(scene, named.sent, itemFields) ?? [];
  });
}

function takeIn(sample: Sample, { effect, target }: Aim, seen: Seen): void {
  const { collection, key, after, shown, idField } = sample;
  const id = getMember(after, idField);
  if (effect === 'delete') seen.drop(sample, key);
  else if (shown.size === 0) seen.doubt(collection, key);
  else if (target.by === 'document') seen.putDocument(collection, target.pointer, after);
  else if (isEntityId(id)) seen.put(sample, id, after);
}

/** Walks the timeline, and sets each call beside what was held before it and what was shown after it. */
export function observeWrites(
  writes: readonly WriteTool[],
  initial: PlanState,
  surroundings: Surroundings,
): Observations {
  const { timeline, reads } = surroundings;
  const writeOf = new Map(writes.flatMap((write) => write.calls.map((call) => [call, write])));
  const observations: Observations = new Map();
  const seen = new Seen(initial);
  for (const entry of timeline.entries) {
    const [write, shown, document] = [writeOf.get(entry), reads.entities.get(entry), reads.documents.get(entry)];
    if (timeline.isWrite(entry)) {
      const samples = write?.aim && observeCall(entry, write, write.aim, seen, surroundings);
      if (samples) observations.set(entry, samples);
      if (!write?.aim || !samples?.length) seen.doubtPath(entry);
      else for (const sample of samples) takeIn(sample, write.aim, seen);
    } else if (shown && (shown.isInitial || !timeline.overlapsWrite(entry))) {
      seen.show(shown.known.type.name, shown.showing, shown.isInitial);
    } else if (document && !timeline.overlapsWrite(entry)) {
      seen.putDocument(document.view.path, '', entry.answer.value ?? null);
    }
  }
  return observations;
}
