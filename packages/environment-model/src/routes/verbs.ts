import { VOCABULARY } from '@rea/environment-engine/internal';

export type Verb = 'read' | 'create' | 'update' | 'delete';

const VERBS: [Verb, ReadonlySet<string>][] = [
  ['delete', VOCABULARY.deleteVerbs],
  ['create', VOCABULARY.createVerbs],
  ['update', VOCABULARY.updateVerbs],
  ['read', VOCABULARY.readVerbs],
];

export const verbOf = (word: string): Verb | undefined => VERBS.find(([, words]) => words.has(word))?.[0];
