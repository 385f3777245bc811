import { type FormatRule, formatRuleOf } from '@rea/api-surface';

const PARAMETER = /\{([^{}/]+)\}/g;

/** What the sanitizer leaves in the place of a secret. */
export const PLACEHOLDER = /^REDACTED-\d+$/;

export function parameterNames(template: string): string[] {
  return [...template.matchAll(PARAMETER)].map(([, name = '']) => name);
}

/** Equal for two templates that differ only in their parameters' names, which OpenAPI takes for one path. */
export function outlineOf(template: string): string {
  return template.replace(PARAMETER, '{}');
}

/** Matches the paths of a template, with a group for each parameter. */
export function patternOf(template: string): RegExp {
  const literals = outlineOf(template).replace(/\/$/, '').split('{}');
  return new RegExp(`^${literals.map((literal) => literal.replace(/[^\w/]/g, '\\$&')).join('([^/]+)')}/?$`);
}

function withUniqueNames(template: string): string {
  const uses = new Map<string, number>();
  return template.replace(PARAMETER, (whole, name: string) => {
    uses.set(name, (uses.get(name) ?? 0) + 1);
    return uses.get(name) === 1 ? whole : `{${name}_${uses.get(name)}}`;
  });
}

function idAfter(segment = ''): string {
  const noun = segment
    .toLowerCase()
    .replaceAll('-', '_')
    .replace(/ies$/, 'y')
    .replace(/(?<![su])s$/, '');
  return /^[a-z][a-z_]{1,30}$/.test(noun) ? `${noun}_id` : 'id';
}

/** Makes a parameter of each secret, and of each segment that `isId` takes for an id. */
function withParameters(path: string, isId: (rule: FormatRule) => boolean): string {
  const named = path.split('/').map((segment, index, segments) => {
    if (PLACEHOLDER.test(segment)) return '{secret}';
    const rule = formatRuleOf(segment);
    return rule && isId(rule) ? `{${rule === 'iso-date' ? 'date' : idAfter(segments[index - 1])}}` : segment;
  });
  return withUniqueNames(named.join('/'));
}

/** A number that the model left in a path can be a version, but a UUID or a hash is never part of an API. */
export function learnedTemplate(path: string): string {
  return withParameters(path, (rule) => rule !== 'numeric');
}

/** The template of a path that no learned route has. */
export function groupedTemplate(path: string): string {
  return withParameters(path.replace(/[{}]/g, encodeURIComponent), () => true);
}
