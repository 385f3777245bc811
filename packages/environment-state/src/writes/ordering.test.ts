import { environment, library } from '@rea/test-kit/environment';
import type { Story } from '@rea/test-kit/recording';

/** A book is written as its id and its title, as in `1B`. */
const book = (text: string) => ({ id: Number(text[0]), title: text.slice(1) });
const books = (text: string) => text.split(' ').map(book);

/** Each step is `+3C` (a create), `=3C` (an update), `?3C` (an item read), or a list. */
function shelf(initial: string, ...steps: string[]) {
  const story: Story = library(...books(initial));
  for (const step of steps) {
    const { id, title } = book(step.slice(1));
    if (step[0] === '+') story.post('/api/books', { title }, { id, title });
    else if (step[0] === '=') story.patch(`/api/books/${id}`, { title }, { id, title });
    else if (step[0] === '?') story.get(`/api/books/${id}`, { id, title });
    else story.get('/api/books', books(step));
  }
  const served = environment(story);
  const titles = () =>
    served
      .get('/api/books')
      .map(({ title }: any) => title)
      .join('');
  return { ...served, titles, insert: served.write('post_books')?.insert, update: served.write('patch_books_by_id') };
}

const byTitle = { position: 'sorted', field: 'title', direction: 'asc' };

test('a create goes where the recorded order sorts it, and else last', () => {
  expect(shelf('2B 1A', '+3C', '?3C').insert).toEqual({ position: 'sorted', field: 'id', direction: 'desc' });
  expect(shelf('2A 1B 3C', '+4D', '?4D').insert).toEqual(byTitle);
  expect(shelf('2B 1A 3C', '+4D', '?4D').insert).toEqual({ position: 'last' });
});

test('a list that shows a create placed chooses among the orders', () => {
  const { ask, titles } = shelf('1B 2D', '+3C', '1B 3C 2D');
  ask('POST', '/api/books', { title: 'a' });

  expect([titles(), shelf('1A', '+2B', '2B 1A').insert.direction]).toEqual(['aBD', 'desc']);
});

test('an update of the sorted field then moves its entity', () => {
  const { ask, titles, update } = shelf('1B 2D', '+3C', '1B 3C 2D', '=3A', '?3A');
  ask('PATCH', '/api/books/1', { title: 'E' });

  expect([update.insert, titles()]).toEqual([byTitle, 'DE']);
});

test('but not by a sort that a create only guessed', () => {
  expect(shelf('2A 1B 3C', '+4D', '?4D', '=2E', '?2E')).toMatchObject({
    insert: byTitle,
    update: { served: true, insert: null },
  });
});

test('a bulk update moves each entity in turn', () => {
  const { ask, ids } = environment(
    library(...books('1A 2B 3C'))
      .patch('/api/books', { ids: [2, 1], title: 'D' })
      .get('/api/books', books('3C 2D 1D')),
  );
  ask('PATCH', '/api/books', { ids: [1, 3], title: 'E' });

  expect(ids('/api/books')).toEqual([2, 1, 3]);
});

describe('a list that an update reordered', () => {
  test('gives its order to the creates and the updates', () => {
    expect(shelf('1A 2B', '+3C', '1A 2B 3C', '=1D', '2B 3C 1D')).toMatchObject({
      insert: byTitle,
      update: { served: true, insert: byTitle },
    });
  });

  test.each([
    ['the other entities did not follow it', ['1A 2C 3B', '=1D', '2C 3B 1D']],
    [
      'an earlier update did not move its entity',
      ['1A 2B 3C', '=1Z', '1Z 2B 3C', '=1A', '1A 2B 3C', '=1D', '2B 3C 1D'],
    ],
    ['a create was placed against it', ['1A 2C', '+3B', '1A 2C 3B', '=3D', '1A 2C 3D', '=1E', '2C 3D 1E']],
  ])('contradicts the update when %s', (_, [initial, ...steps]) => {
    expect(shelf(initial!, ...steps).update.reason).toBe('contradicted');
  });
});

test('a list that its query sorts says nothing of the order', () => {
  const story = library(...books('1A 2B'))
    .get('/api/books?sort=title', books('1A 2B'))
    .patch('/api/books/1', { title: 'C' }, book('1C'))
    .get('/api/books?sort=title', books('2B 1C'));

  expect(environment(story).write('patch_books_by_id')).toMatchObject({ served: true, insert: null });
});
