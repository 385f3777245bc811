import type { HeldDocument, RecordedReason, ViewPlan } from '@rea/environment-engine/plans/learning';
import type { Tool } from '@rea/environment-manifest';
import { isWriteMethod } from '@rea/environment-manifest/learning';
import { latestPerLine } from '../timeline/entries.ts';
import type { Extraction } from '../types/index.ts';
import { initialReads } from '../types/sources.ts';
import { lineChecker, type ViewInput } from './check.ts';
import { documentView } from './document.ts';
import { itemView } from './item.ts';
import { listView } from './list.ts';

type Shared = Pick<ViewInput, 'history' | 'state' | 'recordingOf'>;

type Planned = { view: ViewPlan; document?: HeldDocument } | RecordedReason;

/** A plan is kept only when it gives back the latest initial recording of each request line. */
function entityView(input: ViewInput): Planned {
  const view = input.source.kind === 'item' ? itemView(input) : listView(input);
  return input.lines.map(lineChecker(view, input)).find((reason) => reason) ?? { view };
}

function planGet(tool: Tool, { reading, known }: Extraction, shared: Shared): Planned {
  const reason = reading.reasons.get(tool);
  if (reason) return reason;
  const source = reading.sources.find((each) => each.tool === tool);
  if (known && source)
    return entityView({ ...shared, known, source, lines: latestPerLine(source.usual, ({ read }) => read) });
  return documentView(tool, initialReads(shared.history.timeline, tool, reading.cutoff), shared.history);
}

/** One plan for each read tool, in tool order. */
export function planViews(
  extractions: readonly Extraction[],
  shared: Shared,
): { views: ViewPlan[]; documents: HeldDocument[] } {
  const { tools, isQuery } = shared.history;
  const extractionOf = new Map(
    extractions.flatMap((each) => [...each.family.items, ...each.family.lists].map((tool) => [tool, each])),
  );
  const documents = new Map<string, HeldDocument>();
  const views = tools
    .filter((tool) => !isWriteMethod(tool.method) || isQuery(tool))
    .map((tool): ViewPlan => {
      const extraction = extractionOf.get(tool);
      const planned = extraction
        ? planGet(tool, extraction, shared)
        : isQuery(tool)
          ? 'query-body'
          : 'no-init-recording';
      if (typeof planned === 'string') return { tool: tool.name, shape: 'recorded', reason: planned };
      const { view, document } = planned;
      // With and without a trailing slash, two tools can read one path. Its document holds one value.
      if (document && documents.has(document.path))
        return { tool: tool.name, shape: 'recorded', reason: 'path-varies' };
      if (document) documents.set(document.path, document);
      return view;
    });
  return { views, documents: [...documents.values()] };
}
