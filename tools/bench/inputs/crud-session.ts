import type { Recording } from '../../../packages/http-exchange/src/index.ts';
import { CrudApp } from '../../test-kit/crud-app.ts';
import { recording, START } from '../../test-kit/recording.ts';

/** A session of seven calls a round, in which the collection grows by one note in every two rounds. */
export function crudSession(rounds: number): Recording {
  const habits = {
    wrapsItems: false,
    wrapsLists: true,
    stamps: true,
    slugs: true,
    versions: true,
    links: true,
    updateAnswers: true,
  };
  const app = new CrudApp({ ...habits, ids: 'numbers', order: 'oldest', update: 'PATCH' });
  const story = recording();
  let index = 0;
  const call = (method: string, target: string, sent?: object): { id: number } => {
    const { status, body } = app.answer(method, target, sent, new Date(START + 1000 * index++).toISOString());
    story.call(method, target, sent, body, { status });
    return body as { id: number };
  };
  for (let note = 0; note < 20; note++)
    app.answer('POST', '/api/notes', { title: `Old ${note}` }, '2025-01-01T00:00:00.000Z');
  for (const target of ['', '/1', '?limit=5&offset=5']) call('GET', `/api/notes${target}`);
  for (let round = 0; round < rounds; round++) {
    const item = `/api/notes/${call('POST', '/api/notes', { title: `Note ${round}`, color: 'red' }).id}`;
    call('GET', item);
    call('PATCH', item, { title: `Edited ${round}` });
    call('GET', item);
    call(round % 2 ? 'DELETE' : 'GET', item);
    call('GET', item);
    call('GET', `/api/notes?limit=5&offset=${app.notes.length - 5}`);
  }
  return story.build();
}
