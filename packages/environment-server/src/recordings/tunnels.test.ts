import { startTwin } from '@rea/environment-server';
import { books } from '@rea/test-kit/library';
import { recording, type Story } from '@rea/test-kit/recording';
import { agentClient, closeAfterEach, httpClient } from '@rea/test-kit/twin-clients';

describe('a served twin with tunnels', () => {
  const closing = closeAfterEach();
  const serve = (story: Story) => closing(startTwin(story.build(), { mcpPort: 0 }));
  const at = (address: string) => `/index.php?rest_route=${address}`;
  const visit = () =>
    recording()
      .get(at('/books'), books)
      .get(at('/books/1'), books[0])
      .get(at('/report&year=2020'), { sold: 17, best: 'March' })
      .get(at('/report&year=2021'), { sold: 52, best: 'June' });

  test('replays a read that is left to its recording through its tool', async () => {
    const twin = await serve(visit());
    const agent = await closing(agentClient(twin.mcpUrl!));
    const { name, path_template } = twin.coverage.operations.find(({ record_ordinals }) =>
      record_ordinals.includes(3),
    )!;
    const query = { year: 2021, ...(path_template === '/index.php' && { rest_route: '/report' }) };

    expect(await agent.call(name, { query })).toMatchObject({ status: 200, body: { sold: 52 } });
  });

  test('lists each recorded call under one operation', async () => {
    const { operations } = (await serve(visit())).coverage;

    expect(
      operations.filter(({ record_ordinals }) => record_ordinals.includes(0)).map(({ name }) => name),
    ).toHaveLength(1);
  });

  test('replays a query that is posted to an address in the query', async () => {
    const twin = await serve(
      recording()
        .post('/index.php?/reports/search', { year: 2020 }, { sold: 17, best: 'March' })
        .post('/index.php?/reports/search', { year: 2021 }, { sold: 52, best: 'June' }),
    );

    expect(await httpClient(twin.url).post('/index.php?/reports/search', { year: 2021 })).toMatchObject({
      body: { sold: 52 },
    });
  });

  test('replays a POST that stands for a GET', async () => {
    const asGet = { 'x-http-method-override': 'GET' };
    const twin = await serve(
      recording()
        .get('/books', books)
        .post('/sales/summary', { year: 2020 }, { sold: 17, best: 'March' }, { requestHeaders: asGet })
        .post('/sales/summary', { year: 2021 }, { sold: 52, best: 'June' }, { requestHeaders: asGet }),
    );

    expect(await httpClient(twin.url).post('/sales/summary', { year: 2021 }, asGet)).toMatchObject({
      body: { sold: 52 },
    });
  });

  test('replays a login at an address in the query', async () => {
    const sent = { username: 'ann', password: 'open-sesame' };
    const twin = await serve(visit().post(at('/auth/login'), sent, { token: 'abc' }));

    expect(await httpClient(twin.url).post(at('/auth/login'), sent)).toMatchObject({ status: 200 });
  });

  const inSession = () =>
    recording()
      .get('/books;jsessionid=5F1A77C09B', books)
      .get('/report;jsessionid=5F1A77C09B?year=2020', { sold: 17, best: 'March' })
      .get('/report;jsessionid=5F1A77C09B?year=2021', { sold: 52, best: 'June' });

  test('keeps a session out of its operations', async () => {
    expect(JSON.stringify((await serve(inSession())).coverage)).not.toMatch(/5F1A77C09B/i);
  });

  test('replays a read in another session', async () => {
    const twin = await serve(inSession());

    expect(await httpClient(twin.url).get('/report;jsessionid=0B44E1?year=2021')).toMatchObject({ body: { sold: 52 } });
  });
});
