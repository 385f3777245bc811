import { authors, books, booksWithIds, idsOf, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

describe('a write to a parent that lists some of its children', () => {
  const shelved = books.map((book) => ({ ...book, stale: false }));
  const marked = shelved.map((book) => ({ ...book, stale: book.id === 1 }));
  const twin = () =>
    twinOf(
      recording()
        .get(
          '/authors',
          authors.map((author) => ({ ...author, touched: 0 })),
        )
        .get('/books', shelved)
        .post('/authors/1/stale', { books: [1], stale: true })
        .get(
          '/authors',
          authors.map((author) => ({ ...author, touched: author.id === 1 ? 7 : 0 })),
        )
        .get('/books', marked)
        .post('/authors/1/delete', { books: [5] })
        .get(
          '/authors',
          authors.map((author) => ({ ...author, touched: author.id === 1 ? 9 : 0 })),
        )
        .get('/books', marked.slice(0, 4)),
    );

  test('changes those children', () => {
    const served = twin();
    served.post('/authors/1/stale', { books: [3, 5], stale: true });

    expect(idsOf(served.get('/books').body.filter(({ stale }: { stale: boolean }) => stale))).toEqual([3, 5]);
  });

  test('deletes those children, and not the parent', () => {
    const served = twin();
    served.post('/authors/1/delete', { books: [1, 3] });

    expect(idsOf(served.get('/books').body)).toEqual([2, 4, 5]);
  });
});

test('each action of a bulk call has its own effect on the rows that its filter chooses', () => {
  const state = (pinned: number[], hidden: number[]) =>
    books.map((book) => ({
      ...book,
      pinned: pinned.includes(book.id),
      status: hidden.includes(book.id) ? 'draft' : 'live',
    }));
  const twin = twinOf(
    recording()
      .get('/books', state([], [2, 3]))
      .put('/books/bulk?filter=id:[1]', { bulk: { action: 'unpublish' } }, { changed: 1 })
      .put('/books/bulk?filter=id:[2,3]', { bulk: { action: 'feature' } }, { changed: 2 })
      .get('/books', state([2, 3], [1, 2, 3])),
  );

  expect(twin.put('/books/bulk?filter=id:[1,4,5]', { bulk: { action: 'feature' } }).body).toEqual({ changed: 3 });
  expect(twin.get('/books').body).toEqual(state([1, 4, 5], [2, 3]));
});

test('a trial of a delete leaves its row', () => {
  const twin = twinOf(
    library()
      .post('/books/5/remove', { dry_run: true }, { loans: 0 })
      .post('/books/5/remove', { dry_run: false }, { loans: 0 })
      .get('/books', booksWithIds(1, 2, 3, 4)),
  );

  twin.post('/books/1/remove', { dry_run: true });
  twin.post('/books/2/remove', { dry_run: false });

  expect(idsOf(twin.get('/books').body)).toEqual([1, 3, 4, 5]);
});

test('a write may answer with all rows, the one that was changed longest ago first', () => {
  const stamped = books.map((book) => ({ ...book, updated_at: `2025-03-0${book.id}T10:00:00.000Z` }));
  const after = [...stamped.slice(1), { ...stamped[0], year: 1816, updated_at: '2026-01-05T10:00:02.000Z' }];
  const twin = twinOf(recording().get('/books', stamped).put('/books/1', { year: 1816 }, after).get('/books', after));

  expect(idsOf(twin.put('/books/3', { year: 1818 }).body)).toEqual([1, 2, 4, 5, 3]);
});

describe('a bulk call that was recorded for one row', () => {
  const answering = (receipt: object) =>
    twinOf(
      library()
        .post('/books/bulk-delete', { ids: [1] }, receipt)
        .get('/books', booksWithIds(2, 3, 4, 5)),
    ).post('/books/bulk-delete', { ids: [2, 4] }).body;

  test.each([
    [{ successful: 1 }, { successful: 2 }],
    [{ succeeded: [1] }, { succeeded: [2, 4] }],
    [{ message: '1 book(s) deleted' }, { message: '2 book(s) deleted' }],
    [{ results: [{ id: 1, success: true }] }, { results: [2, 4].map((id) => ({ id, success: true })) }],
  ])('answers as %j did, for several', (recorded, later) => {
    expect(answering(recorded)).toEqual(later);
  });
});

test('a tag is taken from the rows that a call lists, and is not deleted', () => {
  const tags = ['old', 'rare', 'signed'].map((name, at) => ({ id: at + 21, name }));
  const tagged = (...bare: number[]) =>
    books.map((book) => ({ ...book, tag_ids: bare.includes(book.id) ? [22] : [21, 22] }));
  const twin = twinOf(
    recording()
      .get('/tags', tags)
      .get('/books', tagged())
      .put('/books/bulk', { ids: [1, 2], operation: { type: 'remove_tag' }, tag_id: 21 })
      .get('/books', tagged(1, 2)),
  );

  twin.put('/books/bulk', { ids: [3, 5], operation: { type: 'remove_tag' }, tag_id: 21 });

  expect(twin.get('/books').body).toEqual(tagged(3, 5));
  expect(twin.get('/tags').body).toEqual(tags);
});
