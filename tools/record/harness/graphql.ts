import type { Client } from './client.ts';
import type { Entry } from './har.ts';

interface Result<Data> {
  data: Data;
  errors?: unknown;
}

/** Sends operations to one endpoint, with their names beside them as the usual clients do. */
export class GraphqlClient {
  constructor(
    readonly client: Client,
    readonly path = '/graphql',
  ) {}

  /** Gives the answer's data, and throws on errors, which mostly come with status 200. */
  async send<Data = unknown>(query: string, variables?: object): Promise<Data> {
    const { data, errors } = await this.attempt<Data>(query, variables);
    if (errors || !data) throw new Error(`${query} gave ${JSON.stringify(errors)}`);
    return data;
  }

  attempt<Data = unknown>(document: string, variables?: object): Promise<Result<Data>> {
    const query = document.trim();
    const operationName = /^(?:query|mutation) (\w+)/.exec(query)?.[1];
    return this.client.attempt('POST', this.path, { operationName, variables, query });
  }
}

/** Whether a request, or a batch of them, holds no mutation. One may come after its fragments. */
export const isQuery = ({ postData }: Entry['request']): boolean =>
  !/(?:"query":"|\\n)\s*mutation\b/.test(postData?.text ?? '');
