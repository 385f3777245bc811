import type { Random } from './random.ts';

/** `F` stands for a name that the document already has. */
const SELECTIONS = [
  ...['F', 'F { F }', 'F: F', 'F(F: $F)', 'F(first: -1) { F { F { F } } }', 'F(F: { F: [null, 1e999] })', '...F'],
  ...['__typename', '__proto__', '__proto__: F', 'constructor { F }', '... on F { F }', 'F @skip(if: $F)'],
  ...[
    'edges { cursor node { id } }',
    'nodes { F }',
    'pageInfo { endCursor }',
    'F { F { F { F { F { F { id } } } } } }',
  ],
];

/** A GraphQL document that is likely still to parse: with one selection more, or one name changed or gone. */
export function mutateDocument(text: string, random: Random): string {
  const names = ['id', ...(text.match(/\w+/g) ?? [])];
  const adds = random.below(2) === 0;
  const places = [...text.matchAll(adds ? /\}/g : /\w+/g)];
  if (places.length === 0) return text;
  const { index, 0: found } = random.pick(places);
  const put = random.pick(adds ? SELECTIONS : ['F', '']).replaceAll('F', () => random.pick(names));
  return `${text.slice(0, index)} ${put} ${text.slice(adds ? index : index + found.length)}`;
}
