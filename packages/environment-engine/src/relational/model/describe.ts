import { childPointer, getMember } from '@rea/evidence-core';
import type { TwinOperation } from '../../contract/schema.ts';
import { typedOperandsOf } from '../expressions/walk.ts';
import { pathParameters } from '../request/router.ts';
import type { EntityDescription, RelationalModel } from '../schemas.ts';
import type { Expression } from './expression-schema.ts';
import type { Route } from './route-schema.ts';

function standingDoubt({ types }: RelationalModel, { doubt, effect, type = '', listing }: Route): Route['doubt'] {
  if (doubt || effect !== 'list' || getMember(types, type)?.whole || listing?.within) return doubt;
  return {
    reason: `the list of every ${type} was never seen whole`,
    hint: 'Record it without filters, through to its last page.',
  };
}

export function describeOperation(model: RelationalModel, route: Route): TwinOperation {
  const doubt = standingDoubt(model, route);
  const reads = ['item', 'list', 'fixed', 'recorded'].includes(route.effect);
  const recorded = route.effect === 'recorded' || (route.effect === 'fixed' && route.replays !== undefined);
  return {
    name: route.name,
    method: route.method,
    path_template: route.path,
    path_parameters: pathParameters(route.path),
    query_parameters: route.query_parameters.map((name) => ({ name, required: Object.hasOwn(route.when ?? {}, name) })),
    body_schema: route.body?.schema ?? null,
    body_content_type: route.body?.content_type ?? null,
    effect: reads ? 'read' : route.effect === 'withheld' ? 'write' : route.effect,
    served: route.effect === 'withheld' ? 'withheld' : recorded ? 'recording' : doubt ? 'guess' : 'state',
    ...doubt,
    record_ordinals: route.record_ordinals,
  };
}

/** The entity types of a model, where its operations show them, and how they are related. */
export function describeEntities({ types, routes, state }: RelationalModel): EntityDescription[] {
  const places = new Map(Object.keys(types).map((name) => [name, [] as EntityDescription['places']]));
  function visit(expression: Expression, type: string, operation: string, pointer: string, trail: string[]): void {
    if (expression.kind === 'all')
      visit({ kind: 'row', view: expression.view }, expression.type, operation, `${pointer}/*`, trail);
    else if (expression.kind === 'row' || expression.kind === 'embed') {
      const reference =
        expression.kind === 'embed' ? getMember(getMember(types, type)?.references ?? {}, expression.field) : undefined;
      const [shown, at] = [reference?.type ?? type, reference?.many ? `${pointer}/*` : pointer];
      const view = getMember(getMember(types, shown)?.views ?? {}, expression.view);
      if (!view || trail.includes(`${shown} ${expression.view}`)) return;
      places.get(shown)?.push({ operation, pointer: at });
      visit(view, shown, operation, at, [...trail, `${shown} ${expression.view}`]);
    } else if (expression.kind === 'object') {
      for (const [name, member] of Object.entries(expression.members))
        visit(member, type, operation, childPointer(pointer, name), trail);
    } else {
      const at = expression.kind === 'rows' || expression.kind === 'array' ? `${pointer}/*` : pointer;
      for (const [current = type, operand] of typedOperandsOf(expression))
        visit(operand, current, operation, at, trail);
    }
  }
  for (const { reply, type, name } of routes)
    if (reply?.body && type !== undefined) visit(reply.body, type, name, '', []);
  return Object.entries(types).map(([name, { collection, key, fields, references }]) => ({
    name,
    collection,
    key,
    fields: fields.filter((field) => !/^[@/]|~/.test(field)),
    rows: getMember(state, name)?.length ?? 0,
    places: places.get(name) ?? [],
    relations: Object.entries(references).map(([field, { type, many = false }]) => ({
      field,
      type,
      many,
      hidden: field.startsWith('@'),
    })),
  }));
}
