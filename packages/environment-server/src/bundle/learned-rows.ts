import type { RelationalModel } from '@rea/environment-engine';
import { canonicalJson, getMember, sha256 } from '@rea/evidence-core';

type Digests = Record<string, string>;

export function rowDigests({ types, state }: Pick<RelationalModel, 'types' | 'state'>): Digests {
  return Object.fromEntries(
    Object.keys(types).map((type) => [type, sha256(canonicalJson(getMember(state, type) ?? []))]),
  );
}

/** A route may prefer a recording while its type is as it was learned. Once a person edits the rows, it must not. */
export function followingEdits(model: RelationalModel, learned: Digests): RelationalModel {
  const current = rowDigests(model);
  const routes = model.routes.map((route) => {
    const { replays, ...rest } = route;
    return getMember(current, route.type ?? '') === getMember(learned, route.type ?? '') ? route : rest;
  });
  return { ...model, routes };
}
