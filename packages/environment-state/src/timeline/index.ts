import type { Manifest, Tool } from '@rea/environment-manifest';
import type { Budget } from '@rea/evidence-core';
import type { Recording } from '@rea/http-exchange';
import { entriesOf, type Entry } from './entries.ts';
import { type MintedMembers, mintedMembers } from './minted-members.ts';
import { isNamedQuery, readingTools } from './query-posts.ts';
import { overlap, type Pattern, Roots } from './roots.ts';
import { Timeline } from './timeline.ts';

/** What every later stage knows of the recording. */
export interface History {
  tools: Tool[];
  timeline: Timeline;
  roots: Roots;
  mintedMembers: MintedMembers;
  /** Whether a tool is a POST that only reads. */
  isQuery(tool: Tool): boolean;
  /** The write that ends the initial reads of what lies at a pattern. */
  firstWriteNear(pattern: Pattern): Entry | undefined;
}

export function historyOf(parent: Recording, manifest: Manifest, budget: Budget): History {
  const { tools } = manifest;
  const { entries, order } = entriesOf(parent, manifest, budget);
  const reading = readingTools(new Timeline(entries, order, isNamedQuery), tools);
  const isQuery = (entry: Entry): boolean => isNamedQuery(entry) || reading.has(entry.tool);
  const timeline = new Timeline(entries, order, isQuery);
  const roots = new Roots(tools);
  const firstOfEachTool = new Map(timeline.writes.toReversed().map((write) => [write.tool ?? write.path, write]));
  const firstWrites = [...firstOfEachTool.values()]
    .sort((a, b) => a.position - b.position)
    .map((write) => ({ write, root: roots.ofEntry(write) }));
  return {
    tools,
    timeline,
    roots,
    mintedMembers: mintedMembers(timeline),
    isQuery: (tool) => timeline.of(tool).every(isQuery),
    firstWriteNear: (pattern) => firstWrites.find(({ root }) => overlap(root, roots.of(pattern)))?.write,
  };
}
