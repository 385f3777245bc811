import { segmentsOf } from '@rea/environment-engine/plans/learning';
import type { Tool } from '@rea/environment-manifest';
import { groupBy } from '@rea/environment-manifest/learning';
import { type Pattern, patternOf } from '../timeline/roots.ts';

/** The GET tools of one collection template. They make a type once an identity is found. */
export interface Family {
  template: string;
  pattern: Pattern;
  items: Tool[];
  lists: Tool[];
}

export function isItemTool(tool: Tool): boolean {
  return patternOf(tool).at(-1) === null;
}

/** A tool's template without its last `dropped` segments. */
export function templateOf({ path_template }: Tool, dropped = 0): string {
  const segments = segmentsOf(path_template);
  return `/${segments.slice(0, segments.length - dropped).join('/')}`;
}

export function familiesOf(tools: readonly Tool[]): Family[] {
  const reads = tools.filter(({ method }) => method.toUpperCase() === 'GET');
  const byTemplate = groupBy(reads, (tool) => templateOf(tool, Number(isItemTool(tool))));
  return [...byTemplate].map(([template, members]) => {
    const [pattern = []] = members.map((tool) => patternOf(tool).slice(0, isItemTool(tool) ? -1 : undefined));
    return { template, pattern, items: members.filter(isItemTool), lists: members.filter((tool) => !isItemTool(tool)) };
  });
}
