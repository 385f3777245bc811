import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const idOf = (kind: string, number: number) => `${kind}_01J9ZK${(number * 7919).toString(36).toUpperCase()}Q4XW7M2B`;

test('a new row holds the one child that its request describes', () => {
  const older = ['Spring', 'Summer'].map((name, at) => ({ id: idOf('camp', at + 1), name, budget: null }));
  const made = ['Autumn', 'Winter'].map((name, at) => ({
    id: idOf('camp', at + 3),
    name,
    budget: { id: idOf('budget', at + 9), campaign_id: idOf('camp', at + 3), type: 'usage', used: 0 },
  }));
  const story = recording().get('/campaigns', older);
  for (const one of made) story.post('/campaigns', { name: one.name, budget: { type: 'usage' } }, one);
  const twin = twinOf(story.get('/campaigns', [...older, ...made]));

  const { body } = twin.post('/campaigns', { name: 'Harvest', budget: { type: 'spend' } });

  expect(body.budget).toMatchObject({ campaign_id: body.id, type: 'spend', used: 0 });
});

test('the keys that come with a new row stay rows of their own, although a form sends them back', () => {
  const client = (number: number, name: string) => ({
    id: idOf('client', number),
    name,
    keys: ['read', 'write'].map((scope, at) => ({
      id: idOf('key', 10 * number + at),
      scope,
      client_id: idOf('client', number),
    })),
  });
  const [till, van, kiosk, oven] = ['Till', 'Van', 'Kiosk', 'Oven'].map((name, at) => client(at + 1, name));
  const renamed = { ...till!, name: 'Till 2' };
  const twin = twinOf(
    recording()
      .get('/clients', [till, van])
      .post('/clients', { name: 'Kiosk' }, kiosk)
      .post('/clients', { name: 'Oven' }, oven)
      .put(`/clients/${till!.id}`, renamed, renamed)
      .get('/clients', [renamed, van, kiosk, oven]),
  );

  const { body } = twin.post('/clients', { name: 'Scale' });

  expect(body.keys).toMatchObject([
    { scope: 'read', client_id: body.id },
    { scope: 'write', client_id: body.id },
  ]);
});

test('an edit of a row changes the rows that it lists with their ids', () => {
  const facet = (id: number, name: string) => ({
    id,
    code: `f${id}`,
    translations: [{ id: id + 20, language: 'en', name }],
  });
  const facets = [facet(1, 'Diet'), facet(2, 'Origin'), facet(3, 'Season')];
  const twin = twinOf(
    recording()
      .get('/facets', facets)
      .get(
        '/translations',
        facets.flatMap(({ translations }) => translations),
      )
      .put('/facets/1', { translations: [{ id: 21, name: 'Diet type' }] }, facet(1, 'Diet type'))
      .get('/facets', [facet(1, 'Diet type'), ...facets.slice(1)]),
  );

  expect(twin.put('/facets/2', { translations: [{ id: 22, name: 'Country' }] }).body).toEqual(facet(2, 'Country'));
});

describe('pages with drafts', () => {
  const uuidOf = (id: number) => `7f3c9a1e-52b4-4d8e-9c6${id}-0a2b3c4d5e${id}f`;
  const page = (id: number, slug: string, status: string) => ({
    id,
    uuid: uuidOf(id),
    slug,
    status,
    url: `http://site.test/${status === 'draft' ? `p/${uuidOf(id)}` : slug}/`,
  });
  const pages = ['about', 'hours', 'jobs', 'press', 'gifts'].map((slug, at) =>
    page(at + 1, slug, at < 3 ? 'published' : 'draft'),
  );

  test('an address follows the state, as a guess, although one list showed a stale one', () => {
    const story = recording().get('/pages', pages);
    for (const [id, slug] of [
      [6, 'mills'],
      [7, 'ovens'],
    ] as const)
      story
        .post('/pages', { slug, status: 'draft' }, page(id, slug, 'draft'))
        .patch(`/pages/${id}`, { status: 'published' }, page(id, slug, 'published'));
    story
      .post('/pages/2/unpublish', undefined)
      .get('/pages?status=draft', [{ ...pages[1], status: 'draft' }, ...pages.slice(3)]);

    expect(twinOf(story).patch('/pages/4', { status: 'published' })).toMatchObject({
      source: 'guess',
      body: { url: 'http://site.test/press/' },
    });
  });

  test('the copy of a draft does not show that a published page’s is published', () => {
    const twin = twinOf(
      recording()
        .get('/pages', pages)
        .post('/pages/4/copy', undefined, page(6, 'press-copy', 'draft')),
    );

    expect(twin.post('/pages/1/copy')).toMatchObject({ source: 'guess', body: { status: 'draft' } });
  });

  test('an edit adds a revision only when it changes the state', () => {
    const revision = (id: number, page_id: number, page_status: string) => ({ id, page_id, page_status });
    const story = recording().get('/pages', pages);
    for (const [id, slug] of [
      [6, 'mills'],
      [7, 'ovens'],
    ] as const) {
      const revisions = [revision(2 * id, id, 'draft'), revision(2 * id + 1, id, 'published')];
      const draft = { ...page(id, slug, 'draft'), revisions: revisions.slice(0, 1) };
      story
        .post('/pages', { slug, status: 'draft' }, draft)
        .patch(`/pages/${id}`, { status: 'draft' }, draft)
        .patch(`/pages/${id}`, { status: 'published' }, { ...page(id, slug, 'published'), revisions });
    }
    const twin = twinOf(story);
    const { id } = twin.post('/pages', { slug: 'vans', status: 'draft' }).body;

    expect(twin.patch(`/pages/${id}`, { status: 'draft' }).body.revisions).toHaveLength(1);
    expect(twin.patch(`/pages/${id}`, { status: 'published' }).body.revisions).toMatchObject([
      { page_status: 'draft' },
      { page_status: 'published' },
    ]);
  });
});

test('a row outlives the person whom it names by address', () => {
  const users = ['ada', 'bo', 'cy'].map((name) => ({ email: `${name}@example.com`, name }));
  const agents = [
    { id: 1, name: 'Uptime', owner: 'ada@example.com' },
    { id: 2, name: 'Digest', owner: 'bo@example.com' },
  ];
  const twin = twinOf(
    recording()
      .get('/users', users)
      .get('/agents', agents)
      .delete('/users/cy@example.com', { ok: true })
      .get('/users', users.slice(0, 2)),
  );

  twin.delete('/users/ada@example.com');

  expect(twin.get('/agents')).toMatchObject({ source: 'guess', body: agents });
});

test('a list that only a selection of its ids brought comes as objects', () => {
  const products = ['Rye', 'Salt', 'Oil'].map((title, at) => ({ id: idOf('prod', at + 1), title }));
  const ids = (...some: number[]) => some.map((at) => ({ id: products[at]!.id }));
  const twin = twinOf(
    recording()
      .get('/products', products)
      .get('/groups/1', { id: 1, name: 'Pantry' })
      .get('/groups/1?fields=products.id', { id: 1, products: [] })
      .post('/groups/1/products', { add: [products[0]!.id] }, { id: 1, name: 'Pantry' })
      .get('/groups/1?fields=products.id', { id: 1, products: ids(0) }),
  );

  twin.post('/groups/1/products', { add: [products[2]!.id] });

  expect(twin.get('/groups/1?fields=products.id').body).toEqual({ id: 1, products: ids(2) });
});
