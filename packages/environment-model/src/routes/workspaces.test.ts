import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const [WORKSPACE, BASE] = ['we37wzzl', 'ptfrd520crg0ptb'];
const at = (operation: string, more = '') => `/api/internal/${WORKSPACE}/${BASE}?operation=${operation}${more}`;
const owned = { base_id: BASE, fk_workspace_id: WORKSPACE };
const view = (id: string, title: string) => ({ id, title, ...owned });
const views = [
  view('vws8xt3h2b4t9mt7', 'Products'),
  view('vwfs23qx2lslbq07', 'Market'),
  view('vwdw21oe1xgevgwr', 'Old'),
];
const [made, filter] = [view('vwrhlpavesnxfngj', 'Weekend'), { id: 'fiinxc4ox21t1f3r', value: 'Rye', ...owned }];

const twin = () =>
  twinOf(
    recording()
      .get('/api/projects', [{ id: BASE, title: 'Bakery', fk_workspace_id: WORKSPACE }])
      .get(at('viewList'), { list: views })
      .post(at('gridViewCreate'), { title: 'Weekend' }, made)
      .post(at('filterCreate'), { value: 'Rye' }, filter)
      .post(at('viewDelete', `&viewId=${views[2]!.id}`), {}, true)
      .get(at('viewList'), { list: [views[0], views[1], made] }),
  );
const titlesIn = (served: ReturnType<typeof twin>) =>
  served.get(at('viewList')).body.list.map(({ title }: { title: string }) => title);

test('a procedure whose name ends in its verb makes a row, under a workspace that no answer shows', () => {
  const served = twin();
  served.post(at('gridViewCreate'), { title: 'Tea room' });

  expect(titlesIn(served)).toEqual(['Products', 'Market', 'Old', 'Tea room']);
});

test('a procedure at a parent’s address deletes the row that its query names', () => {
  const served = twin();
  served.post(at('viewDelete', `&viewId=${views[0]!.id}`), {});

  expect(titlesIn(served)).toEqual(['Market', 'Old']);
});

test('a filter is no view, although both words are verbs too', () => {
  const served = twin();
  served.post(at('filterCreate'), { value: 'Spelt' });

  expect(titlesIn(served)).toEqual(['Products', 'Market', 'Old']);
  expect(served.model.routes.find(({ when }) => when?.operation === 'filterCreate')?.type).toBe('filter');
});
