import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

// It is a dependency of the package that it tests.
const { resolve } = createRequire(new URL('../../packages/openapi/package.json', import.meta.url).href);
const { Validator } = await import(pathToFileURL(resolve('@seriousme/openapi-schema-validator')).href);
const validator = new Validator();

/** What an independent validator finds wrong with a document, and the rules on paths that its schema cannot state. */
export async function documentFaults(document: any): Promise<string[]> {
  const { valid, errors } = await validator.validate(JSON.stringify(document, null, 1));
  const faults = valid ? [] : [`invalid OpenAPI: ${JSON.stringify(errors).slice(0, 300)}`];
  const outlines = Object.keys(document.paths).map((path) => path.replace(/\{[^}]*\}/g, '{}'));
  if (new Set(outlines).size < outlines.length) faults.push('two paths differ only in their parameter names');
  const ids: string[] = [];
  for (const [path, item] of Object.entries<any>(document.paths)) {
    for (const { operationId, parameters = [] } of Object.values<any>(item)) {
      ids.push(operationId);
      const declared = parameters
        .filter((parameter: any) => parameter.in === 'path')
        .map(({ name }: any) => `{${name}}`);
      if (String(declared) !== String(path.match(/\{[^}]*\}/g) ?? []))
        faults.push(`${path} does not declare its parameters`);
    }
  }
  return new Set(ids).size < ids.length ? [...faults, 'two operations share an id'] : faults;
}

/** Judges HAR entries by a document, with ajv and none of rea's code. */
export function conformance(document: any) {
  const [strict, coercing] = [false, 'array' as const].map((coerceTypes) =>
    addFormats.default(new Ajv2020({ strict: false, coerceTypes })),
  ) as [Ajv2020, Ajv2020];
  strict.addSchema({ components: document.components }, 'document');
  const compiled = new Map<unknown, ReturnType<Ajv2020['compile']>>();
  function faultIn(ajv: Ajv2020, schema: unknown, value: unknown, what: string) {
    const linked = () => JSON.parse(JSON.stringify(schema).replaceAll('"#/components/', '"document#/components/'));
    if (!compiled.has(schema)) compiled.set(schema, ajv.compile(linked()));
    const validate = compiled.get(schema)!;
    return validate(value) ? [] : [`${what}: ${ajv.errorsText(validate.errors).slice(0, 200)}`];
  }

  const templates = Object.keys(document.paths)
    .sort((a, b) => a.split('{').length - b.split('{').length)
    .map((path) => ({
      path,
      pattern: new RegExp(
        `^${path.replace(/\{[^}]*\}|[^\w/]/g, (piece) => (piece.length > 1 ? '([^/]+)' : `\\${piece}`))}$`,
      ),
    }));

  function operationOf({ request }: any) {
    const { pathname } = new URL(request.url);
    const method = request.method.toLowerCase();
    const found = templates.find(({ path, pattern }) => pattern.test(pathname) && document.paths[path][method]);
    return found && { ...document.paths[found.path][method], pathValues: found.pattern.exec(pathname)!.slice(1) };
  }

  function bodyFaults(described: any, { mimeType = '', text, encoding }: any = {}, what: string) {
    if (!text) return [];
    const media = described?.content?.[mimeType.split(';')[0].trim()];
    if (!media) return [`${what}: ${mimeType} is not documented`];
    return media.schema && /json/.test(mimeType)
      ? faultIn(strict, media.schema, JSON.parse(Buffer.from(text, encoding).toString()), what)
      : [];
  }

  /** Undefined when the document has no operation for the entry. */
  return (entry: any): string[] | undefined => {
    const operation = operationOf(entry);
    if (!operation) return undefined;
    const { request, response } = entry;
    const query = new URL(request.url).searchParams;
    const answer = operation.responses[response.status];
    return [
      ...(operation.parameters ?? []).flatMap(({ name, schema, in: place }: any, index: number) => {
        const values = place === 'path' ? [decodeURIComponent(operation.pathValues[index])] : query.getAll(name);
        return values.length > 0 ? faultIn(coercing, schema, values.length > 1 ? values : values[0], name) : [];
      }),
      ...bodyFaults(operation.requestBody, request.postData, 'request'),
      ...(answer ? bodyFaults(answer, response.content, 'response') : [`status ${response.status} is not documented`]),
    ];
  };
}
