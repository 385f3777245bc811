import { isJsonObject, type JsonObject } from '@rea/evidence-core';
import type { Moment, Outcome } from '../../contract/engine.ts';
import type { Call } from '../../contract/schema.ts';
import { answerInTurn } from '../batches/answer-batch.ts';
import type { Route } from '../model/route-schema.ts';
import { stemOf, wordsOf } from '../names/names.ts';
import { readRequest, type Request } from '../request/request.ts';
import type { RelationalModel } from '../schemas.ts';
import type { Store } from '../state/store.ts';
import type { Field } from './fields.ts';
import { graphqlParts, type Part } from './parts.ts';
import { abridged } from './repeats.ts';
import { graphqlRequests } from './requests.ts';
import { answerAsAsked, type Gaps, joined } from './results.ts';
import { tailored } from './tailor.ts';

/** How many of a field's recorded selections are tried for one that was not recorded. */
const MOST_TRIED = 6;

export interface Answerer {
  routeOf(request: Request): Route | undefined;
  answer(model: RelationalModel, route: Route, store: Store, request: Request, moment: Moment): Outcome<Store>;
}

const addressOf = ({ method, path }: Pick<Call, 'method' | 'path'>): string => `${method} ${path}`;

const everyField = (fields: readonly Field[] = []): Field[] =>
  fields.flatMap((field) => [field, ...everyField(field.members)]);

/** Answers GraphQL requests field by field, each on the route that was learned for it. */
export class GraphqlAnswerer {
  /** The routes of each root field, those that know rows and were most recorded first. */
  readonly #routes = new Map<string, Route[]>();
  readonly #endpoints = new Set<string>();
  /** The inner fields that were recorded with arguments, and so may have shown only some of what they hold. */
  readonly #narrowed = new Set<string>();

  constructor(
    private readonly model: RelationalModel,
    private readonly answerer: Answerer,
  ) {
    const weight = ({ type, record_ordinals }: Route): number => (type === undefined ? 0 : 1 + record_ordinals.length);
    for (const route of model.routes.toSorted((a, b) => weight(b) - weight(a))) {
      if (!route.graphql) continue;
      this.#endpoints.add(route.graphql.endpoint);
      if (!this.#routes.get(addressOf(route))?.push(route)) this.#routes.set(addressOf(route), [route]);
      for (const word of route.graphql.selection.split(/[{} ]/))
        if (word.includes('(')) this.#narrowed.add(word.slice(0, word.indexOf('(')));
    }
  }

  /** Undefined for a call that is not GraphQL. */
  answer(store: Store, call: Call, moment: Moment): Outcome<Store> | undefined {
    const requests = this.#endpoints.has(call.path) ? graphqlRequests(call) : undefined;
    if (!requests) return undefined;
    const groups = requests.map((request) => graphqlParts(call, request));
    if (!groups.every((parts) => parts !== undefined)) return { kind: 'unknown' };
    return answerInTurn(groups.flat(), store, moment, this.#answerPart.bind(this), (answers) => {
      const left = answers.map(({ body }) => body as JsonObject);
      const whole = groups.map(({ length }) => joined(left.splice(0, length)));
      const bodies = this.model.abridges_repeats ? whole.map(abridged) : whole;
      const status = requests[0]?.isBatched ? 200 : Math.max(...answers.map((answer) => answer.status));
      return { status, body: requests[0]?.isBatched ? bodies : bodies[0] };
    });
  }

  #answerPart(store: Store, part: Part, moment: Moment): Outcome<Store> {
    const { request } = part;
    const recorded = this.answerer.routeOf(request);
    const own = recorded && this.#asAsked(part, this.answerer.answer(this.model, recorded, store, request, moment));
    // A selection without keys shows no rows that can be told apart, so the route of another knows better.
    if (own && own.kind !== 'replay' && (recorded.type !== undefined || recorded.effect !== 'fixed')) return own;
    const routes = this.#routes.get(addressOf(request.call)) ?? [];
    const others = routes
      .filter((route) => route !== recorded && (!own || route.type !== undefined))
      .slice(0, MOST_TRIED);
    const outcomes = others.map((route) => this.#answerLike(route, routes, store, part, moment));
    const answered = outcomes.filter((outcome) => outcome.kind === 'answered');
    const best = answered.find(({ source }) => source === 'state') ?? answered[0] ?? own ?? outcomes[0];
    const unanswered = best ?? { kind: 'unknown' };
    if (unanswered.kind === 'answered' || unanswered.kind === 'invalid' || request.call.method === 'GET')
      return unanswered;
    const state = this.#afterRefusal(store, part);
    return unanswered.kind === 'unknown' ? { kind: 'unknown', state } : { ...unanswered, kind: 'refused', state };
  }

  /** Answers a selection that was never recorded, on the route of one that was. */
  #answerLike(like: Route, routes: readonly Route[], store: Store, part: Part, moment: Moment): Outcome<Store> {
    const request = Object.assign(readRequest(part.request.call), { graphql: like.graphql });
    if (this.answerer.routeOf(request) !== like) return { kind: 'unknown' };
    const [model, route] = tailored(this.model, like, routes, part.field);
    const gaps: Gaps = { certain: [], possible: [] };
    const outcome = this.#asAsked(part, this.answerer.answer(model, route, store, request, moment), gaps);
    if (outcome.kind !== 'answered') return outcome;
    const [missing] = gaps.certain;
    if (missing !== undefined)
      return {
        kind: 'replay',
        operation: route.name,
        reason: `the recording never showed the field ${missing} there`,
        hint: 'Record a call that selects it.',
      };
    const narrowed = everyField(part.field.members).find(
      ({ key, args }) => this.#narrowed.has(key) || Object.keys(args).length > 0,
    );
    const doubt =
      outcome.doubt ??
      (narrowed && `${narrowed.name} was not recorded with these arguments`) ??
      (gaps.possible[0] && `${gaps.possible[0]} is taken to belong to another type`);
    return doubt ? { ...outcome, source: 'guess', doubt } : outcome;
  }

  #asAsked(part: Part, outcome: Outcome<Store>, gaps: Gaps = { certain: [], possible: [] }): Outcome<Store> {
    if (outcome.kind !== 'answered') return outcome;
    const { body } = outcome.answer;
    const asked = answerAsAsked(part, isJsonObject(body) ? body : { data: {} }, gaps);
    return { ...outcome, answer: { ...outcome.answer, body: asked } };
  }

  /** The application would have taken the mutation, and the rows of the types that it names would then differ. */
  #afterRefusal(store: Store, { request }: Part): Store {
    const name = request.call.path.slice(request.graphql?.endpoint.length);
    const words = wordsOf(name).map(stemOf).join('');
    return Object.keys(this.model.types)
      .filter((type) => words.includes(stemOf(type)))
      .reduce((state, type) => state.doubting(type, `an earlier mutation of a ${type} was refused`), store);
  }
}
