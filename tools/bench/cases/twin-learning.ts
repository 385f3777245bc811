import { learnModel } from '../../../packages/environment-model/src/index.ts';
import type { Recording } from '../../../packages/http-exchange/src/index.ts';
import { recording } from '../../test-kit/recording.ts';
import type { Figure } from '../figure.ts';
import { median } from '../processes.ts';

const ROUNDS = 100;
const TURNS = 3;

/** A visit in which each round adds a book, reads it, edits it and lists the newest, so that the state grows too. */
function visit(rounds: number): Recording {
  const authors = [1, 2, 3].map((id) => ({ id, name: `Author ${id}` }));
  const books: object[] = [];
  const story = recording().get('/authors', authors).get('/books?limit=20', { total: 0, items: [] });
  for (let id = 1; id <= rounds; id++) {
    const sent = { title: `Book ${id}`, author_id: (id % 3) + 1 };
    const book = { id, ...sent, url: `http://app.test/books/${id}`, read: false };
    books.unshift({ ...book, read: true });
    story
      .post('/books', sent, book, { status: 201 })
      .get(`/books/${id}`, book)
      .patch(`/books/${id}`, { read: true }, books[0])
      .get('/books?limit=20', { total: id, items: books.slice(0, 20) });
  }
  return story.build();
}

function learningMs(visited: Recording): number {
  const began = performance.now();
  const { limitations } = learnModel(visited);
  if (limitations.length > 0) throw new Error(limitations.join(' '));
  return performance.now() - began;
}

export default async function* twinLearning(): AsyncGenerator<Figure> {
  const visits = [visit(ROUNDS), visit(10 * ROUNDS)];
  const turns = Array.from({ length: TURNS }, () => visits.map(learningMs));
  const [short = 0, long = 0] = visits.map((_, index) => median(turns.map((times) => times[index] ?? 0)));
  yield {
    work: 'Learn a recording ten times as long',
    value: long / short,
    unit: '× the short one',
    atMost: 15,
    detail: `${long.toFixed(0)} ms against ${short.toFixed(0)} ms`,
  };
}
