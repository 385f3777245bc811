import { projectApiSurface } from '@rea/api-surface';
import { loadRecording } from '@rea/capture-formats';
import { bodyText } from '@rea/http-exchange';
import { rea, reaJson } from '@rea/test-kit/cli';
import { harAsFlows } from '@rea/test-kit/flows';
import { recording } from '@rea/test-kit/recording';
import { harAsSaz } from '@rea/test-kit/saz';
import { fixture, scratchFolder } from '@rea/test-kit/scratch';

const scratch = scratchFolder();

const har = recording()
  .get('/api/books?page=1', [{ id: 1, title: 'Emma' }])
  .get('/api/books/1', { id: 1, title: 'Emma' })
  .get('/api/books/2', { error: 'No such book' }, { status: 404 })
  .post('/api/books', { title: 'Düne' }, { id: 2, title: 'Düne' }, { status: 201 })
  .delete('/api/books/2')
  .get('https://cdn.test:8443/covers/1', undefined, { status: 0 })
  .har();

async function understood(bytes: Buffer) {
  const parent = await loadRecording(bytes);
  return {
    groups: projectApiSurface(parent, { include_query_parameter_names: true }).result.groups,
    calls: parent.exchanges.map(({ started, request, response }) => [
      started,
      ...[request, response].map((message) => bodyText(message?.body) ?? ''),
    ]),
  };
}

test.each([
  ['SAZ', harAsSaz],
  ['mitmproxy', harAsFlows],
])('the same traffic saved as %s gives the API surface, times and bodies of the HAR', async (_, save) => {
  const expected = await understood(Buffer.from(JSON.stringify(har)));

  expect(expected.groups).toHaveLength(5);
  expect(await understood(save(har))).toEqual(expected);
});

test('the format is told by the content, whatever the file is called', async () => {
  const { normalized_result } = await reaJson('inspect', scratch.write('flows.har', harAsFlows(har)));

  expect(normalized_result).toMatchObject({ format: 'mitmproxy', total_records: 6 });
});

test('when the wrong format is named, the error says what the file seems to be', async () => {
  const error = await reaJson('inspect', fixture('saz/library.saz'), 'mitmproxy');

  expect(error).toMatchObject({ code: 'invalid_request', message: expect.stringContaining('a Fiddler SAZ archive') });
});

test('show undoes chunking and gzip, and prints WebSocket messages', async () => {
  const body = await rea('show', fixture('saz/library.saz'), 1, '--body', 'response');
  const socket = await rea('show', fixture('saz/library.saz'), 3);

  expect(body.stdout).toBe('[{"id":1,"title":"Emma"},{"id":2,"title":"Dune"}]');
  expect(socket.stdout).toMatch(/sent[^]*watch[^]*received[^]*added/);
});
