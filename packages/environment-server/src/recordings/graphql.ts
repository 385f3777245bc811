import type { Call } from '@rea/environment-engine';
import { graphqlRequests } from '@rea/environment-engine/internal';
import { canonicalJson, isJsonObject } from '@rea/evidence-core';
import { parsedJson } from '@rea/evidence-core/internal';

const OPERATION_NAME = /\b(?:query|mutation|subscription)\s+(\w+)\s*[({@]/;
const TOKEN = /"(?:[^"\\]|\\.)*"|#[^\n]*|[\w$]+|[^\s,]/g;

export interface GraphqlOperation {
  name: string | undefined;
  /** The document without its layout, or the id under which it is persisted. */
  document: string;
  variables: string;
}

function withoutLayout(document: string): string {
  return (document.match(TOKEN) ?? []).filter((token) => !token.startsWith('#')).join(' ');
}

/** The operations of a GraphQL call, as its recordings are told apart, or undefined for any other call. */
export function graphqlOperations(call: Call): GraphqlOperation[] | undefined {
  return graphqlRequests(call)?.map(({ text, isPersisted, operationName, variables }) => {
    const document = isPersisted ? text : withoutLayout(text);
    return { name: operationName ?? OPERATION_NAME.exec(document)?.[1], document, variables: canonicalJson(variables) };
  });
}

/** GraphQL reports a failure with status 200. */
export function isGraphqlFailure(answerText: string): boolean {
  const answer = parsedJson(answerText);
  return isJsonObject(answer) && answer.errors !== undefined && answer.data == null;
}
