import {
  type Context,
  evaluate,
  type Expression,
  hasTerm,
  hasWord,
  PAGE_FACTS,
  type PageFact,
  type Request,
  squash,
  stemOf,
  textOf,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { childPointer, getMember } from '@rea/evidence-core';
import {
  columnsOf,
  constant,
  fieldOf,
  guessedElsewhere,
  matches,
  unsure,
  varies,
  type Wanted,
} from '../rules/columns.ts';
import { explain } from '../rules/explain.ts';
import { findEncodedTemplate, findTemplate } from '../rules/templates.ts';
import { commonest, uniqueBy } from '../values/collections.ts';
import { isClock, isInteger, isScalar, isTelling, listsIds } from '../values/values.ts';
import { requestExpressions, sentLengths } from '../writes/cases.ts';
import { clockLike, freshRule, isTimeOf } from '../writes/generated.ts';
import { countIn } from '../operations/reads.ts';
import { namesCall } from '../routes/rpc.ts';
import { piecesOf } from '../rules/measures.ts';
import { freshAfterPrefix, holdsFresh, isMadeAnew } from './call-ids.ts';
import { unlessSkipped, unlessUnpaged, usualRule } from './exceptions.ts';
import { type Example, fact, firstFitted, fitted } from './fitting.ts';
import { linkCandidates, linkTemplate } from './links.ts';
import { explainToken, keysetCursor, opaqueToken, ownCursor } from './tokens.ts';

/** What the name of a member or a header suggests that it tells. */
const HINTS: [RegExp, PageFact[]][] = [
  [/pages$|pagecount|lastpage|numpage/, ['pages', 'pages_or_one']],
  [/perpage|pagesize|limit|^size$/, ['limit', 'length']],
  [/remaining/, ['remaining']],
  [/^first(id|key)$/, ['first_key']],
  [/^last(id|key)$/, ['final_key', 'last_key']],
  [/next|more|cursor/, ['has_next', 'next_page', 'next_offset', 'last_key', 'next_key', 'end_offset', 'page_after']],
  [/prev/, ['has_previous', 'previous_page']],
  [/total|count|^hits|found|length|^$/, ['total', 'unfiltered_total', 'length']],
  [/offset|skip|start/, ['offset']],
  [/page(index|number|num|no)?$|^number$/, ['page', 'page_from_zero']],
  [/last|end/, ['is_last', 'last_position', 'end_index', 'last_index']],
  [/first/, ['is_first']],
  [/^(from|begin)$/, ['first_position']],
  [/^to$/, ['last_position']],
];

const ALL_FACTS = (Object.keys(PAGE_FACTS) as PageFact[]).map(fact);

/** A list that states its order or its search, and was never asked for another, most likely repeats what it is sent. */
function unlessSent(name: string, examples: readonly Example[]): Expression | undefined {
  const { sort, direction, search } = VOCABULARY;
  const isUnsent = examples.every(({ context }) => !hasTerm(context.request, name));
  return isUnsent && [sort, direction, search].some((words) => words.has(squash(name)))
    ? { kind: 'if', term: name, then: unsure({ kind: 'parameter', name }), else: constant(examples[0]?.value) }
    : undefined;
}

/** A refusal such as `No loan with id 16` quotes the path, however short the id. */
function quotingPath(message: Value, path: Request['args']['path']): Expression | undefined {
  if (typeof message !== 'string') return undefined;
  const words = message.split(/([^\w-]+)/);
  const [name, id] = Object.entries(path).findLast(([, value]) => words.includes(textOf(value))) ?? [];
  // In `404 Not Found` or `1 error`, a number comes first and is no id.
  const at = words.lastIndexOf(textOf(id));
  if (name === undefined || at < 1) return undefined;
  const [before, after] = [words.slice(0, at), words.slice(at + 1)].map((some) => some.join(''));
  return { kind: 'text', parts: [constant(before), { kind: 'arg', at: childPointer('/path', name) }, constant(after)] };
}

/** Explains one value of an envelope or one header. `known` is what explained it on other routes. */
export function explainLeaf(
  name: string,
  examples: readonly Example[],
  known: readonly Expression[],
  counts: boolean,
): Expression {
  const contexts = examples.map(({ context }) => context);
  const { row, page, types, request } = contexts[0] as Context;
  const wanted: Wanted = new Map(examples.map(({ value }, index) => [index, value]));
  const values = [...wanted.values()];
  const spelled = squash(name);
  const hinted =
    page && !row
      ? (
          HINTS.find(([pattern]) =>
            pattern.test(
              counts && examples.every(({ sample, value }) => countIn(sample) === Number(value)) ? '' : spelled,
            ),
          )?.[1] ?? []
        ).map(fact)
      : [];
  const stated = hinted.filter((candidate) => contexts.some((context) => evaluate(candidate, context) !== undefined));
  const fields = row ? (getMember(types, row.type)?.fields ?? []).map((field) => fieldOf(field)) : [];
  const sources = [...fields, ...requestExpressions(contexts)];
  const sameName = sources.filter((source) =>
    source.kind === 'arg'
      ? squash(source.at).endsWith(spelled)
      : source.kind === 'field' && source.scope === undefined && squash(source.path.join()) === spelled,
  );
  // `accountBalance` is the balance of the row's account.
  const ofParent = Object.entries(getMember(types, row?.type ?? '')?.references ?? {}).flatMap(
    ([via, { type, many }]) =>
      (many ? [] : (getMember(types, type)?.fields ?? []))
        .filter((field) => stemOf(via) + squash(field) === spelled)
        .map((field): Expression => ({ kind: 'field', path: [via, field] })),
  );
  // `likesCount` is the length of the row's `likes`, or of its `likedBy`.
  const lengths = Object.entries(hasWord(name, VOCABULARY.counts) ? (row?.fields ?? {}) : {}).flatMap(
    ([field, value]): Expression[] =>
      Array.isArray(value) && spelled.includes(squash(field).slice(0, 4))
        ? [{ kind: 'transform', name: 'length', of: fieldOf(field) }]
        : [],
  );
  const parents = Object.entries(
    spelled === 'parentid' ? (getMember(types, row?.type ?? '')?.references ?? {}) : {},
  ).flatMap(([via, { many }]) => (many ? [] : [fieldOf(via)]));
  const key =
    row && isScalar(values[0]) && (/id$|ids$|^$|^(result|data|location)$/.test(spelled) || isTelling(values[0]))
      ? [fieldOf(getMember(types, row.type)?.key ?? '')]
      : [];
  const isBulk = !!row && !!page && listsIds(request.args);
  const written =
    row &&
    page &&
    !/id$/.test(spelled) &&
    (contexts.some((context) => (context.page?.rows.length ?? 0) > 1) ||
      /count|total|affected|deleted|updated|modified|processed/.test(spelled) ||
      (isBulk && /succe(?!ss$)|changed|moved|archived|done/.test(spelled)))
      ? [fact('length')]
      : [];
  const paths = [...Object.keys(request.args.path)].length;
  const likely = firstFitted(
    [
      ...known.filter((rule) => !holdsFresh(rule)),
      ...stated,
      ...linkCandidates(spelled, examples),
      ...(spelled ? sameName : []),
      ...(spelled ? sameName : []).map((of): Expression => ({ kind: 'transform', name: 'unless_blank', of })),
      ...ofParent,
      ...lengths,
      ...parents,
      ...written,
      ...(row && page && !/id$/.test(spelled) ? sentLengths(contexts).map(({ expression }) => expression) : []),
      ...key,
    ],
    examples,
  );
  if (likely) return likely;
  if (ofParent[0]) return unsure(ofParent[0]);
  const token =
    page && !row
      ? (explainToken(examples) ?? keysetCursor(spelled, examples) ?? opaqueToken(examples) ?? linkTemplate(examples))
      : page && explainToken(examples);
  if (token) return token;
  const occasional =
    unlessSkipped(stated, examples) ?? (page && !row ? unlessUnpaged([...stated, ...ALL_FACTS], examples) : undefined);
  if (occasional) return occasional;
  const usual = usualRule([...stated, ...linkCandidates(spelled, examples).slice(0, 3)], examples, counts);
  if (usual && !firstFitted(ALL_FACTS, examples)) return usual;
  const madeAnew = known.find((rule) => isMadeAnew(rule, values));
  const ofCall = madeAnew ?? (namesCall(name) ? freshRule(name, values[0]) : undefined);
  if (ofCall) return ofCall;
  if (examples.every(({ sample, value }) => isTimeOf(sample, value))) return clockLike(values[0]);
  const columns = columnsOf([...sources, ...(page ? ALL_FACTS : [])], contexts);
  // "Deleted 2 tasks"
  const told =
    row &&
    page &&
    (page.rows.length > 1 || isBulk) &&
    !varies(wanted) &&
    new RegExp(`^(\\D*\\b)${page.rows.length}(\\b\\D*)$`).exec(textOf(values[0]));
  if (told && typeof values[0] === 'string') {
    const text: Expression = { kind: 'text', parts: [constant(told[1]), fact('length'), constant(told[2])] };
    // One row does not show the plural.
    return page.rows.length > 1 ? text : guessedElsewhere(fact('length'), 1, constant(values[0]), text);
  }
  if (!varies(wanted)) {
    const echoes =
      examples.length === 1 || paths > 0
        ? explain(
            columns.filter(({ expression }) => expression.kind !== 'page'),
            new Map([[0, values[0]]]),
          )
        : undefined;
    if (echoes && fitted(echoes, examples)) return echoes;
    const wrapping = findEncodedTemplate(columnsOf(key, contexts), wanted, true);
    if (wrapping) return wrapping;
    const isRefusal = examples.every(({ sample }) => !sample.ok);
    const quoting = isRefusal && quotingPath(values[0], request.args.path);
    if (quoting && fitted(quoting, examples)) return quoting;
    const named = Object.keys(request.args.path).at(-1);
    const repeatsId = isRefusal && named !== undefined && /id$/.test(spelled);
    const id = repeatsId && fitted({ kind: 'arg', at: childPointer('/path', named) }, examples);
    if (id) return id;
    const mayMove =
      examples.length === 1 &&
      !!row &&
      isInteger(values[0]) &&
      Number(values[0]) > 1 &&
      /id$|seq|index|rev|version/.test(spelled);
    // A count that is not that of the rows is of something that is not known.
    if (mayMove || (counts && stated.length > 0 && isInteger(values[0]))) return unsure(constant(values[0]));
    return (page && !row ? unlessSent(name, examples) : undefined) ?? constant(values[0]);
  }
  const found =
    columns.find((column) => matches(column, wanted))?.expression ??
    firstFitted(
      columns.map(({ expression }) => expression),
      examples,
    ) ??
    firstFitted(
      columns.flatMap(({ expression, values: sources }) =>
        piecesOf(
          expression,
          sources.map((source, index) => [source, values[index]] as const),
        ),
      ),
      examples,
    ) ??
    findEncodedTemplate(columns, wanted) ??
    findTemplate(columns, wanted, ({ kind }) => kind === 'page' && /range/.test(spelled));
  const fresh = uniqueBy(values).length === values.length ? freshAfterPrefix(name, values) : undefined;
  return (
    found ??
    (page && !row && /cursor$/.test(spelled) ? ownCursor(contexts[0] as Context) : undefined) ??
    fresh ??
    (values.every(isClock)
      ? unsure(clockLike(values[0]))
      : hasWord(name, VOCABULARY.timings)
        ? constant(values[0])
        : unsure(constant(commonest(values))))
  );
}
