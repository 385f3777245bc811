import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

describe('a `spec` that the application completes', () => {
  const job = (id: number, name: string, spec: object) => ({
    id,
    name,
    spec: { retries: 3, paused: false, slug: name.toLowerCase(), ...spec },
  });
  const [backup, report] = [
    { command: 'copy-disks', queue: 'nightly', retries: 5, paused: true },
    { command: 'sum-sales', queue: 'weekly' },
  ];
  const story = () =>
    recording()
      .get('/jobs', [job(1, 'Backup', backup), job(2, 'Digest', { command: 'send-mail', queue: 'daily' })])
      .post('/jobs', { name: 'Report', spec: report }, job(3, 'Report', report))
      .put('/jobs/1', job(1, 'Backup', backup), job(1, 'Backup', backup));

  test('gets its defaults and its slug, although a form once sent one back whole', () => {
    const spec = { command: 'trim-logs', queue: 'hourly' };

    expect(twinOf(story()).post('/jobs', { name: 'Sweep', spec }).body).toEqual(job(3, 'Sweep', spec));
  });

  test('keeps a member that is sent in place of its default', () => {
    const spec = { command: 'trim-logs', queue: 'hourly', retries: 8 };

    expect(twinOf(story()).post('/jobs', { name: 'Sweep', spec }).body).toEqual(job(3, 'Sweep', spec));
  });
});

describe('an object that a create fills from its request', () => {
  const feed = (id: number, name: string, options: object) => ({ id, name, options });
  // Options with no member in common are kept as one value, and not member by member.
  const listed = (older: object = {}) =>
    recording().get('/feeds', [feed(1, 'News', {}), feed(2, 'Talks', { topic: 'science', ...older })]);
  const [films, maps, songs] = [
    { name: 'Films', topic: 'cinema' },
    { name: 'Maps', topic: 'travel' },
    { name: 'Songs', topic: 'music' },
  ];

  test('is a guess where one create gave it a text that nothing explains', () => {
    const twin = twinOf(listed().post('/feeds', films, feed(3, 'Films', { topic: 'cinema', worker: 'amber-heron' })));

    expect(twin.post('/feeds', songs)).toMatchObject({ body: { options: { topic: 'music' } }, source: 'guess' });
  });

  test('is settled where an older row has that text too', () => {
    const worker = 'amber-heron';
    const twin = twinOf(listed({ worker }).post('/feeds', films, feed(3, 'Films', { topic: 'cinema', worker })));

    expect(twin.post('/feeds', songs)).toMatchObject({
      body: feed(3, 'Songs', { topic: 'music', worker }),
      source: 'state',
    });
  });

  test('is a guess where two creates gave it texts that nothing explains', () => {
    const twin = twinOf(
      listed()
        .post('/feeds', films, feed(3, 'Films', { topic: 'cinema', worker: 'amber-heron' }))
        .post('/feeds', maps, feed(4, 'Maps', { topic: 'travel', worker: 'quiet-otter' })),
    );

    expect(twin.post('/feeds', songs)).toMatchObject({ body: { options: { topic: 'music' } }, source: 'guess' });
  });

  test('gets a text that two creates show to be made of a sent one', () => {
    const made = (id: number, { name, topic }: typeof films) => feed(id, name, { topic, folder: `feeds/${topic}` });
    const twin = twinOf(listed().post('/feeds', films, made(3, films)).post('/feeds', maps, made(4, maps)));

    expect(twin.post('/feeds', songs)).toMatchObject({ body: made(3, songs), source: 'state' });
  });
});
