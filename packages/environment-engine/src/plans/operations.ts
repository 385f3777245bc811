import { getMember, type JsonObject, type JsonValue, pointerSteps } from '@rea/evidence-core';
import type { TwinOperation } from '../contract/schema.ts';
import { READ_HINTS, WRITE_HINTS } from './hints.ts';
import { isBuilt, type PlanTool } from './model/types.ts';
import type { ViewPlan } from './model/view-schema.ts';
import type { BodyContract, BuiltPlan, WritePlan } from './model/write-schema.ts';
import type { PlanModel } from './schemas.ts';

const ID_SCHEMA = { type: ['string', 'number'] };

function objectSchema(properties: JsonObject, required: string[]): JsonObject {
  return { type: 'object', properties, required, additionalProperties: false };
}

function memberSchema({ fixed, empty_values, types }: BodyContract, name: string): JsonObject {
  const only = getMember(fixed, name);
  if (only !== undefined) {
    const values = [only, ...(getMember(empty_values, name) ?? [])];
    return { enum: [...new Map(values.map((value) => [JSON.stringify(value), value])).values()] };
  }
  const [first = 'null', ...others] = getMember(types, name) ?? [];
  // A member that was only ever null says nothing of its type.
  return others.length > 0 ? { type: [first, ...others] } : first === 'null' ? {} : { type: first };
}

function withMember(schema: JsonObject, name: string, member: JsonValue): JsonObject {
  return objectSchema({ ...(schema.properties as JsonObject), [name]: member }, [
    ...(schema.required as string[]),
    name,
  ]);
}

function wrapped(schema: JsonObject, envelope: string | null): JsonObject {
  return pointerSteps(envelope ?? '').reduceRight<JsonObject>(
    (inner, step) =>
      step === '0'
        ? { type: 'array', items: inner, minItems: 1, maxItems: 1 }
        : objectSchema({ [step]: inner }, [step]),
    schema,
  );
}

function bodySchema({ body, target, effect }: BuiltPlan, idField: string): JsonObject | null {
  const members = objectSchema(
    Object.fromEntries(body.accepted.map((name) => [name, memberSchema(body, name)])),
    body.required,
  );
  if (target.by !== 'body')
    return body.accepted.length > 0 || effect === 'create' ? wrapped(members, body.envelope) : null;
  const items = target.form === 'objects' ? withMember(members, idField, ID_SCHEMA) : ID_SCHEMA;
  const naming = target.form === 'id' ? ID_SCHEMA : { type: 'array', items };
  const [name] = pointerSteps(target.pointer);
  if (name === undefined) return naming;
  return withMember(
    target.form === 'objects' ? { ...members, required: [] } : wrapped(members, body.envelope),
    name,
    naming,
  );
}

/** What the manifest alone says of a body that no plan takes. */
function shapeSchema({ body_shape }: PlanTool): JsonObject | null {
  const members = Object.entries(body_shape ?? {}).map(([name, type]) => [name, type === 'null' ? {} : { type }]);
  return body_shape && { type: 'object', properties: Object.fromEntries(members) as JsonObject };
}

function templateWithNames({ path_template, params }: PlanTool): string {
  const segments = path_template.split('/');
  for (const { name, segment_index } of params) segments[segment_index + 1] = `{${name}}`;
  return segments.join('/');
}

function standing(
  view: ViewPlan | undefined,
  write: WritePlan | undefined,
): Pick<TwinOperation, 'effect' | 'served' | 'reason' | 'hint'> {
  if (write?.reason)
    return { effect: write.effect, served: 'withheld', reason: write.reason, hint: WRITE_HINTS[write.reason] };
  if (view?.shape === 'recorded')
    return { effect: 'read', served: 'recording', reason: view.reason, hint: READ_HINTS[view.reason] };
  return { effect: write?.effect ?? 'read', served: 'state' };
}

export function operationsOf({ tools, types, views, writes }: PlanModel): TwinOperation[] {
  const viewOf = new Map(views.map((view) => [view.tool, view]));
  const writeOf = new Map(writes.map((write) => [write.tool, write]));
  return tools.map((tool) => {
    const write = writeOf.get(tool.name);
    const served = write?.served && isBuilt(write) ? write : undefined;
    const idField = types.find(({ name }) => name === served?.type)?.id_field ?? '';
    const body_schema = served ? bodySchema(served, idField) : shapeSchema(tool);
    const queryNames = new Set(served?.query.map(({ name }) => name) ?? tool.query_parameter_names);
    return {
      name: tool.name,
      method: tool.method.toUpperCase(),
      path_template: templateWithNames(tool),
      path_parameters: tool.params.map(({ name }) => name),
      query_parameters: [...queryNames].map((name) => ({ name, required: served !== undefined })),
      body_schema,
      body_content_type: body_schema && 'application/json',
      ...standing(viewOf.get(tool.name), write),
      record_ordinals: tool.record_ordinals,
    };
  });
}
