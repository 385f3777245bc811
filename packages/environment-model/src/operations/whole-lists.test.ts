import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const [mix, knead, bake, rinse, boil] = ['Mix', 'Knead', 'Bake', 'Rinse', 'Boil'].map((title, index) => ({
  id: index + 1,
  title,
}));
const recipes = [
  { id: 1, name: 'Rye bread' },
  { id: 2, name: 'Wild rice' },
];

test('a list that is saved whole changes, makes and deletes the rows of one parent', () => {
  const twin = twinOf(
    recording()
      .get('/recipes', recipes)
      .get('/recipes/1/steps', [mix, knead, bake])
      .get('/recipes/2/steps', [rinse, boil])
      .put('/recipes/1/steps', [{ ...mix, title: 'Stir' }, bake, { title: 'Slice' }], { ok: true })
      .get('/recipes/1/steps', [{ ...mix, title: 'Stir' }, bake, { id: 6, title: 'Slice' }]),
  );

  twin.put('/recipes/2/steps', [{ ...boil, title: 'Simmer' }, { title: 'Drain' }]);
  expect(twin.get('/recipes/2/steps').body).toEqual([
    { ...boil, title: 'Simmer' },
    { id: 6, title: 'Drain' },
  ]);
  expect(twin.get('/recipes/1/steps').body).toEqual([mix, knead, bake]);
});

test('where the rows that it left out stayed, it only changes and makes rows', () => {
  const twin = twinOf(
    recording()
      .get('/steps', [mix, knead, bake])
      .put('/steps', [{ ...mix, title: 'Stir' }, { title: 'Slice' }], { ok: true })
      .get('/steps', [{ ...mix, title: 'Stir' }, knead, bake, { id: 4, title: 'Slice' }]),
  );

  twin.put('/steps', [{ ...bake, title: 'Roast' }, { title: 'Cool' }]);
  expect(twin.get('/steps').body).toEqual([mix, knead, { ...bake, title: 'Roast' }, { id: 4, title: 'Cool' }]);
});
