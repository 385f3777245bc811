import {
  type DocumentView,
  type HeldDocument,
  type RecordedReason,
  sameJson,
  statePath,
} from '@rea/environment-engine/plans/learning';
import type { Tool } from '@rea/environment-manifest';
import { LARGEST_BODY_BYTES } from '../timeline/bodies.ts';
import type { Entry } from '../timeline/entries.ts';
import type { History } from '../timeline/index.ts';
import { withoutMinted } from './difference.ts';

/** The plan of a list tool that lists no entities, from its initial reads, of which the latest is usable. */
export function documentView(
  tool: Tool,
  initial: readonly Entry[],
  history: History,
): { view: DocumentView; document: HeldDocument } | RecordedReason {
  const reads = initial.filter(({ answer }) => answer.value !== undefined);
  const latest = reads.at(-1);
  if (!latest) return 'no-init-recording';
  const path = statePath(latest.segments);
  if (initial.some(({ segments }) => statePath(segments) !== path)) return 'path-varies';
  if (initial.some(({ line }) => line !== latest.line)) return 'query-varies';

  const minted = history.mintedMembers(tool);
  const changedAcrossWrite = (read: Entry, index: number): boolean => {
    const earlier = reads[index - 1];
    if (!earlier || !history.timeline.writeBetween(earlier, read)) return false;
    return !sameJson(withoutMinted(earlier.answer.value, minted), withoutMinted(read.answer.value, minted));
  };
  if (reads.some(changedAcrossWrite)) return 'fields-differ';

  const value = latest.answer.value ?? null;
  if (Buffer.byteLength(JSON.stringify(value)) > LARGEST_BODY_BYTES) return 'rendered-oversize';
  return {
    view: { tool: tool.name, shape: 'document', path, envelope_ordinal: latest.ordinal, per_response_members: minted },
    document: {
      tool: tool.name,
      path,
      value,
      record_ordinals: reads.map(({ ordinal }) => ordinal).sort((a, b) => a - b),
    },
  };
}
