import { stemOf, wordsOf } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import { type Endpoint, isDeletion } from '../routes/endpoints.ts';
import type { Entity } from '../types/entity.ts';

/** What an action is called for, as the beginnings of the words that would tell of it, and whether it does that or undoes it. */
export interface Deed {
  stems: readonly string[];
  does: boolean;
}

const SHORTEST_STEM = 3;
/** Each verb with the words for what it does, and after the bar those for what it undoes. */
const VERBS: Record<string, string> = {
  restore: '| archiv trash delet',
  reopen: 'open | clos complet done resolv',
  close: 'clos | open',
  complete: 'complet done finish',
  enable: 'enabl activ | disabl',
  disable: 'disabl | enabl activ',
  activate: 'activ enabl | disabl inactiv',
  deactivate: 'inactiv disabl | activ enabl',
  pause: 'paus',
  resume: '| paus',
  hide: 'hidden | visib',
  trash: 'trash delet',
};

export function deedsOf(endpoint: Endpoint, { name }: Entity): Deed[] {
  const own = wordsOf(name).map(stemOf);
  const words = endpoint.words.slice(-3).filter((word) => !own.includes(stemOf(word)));
  const last = words.at(-1) ?? '';
  const isUndoing = isDeletion(endpoint) && last !== 'trash';
  const [done = '', undone = ''] = getMember(VERBS, last)?.split('|') ?? [];
  const plain = last.replace(/^un(?=...)/, '');
  const stem = stemOf(plain).replace(/(?<=...)e$/, '');
  const deeds = Object.hasOwn(VERBS, last)
    ? [
        { stems: wordsOf(done), does: true },
        { stems: wordsOf(undone), does: false },
      ]
    : [{ stems: stem.length < SHORTEST_STEM ? [] : [stem], does: plain === last }];
  return deeds.map(({ stems, does }) => ({ stems, does: does !== isUndoing }));
}

/** Whether a field's name, or one of its values, tells of a deed: `archivedAt` of archiving, but not `pinCode` of pinning. */
export function tellsOf({ stems }: Deed, text: string): boolean {
  const [word = '', ...others] = wordsOf(text).filter((one) => !/^(is|has|at|on|by|id|count|me)$/.test(one));
  return (
    others.length === 0 &&
    stems.some((stem) => word.startsWith(stem) && /^(e|e?s|ee|[a-z]?e?d|le)?$/.test(word.slice(stem.length)))
  );
}
