import { withoutFailing } from './narrowing.ts';

const parts = [...'abcdefgh'];
const joinedUnless = (fails: (some: readonly string[]) => boolean) => (some: readonly string[]) => {
  if (fails(some)) throw new RangeError('They fail');
  return some.toSorted().join('');
};

test('only the part at fault is left out', () => {
  expect(
    withoutFailing(
      parts,
      joinedUnless((some) => some.includes('f')),
    ),
  ).toEqual({ result: 'abcdegh', left: ['f'] });
});

test('of two parts that fail only together, one is kept', () => {
  const { left } = withoutFailing(
    parts,
    joinedUnless((some) => some.includes('b') && some.includes('g')),
  );

  expect(left).toEqual(['g']);
});

test('the attempts are limited when everything fails', () => {
  let attempts = 0;
  const many = Array.from({ length: 500 }, (_, index) => `${index}`);

  expect(
    withoutFailing(
      many,
      joinedUnless(() => ++attempts > 0),
    ),
  ).toEqual({ result: undefined, left: many });
  expect(attempts).toBe(24);
});
