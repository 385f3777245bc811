import { DOCUMENTS, graphqlStory, graphqlVisit } from '@rea/test-kit/graphql-app';
import { DUNE, libraryStory } from '@rea/test-kit/library-story';
import { recording } from '@rea/test-kit/recording';
import { closeAfterEach, httpClient } from '@rea/test-kit/twin-clients';
import { learnModel } from '../../environment-model/src/learn.ts';

const { jest } = import.meta;
const learn = jest.fn(learnModel);
jest.unstable_mockModule('@rea/environment-model', () => ({ learnModel: learn }));
const { buildBundle, checkTwin, startTwin } = await import('@rea/environment-server');

const closing = closeAfterEach();
const capture = Buffer.from(JSON.stringify(libraryStory().har()));

test('a twin can start from, and reset to, a state that another exported', async () => {
  const first = await closing(startTwin(capture));
  await httpClient(first.url).send('DELETE', '/api/books/1');
  const second = await closing(startTwin(capture, { state: first.state() }));
  const { get, send } = httpClient(second.url);
  await send('DELETE', '/api/books/2');
  second.reset();
  expect((await get('/api/books')).body).toEqual([DUNE]);
});

test('when learning fails, the twin starts on its recordings and says so', async () => {
  learn.mockImplementationOnce(() => {
    throw new RangeError('quotes the capture');
  });
  const twin = await closing(startTwin(capture));
  const { get, post } = httpClient(twin.url);
  expect(twin.coverage.limitations[0]).toMatch(/^No model was learned.*RangeError/);
  expect(await get('/api/books/2')).toMatchObject({ source: 'recording', body: DUNE });
  expect((await post('/api/login', {})).status).toBe(200);
  expect((await post('/api/books', { title: 'Ulysses', year: 1922 })).status).toBe(501);
});

test.each<[string, (signal: AbortSignal) => Promise<unknown>]>([
  ['a twin', (signal) => closing(startTwin(capture, { signal }))],
  ['a check', (signal) => checkTwin(capture, capture, { signal })],
  ['a bundle', (signal) => buildBundle(capture, { signal, dryRun: true })],
])('a cancellation that waits for the event loop while %s is learned still ends it', async (_, run) => {
  const stopped = new AbortController();
  learn.mockImplementationOnce((...args) => {
    setImmediate(() => stopped.abort());
    return learnModel(...args);
  });
  await expect(run(stopped.signal)).rejects.toMatchObject({ code: 'cancelled' });
});

test('GraphQL that shows no change of state is answered from its recordings', async () => {
  const [shelf, lend] = [
    'query Shelf($id: ID) { shelf(id: $id) { id name } }',
    'mutation Lend($id: ID) { lend(id: $id) { id } }',
  ];
  const story = libraryStory()
    .post('/graphql', { query: shelf, variables: { id: 1 } }, { data: { shelf: { id: 1, name: 'North' } } })
    .post('/graphql', { query: lend, variables: { id: 1 } }, { data: { lend: { id: 1 } } })
    .post('/graphql', { query: shelf, variables: { id: 2 } }, { data: { shelf: { id: 2, name: 'South' } } });
  const { post } = httpClient((await closing(startTwin(story.build()))).url);
  expect(await post('/graphql', { query: shelf, variables: { id: 2 } })).toMatchObject({
    source: 'recording',
    body: { data: { shelf: { name: 'South' } } },
  });
  expect((await post('/graphql', { query: lend, variables: { id: 1 } })).source).toBe('recording');
  expect((await post('/graphql', { query: lend, variables: { id: 2 } })).status).toBe(501);
});

test('GraphQL whose mutations were read back is served from the state, and each root field is an operation', async () => {
  const burn = 'mutation { burnBooks }';
  const story = graphqlStory(graphqlVisit()).post('/graphql', { query: 'query Old { legacy {' }, { data: 'kept' });
  const twin = await closing(startTwin(story.build()));
  const ask = (query: string, variables?: object) => httpClient(twin.url).post('/graphql', { query, variables });

  expect(await ask(DOCUMENTS.remove, { id: '2' })).toMatchObject({ source: 'state' });
  expect(await ask(DOCUMENTS.book, { id: '2' })).toMatchObject({ source: 'state', body: { data: { book: null } } });
  expect(await ask('query Old { legacy {')).toMatchObject({ source: 'recording', body: { data: 'kept' } });
  expect(await ask('{ book(id: 1) { isbn } }')).toMatchObject({
    status: 501,
    body: { reason: expect.stringContaining('isbn') },
  });
  expect((await ask(burn)).status).toBe(501);
  expect((await ask(DOCUMENTS.book, { id: '1' })).source).toBe('guess');
  expect(twin.coverage.operations).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        name: 'mutation_delete_book',
        method: 'POST',
        path_template: '/graphql',
        graphql_field: 'deleteBook',
      }),
      expect.objectContaining({ name: 'post_graphql', served: 'recording' }),
    ]),
  );
});

test('a twin that serves recordings alone replays a mutation that the model knows', async () => {
  const twin = await closing(startTwin(graphqlStory(graphqlVisit()).build(), { replayOnly: true }));
  const remove = (id: string) => httpClient(twin.url).post('/graphql', { query: DOCUMENTS.remove, variables: { id } });
  expect([(await remove('4')).source, (await remove('2')).source]).toEqual(['recording', 'refused']);
});

test('the origin is the one with the most JSON, unless another recorded one is asked for', async () => {
  const traffic = libraryStory().get('https://other.test/ping', { pong: true }).build();
  expect((await closing(startTwin(traffic))).coverage.origin).toBe('http://app.test');
  const other = await closing(startTwin(traffic, { origin: 'https://other.test/' }));
  expect((await httpClient(other.url).get('/ping')).body).toEqual({ pong: true });
  await expect(startTwin(traffic, { origin: 'https://absent.test' })).rejects.toMatchObject({
    remediation: { action: expect.stringContaining('http://app.test, https://other.test') },
  });
  await expect(startTwin(recording().build())).rejects.toThrow(/no HTTP call/);
});
