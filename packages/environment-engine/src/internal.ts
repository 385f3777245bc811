// The parts of the evaluator with which the learner tests its proposals. Not for other callers: any release may change them.
export { guarded, readGuarded } from './contract/guard.ts';
export { answerRoute } from './relational/answer.ts';
export { batchOf } from './relational/batches/batch.ts';
export { calculate, isHalfway, rounded, roundedTo, sumOf } from './relational/expressions/arithmetic.ts';
export {
  descendants,
  handleOf,
  parentsBy,
  referred,
  referring,
  sameValue,
  valueAlong,
} from './relational/expressions/cells.ts';
export type { Context, ExpressionOf, Reader, Value } from './relational/expressions/context.ts';
export { evaluate, hasTerm } from './relational/expressions/evaluate.ts';
export { isOmitted, leavesOutBlanks } from './relational/expressions/omissions.ts';
export { instantOf, isUuid, prefixOfId, respellInstant, spellInstant } from './relational/expressions/generated.ts';
export { unmountedPath } from './relational/expressions/links.ts';
export { everyRow } from './relational/expressions/lists.ts';
export { asShown, onlyAmends, unsigned } from './relational/expressions/selection.ts';
export { pieceOf } from './relational/expressions/texts.ts';
export { AWKWARD_CHARACTERS, TRANSFORMS } from './relational/expressions/transforms.ts';
export { partsOf, pathsUsed } from './relational/expressions/walk.ts';
export { checkModel } from './relational/model/check-model.ts';
export type { Expression, Transform } from './relational/model/expression-schema.ts';
export type { Kin, PageFact, PageLink, Tally } from './relational/model/list-expression-schema.ts';
export type {
  Collation,
  Condition,
  Filter,
  Listing,
  Narrowing,
  Operator,
  Order,
  Reading,
  Within,
} from './relational/model/listing-schema.ts';
export type { Reply } from './relational/model/reply-schema.ts';
export type { Lookup, Route } from './relational/model/route-schema.ts';
export type { EntityType, Reference } from './relational/model/type-schema.ts';
export type { Aggregate } from './relational/model/aggregate-schema.ts';
export type { Failure, Input, NestedWrite, Write } from './relational/model/write-schema.ts';
export {
  fieldsNamed,
  hasStep,
  hasWord,
  isAnnexed,
  labelOf,
  lastStep,
  squash,
  stemOf,
  wordsOf,
} from './relational/names/names.ts';
export { PERIOD_OPERATORS, VOCABULARY } from './relational/names/vocabulary.ts';
export { comparable, compare, limitIn, meets, narrowingBy, satisfies } from './relational/queries/conditions.ts';
export { filtersIn, listPage } from './relational/queries/list.ts';
export { sortRows } from './relational/queries/order.ts';
export { everyPage, type Page, PAGE_FACTS } from './relational/queries/page.ts';
export { orderOf, type Query, type ReadTerm, runQuery } from './relational/queries/query.ts';
export { readingsByName } from './relational/queries/readings.ts';
export { resolveScope, rowsListed } from './relational/queries/scope.ts';
export { looseLevels } from './relational/queries/ties.ts';
export { unpacked } from './relational/request/packing.ts';
export { partsOfGlobalId, unwrapToken } from './relational/queries/tokens.ts';
export { understand } from './relational/queries/understand.ts';
export { columnName } from './relational/replies/render.ts';
export { withPathTerms } from './relational/request/path-terms.ts';
export {
  argument,
  itemRequests,
  readRequest,
  replaced,
  type Request,
  termValue,
} from './relational/request/request.ts';
export { fingerprint, LIST_BODY, router } from './relational/request/router.ts';
export { isIncidental, type Term, textOf, tokensOf } from './relational/request/terms.ts';
export type { Store } from './relational/state/store.ts';
export { largestOf, numberIn } from './relational/state/table.ts';
export { startingStore } from './relational/state/transfer.ts';
export { indexRows, lookupTexts, type Row, type World } from './relational/state/world.ts';
export { choosingTerms, MATCHED, withMatched } from './relational/writes/matched.ts';
export { entryText } from './relational/writes/aggregates.ts';
export { isAdditive, shareOf, summarise } from './relational/writes/summaries.ts';
export { fails } from './relational/writes/failures.ts';
export { withComputed, applyInput } from './relational/writes/apply-input.ts';
export { holdsInputs, inputByName, isUnfilled, modeOf, sentRoot } from './relational/writes/inputs.ts';
export { SPAWNED } from './relational/writes/spawns.ts';
export { graphqlParts, TYPE_NAME } from './relational/graphql/parts.ts';
export { graphqlRequests } from './relational/graphql/requests.ts';
export { answerTo, RESULT } from './relational/graphql/results.ts';
export { unabridged } from './relational/graphql/repeats.ts';
export { filtersAsked } from './relational/expressions/tally.ts';
export { noteName, withNotes } from './relational/replies/notes.ts';
export { insideFrame, isLifted } from './relational/queries/filters.ts';
export {
  addressIn,
  hasSession,
  METHOD_HEADERS,
  methodMeant,
  readSent,
  untunnelled,
} from './relational/request/tunnels.ts';
export type { Tunnels } from './relational/schemas.ts';
