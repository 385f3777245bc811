import { asShown, hasTerm, squash, tokensOf, unsigned, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember, setMember } from '@rea/evidence-core';
import type { Entity, Occurrence, Place } from '../types/entity.ts';
import { memberAt } from '../types/keys.ts';
import { groupBy, unique } from '../values/collections.ts';
import { isBlank } from '../values/values.ts';

/** Whether a value has a member at some steps, or in the items of a list on the way there. */
function mayShow(value: Value, [step, ...rest]: readonly string[]): boolean {
  if (step === undefined || value === undefined) return value !== undefined;
  return Array.isArray(value)
    ? value.some((item) => mayShow(item, [step, ...rest]))
    : mayShow(memberAt(value, [step]), rest);
}

const firstStep = (token: string): string => unsigned(token).split(/[.:]/)[0] ?? '';

/** Learns which members come with a selection beside, or in place of, those that it names. */
export function learnSelection(entity: Entity, main: Place | undefined, name: string): void {
  const [earlier] = getMember(entity.type.terms, name) ?? [];
  const known = earlier?.kind === 'select' ? earlier : undefined;
  const isSelected = (one: Occurrence): boolean =>
    !!one.selected && !one.selected.includes('*') && hasTerm(one.sample.request, name);
  const rows = (main?.occurrences ?? []).filter(isSelected);
  const everywhere = entity.places.flatMap(({ parent, occurrences }) => (parent ? [] : occurrences.filter(isSelected)));
  const holdsSelected = (member: string): boolean =>
    everywhere.some(({ object, selected = [] }) =>
      selected.some((token) => memberAt(object, [member, token]) !== undefined),
    ) && VOCABULARY.wrappers.has(squash(member));
  const isUnasked = (member: string): boolean =>
    everywhere.every((one) => Object.hasOwn(one.object, member)) &&
    everywhere.some((one) => !one.selected?.some((token) => firstStep(token) === member));
  const always = Object.keys(everywhere[0]?.object ?? {}).filter(
    (member) => isUnasked(member) && !holdsSelected(member),
  );
  const spelling = ({ sample }: Occurrence): string =>
    sample.request.terms
      .filter((term) => term.name === name)
      .flatMap(tokensOf)
      .join();
  const surprises = [...groupBy(rows, spelling)].flatMap(([spelled, same]): [string, string[]][] => {
    const answers = [...groupBy(same, ({ sample }) => sample).values()].map((some) =>
      unique(some.flatMap(({ object }) => Object.keys(object))),
    );
    const tokens = spelled.split(',').map(firstStep);
    // A member that was asked for may be missing from the rows that have no value for it.
    const members = unique(answers.flat()).filter(
      (member) => tokens.includes(member) || answers.every((names) => names.includes(member)),
    );
    const expected = unique([...tokens.map((token) => asShown(token, members)), ...always]);
    const isWrapped = members.some((member) => VOCABULARY.wrappers.has(squash(member)) && !expected.includes(member));
    const isOnlyTerm = same.every(({ selected }) => selected?.join().toLowerCase() === spelled.toLowerCase());
    const isMissed = (member: string): boolean => !members.includes(member) && !entity.optional.has(member);
    const surprises = members.some((member) => !expected.includes(member)) || expected.some(isMissed);
    return isOnlyTerm && !isWrapped && !spelled.includes('*') && surprises ? [[spelled, members]] : [];
  });
  const shown = { ...Object.fromEntries(surprises), ...known?.shown };
  const absent = unique(everywhere.flatMap(({ selected = [] }) => selected)).filter(
    (token) => !everywhere.some(({ object }) => mayShow(object, token.split('.'))),
  );
  setMember(entity.type.terms, name, [
    {
      kind: 'select',
      ...(absent.length > 0 && { absent }),
      ...(always.length > 0 && { always }),
      ...(!isBlank(shown) && { shown }),
    },
  ]);
}
