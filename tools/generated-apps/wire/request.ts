import type { Call } from '../../../packages/environment-engine/src/index.ts';
import type { Id, Intent, Kind, Query, Values } from '../intent.ts';
import type { Store } from '../store.ts';
import { fieldName, FIELDS, idName, plural } from './names.ts';
import { type Parameters, spellQuery } from './query.ts';

function call({ dialect }: Store, method: string, steps: Id[], body?: object, parameters: Parameters = {}): Call {
  const query = Object.entries(parameters).map(([name, value]): [string, string] => [
    name,
    typeof value === 'object' ? JSON.stringify(value) : String(value),
  ]);
  return {
    method,
    path: `${dialect.base}/${steps.join('/')}${dialect.routes === 'trailing-slash' ? '/' : ''}`,
    query: new URLSearchParams(query).toString(),
    headers: body ? { 'content-type': 'application/json' } : {},
    body: body ? JSON.stringify(body) : null,
  };
}

function payload(store: Store, kind: Kind, values: Values): object {
  const fields = Object.fromEntries(FIELDS[kind].map((field) => [fieldName(store, kind, field), values[field]]));
  return store.dialect.envelope === 'named' ? { [store.subject[kind]]: fields } : fields;
}

function procedureCall(store: Store, intent: Intent): Call {
  const { kind, verb } = intent;
  return call(store, 'POST', [`${plural(store, kind)}.${verb}`], {
    ...('id' in intent && { [idName(store)]: intent.id }),
    ...('values' in intent && payload(store, kind, intent.values)),
    ...('query' in intent && spellQuery(store, kind, intent.query, true)),
  });
}

function listCall(store: Store, kind: Kind, query: Query): Call {
  const { routes, children } = store.dialect;
  const collection = plural(store, kind);
  const parent = children === 'nested-route' ? query.terms?.find(({ field }) => field === 'parent') : undefined;
  const steps = parent ? [plural(store, 'parent'), String(parent.value), collection] : [collection];
  const rest = { ...query, terms: query.terms?.filter((term) => term !== parent) };
  if (routes === 'search-by-post')
    return call(store, 'POST', [...steps, 'search'], spellQuery(store, kind, rest, true));
  return call(store, 'GET', steps, undefined, spellQuery(store, kind, rest, false));
}

/** How a client of this application says what it wants. */
export function spellRequest(store: Store, intent: Intent): Call {
  const { routes, update } = store.dialect;
  if (routes === 'verb-in-path') return procedureCall(store, intent);
  const { kind } = intent;
  const collection = plural(store, kind);
  switch (intent.verb) {
    case 'list':
      return listCall(store, kind, intent.query);
    case 'get':
      return call(store, 'GET', [collection, intent.id]);
    case 'delete':
      return call(store, 'DELETE', [collection, intent.id]);
    case 'create':
      return call(store, 'POST', [collection], payload(store, kind, intent.values));
    case 'update': {
      const values = update === 'PUT' ? { ...store.find(kind, intent.id), ...intent.values } : intent.values;
      return call(store, update, [collection, intent.id], payload(store, kind, values));
    }
  }
}
