import { rea, reaJson } from '@rea/test-kit/cli';
import { DUNE, EMMA, libraryStory } from '@rea/test-kit/library-story';
import { scratchFolder } from '@rea/test-kit/scratch';
import { agentClient, closeAfterEach, startServing } from '@rea/test-kit/twin-clients';

const scratch = scratchFolder();
const closing = closeAfterEach();
const evidence = scratch.path('capture.json');
let manifest: any;

beforeAll(async () => {
  await rea('inspect', scratch.write('library.har', libraryStory().har()), '--evidence-output', evidence);
  const request = { source: { kind: 'evidence-file', path: evidence }, view: { kind: 'environment-manifest' } };
  manifest = await reaJson('inspect-analysis-view', JSON.stringify(request));
});

test("serves a manifest's tools from the state, with its data plane", async () => {
  const twin = await closing(
    startServing(['environment-serve', scratch.write('manifest.json', manifest), '--evidence', evidence]),
  );
  const { client, call, rpc } = await closing(agentClient(`${twin.url}/mcp`));
  const names = (tools: { name: string }[]) => tools.map(({ name }) => name).sort();
  expect(names((await client.listTools()).tools)).toEqual(names(manifest.normalized_result.tools));

  const beloved = { title: 'Beloved', year: 1987 };
  expect(await call('post_books', { body: beloved })).toMatchObject({ status: 201, source: 'state' });
  await call('patch_books_by_id', { id: 1, body: { title: 'Persuasion' } });
  await call('delete_books_by_id', { id: 2 });
  const { result: saved } = await rpc('data/get');
  await rpc('data/reset');
  expect((await call('get_books')).body).toEqual([EMMA, DUNE]);
  await rpc('data/add', saved);
  expect((await call('get_books')).body).toEqual([
    { ...EMMA, title: 'Persuasion' },
    { id: 3, ...beloved },
  ]);
});

test('refuses a manifest that was altered, or made from other Evidence', async () => {
  const serve = (name: string, content: object) =>
    reaJson('environment-serve', scratch.write(name, content), '--evidence', evidence);
  const result = manifest.normalized_result;
  const refusals = await Promise.all([
    serve('altered.json', { ...manifest, normalized_result: { ...result, name: 'other' } }),
    serve('foreign.json', { ...result, parent_evidence_id: `ev_${'0'.repeat(64)}` }),
  ]);
  expect(refusals.map(({ code }) => code)).toEqual(Array(2).fill('evidence_integrity_mismatch'));
});
