import { books, booksWithIds, idsOf } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { missesOf } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

test('a list that is whole under its default filter only guesses at the rows that it leaves out', () => {
  const notes = [1, 2, 2, null, null, null].map((book_id, index) => ({
    id: index + 1,
    text: `Note ${index + 1}`,
    book_id,
  }));
  const twin = twinOf(
    recording()
      .get('/books', books)
      .get('/notes?global=true', notes.slice(3))
      .get('/notes?book_id=1', [notes[0]])
      .get('/notes?book_id=2', notes.slice(1, 3))
      .get('/notes?book_id=4', [])
      .get('/notes?global=true', notes.slice(3)),
  );

  expect([2, 3].map((id) => twin.get(`/notes?book_id=${id}`).source)).toEqual(['state', 'guess']);
});

test('conditions under $all must each hold, whatever their case, on lists that count or show rows but not both', () => {
  const rows = books.map((book) => ({ ...book, genre: book.genre.toUpperCase() }));
  const asked = (genre: string, author_id: number, limit: number) => ({
    query: { $all: [{ genre }, { $all: [{ author_id }] }] },
    limit,
  });
  const found = (genre: string, author: number) =>
    rows.filter((row) => row.genre === genre.toUpperCase() && row.author_id === author);
  const story = recording().post('/books/query', { limit: 20 }, { items: rows, total: 0 });
  for (const [genre, author] of [
    ['novel', 1],
    ['fantasy', 2],
    ['novel', 2],
    ['fantasy', 1],
  ] as const) {
    story.post('/books/query', asked(genre, author, 0), { items: [], total: found(genre, author).length });
    story.post('/books/query', asked(genre, author, 20), { items: found(genre, author), total: 0 });
  }
  const twin = twinOf(story);

  const flat = { query: { genre: 'fantasy', author_id: 3 }, limit: 20 };
  expect(twin.post('/books/query', flat)).toMatchObject({ source: 'state', body: { items: [{ id: 4 }] } });
  expect(twin.post('/books/query', asked('fantasy', 3, 0)).body.items).toEqual([]);
});

test('two texts that a field must contain are two conditions', () => {
  const twin = twinOf(recording().get('/books', books).get("/books?$filter=contains(title,'on')", booksWithIds(3, 5)));

  expect(idsOf(twin.get("/books?$filter=contains(title,'on') and contains(title,'dit')").body)).toEqual([5]);
});

test('the rows that a tree lists for a parent have that parent', () => {
  const parents = [null, 1, 1, 2, 2, 3];
  const pages = parents.map((_, index) => ({ id: index + 1, title: `Page ${index + 1}` }));
  const opened = (id: number) => ({ ...pages[id - 1], parent: pages[parents[id - 1]! - 1] });
  const story = recording().get('/pages', pages).get('/pages/2', opened(2)).get('/pages/4', opened(4));
  for (const id of [1, 2, 3])
    story.get(
      `/pages?child_of=${id}`,
      pages.filter((_, index) => parents[index] === id),
    );

  expect(twinOf(story).get('/pages/6').body).toEqual(opened(6));
});

test('terms that nothing explains cost their lists the claim, and not the type its writes', () => {
  const rows = Array.from({ length: 60 }, (_, index) => ({
    id: index + 1,
    ...Object.fromEntries(Array.from({ length: 30 }, (_, field) => [`field_${field}`, (index * (field + 3)) % 5])),
  }));
  const story = recording().get('/events', rows);
  for (let call = 1; call <= 40; call++) {
    const terms = Array.from({ length: 40 }, (_, term) => `odd_${term}=${(call * (term + 1)) % 4}`);
    story.get(
      `/events?${terms.join('&')}`,
      rows.filter(({ id }) => (id * 7 + call * call) % 11 < 2),
    );
  }
  const twin = twinOf(story.delete('/events/3'));

  twin.delete('/events/1');
  expect(twin.model.limitations).toEqual([]);
  expect(twin.get('/events').body).toEqual(rows.slice(1));
});

test.each<[string, (offset: number, limit: number | undefined, total: number) => object]>([
  [
    'has nulls where no page size was asked for',
    (offset, limit, total) => ({
      begin: limit ? offset + 1 : null,
      pages: limit ? Math.ceil(total / limit) : null,
      next: limit ? offset / limit + 2 : 2,
    }),
  ],
  [
    'gives its last index, also past the end',
    (offset, limit = 100, total) => ({ endIndex: Math.min(offset + limit, total) - 1 }),
  ],
])('a pager %s', (name, pager) => {
  const pastEnd = name.includes('past') ? [['limit=5&page=4'], ['limit=6&page=5']] : [[], []];
  const misses = missesOf({
    queries: [
      ['limit=5&page=1', 'limit=5&page=2', 'limit=4&page=4', ...pastEnd[0]!],
      ['limit=3&page=2', 'limit=6&page=3', ...pastEnd[1]!],
    ],
    envelope(shown, query) {
      const limit = query.limit ? Number(query.limit) : undefined;
      const offset = (Number(query.page ?? 1) - 1) * (limit ?? 0);
      return {
        items: shown.slice(offset, limit && offset + limit),
        total: shown.length,
        ...pager(offset, limit, shown.length),
      };
    },
  });

  expect(misses).toEqual([]);
});

test('a word for no value may be listed beside plain values', () => {
  const habit: Habit = {
    choose: (tasks, { assignee_id: asked }) =>
      tasks.filter(({ assignee_id }) => !asked || asked.split(',').includes(String(assignee_id ?? 'none'))),
    queries: [['assignee_id=none', 'assignee_id=3', 'assignee_id=1,2'], ['assignee_id=4,none']],
  };

  expect(missesOf(habit)).toEqual([]);
});
