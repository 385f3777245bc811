import { isVersion } from './vocabulary.ts';

const LONGEST_NAME = 60;
const BOILERPLATE = new Set(['api', 'apis', 'namespaces', 'default']);

export function identifier(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '_')
    .replace(/^_|_$/g, '');
}

/** Gives out names of at most 60 characters. A name that is taken gets `_2`, `_3` and so on. */
export function uniqueNames(): (wanted: string) => string {
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  return (wanted) => {
    const stem = identifier(wanted.slice(0, LONGEST_NAME));
    let name = stem;
    while (taken.has(name)) {
      const number = (lastNumbers.get(stem) ?? 1) + 1;
      lastNumbers.set(stem, number);
      name = `${identifier(stem.slice(0, LONGEST_NAME - `_${number}`.length))}_${number}`;
    }
    taken.add(name);
    return name;
  };
}

/** What a path is about, as in `plugins_settings`. A parameter is given as null. */
export function subjectOf(segments: readonly (string | null)[]): string {
  const words = segments.flatMap((segment, index) => {
    if (segment === null || BOILERPLATE.has(segment) || isVersion(segment)) return [];
    if (segment === 'uid' && segments[index + 1] === null) return [];
    return /[^.]+/.exec(segment) ?? [];
  });
  return identifier(words.join('_'));
}

export function toolName(method: string, subject: string, parameters: readonly string[]): string {
  const by = parameters.length > 0 ? ['by', ...parameters] : [];
  return identifier([method, subject || (by.length > 0 ? '' : 'root'), ...by].join('_'));
}

export function environmentName(origin: string | null): string {
  return identifier(origin?.replace(/^.*?:\/\//, '') ?? '').replaceAll('_', '-') || 'environment';
}
