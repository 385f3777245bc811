import { getMember, setMember } from '@rea/evidence-core';
import type { ExpressionOf } from '../expressions/context.ts';
import { partsOf } from '../expressions/walk.ts';
import type { Expression } from '../model/expression-schema.ts';
import type { Route } from '../model/route-schema.ts';
import { fieldsNamed, squash, stemOf } from '../names/names.ts';
import type { RelationalModel } from '../schemas.ts';
import type { Field } from './fields.ts';
import { RESULT } from './results.ts';

interface Wanted extends Pick<Field, 'key'> {
  members?: readonly Wanted[] | undefined;
}

const isStructure = ({ kind }: Expression): boolean => /^(object|rows?|embed|all)$/.test(kind);

/** Whether it means the same wherever its row is shown. */
function isPortable(expression: Expression): boolean {
  return partsOf(expression).every((part) =>
    part.kind === 'field'
      ? part.scope === undefined && !part.holder
      : !/^(arg|term|page|scoped|former|if|nothing)$/.test(part.kind),
  );
}

/** A connection gives the same rows as `nodes`, and as the `node` of each of its `edges`. */
function memberOf({ members }: ExpressionOf<'object'>, key: string): Expression | undefined {
  const { nodes, edges } = members;
  const own = getMember(members, key);
  if (own) return own;
  if (key === 'edges' && nodes?.kind === 'rows')
    return { ...nodes, item: { kind: 'object', members: { node: nodes.item } } };
  const node =
    key === 'nodes' && edges?.kind === 'rows' && edges.item.kind === 'object' ? edges.item.members.node : undefined;
  return node && { kind: 'rows', item: node };
}

/** What another list's envelope tells of its page, which any list could. */
function pagePart(expression: Expression): Expression | undefined {
  if (expression.kind !== 'object') return expression.kind === 'page' ? expression : undefined;
  const members = Object.entries(expression.members).flatMap(([name, member]) => {
    const part = pagePart(member);
    return part ? [[name, part] as const] : [];
  });
  return members.length > 0 ? { kind: 'object', members: Object.fromEntries(members) } : undefined;
}

/** Builds views for a selection that was never recorded, from the members that any view of each type has. */
class Tailor {
  readonly types: RelationalModel['types'];
  #views = 0;

  constructor(private readonly model: RelationalModel) {
    this.types = { ...model.types };
  }

  /** `options` are the expressions that were learned for one place, the likeliest first. */
  fit(
    options: readonly Expression[],
    type: string,
    wanted: readonly Wanted[] | undefined,
    isRow = false,
  ): Expression | undefined {
    const own = wanted && options.find(isStructure);
    if (!own) return options.find(({ kind }) => kind !== 'unsure') ?? options[0];
    if (own.kind === 'object') {
      const members = wanted.flatMap(({ key, members: inner }) => {
        const learned = options.flatMap((one) => (one.kind === 'object' ? (memberOf(one, key) ?? []) : []));
        const fitted =
          this.fit(learned, type, inner) ?? (isRow && inner ? this.#relation(type, key, inner) : undefined);
        return fitted ? [[key, fitted] as const] : [];
      });
      return { kind: 'object', members: Object.fromEntries(members) };
    }
    if (own.kind === 'rows') {
      const items = options.flatMap((one) => (one.kind === 'rows' ? [one.item] : []));
      return { ...own, item: this.fit(items, type, wanted) ?? own.item };
    }
    if (own.kind === 'row') return { ...own, view: this.#view(type, own.view, wanted) };
    if (own.kind === 'all') return { ...own, view: this.#view(own.type, own.view, wanted) };
    if (own.kind !== 'embed') return own;
    const reference = getMember(getMember(this.model.types, type)?.references ?? {}, own.field);
    return { ...own, view: this.#view(reference?.type ?? '', own.view, wanted) };
  }

  /** A field that no answer showed is taken for the relation that it is named after: from this side, or from the other. */
  #relation(type: string, name: string, wanted: readonly Wanted[]): Expression | undefined {
    const { references = {} } = getMember(this.model.types, type) ?? {};
    const [field] = fieldsNamed(name, Object.keys(references));
    const embed = (via: string): Expression => ({ kind: 'embed', field: via, view: 'main' });
    const [children] = Object.entries(this.model.types).flatMap(([other, { references: theirs }]): Expression[] => {
      const via = Object.keys(theirs).find((one) => theirs[one]?.type === type);
      const isNamed = stemOf(other) === stemOf(name) && squash(other) !== squash(name);
      return isNamed && via !== undefined ? [{ kind: 'all', type: other, via, view: 'main', order: [] }] : [];
    });
    const of = this.fit(field === undefined ? (children ? [children] : []) : [embed(field)], type, wanted);
    return of && { kind: 'unsure', of };
  }

  #view(type: string, recorded: string, wanted: readonly Wanted[]): string {
    const { views = {} } = getMember(this.model.types, type) ?? {};
    const lent = Object.values(views).flatMap((view): Expression[] =>
      view.kind === 'object'
        ? [
            {
              kind: 'object',
              members: Object.fromEntries(Object.entries(view.members).filter(([, one]) => isPortable(one))),
            },
          ]
        : [],
    );
    const view = this.fit([getMember(views, recorded) ?? [], lent].flat(), type, wanted, true);
    const held = getMember(this.types, type);
    if (!view || !held) return recorded;
    const name = `@asked_${++this.#views}`;
    setMember(this.types, type, { ...held, views: { ...held.views, [name]: view } });
    return name;
  }
}

/** A route, and its model, as they would be had `field`'s selection been recorded. `others` serve the same field. */
export function tailored(
  model: RelationalModel,
  route: Route,
  others: readonly Route[],
  field: Field,
): [RelationalModel, Route] {
  const { reply, type = '' } = route;
  const alike = others.filter((other) => other.type === route.type && other.effect === route.effect);
  const bodies = [route, ...alike].flatMap((one) => one.reply?.body ?? []);
  const lists = route.effect === 'list' ? model.routes.filter((one) => one.graphql && one.effect === 'list') : [];
  bodies.push(...lists.flatMap((one) => (one.reply?.body && pagePart(one.reply.body)) ?? []));
  const tailor = new Tailor(model);
  const wanted = [{ key: 'data', members: [{ key: RESULT, members: field.members }] }, { key: 'extensions' }];
  const body = tailor.fit(bodies, type, wanted);
  return reply && body
    ? [
        { ...model, types: tailor.types },
        { ...route, reply: { ...reply, body } },
      ]
    : [model, route];
}
