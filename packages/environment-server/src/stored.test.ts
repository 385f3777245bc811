// These samples were stored by a release, and every later one must open them. Add a sample; never rewrite one.
import { readFileSync } from 'node:fs';
import { projectManifest } from '@rea/environment-manifest';
import { serveEngine, startTwin } from '@rea/environment-server';
import { manifestEngine } from '@rea/environment-state';
import { libraryStory } from '@rea/test-kit/library-story';
import { fixture } from '@rea/test-kit/scratch';
import { closeAfterEach, httpClient } from '@rea/test-kit/twin-clients';

const closing = closeAfterEach();
const stored = (name: string) => JSON.parse(readFileSync(fixture(`stored/${name}`), 'utf8'));
const ids = ({ body }) => body.map(({ id }) => id);

test('a version 1 bundle serves its pages, its login and new writes', async () => {
  const { get, post, send } = httpClient((await closing(startTwin(fixture('stored/bundle-v1')))).url);
  expect((await get('/')).body).toContain('<h1>To do</h1>');
  expect((await post('/api/login', {})).body.user.name).toBe('Demo');
  await post('/api/todos', { title: 'Sweep the yard', priority: 'low' });
  await send('PATCH', '/api/todos/4', { done: true });
  await send('DELETE', '/api/todos/2');
  expect(ids(await get('/api/todos'))).toEqual([1, 3, 4]);
  expect((await get('/api/todos?done=true')).body).toMatchObject([{ id: 4, title: 'Sweep the yard' }]);
});

test("a version 1 state of that bundle's twin loads whole, and its ids go on", async () => {
  const twin = await closing(startTwin(fixture('stored/bundle-v1')));
  await twin.loadState(stored('state-v1.json'));
  expect(twin.state()).toMatchObject(stored('state-v1.json'));
  const { get, post } = httpClient(twin.url);
  await post('/api/todos', { title: 'Sweep the yard', priority: 'low' });
  expect(ids(await get('/api/todos'))).toEqual([2, 3, 4, 5]);
});

test("a version 1 state of a manifest's environment loads whole, and its ids go on", async () => {
  const recording = libraryStory().build();
  const twin = await closing(serveEngine(manifestEngine(projectManifest(recording, {}).result, recording), recording));
  await twin.loadState(stored('environment-state-v1.json'));
  expect(twin.state()).toMatchObject(stored('environment-state-v1.json'));
  const { get, post } = httpClient(twin.url);
  await post('/api/books', { title: 'Middlemarch', year: 1871 });
  expect(ids(await get('/api/books'))).toEqual([2, 3, 4]);
});
