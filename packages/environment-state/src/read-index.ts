import type { DocumentView, ViewPlan } from '@rea/environment-engine/plans/learning';
import { type Entry, succeeded } from './timeline/entries.ts';
import type { History } from './timeline/index.ts';
import type { Extraction, KnownType } from './types/index.ts';
import type { Showing } from './types/source.ts';

export interface EntityRead {
  known: KnownType;
  showing: Showing;
  isInitial: boolean;
}

export interface DocumentRead {
  view: DocumentView;
  isInitial: boolean;
}

/** What each read of the timeline shows, for the stages that walk it. */
export interface ReadIndex {
  entities: Map<Entry, EntityRead>;
  documents: Map<Entry, DocumentRead>;
}

export function indexReads(
  { timeline }: History,
  extractions: readonly Extraction[],
  views: readonly ViewPlan[],
): ReadIndex {
  const index: ReadIndex = { entities: new Map(), documents: new Map() };
  const viewOf = new Map(views.map((view) => [view.tool, view]));
  for (const { family, reading, known } of extractions) {
    if (known) {
      for (const showing of known.sources.flatMap(({ usual }) => usual))
        index.entities.set(showing.read, { known, showing, isInitial: true });
      for (const showing of known.later) index.entities.set(showing.read, { known, showing, isInitial: false });
    }
    for (const tool of family.lists) {
      const view = viewOf.get(tool.name);
      if (view?.shape !== 'document') continue;
      const reads = timeline.of(tool).filter((read) => succeeded(read) && read.answer.value !== undefined);
      const line = reads.find(({ ordinal }) => ordinal === view.envelope_ordinal)?.line;
      for (const read of reads.filter((each) => each.line === line)) {
        index.documents.set(read, { view, isInitial: !reading.cutoff || timeline.precedes(read, reading.cutoff) });
      }
    }
  }
  return index;
}
