import { VOCABULARY } from '../names/vocabulary.ts';
import { type Term, textOf } from '../request/terms.ts';
/** Which members a request asks for, or asks to have embedded. */
export interface Selection {
  /** Every member is wanted, besides those that are named. */
  all: boolean;
  named: Map<string, Selection>;
  /** It has reached a wrapper inside the row, which shows only its own members. */
  isWrapped?: boolean;
  /** The members that are not wanted, when all others are. */
  omitted?: string[];
  /** The member was selected in the recording too, and never came. */
  isAbsent?: boolean;
  /** The member is wanted as a row, even though none of its own members is named. */
  expanded?: boolean;
  /** The members that this very selection was recorded to bring. */
  recorded?: { term: string; members: readonly string[] };
}

export function emptySelection(all: boolean): Selection {
  return { all, named: new Map() };
}

/** A token without the sign by which it adds a member to the usual ones, or takes one away. */
export const unsigned = (token: string): string => token.replace(/^[-+*]+(?=\w)/, '');

/** Whether a selection such as `+tags,-body` only amends what a row usually shows. A plus may have come as a space. */
export function onlyAmends({ values }: Term): boolean {
  return values.every((value) =>
    textOf(value)
      .split(',')
      .every((token) => /^[-+* ]+\w/.test(token)),
  );
}

/** Adds a token such as `title`, `*` or `company.name`, and gives the selection of the one member that it names. */
export function addToken(selection: Selection, token: string, expanded: boolean): Selection | undefined {
  if (token.startsWith('-')) return void (selection.omitted ??= []).push(unsigned(token));
  let holder = selection;
  // An annotation such as `@odata.id` is one member.
  for (const step of token.startsWith('@') ? [token] : unsigned(token).replace(/:.*/, '').split('.')) {
    if (step === '*' || (!expanded && VOCABULARY.everything.has(step))) {
      holder.all = true;
      return undefined;
    }
    const next = holder.named.get(step) ?? { ...emptySelection(expanded), expanded };
    holder.named.set(step, next);
    holder = next;
  }
  return holder;
}

/** Whether it says anything of a member's own members. */
export function reachesInside(selection: Selection | undefined): selection is Selection {
  return selection !== undefined && (selection.all || selection.named.size > 0);
}

/** Spells the tokens of `id,author(name,email)` as `id`, `author.name` and `author.email`. */
export function withoutBrackets(tokens: readonly string[]): string[] {
  const open: string[] = [];
  return tokens.map((token) => {
    const steps = token
      .replace(/[)}]+$/, '')
      .split(/[({]/)
      .map((step) => step.replace(/[:!].*/, ''));
    // `excerpt(200)` has an argument, and no member.
    const path = [...open, ...steps].filter((step) => !/^\d+$/.test(step)).join('.');
    open.push(...steps.slice(0, -1));
    open.length = Math.max(open.length - (/[)}]*$/.exec(token)?.[0].length ?? 0), 0);
    return path;
  });
}

/** A selected name as its member is spelled. An application whose members start with capitals takes them in any case. */
export function asShown(name: string, members: readonly string[]): string {
  if (members.includes(name)) return name;
  return members.find((member) => /^[A-Z]/.test(member) && member.toLowerCase() === name.toLowerCase()) ?? name;
}

/** A selection whose own names are spelled as these members are. */
export function respelled(selection: Selection, members: readonly string[]): Selection {
  if ([...selection.named.keys()].every((name) => members.includes(name)) && !selection.omitted) return selection;
  return {
    ...selection,
    named: new Map([...selection.named].map(([name, inner]) => [asShown(name, members), inner])),
    ...(selection.omitted && { omitted: selection.omitted.map((name) => asShown(name, members)) }),
  };
}
