import { envelopeMembers, isQuerySegment, sameJson } from '@rea/environment-engine/plans/learning';
import type { Tool } from '@rea/environment-manifest';
import { isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';
import { type Entry, succeeded } from './entries.ts';
import type { Timeline } from './timeline.ts';

/** A POST whose path says that it asks and does not change. */
export function isNamedQuery({ method, segments }: Entry): boolean {
  return method === 'POST' && segments.some(isQuerySegment);
}

function isGraphQlQuery({ sent }: Entry): boolean {
  const query = isJsonObject(sent.value) ? sent.value.query : undefined;
  return typeof query === 'string' && /^\s*(?:query\b[^{]*)?\{/.test(query) && !/\bmutation\b/.test(query);
}

function listedObjects(body: JsonValue | undefined): JsonObject[] {
  const arrays = [body, ...envelopeMembers(body).map(({ value }) => value)];
  return arrays.flatMap((array) => (Array.isArray(array) ? array.filter(isJsonObject) : []));
}

/** The tools that a repeated read changed across, with no other write between. */
function toolsSeenChanging(timeline: Timeline, reads: readonly Entry[]): Set<Tool | undefined> {
  const changing = new Set<Tool | undefined>();
  const latest = new Map<string, Entry>();
  for (const read of reads) {
    const earlier = latest.get(read.line);
    latest.set(read.line, read);
    const write = earlier && timeline.writeBetween(earlier, read);
    if (write && !sameJson(earlier.answer.value, read.answer.value)) changing.add(write.tool);
  }
  return changing;
}

/**
 * The POST tools that the capture shows only reading. Each call sent a GraphQL query, or it listed nothing but objects
 * that a GET had already listed just so, and no read changed after it.
 */
export function readingTools(timeline: Timeline, tools: readonly Tool[]): Set<Tool | undefined> {
  const reads = timeline.entries.filter((entry) => entry.method === 'GET' && succeeded(entry));
  const readPaths = new Set(reads.map(({ path }) => path));
  const lists = (call: Entry): boolean =>
    call.status === 200 && !readPaths.has(call.path) && listedObjects(call.answer.value).length > 0;
  const posts = tools
    .filter(({ method }) => method === 'POST')
    .map((tool) => ({ tool, calls: timeline.of(tool).filter(succeeded) }));
  const called = posts.filter(({ calls }) => calls.length > 0);
  const reading = called.filter(({ calls }) => calls.every(isGraphQlQuery));
  const listing = called.filter(({ tool, calls }) => tool.params.length === 0 && calls.every(lists));
  if (listing.length > 0) {
    const firstListed = new Map(
      reads
        .toReversed()
        .flatMap(({ answer, position }) =>
          listedObjects(answer.value).map((object) => [JSON.stringify(object), position]),
        ),
    );
    const showsNothingNew = ({ answer, position }: Entry): boolean =>
      listedObjects(answer.value).every((object) => (firstListed.get(JSON.stringify(object)) ?? Infinity) < position);
    const changing = toolsSeenChanging(timeline, reads);
    reading.push(...listing.filter(({ tool, calls }) => !changing.has(tool) && calls.every(showsNothingNew)));
  }
  return new Set(reading.map(({ tool }) => tool));
}
