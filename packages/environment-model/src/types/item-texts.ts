import { getMember, isJsonObject } from '@rea/evidence-core';
import { spread, unique } from '../values/collections.ts';
import { isClock, isLink, isRandom } from '../values/values.ts';
import { type Entity, valuesOf } from './entity.ts';

const MOST_PATHS = 8;
const MOST_VALUES = 20;

/** The paths to the texts in lists and objects that are kept whole, such as the `address` of each item of `from`. */
export function itemTexts(entity: Entity): string[][] {
  const { fields, references } = entity.type;
  const paths = fields.flatMap((field) => {
    const values = getMember(references, field) ? [] : valuesOf(entity, field);
    const list = values.find((value) => Array.isArray(value) && value.length > 0);
    const holders = Array.isArray(list) ? list.slice(0, 1) : spread(values, MOST_VALUES);
    const members = holders.filter(isJsonObject).flatMap((holder) => Object.entries(holder));
    return unique(
      members.flatMap(([member, text]) =>
        typeof text === 'string' && text !== '' && !isLink(text) && !isClock(text) && !isRandom(text) ? [member] : [],
      ),
    ).map((member) => [field, member]);
  });
  return paths.slice(0, MOST_PATHS);
}
