import type { RelationalModel } from '@rea/environment-engine';
import type { Recording } from '@rea/http-exchange';
import { attachAnnexes } from './annexes/attach.ts';
import { assemble, emptyModel } from './assemble.ts';
import { withdrawFaultyRoutes } from './consistency.ts';
import { learnCascades } from './history/cascades.ts';
import { learnMarks } from './history/marks.ts';
import { reconstruct } from './history/reconstruct.ts';
import { type Fillers, startingState } from './history/start.ts';
import { type Intake, intake } from './intake/intake.ts';
import { learnAggregates } from './invariants/aggregates.ts';
import { learnExclusiveFlags, learnRanking } from './invariants/ranking.ts';

import { Isolation } from './isolation.ts';
import { classifyOperations } from './operations/classify.ts';
import { learnQueries } from './queries/learn-queries.ts';
import { findBareReferences } from './references/bare.ts';
import { implyBackReferences } from './references/inverse.ts';
import { learnListOrders } from './references/order.ts';
import { heedMismatches, replay } from './replay/verify.ts';
import { learnAnswers } from './replies/answers.ts';
import { findEndpoints } from './routes/endpoints.ts';
import { findEntities } from './types/entities.ts';
import { learnWrites } from './writes/learn-writes.ts';
import { nestInOuter } from './writes/nested.ts';
import { learnSerial } from './writes/serial.ts';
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
  const catalog = findEntities(endpoints);
  findBareReferences(catalog.entities);
  implyBackReferences(catalog.entities);
  const all = classifyOperations(endpoints, catalog);
  const operations = all.filter(({ outer }) => !outer);
  attachAnnexes(catalog, operations);
  const history = reconstruct(catalog, all, calls.origin);
  learnCascades(history);
  learnSerial(history, operations);

  const isolation = new Isolation(catalog.entities, all);
  const fillers: Fillers = new Map();
  isolation.eachType((entity, own) => learnMarks(history, entity, own));
  isolation.eachType((entity, own) => learnQueries(history, entity, own));
  isolation.eachType((entity) => learnListOrders(history, entity));
  isolation.eachType((entity) => learnAggregates(history, entity));
  isolation.eachType((entity) => learnRanking(history, entity));
  isolation.eachType((entity) => learnExclusiveFlags(history, entity));
  isolation.eachType((entity, own) => fillers.set(entity, learnWrites(history, entity, own)));
  isolation.eachType((entity) => learnSpawns(history, entity));
  isolation.eachType((entity, own) => learnSpreads(history, entity, own));
  all.forEach(nestInOuter);
  learnAnswers(history, operations, isolation);

  const learned = { ...emptyModel(calls, name), types: catalog.types, state: startingState(history, fillers) };
  heedMismatches(replay(learned, history, all));
  const model = assemble(learned, operations, calls, isolation.limitations);
  withdrawFaultyRoutes(model);
  return model;
}

/** Learns a model of the application in a recording. It always gives one: what cannot be learned is left to the recordings. */
export function learnModel(recording: Recording, options: LearnOptions = {}): RelationalModel {
  const calls = intake(recording, options.origin);
  try {
    return runStages(calls, options);
  } catch (error) {
    const limitations = [
      `No model could be learned (${Isolation.causeOf(error)}), so every call is left to the recordings.`,
    ];
    return { ...emptyModel(calls, options.name), limitations };
  }
}
