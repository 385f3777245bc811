import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const TITLES = ['Opening', 'Findings', 'Sources'];
const sectionsOf = (story: number, titles = TITLES) =>
  titles.map((title, ordering) => ({
    id: 10 * story + TITLES.indexOf(title),
    story_id: story,
    title: `${title} of ${story}`,
    ordering,
  }));
const story = (id: number, titles?: string[]) => ({ id, slug: `story-${id}`, sections: sectionsOf(id, titles) });

test('a delete that answers with the rows beside its own is a delete of that row, and they close up', () => {
  const left = ['Opening', 'Sources'];
  const twin = twinOf(
    recording()
      .get('/api/stories', [story(1), story(2)])
      .delete('/api/section/delete?id=11', { id: 11, parent_id: 1, sections: sectionsOf(1, left) })
      .get('/api/stories', [story(1, left), story(2)]),
  );

  const { body } = twin.delete('/api/section/delete?id=20');

  expect(body).toEqual({ id: 20, parent_id: 2, sections: sectionsOf(2, ['Findings', 'Sources']) });
  expect(twin.get('/api/stories').body).toEqual([story(1), story(2, ['Findings', 'Sources'])]);
});

test('a delete is one of the type that its address ends in, where rows of several types have its id', () => {
  const page = (id: number, hasNote: boolean) => ({
    id,
    title: `Page ${id}`,
    footnotes: hasNote ? [{ id, page_id: id, text: `Source ${id}` }] : [],
  });
  const twin = twinOf(
    recording()
      .get('/api/tree', [page(1, true), page(2, true)])
      .delete('/api/page_footnote/delete?id=1', { ok: true })
      .get('/api/tree', [page(1, false), page(2, true)]),
  );

  expect(twin.model.routes.find(({ method }) => method === 'DELETE')).toMatchObject({
    effect: 'delete',
    type: 'footnote',
  });
});

test('a new row of nothing but defaults is of the type whose list then shows it', () => {
  const blank = { slug: '', image: '', visible: true, tags: [], views: 0, pinned: false, note: null };
  const rows = [1, 2].map((id) => ({ ...blank, id, slug: `story-${id}` }));
  const twin = twinOf(
    recording()
      .get('/api/storytree', rows)
      .post('/api/story/newScaffold', undefined, { ...blank, id: 3, template: 'plain' })
      .get('/api/storytree', [...rows, { ...blank, id: 3 }]),
  );
  expect(twin.get('/api/storytree').body).toEqual(rows);

  twin.post('/api/story/newScaffold');
  twin.post('/api/story/newScaffold');

  expect(twin.get('/api/storytree').body).toEqual([...rows, { ...blank, id: 3 }, { ...blank, id: 4 }]);
});

test.each([
  ['sends nothing', {}, (results: unknown[]) => ({ results })],
  ['is answered with a page', { retired: false }, (results: unknown[]) => ({ limit: 50, results })],
])('a PATCH that %s reads its collection', (_, all, envelope) => {
  const regions = ['coast', 'coast', 'hills', 'hills'].map((land, index) => ({
    id: index + 1,
    name: `Region ${index + 1}`,
    land,
    retired: false,
  }));
  const twin = twinOf(
    recording()
      .patch('/regions', all, envelope(regions))
      .patch('/regions', { land: 'coast' }, envelope(regions.slice(0, 2))),
  );

  expect(twin.patch('/regions', { land: 'hills' }).body).toEqual(envelope(regions.slice(2)));
});

test('a PUT that only ever sends nothing stays a write, although it answers with rows', () => {
  const notices = (seen: boolean) => [1, 2].map((id) => ({ id, text: `Notice ${id}`, seen }));
  const twin = twinOf(recording().get('/notices', notices(false)).put('/notices', {}, notices(true)));

  expect(twin.model.routes.find(({ method }) => method === 'PUT')?.effect).not.toBe('list');
});

test('a refusal gives back the id that was asked for, also on a route that borrows it', () => {
  const twin = twinOf(
    recording()
      .get('/units', [{ id: 1, name: 'tonne' }])
      .get('/units/1', { id: 1, name: 'tonne' })
      .get('/regions', [{ id: 1, title: 'North coast' }])
      .get('/regions/1', { id: 1, title: 'North coast' })
      .get('/units/7', { error: 'not_found', asked: { id: 7 } }, { status: 404 }),
  );

  expect(twin.get('/units/8').body).toEqual({ error: 'not_found', asked: { id: 8 } });
  expect(twin.get('/regions/9').body).toEqual({ error: 'not_found', asked: { id: 9 } });
});
