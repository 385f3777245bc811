import { Answer, find, type Habit, missesOf, pick, remove, type Row } from '@rea/test-kit/tracker';

const FOLDERS: [name: string, parent: number | null][] = [
  ['Work', null],
  ['Home', null],
  ['Travel', null],
  ['Reports', 1],
  ['Invoices', 1],
  ['Garden', 2],
  ['Drafts', 4],
  ['Asia', 3],
  ['Seeds', 6],
  ['Tokyo', 8],
];

interface Tree {
  /** How a folder names its parent: always, only where it has one, or never. */
  parent: 'null' | 'absent' | 'never';
  /** Where its children are shown. */
  below: 'nested' | 'address' | 'page';
  word: string;
  answersWithTree?: boolean;
}

function withFolders({ parent, below, word, answersWithTree }: Tree): Habit {
  let rows: Row[] = [];
  const under = (id: unknown) => rows.filter(({ parent_id }) => String(parent_id) === String(id));
  const own = (row: Row) => ({
    ...pick(row, 'id', 'name', 'created_at'),
    parent_id: { null: row.parent_id, absent: row.parent_id ?? undefined, never: undefined }[parent],
  });
  const listed = (row: Row): Row => ({ ...own(row), ...(below === 'nested' && { [word]: under(row.id).map(listed) }) });
  const drop = (row: Row): void => under(remove(rows, row).id).forEach(drop);
  return {
    start(app) {
      rows = app.extras;
      for (const [name, parent_id] of FOLDERS) app.insert(rows, { name, parent_id, created_at: app.now() });
    },
    routes: {
      'GET /folders': () => under(null).map(listed),
      'GET /folders/*': (_, { path: [id] }) => ({ ...own(find(rows, id)), [word]: under(id).map(own) }),
      [`GET /folders/*/${word}`]: (_, { path: [id] }) => under(id).map(own),
      'POST /folders': (app, { body }) => {
        app.insert(rows, { ...body, created_at: app.now() });
        return under(null).map(listed);
      },
      [`POST /folders/*/${word}`]: (app, { path: [id], body }) => {
        app.insert(rows, { ...body, parent_id: Number(id), created_at: app.now() });
        return new Answer(201);
      },
      'DELETE /folders/*': (_, { path: [id] }) => drop(find(rows, id)),
    },
    act({ call, either }) {
      const look = () => {
        call('GET', '/folders');
        for (const { id } of below === 'nested' ? [] : rows)
          call('GET', `/folders/${id}${below === 'page' ? '' : `/${word}`}`);
      };
      look();
      for (const [name, parent_id] of either(
        [
          ['Letters', 4],
          ['Kitchen', 2],
        ],
        [
          ['Hotels', 8],
          ['Booked', 11],
        ],
      )) {
        if (answersWithTree) call('POST', '/folders', { name, parent_id });
        else call('POST', `/folders/${parent_id}/${word}`, { name });
        look();
      }
      call('DELETE', either('/folders/1', '/folders/3'));
      look();
    },
  };
}

test.each<Tree>([
  { parent: 'null', below: 'nested', word: 'replies' },
  { parent: 'absent', below: 'nested', word: 'children' },
  { parent: 'never', below: 'nested', word: 'children' },
  { parent: 'null', below: 'nested', word: 'children', answersWithTree: true },
  { parent: 'null', below: 'page', word: 'children' },
  { parent: 'absent', below: 'address', word: 'children' },
  { parent: 'never', below: 'address', word: 'children' },
])('a tree grows and loses whole branches: %j', (tree) => {
  expect(missesOf(withFolders(tree))).toEqual([]);
});
