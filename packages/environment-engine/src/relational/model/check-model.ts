import { childPointer, getMember, ReaError } from '@rea/evidence-core';
import { partsOf, typedOperandsOf } from '../expressions/walk.ts';
import { textOf } from '../request/terms.ts';
import type { RelationalModel } from '../schemas.ts';
import type { Expression } from './expression-schema.ts';
import type { Route } from './route-schema.ts';
import type { EntityType } from './type-schema.ts';

function demand(holds: unknown, pointer: string, fault: string): asserts holds {
  if (holds) return;
  const remedy = 'Correct the model at that place, or learn it again from the capture.';
  throw new ReaError('invalid_request', `The model is not consistent at ${pointer}: ${fault}.`, remedy, { pointer });
}

function typeAt({ types }: RelationalModel, name: string | undefined, pointer: string): EntityType {
  const type = getMember(types, name ?? '');
  demand(type, pointer, 'it names a type that the model does not have');
  return type;
}

function checkExpression(
  model: RelationalModel,
  type: EntityType | undefined,
  expression: Expression,
  pointer: string,
): void {
  if (expression.kind === 'row' || expression.kind === 'embed') {
    const reference = expression.kind === 'embed' ? getMember(type?.references ?? {}, expression.field) : undefined;
    demand(expression.kind === 'row' || reference, pointer, 'it embeds a field that is not a reference');
    const shown = reference ? getMember(model.types, reference.type) : type;
    demand(getMember(shown?.views ?? {}, expression.view), pointer, 'it names a view that its type does not have');
  }
  if (expression.kind === 'tally' || expression.kind === 'joined' || expression.kind === 'sibling')
    typeAt(model, expression.type, pointer);
  if (expression.kind === 'all')
    demand(
      getMember(typeAt(model, expression.type, pointer).views, expression.view),
      pointer,
      'it names a view that its type does not have',
    );
  if (expression.kind === 'pages')
    demand(
      partsOf(expression).every((part) => part === expression || part.kind !== 'pages'),
      pointer,
      'a pager cannot hold another',
    );
  for (const [other, operand] of typedOperandsOf(expression))
    checkExpression(model, other === undefined ? type : typeAt(model, other, pointer), operand, pointer);
}

function checkType(model: RelationalModel, type: EntityType, at: string): void {
  demand(type.fields.includes(type.key), `${at}/key`, 'the key is not one of the fields');
  for (const [field, reference] of Object.entries(type.references)) {
    typeAt(model, reference.type, `${childPointer(`${at}/references`, field)}/type`);
  }
  for (const [field, aggregate] of Object.entries(type.aggregates)) {
    const pointer = childPointer(`${at}/aggregates`, field);
    demand(
      getMember(typeAt(model, aggregate.type, `${pointer}/type`).references, aggregate.via),
      `${pointer}/via`,
      'it is not a reference',
    );
  }
  for (const [name, readings] of Object.entries(type.terms))
    for (const reading of readings)
      if (reading.kind === 'filter' && reading.children)
        typeAt(model, reading.children.type, childPointer(`${at}/terms`, name));
  for (const [name, view] of Object.entries(type.views)) {
    const isOfOneRow = partsOf(view).every(({ kind }) => !['rows', 'related', 'all', 'pages'].includes(kind));
    demand(isOfOneRow, childPointer(`${at}/views`, name), "a view shows one row, and cannot list an answer's rows");
  }
  for (const part of ['views', 'derived', 'defaults'] as const) {
    for (const [name, rule] of Object.entries(type[part]))
      checkExpression(model, type, rule, childPointer(`${at}/${part}`, name));
  }
}

function checkRoute(model: RelationalModel, route: Route, at: string): void {
  const { effect, scope, target, listing, write, reply } = route;
  const silent = effect === 'recorded' || effect === 'withheld';
  const stateless = silent || effect === 'fixed' || effect === 'acknowledge';
  const type = stateless && route.type === undefined ? undefined : typeAt(model, route.type, `${at}/type`);
  for (const [index, lookup] of scope.entries()) {
    typeAt(model, lookup.type, `${at}/scope/${index}/type`);
    demand((lookup.within?.scope ?? -1) < index, `${at}/scope/${index}/within`, 'it must name an earlier lookup');
  }
  const targeted = !stateless && effect !== 'list' && effect !== 'create';
  demand(
    !targeted || scope[target ?? -1]?.type === route.type,
    `${at}/target`,
    `it must name a lookup of the route's type`,
  );
  demand(
    write?.heir === undefined || scope[write.heir]?.type === route.type,
    `${at}/write/heir`,
    `it must name a lookup of the route's type`,
  );
  demand(effect !== 'list' || listing, `${at}/listing`, 'a list needs one');
  demand(
    stateless || (effect === 'list' || effect === 'item') === !write,
    `${at}/write`,
    'a write needs one, and a read has none',
  );
  demand(silent === !reply, `${at}/reply`, 'every route has one, unless it is recorded or withheld');
  for (const { link } of [listing?.within, listing?.outside, ...scope.map(({ within }) => within)].flatMap(
    (one) => one ?? [],
  ))
    if (link) typeAt(model, link.type, at);
  for (const [index, other] of (listing?.also ?? []).entries())
    typeAt(model, other.type, `${at}/listing/also/${index}/type`);
  for (const [index, { field }] of (write?.nested ?? []).entries())
    demand(getMember(type?.references ?? {}, field), `${at}/write/nested/${index}/field`, 'it is not a reference');
  for (const [index, spawn] of (write?.spawns ?? []).entries()) {
    typeAt(model, spawn.type, `${at}/write/spawns/${index}/type`);
    const isHeld = spawn.into === undefined || getMember(type?.references ?? {}, spawn.into)?.type === spawn.type;
    demand(isHeld, `${at}/write/spawns/${index}/into`, 'it is not a reference to that type');
  }
  for (const [index, { holder }] of (write?.touches ?? []).entries())
    if (holder !== undefined) typeAt(model, holder, `${at}/write/touches/${index}/holder`);
  for (const [index, spread] of (write?.spreads ?? []).entries())
    typeAt(model, spread.type, `${at}/write/spreads/${index}/type`);
  for (const [index, adopted] of (write?.adopts ?? []).entries()) {
    const { references } = typeAt(model, adopted.type, `${at}/write/adopts/${index}/type`);
    demand(
      getMember(references, adopted.via)?.type === route.type,
      `${at}/write/adopts/${index}/via`,
      'it is not a reference to the written type',
    );
  }
  if (reply?.body) checkExpression(model, type, reply.body, `${at}/reply/body`);
  for (const [name, rule] of Object.entries(reply?.trimmings ?? {}))
    checkExpression(model, type, rule, childPointer(`${at}/reply/trimmings`, name));
  for (const [index, { when, value }] of route.failures.entries()) {
    if (when === 'referenced') typeAt(model, textOf(value), `${at}/failures/${index}/value`);
  }
}

function checkRows(model: RelationalModel, name: string): void {
  const at = childPointer('/state', name);
  const { key } = typeAt(model, name, at);
  const seen = new Set<string>();
  for (const [index, { fields }] of (getMember(model.state, name) ?? []).entries()) {
    const value = getMember(fields, key);
    const unique = (typeof value === 'string' || typeof value === 'number') && !seen.has(String(value));
    if (!unique) demand(false, `${at}/${index}/fields`, `each row needs its own ${key}, as text or a number`);
    seen.add(String(value));
  }
}

/** Checks what a schema cannot: that the names in a model lead somewhere. */
export function checkModel(model: RelationalModel): void {
  for (const [name, type] of Object.entries(model.types)) checkType(model, type, childPointer('/types', name));
  const names = new Set<string>();
  for (const [index, route] of model.routes.entries()) {
    demand(!names.has(route.name), `/routes/${index}/name`, 'an earlier route has the same name');
    names.add(route.name);
    checkRoute(model, route, `/routes/${index}`);
  }
  for (const name of Object.keys(model.state)) checkRows(model, name);
}
