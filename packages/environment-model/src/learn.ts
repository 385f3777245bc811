import type { RelationalModel } from '@rea/environment-engine';
import type { Recording } from '@rea/http-exchange';

export interface LearnOptions {
  /** The origin to model. By default, the one that gave the most JSON answers. */
  origin?: string | undefined;
  name?: string | undefined;
  /** Limits the rules that fold paths into routes. An empty list leaves only the id formats. */
  templateRules?: readonly string[] | undefined;
}

/** The stages are still to come: for now every call is left to the recordings. */
export function learnModel(_recording: Recording, { origin = '', name = 'twin' }: LearnOptions = {}): RelationalModel {
  return {
    format: 'rea-relational-model',
    version: 1,
    name,
    origin,
    clock_start_ms: null,
    types: {},
    routes: [],
    state: {},
    limitations: [],
  };
}
