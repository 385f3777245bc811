import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const GROUPS = ['orders', 'reports', 'mailer'].map((appname, index) => ({ id: index + 1, appname }));
const done = (content: unknown = null) => ({ code: 200, msg: null, content });
const paged = (data: object[]) => ({ data, recordsTotal: data.length });

test('`pageList` lists the rows of its noun, `save` makes one, and the code of an answer is no key', () => {
  const page = { start: 0, length: 10 };
  const grown = [...GROUPS, { id: 4, appname: 'search' }];
  const twin = twinOf(
    recording()
      .post('/group/pageList', page, paged(GROUPS))
      .post('/group/loadById', { id: 2 }, done(GROUPS[1]))
      .post('/group/save', { appname: 'search' }, done())
      .post('/group/pageList', page, paged(grown))
      .post('/group/remove', { id: 1 }, done())
      .post('/group/pageList', page, paged(grown.slice(1))),
  );

  twin.post('/group/save', { appname: 'billing' });
  twin.post('/group/remove', { id: 3 });

  expect(Object.keys(twin.model.types)).toEqual(['group']);
  expect(twin.post('/group/pageList', page).body).toEqual(
    paged([...GROUPS.slice(0, 2), { id: 4, appname: 'billing' }]),
  );
});

test('a procedure with short words in its name is no id', () => {
  const { routes } = twinOf(
    recording().get('/user/list', GROUPS).post('/user/addSysUserRole', { roleId: 7 }, done()),
  ).model;

  expect(routes.map(({ path }) => path)).toContain('/user/addSysUserRole');
});

test("a dictionary's details are rows of their own", () => {
  const dictionaries = ['Sizes', 'Colours'].map((name, index) => ({ id: index + 1, name }));
  const details = ['Small', 'Large', 'Huge'].map((label, index) => ({ id: index + 1, label, dictionaryId: 1 }));
  const twin = twinOf(
    recording()
      .get('/dictionary/getDictionaryList', dictionaries)
      .get('/dictionary/findDictionary?id=2', dictionaries[1])
      .get('/dictionaryDetail/getDictionaryDetailList', details)
      .call('DELETE', '/dictionaryDetail/deleteDictionaryDetail', { id: 1 }, done()),
  );

  twin.delete('/dictionaryDetail/deleteDictionaryDetail', { id: 2 });

  expect(twin.get('/dictionaryDetail/getDictionaryDetailList').body).toEqual([details[0], details[2]]);
  expect(twin.get('/dictionary/getDictionaryList').body).toEqual(dictionaries);
});

test('a user that is made under `/auth` with a password is no login', () => {
  const users = (...names: string[]) => names.map((username) => ({ username, enabled: true }));
  const twin = twinOf(
    recording()
      .get('/auth/users', users('mila', 'ravi'))
      .post('/auth/users', { username: 'joris', password: 'Sample8w' }, done())
      .get('/auth/users', users('mila', 'ravi', 'joris')),
  );

  twin.post('/auth/users', { username: 'wanda', password: 'Sample9x' });

  expect(twin.get('/auth/users').body).toEqual(users('mila', 'ravi', 'wanda'));
});
