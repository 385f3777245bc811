import {
  type Context,
  evaluate,
  type Expression,
  pathsUsed,
  sameValue,
  squash,
  stemOf,
  type Value,
  wordsOf,
} from '@rea/environment-engine/internal';
import { getMember, type JsonObject, setMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import { type Life, timeOf } from '../history/life.ts';
import {
  type Column,
  columnsOf,
  constant,
  fieldOf,
  restsOn,
  transformed,
  varies,
  type Wanted,
} from '../rules/columns.ts';
import { explain } from '../rules/explain.ts';
import type { Entity, Sighting } from '../types/entity.ts';
import { groupBy, spread, unique, uniqueBy } from '../values/collections.ts';
import { isBlank, isClock, isLink, isScalar, isTelling } from '../values/values.ts';
import { enumerations } from './aggregates.ts';

const MOST_EXAMPLES = 24;
const MOST_CHECKED = 150;

interface Example {
  life: Life;
  sighting: Sighting;
  context: Context;
  /** A write had made or changed the row by then. */
  written: boolean;
}

/** The fields of a row, and of the rows that it refers to. */
export function rowExpressions(history: History, { type }: Entity): Expression[] {
  const copied = Object.entries(type.references).flatMap(([via, { type: other, many }]) =>
    many
      ? []
      : (getMember(history.catalog.types, other)?.fields ?? []).slice(0, 80).map((field) => fieldOf(via, field)),
  );
  return [...type.fields.map((field) => fieldOf(field)), ...copied];
}

/** A row with only the cells that answers showed between the same two writes. */
function exampleOf(history: History, life: Life, sighting: Sighting): Example {
  const time = Math.min(timeOf(sighting), life.died - 1);
  const fields: JsonObject = {};
  for (const field of life.observations.keys()) {
    const value = sighting.cells.has(field) ? sighting.cells.get(field) : life.seen(field, time)?.value;
    if (value !== undefined) setMember(fields, field, value);
  }
  const context = history.context(time, undefined, { type: life.entity.name, key: life.key, fields });
  return { life, sighting, context, written: life.span(time)[0] > -Infinity };
}

function examplesOf(history: History, entity: Entity): Example[] {
  const all = history.of(entity).flatMap((life) => {
    const latest = uniqueBy(
      life.sightings.toReversed(),
      (sighting) => `${life.span(timeOf(sighting))[0]} ${sighting.cells.size}`,
    );
    return latest.map((sighting) => ({ life, sighting, written: life.span(timeOf(sighting))[0] > -Infinity }));
  });
  const [written = [], others = []] = [true, false].map((wanted) => all.filter((one) => one.written === wanted));
  return [...spread(written, MOST_CHECKED / 2), ...spread(others, MOST_CHECKED / 2)].map(({ life, sighting }) =>
    exampleOf(history, life, sighting),
  );
}

function wantedOf(
  examples: readonly Example[],
  field: string,
  holds: (example: Example) => boolean = () => true,
): Wanted {
  const shown = examples.flatMap((example, index): [number, Value][] =>
    example.sighting.cells.get(field) !== undefined && holds(example)
      ? [[index, example.sighting.cells.get(field)]]
      : [],
  );
  return new Map(shown);
}

function holdsThroughout(rule: Expression, field: string, examples: readonly Example[]): boolean {
  return examples.every(({ sighting: { cells }, context }) => {
    const value = cells.get(field) === undefined ? undefined : evaluate(rule, context);
    return value === undefined || sameValue(value, cells.get(field)) || (value === null && isBlank(cells.get(field)));
  });
}

/** A time such as `closed_at`, which is set while another field has some value and empty otherwise. */
function stampRule(
  field: string,
  examples: readonly Example[],
  choices: ReturnType<typeof enumerations>,
): Expression | undefined {
  const shown = examples.filter(({ sighting }) => sighting.cells.has(field));
  const valueIn = ({ sighting }: Example): Value => sighting.cells.get(field);
  const like = shown.map(valueIn).find(isClock);
  if (!isScalar(like) || !shown.some((example) => isBlank(valueIn(example)))) return undefined;
  const stem = stemOf(field).slice(0, 4);
  for (const [on, values] of choices) {
    const groups = values.map((is) => ({
      is,
      held: shown.filter(({ context }) => getMember(context.row?.fields ?? {}, on) === is).map(valueIn),
    }));
    if (!groups.every(({ held }) => held.every(isClock) || held.every(isBlank))) continue;
    const stamped = groups.filter(({ held }) => held.some(isClock));
    const named = [on, ...stamped.map(({ is }) => String(is))].some((name) =>
      wordsOf(name).some((word) => word.startsWith(stem)),
    );
    if (
      stamped.length === 0 ||
      !(named || (/^stat/.test(squash(on)) && stamped.flatMap(({ held }) => held).length > 2))
    )
      continue;
    const cases = groups
      .filter(({ held }) => held.length > 0)
      .map(({ is, held }) => ({
        is,
        then: held.some(isClock) ? ({ kind: 'clock', like } as const) : constant(held[0]),
      }));
    return { kind: 'cases', on: fieldOf(on), cases };
  }
  return undefined;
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
  const checked = examplesOf(history, entity);
  const examples = spread(checked, MOST_EXAMPLES);
  const plain = columnsOf(
    rowExpressions(history, entity),
    examples.map(({ context }) => context),
  );
  const all = [...plain, ...transformed(plain.filter(({ expression }) => pathsUsed(expression)[0]?.length === 1))];
  const sources = new Map(all.map((column) => [column, pathsUsed(column.expression)[0]?.[0]]));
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
    if (!values.some(isTelling) || (!varies(wanted) && (rows.length > 1 || !values.some(isLink)))) return undefined;
    const rule = explain(columns, varies(wanted) ? wanted : new Map([...wanted].slice(0, 1)));
    return rule && holdsThroughout(rule, field, checks) ? rule : undefined;
  }

  function searchByCases(field: string, columns: Column[]): Expression | undefined {
    for (const [on] of choices) {
      const valueOf = ({ context }: Example): Value => getMember(context.row?.fields ?? {}, on);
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

  function findRule(field: string, isUsable: (source: string) => boolean): Expression | undefined {
    const columns = all.filter((column) => sources.get(column) !== field && isUsable(sources.get(column) ?? ''));
    const first = examples.find(({ sighting }) => sighting.cells.get(field))?.sighting.cells.get(field);
    if (!varies(wantedOf(checked, field)) && unique(checked.map(({ life }) => life)).length > 1) return undefined;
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

  const isRoot = (source: string): boolean => source === key || inputs.has(source) || Object.hasOwn(references, source);
  const lives = spread(history.of(entity), MOST_CHECKED);
  for (const field of fields.filter(
    (name) => name !== key && !getMember(aggregates, name) && !getMember(references, name),
  )) {
    const isAcyclic = (source: string): boolean => !restsOn((name) => rules.invariants.get(name), source, field);
    const invariant = inputs.has(field) ? undefined : (findRule(field, isRoot) ?? findRule(field, isAcyclic));
    if (invariant) rules.invariants.set(field, invariant);
    const unseen = lives.find(({ observations }) => !observations.has(field));
    const filler = (unseen && findRule(field, (source) => unseen.observations.has(source))) ?? invariant;
    if (filler) rules.fillers.set(field, filler);
  }
  return rules;
}
