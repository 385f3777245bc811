import { getMember, isJsonObject } from '@rea/evidence-core';
import { isClock, isLink, isRandom } from '../values/values.ts';
import { type Entity, valuesOf } from './entity.ts';

const MOST_PATHS = 8;

/** The paths to the texts in lists that are kept whole, such as the `address` of each item of `from`. */
export function itemTexts(entity: Entity): string[][] {
  const { fields, references } = entity.type;
  const paths = fields.flatMap((field) => {
    const list = getMember(references, field)
      ? undefined
      : valuesOf(entity, field).find((value) => Array.isArray(value) && value.length > 0);
    const [item] = Array.isArray(list) ? list : [];
    return Object.entries(isJsonObject(item) ? item : {}).flatMap(([member, text]) =>
      typeof text === 'string' && text !== '' && !isLink(text) && !isClock(text) && !isRandom(text)
        ? [[field, member]]
        : [],
    );
  });
  return paths.slice(0, MOST_PATHS);
}
