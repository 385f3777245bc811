import { idsOf } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('rows that go by a list of names are sorted by it', () => {
  const site = (id: number, port: number, ...names: string[]) => ({
    id,
    port,
    domain_names: names.map((name) => `${name}.example.com`),
  });
  const sent = ({ port, domain_names }: ReturnType<typeof site>) => ({ port, domain_names });
  const [mail, blog, wiki, docs, maps] = [
    site(1, 8025, 'mail', 'inbox'),
    site(2, 8080, 'blog', 'www'),
    site(3, 3000, 'wiki'),
    site(4, 4000, 'docs'),
    site(5, 5000, 'maps', 'atlas'),
  ];
  const twin = twinOf(
    recording()
      .get('/sites', [blog, docs, mail, wiki])
      .post('/sites', sent(maps), maps)
      .get('/sites', [blog, docs, mail, maps, wiki]),
  );

  twin.post('/sites', sent(site(5, 9000, 'chat', 'talk')));

  expect(idsOf(twin.get('/sites').body)).toEqual([2, 5, 4, 1, 3]);
});

describe('a suffix says how the values of a term are joined', () => {
  const recipes = (
    [
      ['Rye bread', ['baked', 'vegan']],
      ['Plum tart', ['baked', 'sweet']],
      ['Bean soup', ['vegan', 'quick']],
      ['Sorbet', ['sweet', 'vegan', 'quick']],
      ['Omelette', ['quick']],
      ['Fish pie', ['baked']],
    ] as const
  ).map(([title, tags], index) => ({ id: index + 1, title, tags }));

  test('`_and` asks for all, although one recorded value cannot tell all from any', () => {
    const baked = recipes.filter(({ id }) => [1, 2, 6].includes(id));
    const twin = twinOf(recording().get('/recipes', recipes).get('/recipes?tags_and=baked', baked));

    expect(idsOf(twin.get('/recipes?tags_and=sweet&tags_and=quick').body)).toEqual([4]);
  });

  test.each([
    ['tags_or', 'any', [2, 3, 4, 5]],
    ['tags_or_not', 'none', [1, 6]],
  ])('`%s` asks for %s, although only `tags_and` was recorded', (term, _, expected) => {
    const twin = twinOf(
      recording().get('/recipes', recipes).get('/recipes?tags_and=baked&tags_and=vegan', [recipes[0]]),
    );

    expect(idsOf(twin.get(`/recipes?${term}=sweet&${term}=quick`).body)).toEqual(expected);
  });
});
