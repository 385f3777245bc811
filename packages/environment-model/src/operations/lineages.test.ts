import { idsOf } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const folders = (
  [
    ['Fiction', null],
    ['Science', null],
    ['Crime', 1],
    ['Physics', 2],
    ['Optics', 4],
    ['Nordic', 3],
    ['Lenses', 5],
  ] as const
).map(([name, parent_id], index) => ({ id: index + 1, name, parent_id }));
const foldersWith = (...ids: number[]) => ids.map((id) => folders[id - 1]);

describe.each([
  ['its path', (id: number) => `/folders/${id}/breadcrumbs`],
  ['a term', (id: number) => `/breadcrumbs?folderId=${id}`],
  ['a term that looks like a filter', (id: number) => `/breadcrumbs?id=${id}`],
])('the breadcrumbs of a folder that is named in %s', (_, crumbsOf) => {
  const story = (shown: (line: number[]) => number[] = (line) => line) =>
    recording()
      .get('/folders', folders)
      .get(crumbsOf(5), foldersWith(...shown([2, 4, 5])))
      .get(crumbsOf(3), foldersWith(...shown([1, 3])))
      .patch('/folders/6', { parent_id: 1 }, { ...folders[5], parent_id: 1 });

  test.each<[string, (line: number[]) => number[]]>([
    ['from the root down to the folder', (line) => line],
    ['from the root down to its parent', (line) => line.slice(0, -1)],
    ['from the folder up to the root', (line) => line.toReversed()],
    ['from its parent up to the root', (line) => line.slice(0, -1).toReversed()],
  ])('lead %s', (_, shown) => {
    const twin = twinOf(story(shown));

    expect(twin.get(crumbsOf(7))).toMatchObject({ body: foldersWith(...shown([2, 4, 5, 7])), source: 'state' });
    expect(twin.get(crumbsOf(1)).body).toEqual(foldersWith(...shown([1])));
  });

  test('follow an ancestor that moves, even below a newer folder', () => {
    const twin = twinOf(story());

    twin.patch('/folders/4', { parent_id: 6 });

    expect(idsOf(twin.get(crumbsOf(5)).body)).toEqual([1, 3, 6, 4, 5]);
  });

  test('keep the order of the tree, where one was seen to differ from that of the ids', () => {
    const moved = { ...folders[2], parent_id: 5 };
    const twin = twinOf(
      story()
        .patch('/folders/3', { parent_id: 5 }, moved)
        .get(crumbsOf(3), [...foldersWith(2, 4, 5), moved]),
    );

    twin.patch('/folders/4', { parent_id: 6 });

    expect(idsOf(twin.get(crumbsOf(5)).body)).toEqual([1, 3, 6, 4, 5]);
  });
});

test('a list of children is not taken for breadcrumbs', () => {
  const rows = [...folders, { id: 8, name: 'Acoustics', parent_id: 4 }];
  const twin = twinOf(
    recording()
      .get('/folders', rows)
      .get('/folders/4/children', [rows[4], rows[7]])
      .get('/folders/1/children', foldersWith(3)),
  );

  expect(idsOf(twin.get('/folders/5/children').body)).toEqual([7]);
});
