import { isJsonObject, type JsonValue, valueAt } from '@rea/evidence-core';
import { parsedJson } from '@rea/evidence-core/internal';
import type { Call } from '../../contract/schema.ts';

const MEMBERS = new Set(['query', 'operationName', 'variables', 'extensions', 'id', 'documentId']);
const GRAPHQL_PATH = /graphql|gql/i;
const DOCUMENT = /^(?:\s|#[^\n]*\n)*(?:\{|(?:query|mutation|subscription|fragment)\b[^{]*\{)/;

export interface GraphqlRequest {
  /** The document, or else the id under which it is persisted. */
  text: string;
  isPersisted: boolean;
  operationName: string | undefined;
  variables: JsonValue;
  /** It came in an array, and is answered in one. */
  isBatched: boolean;
}

function requestOf(
  sent: JsonValue | undefined,
  isGraphqlPath: boolean,
  isBatched: boolean,
): GraphqlRequest | undefined {
  if (!isJsonObject(sent) || !Object.keys(sent).every((member) => MEMBERS.has(member))) return undefined;
  const { query, operationName: name, variables } = sent;
  const id = valueAt(sent, '/extensions/persistedQuery/sha256Hash') ?? (isGraphqlPath && sent.documentId);
  const isPersisted = typeof query !== 'string' || !DOCUMENT.test(query);
  const text = isPersisted ? id : query;
  if (typeof text !== 'string') return undefined;
  const operationName = typeof name === 'string' && name ? name : undefined;
  return { text, isPersisted, operationName, variables: variables ?? {}, isBatched };
}

function sentInQuery(query: string): JsonValue {
  const members = [...new URLSearchParams(query)].filter(([name]) => MEMBERS.has(name));
  const isJson = (name: string): boolean => name === 'variables' || name === 'extensions';
  return Object.fromEntries(members.map(([name, text]) => [name, isJson(name) ? (parsedJson(text) ?? text) : text]));
}

/** The requests of a GraphQL call, several for a batch, or undefined for any other call. */
export function graphqlRequests({ method, path, query, body }: Call): GraphqlRequest[] | undefined {
  const isGraphqlPath = GRAPHQL_PATH.test(path);
  let sent: JsonValue | undefined;
  if (method === 'POST' && body) sent = parsedJson(body) ?? (isGraphqlPath ? { query: body } : undefined);
  else if (method === 'GET' && isGraphqlPath) sent = sentInQuery(query);
  const isBatch = Array.isArray(sent);
  const requests = (Array.isArray(sent) ? sent : [sent]).map((one) => requestOf(one, isGraphqlPath, isBatch));
  return requests.length > 0 && requests.every((request) => request !== undefined) ? requests : undefined;
}
