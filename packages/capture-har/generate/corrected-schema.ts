import { createRequire } from 'node:module';
import type { SchemaObject } from 'ajv';

const UPSTREAM = createRequire(import.meta.url)('har-schema') as Record<string, SchemaObject>;

const DURATION = { type: 'number', minimum: 0 };
/** HAR 1.2 writes -1 for a phase that does not apply. */
const OPTIONAL_DURATION = { type: 'number', if: { const: -1 }, else: { minimum: 0 } };

/** ajv reports a failed `oneOf` once per branch. The same rule without it gives one deviation per fault. */
const orNull = (name: string): SchemaObject => ({ ...correctedSchema(name), type: ['object', 'null'] });

/**
 * `har-schema-corrections@1`: the members to replace in each schema. Upstream spells `minimum` as `min`, which no
 * validator knows, and leaves out two object types.
 */
const CORRECTIONS: Record<string, () => Record<string, SchemaObject>> = {
  timings: () => ({
    send: DURATION,
    wait: DURATION,
    receive: DURATION,
    blocked: OPTIONAL_DURATION,
    dns: OPTIONAL_DURATION,
    connect: OPTIONAL_DURATION,
    ssl: OPTIONAL_DURATION,
  }),
  pageTimings: () => ({ onContentLoad: OPTIONAL_DURATION, onLoad: OPTIONAL_DURATION }),
  entry: () => ({ time: DURATION, serverIPAddress: { type: 'string', format: 'ip-address' } }),
  cache: () => ({ beforeRequest: orNull('beforeRequest'), afterRequest: orNull('afterRequest') }),
  // Entries are validated one at a time, and the container has null in their place.
  log: () => ({ entries: {} }),
};

/** Without references, ajv makes one function, and never copies its list of errors. */
function inlined(schema: SchemaObject): SchemaObject {
  if (typeof schema.$ref === 'string') return correctedSchema(schema.$ref.replace('.json#', ''));
  return schema.items ? { ...schema, items: inlined(schema.items) } : schema;
}

export function correctedSchema(name: string): SchemaObject {
  const { required = [], properties } = UPSTREAM[name] as SchemaObject;
  const members = Object.entries<SchemaObject>({ ...properties, ...CORRECTIONS[name]?.() });
  return {
    type: 'object',
    required,
    properties: Object.fromEntries(members.map(([member, schema]) => [member, inlined(schema)])),
  };
}
