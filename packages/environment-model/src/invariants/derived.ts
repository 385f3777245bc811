import {
  evaluate,
  type Expression,
  hasWord,
  labelOf,
  lookupTexts,
  pathsUsed,
  squash,
  textOf,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import { namesEntity } from '../references/bare.ts';
import { fieldOf, restsOn, varies } from '../rules/columns.ts';
import { type Entity } from '../types/entity.ts';
import { enumerations } from '../types/enumerations.ts';
import { firstForm } from '../types/layout.ts';
import { remember, spread, unique } from '../values/collections.ts';
import { decimalsOf, isClock, isLink } from '../values/values.ts';
import { depthRule } from './arithmetic.ts';
import { captionRule, choiceByCaption, stampRule, tableRule } from './choices.ts';
import { holdsThroughout, type RowExample, wantedOf } from './examples.ts';
import { FigureSearch, isOfLastWrite } from './figure-search.ts';
import { filledParts } from './filled-parts.ts';
import { inheritedRule, namesakeInParent, twinReference } from './inherited.ts';
import { provesRule, RowSearch } from './row-search.ts';

const MOST_LIVES = 100;
/** What database drivers call the key of the row that they wrote. */
const WRITTEN_KEY = /^(last)?(insert|inserted|updated|upserted|deleted)id$/;

/** The field that another spells anew, itself or in a box: `price` for `price~2` and for `price~2.value`. */
const plainForm = (field: string): string => field.replace(/~\d+(\.[^.]+)?$/, '');

/** One example shows that a member's second form spells its first in another way. */
function formRule(field: string, shown: Value, checked: readonly RowExample[]): Expression | undefined {
  const [of, decimals] = [fieldOf(plainForm(field)), decimalsOf(shown)];
  if (plainForm(field) === field || shown === undefined) return undefined;
  const spellings: Expression[] = [
    ...(plainForm(field) === firstForm(field) ? [] : [of]),
    ...(decimals === undefined ? [] : [{ kind: 'decimal' as const, of, decimals }]),
    ...(['to_text', 'to_number'] as const).map((name): Expression => ({ kind: 'transform', name, of })),
  ];
  const showing = checked.find(({ sighting }) => sighting.cells.get(field) === shown);
  return spellings.find(
    (rule) => showing && evaluate(rule, showing.context) === shown && holdsThroughout(rule, field, checked),
  );
}

export interface RowRules {
  /** How fields follow from what clients send. None rests on itself. */
  invariants: Map<string, Expression>;
  /** How to work out a cell that was never shown, in whichever direction. */
  fillers: Map<string, Expression>;
}

/** Finds, for each field, a rule over the row's other fields that held whenever both were seen. */
export function learnRowRules(history: History, entity: Entity, inputs: ReadonlySet<string>): RowRules {
  const { fields, key, aggregates, references } = entity.type;
  const search = new RowSearch(history, entity, inputs);
  const { checked } = search;
  const choices = enumerations(entity);
  const parents = Object.keys(references).filter(
    (field) => references[field]?.type === entity.name && !references[field].many,
  );
  const labels = [labelOf(entity.type) ?? []].flat();
  const rules: RowRules = { invariants: new Map(), fillers: new Map() };

  const explicable = new Map<string, boolean>();
  function mayHaveRule(field: string): boolean {
    const shown = wantedOf(checked, field);
    const isSteady = !varies(shown) && unique([...shown.keys()].map((index) => checked[index]?.life)).length > 1;
    return !isSteady && provesRule(field, [...shown.values()]);
  }

  function findRule(field: string, isUsable: (source: string) => boolean): Expression | undefined {
    const first = search.firstValue(field);
    const repeatsKey = checked.every(
      ({ sighting: { cells } }) => !cells.has(field) || cells.get(field) === cells.get(key),
    );
    const namesKey = namesEntity(field, entity) > 0 || field === 'id' || WRITTEN_KEY.test(squash(field));
    if (first !== undefined && repeatsKey && namesKey && isUsable(key)) return fieldOf(key);
    const respelled = formRule(field, first, checked);
    if (respelled && isUsable(plainForm(field))) return respelled;
    const spelled = checked.filter(({ sighting }) => sighting.cells.get(field) !== undefined);
    const spellsKey =
      VOCABULARY.keys.has(field) &&
      spelled.every(({ sighting }) => sighting.cells.get(field) === sighting.key) &&
      unique(spelled.map(({ life }) => life)).length > 1;
    if (spellsKey && isUsable(key)) return { kind: 'transform', name: 'to_text', of: fieldOf(key) };
    const ofParent = namesakeInParent(history, entity, field, checked);
    if (ofParent && isUsable(pathsUsed(ofParent)[0]?.[0] ?? '')) return ofParent;
    if (!remember(explicable, field, () => mayHaveRule(field))) return undefined;
    const columns = search.columnsFor(field, isUsable);
    if (isClock(first)) {
      const times = columns.filter(
        // A write stamps its row and that row's parent at once, and the parent's stamp then moves on.
        ({ expression }) =>
          (expression.kind === 'field' || expression.kind === 'clock') &&
          !pathsUsed(expression).some(([, other = '']) => hasWord(other, VOCABULARY.updated)),
      );
      const stamp = isOfLastWrite(field) ? undefined : stampRule(field, checked, choices);
      return stamp ?? search.find(field, times) ?? search.whereKnown(field, times);
    }
    // The answers to writes can show fields that reads do not, such as the source of a rendered text.
    return (
      search.find(field, columns) ??
      search.find(field, columns, ({ sighting }) => !sighting.place.reads) ??
      search.whereKnown(field, columns) ??
      search.firstHeld(field, columns) ??
      filledParts(
        field,
        fields.filter((one) => one !== field && isUsable(one)),
        checked,
      ) ??
      search.byPresence(field, columns, isLink(first) ? labels : parents, isLink(first)) ??
      (/^\S*\/\S*$/.test(textOf(first)) ? search.byCases(field, columns, choices) : undefined)
    );
  }

  const figures = new FigureSearch(history, entity, inputs, checked);
  const isRoot = (source: string): boolean =>
    source === key || VOCABULARY.keys.has(source) || inputs.has(source) || Object.hasOwn(references, source);
  const lives = spread(history.of(entity), MOST_LIVES);
  const counted = new Map<string, number>();
  const rowsShowing = (field: string): number =>
    remember(counted, field, () => lives.filter(({ observations }) => observations.has(field)).length);
  // A reference is a field like any other when it only ever leads back to its own row.
  const leadsAway = (field: string): boolean =>
    Object.hasOwn(references, field) &&
    !checked.every(({ sighting }) => lookupTexts(sighting.cells.get(field)).every((text) => text === sighting.key));
  for (const field of fields.filter((name) => leadsAway(name) && !inputs.has(name))) {
    const twin = twinReference(history, entity, field, inputs, checked);
    if (twin) rules.fillers.set(twin.via, twin.back);
    const rule = entity.facets?.get(field) ?? inheritedRule(history, entity, field, checked) ?? twin?.rule;
    if (rule && !restsOn((name) => rules.invariants.get(name), pathsUsed(rule)[0]?.[0] ?? '', field))
      for (const found of [rules.invariants, rules.fillers]) found.set(field, rule);
  }
  for (const field of fields.filter((name) => name !== key && !getMember(aggregates, name) && !leadsAway(name))) {
    // A slug is made of a name, and a name is not made of its slug.
    const isOwnSlug = (source: string): boolean => labels.includes(field) && hasWord(source, VOCABULARY.slugs);
    const isAcyclic = (source: string): boolean =>
      !isOwnSlug(source) && !restsOn((name) => rules.invariants.get(name), source, field);
    // What few rows were seen to have cannot be followed through the writes to the others.
    const isAsKnown = (source: string): boolean => 2 * rowsShowing(source) >= rowsShowing(field);
    const invariant = inputs.has(field)
      ? namesakeInParent(history, entity, field, checked)
      : (findRule(field, isRoot) ??
        findRule(field, (source) => isAcyclic(source) && isAsKnown(source)) ??
        figures.choice(field, isAcyclic, choices) ??
        figures.amount(field, isAcyclic, (source) => isRoot(source) || rules.invariants.has(source)) ??
        (isLink(search.firstValue(field)) && mayHaveRule(field)
          ? search.byMostCases(field, search.columnsFor(field, isRoot), choices)
          : undefined) ??
        depthRule(field, parents, checked) ??
        captionRule(
          field,
          checked,
          fields.filter((source) => source !== key && !labels.includes(source) && isAcyclic(source)),
        ) ??
        tableRule(
          field,
          checked,
          choices.filter(([on]) => inputs.has(on) && on !== labelOf(entity.type) && on !== entity.localKey),
        ));
    if (invariant) rules.invariants.set(field, invariant);
    const [choice, byCaption] = (invariant && choiceByCaption(field, invariant)) ?? [];
    if (choice && byCaption && !rules.fillers.has(choice)) rules.fillers.set(choice, byCaption);
    const unseen = lives.find(({ observations }) => !observations.has(field));
    const filler = (unseen && findRule(field, (source) => unseen.observations.has(source))) ?? invariant;
    if (filler) rules.fillers.set(field, filler);
  }
  return rules;
}
