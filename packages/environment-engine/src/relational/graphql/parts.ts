import { isJsonObject, type JsonObject } from '@rea/evidence-core';
import type { Call } from '../../contract/schema.ts';
import { readRequest, type Request } from '../request/request.ts';
import { type Field, operationOf, spellSelection } from './fields.ts';
import type { GraphqlRequest } from './requests.ts';

export const TYPE_NAME = '__typename';
const MOST_PARTS = 1000;

/** One root field of an operation, spelled as a procedure call: a query's as a GET, and a mutation's as a POST. */
export interface Part {
  field: Field;
  request: Request;
}

const hasArguments = ({ args }: Field): boolean => Object.keys(args).length > 0;

/** In `pages { create(…) }` and `viewer { orders(…) }`, the inner field is the procedure. */
function innerProcedure({ members = [] }: Field): Field | undefined {
  const [only, ...others] = members.filter(({ name }) => name !== TYPE_NAME);
  return only && others.length === 0 && (hasArguments(only) || innerProcedure(only)) ? only : undefined;
}

/** The names that lead to a field's procedure, the arguments of all of them, and the field without those. */
function hoisted(field: Field): { names: string[]; args: JsonObject; bare: Field } {
  const inner = innerProcedure(field);
  if (!inner) return { names: [field.name], args: field.args, bare: { ...field, args: {} } };
  const { names, args, bare } = hoisted(inner);
  return {
    names: [field.name, ...names],
    args: hasArguments(field) ? { [field.name]: field.args, ...args } : args,
    bare: {
      ...field,
      args: {},
      members: (field.members ?? []).map((member) => (member === inner ? { ...bare, key: bare.name } : member)),
    },
  };
}

/** A null argument of a query is one that was not given. */
function withoutNulls(args: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(args).flatMap(([name, value]) =>
      value === null ? [] : [[name, isJsonObject(value) && !isCondition(name) ? withoutNulls(value) : value]],
    ),
  );
}

const isCondition = (name: string): boolean => /^(where|condition)$/i.test(name);

function partOf(endpoint: string, isMutation: boolean, root: Field): Part {
  const { names, args, bare } = hoisted(root);
  const path = [endpoint.replace(/\/$/, ''), ...names].join('/');
  const asked = withoutNulls(args);
  const query = Object.keys(asked).length > 0 ? encodeURIComponent(JSON.stringify(asked)) : '';
  const call: Call = isMutation
    ? { method: 'POST', path, query: '', headers: { 'content-type': 'application/json' }, body: JSON.stringify(args) }
    : { method: 'GET', path, query, headers: {}, body: null };
  return {
    field: bare,
    request: Object.assign(readRequest(call), { graphql: { endpoint, selection: spellSelection(bare.members) } }),
  };
}

/** Undefined when the request's document cannot be read. */
export function graphqlParts({ path }: Call, request: GraphqlRequest): Part[] | undefined {
  const operation = operationOf(request);
  if (!operation || operation.fields.length === 0 || operation.fields.length > MOST_PARTS) return undefined;
  return operation.fields.map((field) => partOf(path, operation.isMutation, field));
}
