import { idsOf } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

type Node = { id: number; name: string; parent_id: number | null };

const shelves: Node[] = (
  [
    ['Fiction', null],
    ['Science', null],
    ['Crime', 1],
    ['Fantasy', 1],
    ['Physics', 2],
    ['Optics', 5],
    ['Maps', null],
  ] as const
).map(([name, parent_id], index) => ({ id: index + 1, name, parent_id }));
const [poetry, sagas] = [
  { id: 8, name: 'Poetry', parent_id: 1 },
  { id: 8, name: 'Sagas', parent_id: 4 },
];

function treeOf(rows: Node[], show: (row: Node, children: object[]) => object, under: number | null = null): object[] {
  return rows.filter(({ parent_id }) => parent_id === under).map((row) => show(row, treeOf(rows, show, row.id)));
}

const withChildren = (row: Node, children: object[]) => ({ ...row, children });

test('a flat list shows no children for any row, while the tree shows them all', () => {
  const flat = (rows: Node[]) => rows.map((row) => withChildren(row, []));
  const twin = twinOf(
    recording()
      .get('/shelves', flat(shelves))
      .post('/shelves', { name: 'Poetry', parent_id: 1 }, withChildren(poetry, []))
      .get('/shelves/tree', treeOf([...shelves, poetry], withChildren)),
  );

  twin.post('/shelves', { name: 'Sagas', parent_id: 4 });

  expect(twin.get('/shelves').body).toEqual(flat([...shelves, sagas]));
  expect(twin.get('/shelves/tree').body).toEqual(treeOf([...shelves, sagas], withChildren));
});

test('a leaf has no member for children until it gets one, however deep it lies', () => {
  const show = (row: Node, children: object[]) => (children.length > 0 ? { ...row, children } : row);
  const rows = shelves.slice(0, 5);
  const twin = twinOf(
    recording()
      .get('/shelves', treeOf(rows, show))
      .post('/shelves', { name: 'Poetry', parent_id: 1 }, { ...poetry, id: 6 })
      .delete('/shelves/6'),
  );

  twin.post('/shelves', { name: 'Sagas', parent_id: 4 });
  twin.delete('/shelves/5');

  expect(twin.get('/shelves').body).toEqual(treeOf([...rows.slice(0, 4), { ...sagas, id: 6 }], show));
});

test('a tree lists only its roots at the top, although it had but one', () => {
  const fiction = shelves.filter(({ id }) => [1, 3, 4].includes(id));
  const twin = twinOf(
    recording()
      .get('/shelves', treeOf(fiction, withChildren))
      .post('/shelves', { name: 'Poetry', parent_id: 1 }, withChildren(poetry, []))
      .get('/shelves', treeOf([...fiction, poetry], withChildren)),
  );

  twin.post('/shelves', { name: 'Sagas', parent_id: 4 });
  twin.post('/shelves', { name: 'Travel', parent_id: null });

  expect(idsOf(twin.get('/shelves').body)).toEqual([1, 9]);
});

test('the branches of a tree go by the same key as its roots', () => {
  const show = ({ id, name, parent_id }: Node, children: object[]) => ({
    authorityId: 100 * id,
    authorityName: name,
    parentId: 100 * (parent_id ?? 0),
    children,
  });
  const renamed = (key: number, name: string) => shelves.map((row) => (row.id === key ? { ...row, name } : row));
  const twin = twinOf(
    recording()
      .get('/authorities', treeOf(shelves, show))
      .put('/authorities/700', { authorityName: 'Charts' }, show({ id: 7, name: 'Charts', parent_id: null }, []))
      .get('/authorities', treeOf(renamed(7, 'Charts'), show)),
  );

  twin.put('/authorities/600', { authorityName: 'Lenses' });

  expect(twin.get('/authorities').body).toEqual(treeOf(renamed(6, 'Lenses'), show));
});
