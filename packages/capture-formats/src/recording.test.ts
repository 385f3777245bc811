import { loadRecording, RecordingKeeper } from '@rea/capture-formats';
import { sha256 } from '@rea/evidence-core';
import { Raw, recording } from '@rea/test-kit/recording';

const ARTIFACT = { path: '', sha256: null, bytes: 0 };

test('a recording holds the exchanges without their credentials, and the digest of the file', async () => {
  const story = recording().get('/a', {}, { requestHeaders: { authorization: 'Bearer s3cr3t' } });
  const bytes = Buffer.from(JSON.stringify(story.har()));
  const { artifact, exchanges } = await loadRecording(bytes);
  expect(artifact).toEqual({ path: '', sha256: sha256(bytes), bytes: bytes.length });
  expect(exchanges[0]!.request!.headers).toEqual([{ name: 'authorization', value: null, scheme: 'Bearer' }]);
});

test('assets past their allowance are left out, and the API is still kept', () => {
  const image = new Raw('x'.repeat(50 * 2 ** 20));
  const story = recording();
  for (const name of ['/1.png', '/2.png', '/3.png']) story.get(name, image, { contentType: 'image/png' });
  const keeper = new RecordingKeeper();
  for (const exchange of story.get('/api', image).build().exchanges) keeper.add(exchange);
  const { exchanges, limitations } = keeper.finish(ARTIFACT);
  expect(exchanges.map(({ response }) => response!.body.state)).toEqual(['present', 'present', 'opaque', 'present']);
  expect(limitations).toEqual([expect.stringContaining('128 MiB of assets')]);
});

test('exchanges past the limit are counted, not kept', () => {
  const [exchange] = recording().get('/a', {}).build().exchanges;
  const keeper = new RecordingKeeper();
  for (let count = 0; count < 100_002; count++) keeper.add(exchange);
  const { total_records, exchanges, limitations } = keeper.finish(ARTIFACT);
  expect([total_records, exchanges.length]).toEqual([100_002, 100_000]);
  expect(limitations).toEqual([expect.stringContaining('last 2 exchanges')]);
});
