import { Raw, recording } from './recording.ts';

export const EMMA = { id: 1, title: 'Emma', year: 1815 };
export const DUNE = { id: 2, title: 'Dune', year: 1965 };
export const LIBRARY_SECRETS = { password: 'correct-horse-battery', token: 'tok_9f8Zq1LmN4xw7Yb2Kd5R' };

/** A visit to a small application: a page, a login, and a create, update and delete that are each read back. */
export function libraryStory() {
  const { password, token } = LIBRARY_SECRETS;
  const [added, renamed] = ['Ulysses', 'Dubliners'].map((title) => ({ id: 3, title, year: 1922 }));
  return recording()
    .get('/', new Raw(`<h1>Library</h1>${'<p>Opening hours</p>'.repeat(20)}`), { contentType: 'text/html' })
    .post('/api/login', { user: 'ann', password }, { token }, { headers: { 'set-cookie': `sid=${token}; Path=/` } })
    .get('/api/books', [EMMA, DUNE], { requestHeaders: { authorization: `Bearer ${token}` } })
    .get('/api/books/1', EMMA)
    .get('/api/books/2', DUNE)
    .post('/api/books', { title: 'Ulysses', year: 1922 }, added, { status: 201 })
    .get('/api/books', [EMMA, DUNE, added])
    .patch('/api/books/3', { title: 'Dubliners' }, renamed)
    .get('/api/books/3', renamed)
    .delete('/api/books/2')
    .get('/api/books', [EMMA, renamed]);
}
