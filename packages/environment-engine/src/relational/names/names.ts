import { VOCABULARY } from './vocabulary.ts';

const MOST_REMEMBERED = 20_000;

function remembering<Result>(compute: (name: string) => Result): (name: string) => Result {
  const known = new Map<string, Result>();
  return (name) => {
    let result = known.get(name);
    if (result === undefined) {
      if (known.size === MOST_REMEMBERED) known.clear();
      known.set(name, (result = compute(name)));
    }
    return result;
  };
}

/** The lower-case words of a name in any style. */
export const wordsOf = remembering<readonly string[]>(
  (name) =>
    name
      .replace(/([a-z\d])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? [],
);

/** A name without its case and separators. One made of symbols stays as it is. */
export const squash = remembering((name) => wordsOf(name).join('') || name);

const ODD_PLURALS = new Map(
  Object.entries({
    people: 'person',
    indices: 'index',
    aliases: 'alias',
    analyses: 'analysis',
    quizzes: 'quiz',
    heroes: 'hero',
    shelves: 'shelf',
    menus: 'menu',
    skus: 'sku',
    buses: 'bus',
    campuses: 'campus',
    bonuses: 'bonus',
  }),
);

/** The same for a word and its plural. No spelling tells `movies` from `stories`, so `movie` gives `movy` too. */
function singular(spelled: string): string {
  const word = ODD_PLURALS.get(spelled) ?? spelled;
  if (word.length > 4 && /ies?$/.test(word)) return word.replace(/ies?$/, 'y');
  if (/(ss|x|ch|sh|tus)es$/.test(word)) return word.slice(0, -2);
  return /[^su]s$|che$/.test(word) ? word.slice(0, -1) : word;
}

/** What a name is about: `tagIds`, `tags` and `relationships.tag.data` all give `tag`. */
export const stemOf = remembering((name) => {
  const steps = name.split('.').filter((step) => !VOCABULARY.wrappers.has(squash(step)));
  const words = wordsOf(steps.length > 0 ? steps.join('.') : name).map(singular);
  const last = words.at(-1) ?? '';
  const bare = words.length > 1 && (VOCABULARY.keys.has(last) || last === 'at' || last === 'on');
  return (bare ? words.slice(0, -1) : words).join('');
});

const GLUED_STAMP =
  /^(?:(time|date|last)(created|updated|modified)|(created|inserted|updated|modified|deleted)(at|on|by|time|date))$/;
const GLUED_COUNT = /^(?:([a-z]{3,})(?<!ac|[dmv]is)(count)|(num)(?!ber|er|py)([a-z]{4,}))$/;

/** Its words, and the parts of those that a database which folds case leaves glued: `createdat`, `retrycount`. */
const hintsIn = remembering<readonly string[]>((name) =>
  wordsOf(name).flatMap((word) => (GLUED_STAMP.exec(word) ?? GLUED_COUNT.exec(word) ?? [word]).filter(Boolean)),
);

export function hasWord(name: string, words: ReadonlySet<string>): boolean {
  for (const word of hintsIn(name)) if (words.has(word)) return true;
  return false;
}

export function hasStep(name: string, words: ReadonlySet<string>): boolean {
  return name.split('.').some((step) => words.has(squash(step)));
}

export function lastStep(name: string): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

/** A field that is shown apart from its row, as `/stats.open` is at `/projects/1/stats`. */
export function isAnnexed(field: string): boolean {
  return field.startsWith('/');
}

/** The fields that a name may stand for, the closest first. */
export function fieldsNamed(name: string, fields: readonly string[]): string[] {
  const [squashed, stem] = [squash(name), stemOf(name)];
  const tests = [
    (field: string) => field === name,
    (field: string) => squash(field) === squashed,
    (field: string) => stemOf(field) === stem,
    (field: string) => field.includes('.') && stemOf(field.slice(0, field.indexOf('.'))) === stem,
    (field: string) => field.includes('.') && squash(lastStep(field)) === squashed,
  ];
  return [...new Set(tests.flatMap((test) => fields.filter(test)))];
}

/** The field that says what a row of a type is called. */
export function labelOf(type: { fields: readonly string[] } | undefined): string | undefined {
  return type?.fields.find((field) => VOCABULARY.labels.has(squash(field)));
}
