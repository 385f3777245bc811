import { VOCABULARY, wordsOf } from '@rea/environment-engine/internal';

export type Verb = 'read' | 'create' | 'update' | 'delete';

const VERBS: [Verb, ReadonlySet<string>][] = [
  ['delete', VOCABULARY.deleteVerbs],
  ['create', VOCABULARY.createVerbs],
  ['update', VOCABULARY.updateVerbs],
  ['read', VOCABULARY.readVerbs],
];

export const verbOf = (word: string): Verb | undefined => VERBS.find(([, words]) => words.has(word))?.[0];

/** What a name says that it does. In `filterDelete` and `gridViewCreate`, the first verb is what it is done to. */
export function verbIn(name: string): Verb | undefined {
  const words = wordsOf(name);
  const last = words.at(-1) ?? '';
  const isObjectFirst =
    (/^(list|filter|query|search|view|history)$/.test(words[0] ?? '') &&
      /^(create|add|update|save|delete|remove|clear)$/.test(last)) ||
    // `watchListRemove` takes a row off a list, and deletes none.
    (/^(filter|view)$/.test(words.find(verbOf) ?? '') && /^(create|update)$/.test(last));
  return isObjectFirst ? verbOf(last) : words.map(verbOf).find(Boolean);
}
