import { hasWord, squash, stemOf, textOf, VOCABULARY } from '@rea/environment-engine/internal';
import { collectionOf, type Endpoint, endsInRow } from '../routes/endpoints.ts';
import { literalsOf, spellTemplate, templateAbove } from '../routes/templates.ts';
import type { Catalog } from '../types/entities.ts';
import { type Entity, isListed } from '../types/entity.ts';
import { append, best, share, spread, unique } from '../values/collections.ts';
import { isInteger, isRandom } from '../values/values.ts';
import type { Directory } from './directory.ts';

export interface Binding {
  entity: Entity;
  field: string;
}

/** The same for every route that shares a parameter, whatever follows it. */
export function prefixOf({ template }: Endpoint, index: number): string {
  return spellTemplate(template.slice(0, index + 1)).replace(/\}(?:[.:]\w+)$/, '}');
}

function identityFields({ type, localKey }: Entity, mayBeLink: boolean): string[] {
  const identifies = (field: string): boolean =>
    [VOCABULARY.keys, VOCABULARY.naturalKeys, VOCABULARY.numberings].some((words) => hasWord(field, words));
  return unique([
    localKey ?? type.key,
    ...type.fields.filter((field) => identifies(field) && (mayBeLink || !Object.hasOwn(type.references, field))),
  ]);
}

function bind(
  endpoints: Endpoint[],
  index: number,
  { entities, mains }: Catalog,
  directory: Directory,
): Binding | undefined {
  const { template } = endpoints[0] as Endpoint;
  const segment = template[index];
  const name = segment && 'parameter' in segment ? segment.parameter : '';
  const values = spread(
    unique(
      endpoints.flatMap(({ samples }) => samples.flatMap(({ request }) => textOf(request.args.path[name]).split(','))),
    ),
    40,
  );
  const literals = literalsOf(templateAbove(template, index)).filter(
    (literal) => !VOCABULARY.fillers.has(squash(literal)),
  );
  const items = endpoints
    .filter((endpoint) => endsInRow(endpoint) && endpoint.template.findLastIndex((one) => 'parameter' in one) === index)
    .flatMap((endpoint) => mains.get(endpoint) ?? []);
  const collections = endpoints.filter((endpoint) => endpoint.template.length === index + 1).map(collectionOf);
  const above = spellTemplate(templateAbove(template, index));

  const isServedAbove = ({ places }: Entity): boolean =>
    places.some(({ endpoint, parent }) => !parent && endpoint.path.replace(/(\.\w+|\/)$/, '') === above);

  function score({ entity, field }: Binding): number {
    const covered = share(values, (value) => directory.find(entity, field, value).length > 0);
    const shown = items
      .filter((place) => place.entity === entity && !isListed(place))
      .flatMap(({ occurrences }) => spread(occurrences, 20));
    // A write may have renamed the row that it answers with.
    const keyed = shown.filter(
      ({ key, sample }) =>
        key !== undefined &&
        !sample.request.terms.some(({ values }) => values[0] === key && sample.request.call.method !== 'GET'),
    );
    const echoed = share(keyed, ({ key = '', sample }) =>
      directory.held(entity, key, field).includes(textOf(sample.request.args.path[name])),
    );
    if (keyed.length > 0 && echoed < 0.9) return 0;
    const isCalledSo = stemOf(literalsOf(templateAbove(template, index)).at(-1) ?? '') === stemOf(entity.name);
    const named = isCalledSo
      ? 3
      : literals.slice(-2).some((literal) => stemOf(literal) === stemOf(entity.name))
        ? stemOf(literals.at(-1) ?? '') === stemOf(entity.name)
          ? 3
          : 1
        : 0;
    const listedAbove =
      isServedAbove(entity) ||
      entity.places.some(({ endpoint, parent }) => !parent && collections.includes(collectionOf(endpoint)));
    // A link row goes by the row that it leads to.
    if (Object.hasOwn(entity.type.references, field))
      return covered === 1 && stemOf(field) === stemOf(literals.at(-1) ?? '') ? 12 : 0;
    const isKey = field === entity.type.key;
    const telling = values.every(isRandom) ? 3 : values.some(isInteger) ? 0 : 2;
    const evidence = 5 * Number(shown.length > 0) + named + 3 * Number(listedAbove) + (covered >= 0.5 ? telling : 0);
    if (covered === 0)
      return isKey && evidence >= 3 && values.every((value) => isInteger(value) === isInteger(entity.sightings[0]?.key))
        ? 1
        : 0;
    return evidence >= 2
      ? evidence + 2 * covered + Number(isKey) / 2 + Number(VOCABULARY.naturalKeys.has(field)) / 4
      : 0;
  }

  const scored = entities
    .filter(({ type }) => type.key !== '@key')
    .flatMap((entity) =>
      identityFields(entity, above.includes('{') && isServedAbove(entity)).map((field) => ({
        entity,
        field,
        score: score({ entity, field }),
      })),
    );
  return best(
    scored.filter(({ score }) => score > 0),
    ({ score }) => score,
  );
}

/** Finds the type and field that each path parameter names. */
export function bindParameters(
  endpoints: readonly Endpoint[],
  catalog: Catalog,
  directory: Directory,
): Map<string, Binding | undefined> {
  const users = new Map<string, Endpoint[]>();
  for (const endpoint of endpoints) {
    for (const [index, segment] of endpoint.template.entries())
      if ('parameter' in segment) append(users, prefixOf(endpoint, index), endpoint);
  }
  return new Map(
    [...users].map(([prefix, sharing]) => [prefix, bind(sharing, prefix.split('/').length - 2, catalog, directory)]),
  );
}
