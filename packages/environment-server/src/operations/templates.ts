import type { Call, TwinOperation } from '@rea/environment-engine';

export const PARAMETER = /\{[^{}/]*\}/g;

export function segmentsOf(path: string): string[] {
  return path.replace(/\/$/, '').split('/');
}

/** Whether a path's segment fits a template's, which may hold a parameter between a prefix and a suffix. */
export function fitsSegment(template: string, segment: string): boolean {
  const open = template.indexOf('{');
  if (open < 0) return template === segment;
  const [prefix, suffix] = [template.slice(0, open), template.slice(template.lastIndexOf('}') + 1)];
  return segment.length > prefix.length + suffix.length && segment.startsWith(prefix) && segment.endsWith(suffix);
}

export function matchesOperation(operation: TwinOperation, { method, path }: Pick<Call, 'method' | 'path'>): boolean {
  if (operation.method !== method || operation.graphql_field !== undefined) return false;
  const [template, segments] = [segmentsOf(operation.path_template), segmentsOf(path)];
  return template.length === segments.length && template.every((part, at) => fitsSegment(part, segments[at] ?? ''));
}
