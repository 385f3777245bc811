import { at, environment, library, NOW, uuid } from '@rea/test-kit/environment';
import { recording, START } from '@rea/test-kit/recording';

type Book = { id: any; [field: string]: unknown };

/** The held books, then each create with a read of the book that it made. The first create is record 2, the next 4. */
function creating(held: Book[], ...calls: [sent: object, created: Book][]) {
  const story = library(...held);
  for (const [sent, created] of calls) story.post('/api/books', sent, created).get(`/api/books/${created.id}`, created);
  const served = environment(story, { template_rules: ['sibling-variance', 'prefix-variance'] });
  return {
    ...served,
    plan: served.write('post_books'),
    kinds: served.write('post_books').rules && served.kinds('post_books'),
    standing: served.standing('post_books'),
    post: (sent: object) => served.ask('POST', '/api/books', sent),
  };
}

const titled = (title: string, id: number, rest: object = {}): [object, Book] => [{ title }, { id, title, ...rest }];
const book = (title: string, id: number, rest: object = {}): Book => ({ id, title, ...rest });
const OLD = at(-90_000);

describe('a new identity', () => {
  test('continues a sequence from the recorded id, past those deleted', () => {
    const story = library()
      .post('/api/books', {}, book('', 7))
      .get('/api/books/7', book('', 7))
      .delete('/api/books/7')
      .get('/api/books/7', {}, { status: 404 });
    const { ask } = environment(story);

    expect([ask('POST', '/api/books', {}).id, ask('DELETE', '/api/books/7'), ask('POST', '/api/books', {}).id]).toEqual(
      [7, undefined, 8],
    );
  });

  test.each([
    ['1', '2', /^3$/],
    ['n-008', 'n-009', /^n-010$/],
    [uuid(1), uuid(2), /^(?!0190b3c4)[\da-f]{8}-[\da-f]{4}-4/],
    ['bk_x7Kq9ZzA', 'bk_Qa3LmP0w', /^bk_[a-zA-Z\d]{8}$/],
  ])('after %s and %s has their shape', (first, second, shape) => {
    const { post, get } = creating([{ id: first }], [{}, { id: second }]);
    const [one, two] = [post({}).id, post({}).id];

    expect([two, one === two, get(`/api/books/${two}`)]).toEqual([expect.stringMatching(shape), false, { id: two }]);
  });

  test('is the one that the call sends, once', () => {
    const { post } = creating([{ id: 1 }], [{ id: 5 }, { id: 5 }]);

    expect([post({ id: 8 }), post({ id: 8 })]).toEqual([{ id: 8 }, 'invalid: 409']);
  });
});

test('each field gets the first rule that explains it, and the others keep their value', () => {
  const held = {
    id: 1,
    title: 'Emma',
    label: 'x',
    short: 'x',
    tags: [],
    slug: 'emma',
    made: OLD,
    rank: 4,
    key: uuid(1),
    url: '/b/1.json',
    meta: {},
    state: 'old',
  };
  const created = {
    id: 2,
    title: 'Big Sea',
    label: 'Long enough',
    short: 'Seven..',
    tags: ['B', 'a'],
    slug: 'big-sea',
    made: at(2),
    rank: 5,
    key: uuid(2),
    url: '/b/2.json',
    meta: { seen: at(2), n: 1 },
    state: 'new',
  };
  const { kinds, post } = creating(
    [held],
    [{ title: 'Big Sea', tags: ['a', 'B'], more: { a: 'Long enough', b: 'Seven..' } }, created],
  );
  post({ title: 'First', tags: [], more: { a: 'x' } });

  expect(Object.values(kinds)).toEqual([
    'identity',
    'echo',
    'copy',
    'echo',
    'slug',
    'clock',
    'sequence',
    'unique',
    'template',
    'nested-clock',
  ]);
  expect(post({ title: 'Ça va', tags: ['z', 'y'], more: { a: 'Copied', b: 'Not' } })).toEqual({
    id: 3,
    title: 'Ça va',
    label: 'Copied',
    short: 'Seven..',
    tags: ['y', 'z'],
    slug: 'ca-va',
    made: NOW,
    rank: 6,
    key: expect.not.stringContaining('0190b3c4'),
    url: '/b/3.json',
    meta: { seen: NOW, n: 1 },
    state: 'new',
  });
});

test('an entity of thousands of fields is still learned, by the rules that read one field', () => {
  const wide = (text: string) => Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`k${n}`, text + n]));
  const { kinds } = creating([{ id: 1, ...wide('a'), slug: 'a0' }], [wide('B'), { id: 2, ...wide('B'), slug: 'b0' }]);

  expect([kinds.id, kinds.k1999, kinds.slug]).toEqual(['identity', 'echo', undefined]);
});

describe('a path value and a sequence', () => {
  const task = (id: number, project: number, index: number) => ({ id, project, index, level: 1 });
  const story = () =>
    recording()
      .get('/api/projects/1/tasks', [task(1, 1, 1)])
      .get('/api/projects/2/tasks', [task(2, 2, 1), task(3, 2, 2)]);

  test('follow the collection that the call names', () => {
    const { ask } = environment(
      story()
        .post('/api/projects/1/tasks', {}, task(4, 1, 2))
        .get('/api/projects/1/tasks', [task(1, 1, 1), task(4, 1, 2)]),
    );

    expect(ask('POST', '/api/projects/2/tasks', {})).toEqual(task(4, 2, 3));
  });

  test('a sequence can count across the type', () => {
    expect(
      environment(story().post('/api/projects/1/tasks', {}, task(4, 1, 3))).write('post_projects_tasks_by_id').rules,
    ).toContainEqual({ field: 'index', kind: 'sequence', scope: 'type' });
  });

  test('a sequence that a later create shows starts at the first value', () => {
    const { plan, post } = creating([{ id: 1, index: 1 }], [{}, { id: 2, index: 7 }], [{}, { id: 3, index: 8 }]);

    expect([plan.rules[1], post({}).index, post({}).index]).toMatchObject([{ kind: 'sequence', start: 7 }, 7, 8]);
  });
});

describe('a clock', () => {
  const stamped = (made: unknown, held: unknown = null) =>
    creating([{ id: 1, made: held }], [{}, { id: 2, made }]).post({}).made;

  test.each([
    ['2026-01-05T10:00:02Z', '2026-03-04T05:06:07Z'],
    ['2026-01-05T12:09:02.123450+02:00', '2026-03-04T07:06:07.890000+02:00'],
    ['2026-01-05 10:00:02', '2026-03-04 05:06:07'],
    ['Mon, 05 Jan 2026 10:00:02 GMT', 'Wed, 04 Mar 2026 05:06:07 GMT'],
    [START / 1000, Math.floor(Date.parse(NOW) / 1000)],
    [START, Date.parse(NOW)],
    ['2026-01-05T10:10:03Z', '2026-01-05T10:10:03Z'],
  ])('recorded as %s is served as %s', (recorded, served) => expect(stamped(recorded)).toBe(served));

  test('is trimmed when its fractions vary and none ends in a zero', () => {
    expect(stamped(at(2, 123), '2025-01-01T00:00:00.123456789Z')).toBe('2026-03-04T05:06:07.89Z');
    expect(stamped(at(2, 123), '2025-01-01T00:00:00.123456780Z')).toBe(NOW);
  });

  test('passes its trimming to the others, unless their own value shows a fixed width', () => {
    const { post } = creating(
      [{ id: 1, a: '2025-01-01T00:00:00.1Z', b: null, c: null }],
      [{}, { id: 2, a: at(2, 123), b: at(2, 123), c: at(2, 120) }],
    );

    expect(post({})).toMatchObject({ b: '2026-03-04T05:06:07.89Z', c: NOW });
  });

  test('widens to trimmed only when nothing showed it at a fixed width', () => {
    const twice = (held: unknown, first: number) =>
      creating(
        [{ id: 1, made: held }],
        [{}, { id: 2, made: at(2, first) }],
        [{}, { id: 3, made: '2026-01-05T10:00:04.1Z' }],
      );

    expect(twice(null, 123).plan).toMatchObject({
      served: true,
      rules: [{}, { format: { trimmed: true, fraction: 3 } }],
    });
    expect([twice(null, 120).standing, twice(OLD, 123).standing]).toEqual(['contradicted', 'contradicted']);
  });
});

test('a unique value is one that no entity holds, and a long integer only among others like it', () => {
  const kindOf = (held: unknown, code: unknown) => creating([{ id: 1, code: held }], [{}, { id: 2, code }]).kinds.code;

  expect([kindOf('x', 'f3a9c1d27be0'), kindOf(7_100_000_000_000, 7_200_000_000_000)]).toEqual(['unique', 'unique']);
  expect([kindOf(uuid(1), uuid(1)), kindOf(5, 7_200_000_000_000), kindOf('x', 'unpublished')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

describe('a made object', () => {
  const watched = (id: number, watch: number, since: string, kind = 'book') => ({
    id,
    watch: { id: watch, of: id, kind, since },
  });

  test("holds the entity's id, a count, its clocks and what every held one shows", () => {
    const { plan, post } = creating([watched(1, 20, OLD)], [{}, watched(2, 21, at(2))]);
    post({});

    expect([plan.rules[1], post({})]).toMatchObject([
      { kind: 'made-object', own: ['/of'], counts: [{ pointer: '/id', start: 21 }] },
      watched(3, 22, NOW),
    ]);
  });

  test('is not one that a held entity holds otherwise', () => {
    expect(creating([watched(1, 20, OLD, 'shelf')], [{}, watched(2, 21, at(2))]).kinds.watch).toBe('nested-clock');
  });

  test("starts a count that only a later call shows at the first object's value", () => {
    expect(creating([{ id: 1 }], [{}, watched(2, 7, at(2))], [{}, watched(3, 8, at(4))]).post({})).toEqual(
      watched(2, 7, NOW),
    );
  });

  test('must hold clocks that its own request stamped', () => {
    expect(creating([{ id: 1 }], [{}, watched(2, 7, at(2))], [{}, watched(3, 8, OLD)]).standing).toBe('contradicted');
  });
});

describe('a reference', () => {
  const held = [book('Emma', 1), book('Kim', 2)];
  const child: [object, Book] = [{ title: 'Dune', parentId: 1 }, book('Dune', 3, { parent: held[0] })];

  test('is looked up, and a call that names nothing held is refused', () => {
    const { post } = creating(held, child);

    expect([post({ title: 'Ada', parentId: 2 }).parent, post({ title: 'Ada', parentId: 9 })]).toEqual([
      held[1],
      'invalid: 400',
    ]);
  });

  test.each([
    [child, titled('Ada', 4), titled('Bo', 5)],
    [titled('Ada', 3), [child[0], { ...child[1], id: 4 }], titled('Bo', 5)],
  ] as [object, Book][][])('is absent when its member is, in either call order (%#)', (...calls) => {
    const { post, get } = creating(held, ...calls);

    expect([post({ title: 'A' }), get('/api/books/3'), post({ title: 'B', parentId: 2 }).parent]).toEqual([
      book('A', 3),
      book('A', 3),
      held[1],
    ]);
  });

  test('that differs from the rebuilt one is unexplained, whether or not its member was sent', () => {
    expect(creating(held, child, [{ title: 'A', parentId: 2 }, book('A', 4, { parent: held[0] })]).standing).toBe(
      'unexplained-change',
    );
    expect(creating(held, child, titled('A', 4), titled('B', 5, { parent: held[0] })).standing).toBe(
      'unexplained-change',
    );
  });

  test('is neither learned from nor served for an id that several collections hold', () => {
    const story = (labelId: number) =>
      recording()
        .get('/api/shelves/1/labels', [{ id: 1 }, { id: 2 }])
        .get('/api/shelves/2/labels', [{ id: 2 }])
        .get('/api/books/7', { id: 7 })
        .post('/api/books', { labelId }, { id: 8, label: { id: labelId } })
        .get('/api/books/8', { id: 8, label: { id: labelId } });

    expect(environment(story(2)).kinds('post_books')).toEqual({ id: 'identity' });
    expect(environment(story(1)).call('POST', '/api/books', { labelId: 2 }).message).toContain(
      'more than one collection',
    );
  });
});

describe('a slug spells &', () => {
  const slugged = (title: string, slug: string, id: number) => titled(title, id, { slug });
  const [dropping, spelling, odd] = ['a-b', 'a-and-b', 'a-n-b'].map((slug, index) =>
    book('A & B', index + 1, { slug }),
  ) as [Book, Book, Book];
  const plain = book('Emma', 1, { slug: 'emma' });
  const slugFor = (held: Book[], ...calls: [object, Book][]) => {
    const { kinds, standing, post } = creating(held, ...calls);
    return !kinds.slug ? 'no rule' : standing === 'served' ? post({ title: 'X & Y' }).slug : standing;
  };
  const [without, worded, dropped] = [
    slugged('Big Sea', 'big-sea', 7),
    slugged('C & D', 'c-and-d', 8),
    slugged('E & F', 'e-f', 6),
  ];

  test('as the call does, or else as the held entities do', () => {
    expect([slugFor([plain], without), slugFor([plain], worded), slugFor([spelling], without)]).toEqual([
      'x-y',
      'x-and-y',
      'x-and-y',
    ]);
  });

  test('by no rule when they disagree', () => {
    expect([slugFor([dropping, spelling], without), slugFor([dropping], worded), slugFor([odd], worded)]).toEqual(
      Array(3).fill('no rule'),
    );
  });

  test('as a later create does, unless a call or a held entity did otherwise', () => {
    expect([
      slugFor([plain], without, worded),
      slugFor([plain], dropped, worded),
      slugFor([odd], without, worded),
    ]).toEqual(['x-and-y', 'contradicted', 'contradicted']);
  });
});

describe('a composed string', () => {
  test('reads values and slugs, and replaces a template around the id', () => {
    const { kinds, post } = creating(
      [book('Emma Two', 1, { url: '/b/1/emma-two' })],
      titled('Big Sea', 2, { url: '/b/2/big-sea' }),
    );

    expect([kinds.url, post({ title: 'A & B' }).url]).toEqual(['composed', '/b/2/a-b']);
  });

  test.each([
    ['20250101230000', '20260105120002', '20260304070607'],
    ['20250101', '20260105', '20260304'],
    ['2025-01-01', '2026-01-05', '2026-03-04'],
    ['2025/01/01', '2026/01/05', '2026/03/04'],
  ])("reads a clock's calendar digits in its zone, as %s", (held, created, served) => {
    const { post } = creating(
      [{ id: 7, made: '2025-01-01T23:00:00+02:00', file: `f${held}` }],
      [{}, { id: 8, made: '2026-01-05T12:00:02+02:00', file: `f${created}` }],
    );

    expect(post({}).file).toBe(`f${served}`);
  });

  test('needs a held entity that spells it so, and none that spells it otherwise', () => {
    const kindWith = (...lines: unknown[]) =>
      creating(
        lines.map((line, n) => book(`T${n}`, n + 11, { line })),
        titled('Dune', 20, { line: 'Read Dune!' }),
      ).kinds.line;

    expect([kindWith('Read T0!', 'Read T1!'), kindWith(null), kindWith('Read T0!', 'Other')]).toEqual([
      'composed',
      undefined,
      undefined,
    ]);
  });

  const mail = (id: number, user: string, host: string): [object, Book] => [
    { user, host },
    { id, user, host, mail: `${user}@${host}` },
  ];

  test('needs the held entities to leave one reading', () => {
    expect(
      [mail(1, 'ann', 'ann'), mail(1, 'ann', 'web')].map(
        ([, held]) => creating([held], mail(2, 'bo', 'bo')).kinds.mail,
      ),
    ).toEqual([undefined, 'composed']);
  });

  test("is taken from a later create when it spells the first one's value too", () => {
    expect(
      creating([mail(1, 'ann', 'ann')[1]], mail(2, 'bo', 'bo'), mail(3, 'cy', 'web')).post({ user: 'Di', host: 'Net' })
        .mail,
    ).toBe('Di@Net');
  });

  test('or a template that a later answer shows otherwise, or leaves out, is unexplained', () => {
    const standingAfter = (rest: object) =>
      creating([book('Emma', 1, { url: '/b/1' })], titled('Kim', 2, { url: '/b/2' }), titled('Dune', 3, rest)).standing;

    expect([{ url: '/b/3' }, { url: '/c/3' }, {}].map(standingAfter)).toEqual([
      'served',
      'unexplained-change',
      'unexplained-change',
    ]);
  });
});

describe('the body of a create', () => {
  const held = [book('Emma', 1, { note: 'x' })];
  const noted = (id: number, note: unknown): [object, Book] => [{ title: 'T', note }, book('T', id, { note })];

  test('requires what every call sent, accepts what any sent, and defaults the rest', () => {
    const { plan, post, engine } = creating(held, titled('Kim', 2, { note: 'none' }), noted(3, 'Good'));

    expect(plan.body).toMatchObject({ accepted: ['title', 'note'], required: ['title'], defaults: { note: 'none' } });
    expect([
      post({ title: 'A' }).note,
      post({ title: 'A', note: 'B' }).note,
      post({ note: 'B' }),
      post({ title: 'A', year: 1 }),
    ]).toEqual(['none', 'B', 'invalid: 400', 'refused: unrecorded-member']);
    expect(engine.operations[1]!.body_schema).toEqual({
      type: 'object',
      properties: { title: { type: 'string' }, note: { type: 'string' } },
      required: ['title'],
      additionalProperties: false,
    });
  });

  test.each([[''], [null], [false], [[]], [{}]])('does not require a member that was sent as %j', (empty) => {
    const { plan, post } = creating(held, noted(2, empty));

    expect([plan.body.blank, post({ title: 'A' }).note]).toEqual([{ note: empty }, empty]);
  });

  test('prefers a default to a blank, and the earliest blank to a later one', () => {
    expect(creating(held, noted(2, ''), titled('T', 3, { note: 'none' })).post({ title: 'A' }).note).toBe('none');
    expect(creating(held, noted(2, false), noted(3, null)).post({ title: 'A' }).note).toBe(false);
  });

  test('fixes a member that no rule reads, to its recorded values', () => {
    const { post } = creating([{ id: 1 }], [{ draft: false }, { id: 2 }], [{ draft: null }, { id: 3 }]);

    expect([post({ draft: null }), post({}), post({ draft: true })]).toEqual([
      { id: 2 },
      { id: 3 },
      'refused: unrecorded-value',
    ]);
  });

  test('keeps an echo sorted once a call showed it so', () => {
    const tagged = (id: number, sent: string[], tags: string[]): [object, Book] => [{ tags: sent }, { id, tags }];
    const [inOrder, sorted] = [tagged(2, ['a', 'b'], ['a', 'b']), tagged(3, ['d', 'c'], ['c', 'd'])];

    expect(
      creating([{ id: 1, tags: [] }], inOrder, sorted, tagged(4, ['e'], ['e'])).post({ tags: ['z', 'y'] }).tags,
    ).toEqual(['y', 'z']);
    expect(creating([{ id: 1, tags: [] }], sorted, tagged(4, ['f', 'e'], ['f', 'e'])).standing).toBe('contradicted');
  });

  test('stays as it was after a create that disagrees', () => {
    const { plan } = creating(held, titled('Kim', 2, { note: 'none' }), [
      { title: 'T', year: 1 },
      book('T', 3, { note: 'none', year: 1 }),
    ]);

    expect(plan).toMatchObject({ served: true, body: { accepted: ['title'] } });
  });

  test('is unexplained when a later call shows another default, or another kept value', () => {
    expect(
      creating(held, noted(2, 'Good'), titled('T', 3, { note: 'a' }), titled('T', 4, { note: 'b' })).standing,
    ).toBe('unexplained-change');
    expect(creating(held, titled('T', 2, { note: 'a' }), titled('T', 3, { note: 'b' })).standing).toBe(
      'unexplained-change',
    );
  });
});

describe('the first read of a created entity', () => {
  const held = {
    id: 1,
    title: 'Emma',
    made: '2025-01-01T00:00:00Z',
    due: OLD,
    by: { id: 4, name: 'Ann', mail: 'a' },
    tags: [],
    n: 1,
  };
  const answer = {
    id: 2,
    title: 'Kim',
    made: '2026-01-05T10:00:02.600001Z',
    due: '0001-01-01T00:00:00Z',
    by: { id: 4, name: '' },
    tags: null,
  };
  const read = { ...held, id: 2, title: 'Kim', made: '2026-01-05T10:00:03Z', n: 0 };
  const story = (readBack: object = read, sent: object = { title: 'Kim' }) =>
    library(held).post('/api/books', sent, answer).get('/api/books/2', readBack);

  test('lends its fields, its clocks and what the answer had not loaded, and then does not confirm it', () => {
    expect(environment(story()).write('post_books')).toMatchObject({
      reason: 'unconfirmed',
      observation: {
        entity: read,
        read: {
          ordinal: 3,
          fields: ['n'],
          clocks: ['/made'],
          unloaded: ['/due', '/by/name', '/tags'],
          added: ['/by/mail'],
        },
      },
    });
  });

  test("so a create answers in its answer's shape, and stores the read's", () => {
    const { ask, get } = environment(story().get('/api/books', [held, read]));

    expect(ask('POST', '/api/books', { title: 'Ada' })).toEqual({
      ...answer,
      title: 'Ada',
      made: '2026-03-04T05:06:07.000000Z',
    });
    expect(get('/api/books/2')).toEqual({ ...read, title: 'Ada', made: '2026-03-04T05:06:07Z' });
  });

  test('and answers a member that it stores as sent with that value', () => {
    const tagged = { ...read, tags: ['a'] };
    const { ask } = environment(story(tagged, { title: 'Kim', tags: ['a'] }).get('/api/books', [held, tagged]));

    expect([['b'], []].map((tags) => ask('POST', '/api/books', { title: 'Ada', tags }).tags)).toEqual([['b'], []]);
  });

  test.each([
    ['disagrees', { ...read, title: 'Other' }],
    ['shows another clock', { ...read, made: '2026-01-05T10:00:02.600002Z' }],
    ['omits a field that its view renders', { ...read, title: undefined }],
  ])('still checks it when it %s', (_, readBack) => {
    expect(environment(story(readBack)).write('post_books')).toMatchObject({
      reason: 'contradicted',
      contradicted_by: 3,
    });
  });

  test('only adds fields when it is a list, and still checks it', () => {
    const standingWith = (made: object) =>
      environment(
        library({ id: 1, n: 1, m: 1 })
          .post('/api/books', {}, { id: 2, m: 0 })
          .get('/api/books', [{ id: 1, n: 1, m: 1 }, made]),
      ).standing('post_books');

    expect([standingWith({ id: 2, n: 9, m: 0 }), standingWith({ id: 2, n: 9, m: 5 })]).toEqual([
      'served',
      'contradicted',
    ]);
  });
});
