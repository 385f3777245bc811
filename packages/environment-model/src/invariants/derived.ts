import {
  type Expression,
  isAnnexed,
  lastStep,
  lookupTexts,
  pathsUsed,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import { namesEntity } from '../references/bare.ts';
import { type Column, columnsOf, digestsIn, fieldOf, matches, restsOn, transformed, varies } from '../rules/columns.ts';
import { explain, sourceName } from '../rules/explain.ts';
import type { Entity } from '../types/entity.ts';
import { enumerations } from '../types/enumerations.ts';
import { groupBy, remember, share, spread, spreadAcross, unique } from '../values/collections.ts';
import { holdsTelling, isClock, isLink, isScalar, isTelling } from '../values/values.ts';
import { arithmeticRule, flagRule, operandColumns } from './arithmetic.ts';
import { stampRule, tableRule } from './choices.ts';
import { type Example, examplesOf, holdsThroughout, rowExpressions, viewOf, wantedOf } from './examples.ts';
import { inheritedRule } from './inherited.ts';

/** From the answers to reads, and as many from the answers to writes. */
const MOST_EXAMPLES = 10;
const MOST_ATTEMPTS = 4;
const MOST_LIVES = 100;

/** Small numbers agree by chance, unless there are many different ones. */
const provesRule = (values: Value[]): boolean => values.some(holdsTelling) || new Set(values.filter(isScalar)).size > 4;

export interface RowRules {
  /** How fields follow from what clients send. None rests on itself. */
  invariants: Map<string, Expression>;
  /** How to work out a cell that was never shown, in whichever direction. */
  fillers: Map<string, Expression>;
}

/** Finds, for each field, a rule over the row's other fields that held whenever both were seen. */
export function learnRowRules(history: History, entity: Entity, inputs: ReadonlySet<string>): RowRules {
  const { fields, key, aggregates, references } = entity.type;
  const checked = examplesOf(history, entity);
  const examples = [false, true].flatMap((reads) =>
    spreadAcross(
      checked.filter(({ sighting }) => sighting.place.reads === reads),
      MOST_EXAMPLES,
      viewOf,
    ),
  );
  const plain = columnsOf(
    rowExpressions(history, entity),
    examples.map(({ context }) => context),
  );
  const all = [
    ...plain,
    ...transformed(
      plain.filter(({ expression, values }) => pathsUsed(expression)[0]?.length === 1 && values.some(isTelling)),
    ),
  ];
  const sources = all.map(({ expression }) => pathsUsed(expression)[0]?.[0] ?? '');
  const distinctSources = unique(sources);
  const ownSources = distinctSources.filter((source) => !isAnnexed(source));
  const choices = enumerations(entity);
  const rules: RowRules = { invariants: new Map(), fillers: new Map() };

  function search(
    field: string,
    columns: Column[],
    among: (example: Example) => boolean,
    checks: readonly Example[],
  ): Expression | undefined {
    const wanted = wantedOf(examples, field, among);
    const rows = unique([...wanted.keys()].map((index) => examples[index]?.life));
    const values = [...wanted.values()];
    const namesake = columns.find(
      (column) =>
        column.expression.kind === 'field' &&
        sourceName(column.expression) === lastStep(field) &&
        matches(column, wanted),
    );
    const isOfReceipt = [...wanted.keys()].every((index) =>
      examples[index]?.life.changes.some(
        ({ kind, sample }) => kind === 'delete' && sample === examples[index]?.sighting.sample,
      ),
    );
    if (
      !provesRule(values) ||
      (!varies(wanted) && (rows.length > 1 || !(namesake || isOfReceipt || values.some(isLink))))
    )
      return undefined;
    // A rule that fits the few examples and not the rest sends the search on without the columns that it used.
    for (let [attempt, left] = [0, columns]; attempt < MOST_ATTEMPTS; attempt++) {
      const rule = explain(left, varies(wanted) ? wanted : new Map([...wanted].slice(0, 1)));
      if (!rule || holdsThroughout(rule, field, checks)) return rule;
      const used = rule.kind === 'text' ? rule.parts : [rule];
      left = left.filter(({ expression }) => !used.includes(expression));
    }
    return undefined;
  }

  function searchByCases(field: string, columns: Column[]): Expression | undefined {
    for (const [on] of choices) {
      const valueOf = ({ context }: Example): Value => getMember(context.row?.fields ?? {}, on);
      if (share(examples, (example) => valueOf(example) === undefined) > 0.5) continue;
      const groups = [...groupBy(examples, valueOf).keys()].filter((is) => is !== undefined);
      const cases = groups.flatMap((is) =>
        [
          search(
            field,
            columns,
            (example) => valueOf(example) === is,
            checked.filter((example) => valueOf(example) === is),
          ) ?? [],
        ]
          .flat()
          .map((then) => ({ is, then })),
      );
      if (cases.length === groups.length && cases.length > 1) return { kind: 'cases', on: fieldOf(on), cases };
    }
    return undefined;
  }

  const explicable = new Map<string, boolean>();
  function mayHaveRule(field: string): boolean {
    const shown = wantedOf(checked, field);
    const isSteady = !varies(shown) && unique([...shown.keys()].map((index) => checked[index]?.life)).length > 1;
    return !isSteady && provesRule([...shown.values()]);
  }

  function findRule(field: string, isUsable: (source: string) => boolean): Expression | undefined {
    const first = examples.find(({ sighting }) => sighting.cells.get(field))?.sighting.cells.get(field);
    const repeatsKey = checked.every(
      ({ sighting: { cells } }) => !cells.has(field) || cells.get(field) === cells.get(key),
    );
    if (first !== undefined && repeatsKey && namesEntity(field, entity) > 0 && isUsable(key)) return fieldOf(key);
    if (!remember(explicable, field, () => mayHaveRule(field))) return undefined;
    const usable = new Set(
      (isAnnexed(field) ? distinctSources : ownSources).filter((source) => source !== field && isUsable(source)),
    );
    const own = all.filter((_, index) => usable.has(sources[index] ?? ''));
    const columns = [...own, ...digestsIn(first, own)];
    if (isClock(first))
      return (
        stampRule(field, checked, choices) ??
        search(
          field,
          columns.filter(({ expression }) => expression.kind === 'field'),
          () => true,
          checked,
        )
      );
    // The answers to writes can show fields that reads do not, such as the source of a rendered text.
    return (
      search(field, columns, () => true, checked) ??
      search(field, columns, ({ sighting }) => !sighting.place.reads, checked) ??
      (isLink(first) ? searchByCases(field, columns) : undefined)
    );
  }

  let operands: Column[] | undefined;
  function findFigure(field: string, isUsable: (source: string) => boolean): Expression | undefined {
    const wanted = wantedOf(checked, field);
    const [first] = wanted.values();
    if (typeof first === 'boolean' || (typeof first === 'string' && choices.some(([on]) => on === field)))
      return varies(wanted) ? flagRule(field, fields.filter(isUsable), checked) : undefined;
    if (typeof first !== 'number' || isClock(first) || /id$/i.test(field) || !varies(wanted)) return undefined;
    operands ??= operandColumns(history, entity, checked);
    return arithmeticRule(
      operands.filter(({ expression }) => isUsable(pathsUsed(expression)[0]?.[0] ?? '')),
      wanted,
    );
  }

  const isRoot = (source: string): boolean =>
    source === key || VOCABULARY.keys.has(source) || inputs.has(source) || Object.hasOwn(references, source);
  const lives = spread(history.of(entity), MOST_LIVES);
  // A reference is a field like any other when it only ever leads back to its own row.
  const leadsAway = (field: string): boolean =>
    Object.hasOwn(references, field) &&
    !checked.every(({ sighting }) => lookupTexts(sighting.cells.get(field)).every((text) => text === sighting.key));
  for (const field of fields.filter((name) => leadsAway(name) && !inputs.has(name))) {
    const rule = inheritedRule(history, entity, field, checked);
    if (rule && !restsOn((name) => rules.invariants.get(name), pathsUsed(rule)[0]?.[0] ?? '', field))
      for (const found of [rules.invariants, rules.fillers]) found.set(field, rule);
  }
  for (const field of fields.filter((name) => name !== key && !getMember(aggregates, name) && !leadsAway(name))) {
    const isAcyclic = (source: string): boolean => !restsOn((name) => rules.invariants.get(name), source, field);
    const invariant = inputs.has(field)
      ? undefined
      : (findRule(field, isRoot) ??
        findRule(field, isAcyclic) ??
        findFigure(field, isAcyclic) ??
        tableRule(
          field,
          checked,
          choices.filter(([on]) => inputs.has(on)),
        ));
    if (invariant) rules.invariants.set(field, invariant);
    const unseen = lives.find(({ observations }) => !observations.has(field));
    const filler = (unseen && findRule(field, (source) => unseen.observations.has(source))) ?? invariant;
    if (filler) rules.fillers.set(field, filler);
  }
  return rules;
}
