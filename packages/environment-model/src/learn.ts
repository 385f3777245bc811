import type { RelationalModel } from '@rea/environment-engine';
import { byCodePoint } from '@rea/evidence-core';
import type { Recording } from '@rea/http-exchange';
import { attachAnnexes } from './annexes/attach.ts';
import { assemble, emptyModel } from './assemble.ts';
import { withdrawFaultyRoutes } from './consistency.ts';
import { learnCascades } from './history/cascades.ts';
import { learnMarks, learnVisits } from './history/marks.ts';
import { bindMirrors, findMirrors } from './history/mirrors.ts';
import { reconstruct } from './history/reconstruct.ts';
import { type Fillers, startingState } from './history/start.ts';
import { type Intake, intake } from './intake/intake.ts';
import type { Sample } from './intake/sample.ts';
import { learnAggregates } from './invariants/aggregates.ts';
import { learnKin } from './invariants/kin.ts';
import { learnExclusiveFlags, learnRanking } from './invariants/ranking.ts';
import { Isolation } from './isolation.ts';
import { withoutFailing } from './narrowing.ts';
import { classifyOperations } from './operations/classify.ts';
import { withholdUnseenMutations } from './operations/mutations.ts';
import { learnQueries } from './queries/learn-queries.ts';
import { shareOrders } from './queries/usual-order.ts';
import { findBareReferences } from './references/bare.ts';
import { noteBins } from './references/bins.ts';
import { noteFavourites } from './references/favourites.ts';
import { findInnerRows } from './references/inner-rows.ts';
import { implyBackReferences } from './references/inverse.ts';
import { findNarrowedLists } from './references/narrowed-lists.ts';
import { noteEmptySpellings } from './references/none.ts';
import { learnListOrders } from './references/order.ts';
import { implyOwners, implyNameOwners } from './references/owners.ts';
import { splitPolymorphicReferences } from './references/polymorphic.ts';
import { noteParentlessRoots } from './references/roots.ts';
import { findUnnamedReferences } from './references/unnamed.ts';
import { noteUnseenPlaces } from './references/unseen-places.ts';
import { serveSets } from './registers/serve-sets.ts';
import { serveRegisters } from './registers/serve.ts';
import { heedMismatches, replay } from './replay/verify.ts';
import { learnAnswers } from './replies/answers.ts';
import { findEndpoints } from './routes/endpoints.ts';
import { correctMisnomers } from './routes/misnomers.ts';
import { findEntities } from './types/entities.ts';
import { groupBy } from './values/collections.ts';
import { learnAdoptions } from './writes/adoptions.ts';
import { learnBumps } from './writes/bumps.ts';
import { startKeysAtFirstMade } from './writes/first-keys.ts';
import { learnKnockOns } from './writes/knock-ons.ts';
import { learnWrites } from './writes/learn-writes.ts';
import { nestInOuter } from './writes/nested.ts';
import { shareOmissions } from './writes/omissions.ts';
import { presumeSavedRows } from './writes/presumed-rows.ts';
import { learnSerial } from './writes/serial.ts';
import { noteUntriedCharacters, shareSlugRules } from './writes/slugs.ts';
import { learnSpawns } from './writes/spawns.ts';
import { learnSpreads } from './writes/spreads.ts';

export interface LearnOptions {
  /** The origin to model. By default, the one that gave the most JSON answers. */
  origin?: string | undefined;
  name?: string | undefined;
  /** Limits the rules that fold paths into routes. An empty list leaves only the id formats. */
  templateRules?: readonly string[] | undefined;
}

function runStages(calls: Intake, { name, templateRules }: LearnOptions): RelationalModel {
  const endpoints = findEndpoints(calls.samples, templateRules);
  correctMisnomers(endpoints);
  const catalog = findEntities(endpoints);
  findBareReferences(catalog.entities);
  findUnnamedReferences(catalog);
  splitPolymorphicReferences(catalog.entities);
  implyBackReferences(catalog.entities);
  noteParentlessRoots(catalog);
  noteEmptySpellings(catalog.entities);
  implyOwners(catalog, endpoints);
  implyNameOwners(catalog);
  noteUnseenPlaces(catalog.entities, endpoints);
  noteBins(catalog);
  noteFavourites(catalog);
  findInnerRows(catalog.entities);
  findNarrowedLists(catalog);
  const all = classifyOperations(endpoints, catalog);
  const operations = all.filter(({ outer }) => !outer);
  attachAnnexes(catalog, operations);
  const history = reconstruct(catalog, all, calls.origin);
  learnCascades(history);
  const mirrors = findMirrors(history, operations);
  learnSerial(history, operations);

  const isolation = new Isolation(catalog.entities, all);
  const fillers: Fillers = new Map();
  isolation.eachType((entity, own) => learnMarks(history, entity, own));
  isolation.eachType((entity, own) => learnVisits(history, entity, own));
  isolation.eachType((entity, own) => learnQueries(history, entity, own));
  shareOrders(operations);
  isolation.eachType((entity) => learnListOrders(history, entity));
  isolation.eachType((entity) => learnKin(history, entity));
  isolation.eachType((entity) => learnAggregates(history, entity));
  bindMirrors(mirrors);
  isolation.eachType((entity) => learnRanking(history, entity));
  isolation.eachType((entity) => learnExclusiveFlags(history, entity));
  isolation.eachType((entity, own) => fillers.set(entity, learnWrites(history, entity, own)));
  shareOmissions(catalog.entities);
  shareSlugRules(catalog.entities);
  isolation.eachType((entity, own) => learnBumps(history, entity, own));
  isolation.eachType((entity, own) => learnKnockOns(history, entity, own));
  isolation.eachType((entity) => learnSpawns(history, entity));
  isolation.eachType((entity, own) => learnSpreads(history, entity, own));
  isolation.eachType((entity, own) => learnAdoptions(history, entity, own));
  isolation.eachType((entity) => startKeysAtFirstMade(history, entity));
  all.forEach(nestInOuter);
  learnAnswers(history, operations, isolation);

  const learned = { ...emptyModel(calls, name), types: catalog.types, state: startingState(history, fillers) };
  noteUntriedCharacters(history, operations);
  heedMismatches(replay(learned, history, all), all);
  withholdUnseenMutations(operations);
  presumeSavedRows(operations);
  const guessed = serveRegisters(learned, operations);
  serveSets(learned, operations);
  const model = assemble({ ...learned, routes: guessed }, operations, calls, isolation.limitations);
  withdrawFaultyRoutes(model);
  return model;
}

/** The words of a call's path, without anything that may be an id or a name. */
const wordsIn = (segments: readonly string[]): string =>
  segments.filter((segment) => /^[a-z_.-]+$/i.test(segment)).join('/');
const addressOf = ({ request }: Sample): string => wordsIn(request.segments);

/** A fault in an early stage has no type to blame, so the calls that cause it are found by leaving some out. */
function learnAround(cause: string, recording: Recording, calls: Intake, options: LearnOptions): RelationalModel {
  const addresses = [...groupBy(calls.samples, addressOf)].sort(([a], [b]) => byCodePoint(a, b));
  const { result, left } = withoutFailing(addresses, (some) => {
    const ordinals = new Set(some.flatMap(([, samples]) => samples.map(({ ordinal }) => ordinal)));
    // The stages write on their samples, so each attempt takes them in anew.
    const fresh = intake(recording, calls.origin);
    return runStages({ ...fresh, samples: fresh.samples.filter(({ ordinal }) => ordinals.has(ordinal)) }, options);
  });
  const first = Math.min(...left.map(([, [sample]]) => sample?.ordinal ?? Infinity));
  const model = result ?? emptyModel(calls, options.name);
  // A route that was guessed from its siblings would hide those recordings.
  model.routes = model.routes.filter(
    ({ path, record_ordinals }) =>
      record_ordinals.length > 0 || !left.some(([address]) => address === wordsIn(path.split('/'))),
  );
  model.limitations.push(
    result
      ? `The calls to ${left.length} of ${addresses.length} paths, the first in record ${first}, could not be learned (${cause}), and stay on their recordings.`
      : `No model could be learned (${cause}), so every call is left to the recordings.`,
  );
  return model;
}

/** Learns a model of the application in a recording. It always gives one: what cannot be learned is left to the recordings. */
export function learnModel(recording: Recording, options: LearnOptions = {}): RelationalModel {
  const calls = intake(recording, options.origin);
  try {
    return runStages(calls, options);
  } catch (error) {
    return learnAround(Isolation.causeOf(error), recording, intake(recording, options.origin), options);
  }
}
