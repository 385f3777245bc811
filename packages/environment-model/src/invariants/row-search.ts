import {
  evaluate,
  type Expression,
  isAnnexed,
  lastStep,
  pathsUsed,
  sameValue,
  textOf,
  type Value,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import {
  type Column,
  columnsOf,
  constant,
  digestsIn,
  fieldOf,
  matches,
  transformed,
  unsure,
  varies,
} from '../rules/columns.ts';
import { explain, sourceName } from '../rules/explain.ts';
import { measuresOf, namedMeasures } from '../rules/measures.ts';
import type { Entity } from '../types/entity.ts';
import type { Enumeration } from '../types/enumerations.ts';
import { share, spreadAcross, unique } from '../values/collections.ts';
import { holdsTelling, isLink, isNever, isScalar, isTelling } from '../values/values.ts';
import { type RowExample, examplesOf, holdsThroughout, rowExpressions, viewOf, wantedOf } from './examples.ts';

/** From the answers to reads, and as many from the answers to writes. */
const MOST_EXAMPLES = 10;
const MOST_ATTEMPTS = 4;
const FEWEST_ROWS = 3;
const MOSTLY = 2 / 3;

type Among = (example: RowExample) => boolean;

/** Small numbers agree by chance, unless there are many different ones, or the name says what they are. */
export const provesRule = (field: string, values: Value[]): boolean =>
  namedMeasures(field).length > 0 || values.some(holdsTelling) || new Set(values.filter(isScalar)).size > 4;

export const heldIn = ({ context }: RowExample, field: string): Value => getMember(context.row?.fields ?? {}, field);

export const sourceOf = ({ expression }: Column): string => pathsUsed(expression)[0]?.[0] ?? '';

/** Looks for what one field of a type is made of, on a few of its rows, and checks what it finds on many. */
export class RowSearch {
  readonly checked: RowExample[];
  readonly #examples: RowExample[];
  readonly #columns: Column[];
  readonly #sources: string[];

  constructor(
    history: History,
    entity: Entity,
    private readonly inputs: ReadonlySet<string>,
  ) {
    this.checked = examplesOf(history, entity);
    this.#examples = [false, true].flatMap((reads) =>
      spreadAcross(
        this.checked.filter(({ sighting }) => sighting.place.reads === reads),
        MOST_EXAMPLES,
        viewOf,
      ),
    );
    const plain = this.#columnsOf(rowExpressions(history, entity));
    this.#columns = [
      ...plain,
      ...transformed(
        plain.filter(({ expression, values }) => pathsUsed(expression)[0]?.length === 1 && values.some(isTelling)),
      ),
    ];
    this.#sources = this.#columns.map(sourceOf);
  }

  firstValue(field: string): Value {
    return [...this.#examples, ...this.checked]
      .map(({ sighting }) => sighting.cells.get(field))
      .find((value) => value && !isNever(value));
  }

  /** The columns that rest on usable fields, with the digests and measures that this field's values suggest. */
  columnsFor(field: string, isUsable: (source: string) => boolean): Column[] {
    const usable = new Set(
      unique(this.#sources).filter(
        (source) => source !== field && (isAnnexed(field) || !isAnnexed(source)) && isUsable(source),
      ),
    );
    const own = this.#columns.filter((_, index) => usable.has(this.#sources[index] ?? ''));
    const fields = own.filter(({ expression }) => expression.kind === 'field');
    return [
      ...own,
      ...digestsIn(this.firstValue(field), own),
      ...this.#columnsOf(
        measuresOf(field, fields, wantedOf(this.#examples, field), (source) => this.inputs.has(source)),
      ),
    ];
  }

  /** A rule that is found among some of the examples, and holds for all of `checks`. */
  find(
    field: string,
    columns: Column[],
    among: Among = () => true,
    checks: readonly RowExample[] = this.checked,
  ): Expression | undefined {
    const examples = this.#examples;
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
      !provesRule(field, values) ||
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

  /** A rule over cells that only some views show, found on the rows for which they are known. */
  whereKnown(field: string, columns: Column[]): Expression | undefined {
    const showing = this.#examples.filter(({ sighting }) => sighting.cells.get(field) !== undefined);
    const partly = unique(columns.map(sourceOf)).filter((source) => {
      const known = share(showing, (example) => heldIn(example, source) !== undefined);
      return this.inputs.has(source) && known > 0 && known < 1;
    });
    for (const source of partly.slice(0, MOST_ATTEMPTS)) {
      const isKnown: Among = (example) => heldIn(example, source) !== undefined;
      if (unique(showing.filter(isKnown).map(({ life }) => life)).length < FEWEST_ROWS) continue;
      const own = columns.filter((column) => sourceOf(column) === source);
      const rule = this.#within(field, own, isKnown);
      if (rule) return rule;
    }
    return undefined;
  }

  /** The first of several members that a row has, where rows of unlike kinds each have one that names them. */
  firstHeld(field: string, columns: Column[]): Expression | undefined {
    const wanted = [...wantedOf(this.#examples, field)];
    const fitting = columns.filter(
      ({ expression, values }) =>
        pathsUsed(expression)[0]?.length === 2 &&
        wanted.some(([index]) => isTelling(values[index])) &&
        wanted.every(([index, value]) => values[index] === undefined || values[index] === value),
    );
    const rule: Expression = { kind: 'first', of: fitting.map(({ expression }) => expression) };
    const isCovered = wanted.every(([index]) => fitting.some(({ values }) => values[index] !== undefined));
    return fitting.length > 1 && isCovered && holdsThroughout(rule, field, this.checked) ? rule : undefined;
  }

  /** A rule of its own for each value of a choice. */
  byCases(
    field: string,
    columns: Column[],
    choices: readonly Enumeration[],
    among: Among = () => true,
  ): Expression | undefined {
    const examples = this.#examples.filter(among);
    for (const [on] of choices) {
      if (share(examples, (example) => heldIn(example, on) === undefined) > 0.5) continue;
      const groups = unique(examples.map((example) => heldIn(example, on))).filter((is) => is !== undefined);
      const cases = groups.flatMap((is) => {
        const then = this.#within(field, columns, (example) => among(example) && heldIn(example, on) === is);
        return then ? [{ is, then }] : [];
      });
      if (cases.length === groups.length && cases.length > 1) return { kind: 'cases', on: fieldOf(on), cases };
    }
    return undefined;
  }

  /** The same from the answers to writes, as a guess, where a few reads showed a stale or a partial value. */
  byMostCases(field: string, columns: Column[], choices: readonly Enumeration[]): Expression | undefined {
    const shown = this.checked.filter(({ sighting }) => sighting.cells.get(field) !== undefined);
    const rule = this.byCases(field, columns, choices, (example) => !example.sighting.place.reads);
    const holds = (example: RowExample): boolean => !!rule && holdsThroughout(rule, field, [example]);
    return rule && share(shown, holds) >= MOSTLY ? unsure(rule) : undefined;
  }

  /** One rule for the rows in which another field is filled, and for the rest a fixed value, or a rule to fall back on. Only the `forking` fields may have any rule for the rest. */
  byPresence(field: string, columns: Column[], forking: readonly string[], only = false): Expression | undefined {
    const shown = this.checked.filter(({ sighting }) => sighting.cells.get(field) !== undefined);
    const spelled = (some: readonly RowExample[]): string[] =>
      unique(some.map(({ sighting }) => textOf(sighting.cells.get(field))));
    for (const source of only ? forking : unique(columns.map(sourceOf))) {
      const isUnfilled: Among = (example) => [null, '', []].some((blank) => sameValue(heldIn(example, source), blank));
      const unfilled = shown.filter(isUnfilled);
      if (unfilled.length === 0 || unfilled.length === shown.length) continue;
      const isFixed = spelled(unfilled).length === 1;
      const isPreferred = shown.every(
        (one) => isUnfilled(one) || sameValue(heldIn(one, source), one.sighting.cells.get(field)),
      );
      if (!isFixed && !isPreferred && !forking.includes(source)) continue;
      const then = this.#within(field, columns, (example) => !isUnfilled(example));
      // The few examples may hold none of a tree's roots.
      const fallback =
        isPreferred || (forking.includes(source) && !only)
          ? columns.find(
              ({ expression }) =>
                expression.kind === 'field' &&
                unfilled.every(
                  ({ context, sighting }) =>
                    isTelling(sighting.cells.get(field)) && evaluate(expression, context) === sighting.cells.get(field),
                ),
            )
          : undefined;
      const otherwise =
        then &&
        (fallback?.expression ??
          (isFixed && !only
            ? constant(unfilled[0]?.sighting.cells.get(field))
            : this.#within(field, columns, isUnfilled)));
      const on: Expression = { kind: 'transform', name: 'is_filled', of: fieldOf(source) };
      if (then && otherwise && pathsUsed(then).some(([used]) => used === source))
        return {
          kind: 'cases',
          on,
          cases: [
            { is: true, then },
            { is: false, then: otherwise },
          ],
        };
    }
    return undefined;
  }

  #within(field: string, columns: Column[], among: Among): Expression | undefined {
    return this.find(field, columns, among, this.checked.filter(among));
  }

  #columnsOf(expressions: readonly Expression[]): Column[] {
    return columnsOf(
      expressions,
      this.#examples.map(({ context }) => context),
    );
  }
}
