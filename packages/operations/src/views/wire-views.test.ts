import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { sealEvidence } from '@rea/evidence-core';
import { rea, reaJson } from '@rea/test-kit/cli';
import { connectMcp } from '@rea/test-kit/mcp';
import { base64Chunks, bytes, field, frame, harOfAnswers, hex } from '@rea/test-kit/protobuf';
import { fixture, scratchFolder } from '@rea/test-kit/scratch';

const scratch = scratchFolder();
const [CALLS, SCHEMA] = [fixture('protobuf/grpc-native.mitm'), fixture('protobuf/api.pb')];
let mcp: Awaited<ReturnType<typeof connectMcp>>;

beforeAll(async () => {
  mcp = await connectMcp();
});
afterAll(() => mcp.close());

const inspect = (input: object) => mcp.call('inspect_web_network_capture', input);
const retainedView = (evidence_id: string, view: object) =>
  mcp.call('inspect_analysis_view', { source: { kind: 'retained-evidence', evidence_id }, view });
const fileView = (path: string, view: object) =>
  reaJson('inspect-analysis-view', JSON.stringify({ source: { kind: 'evidence-file', path }, view }));

/** The issue found in Evidence that was edited and then given a matching id. */
async function issueAfter(evidence: any, edit: (capture: any) => void) {
  const { evidence_id, format_version, ...content } = structuredClone(evidence);
  edit(content.normalized_result);
  const source = { kind: 'inline', evidence: sealEvidence(content) };
  return (await mcp.call('inspect_analysis_view', { source, view: { kind: 'summary' } })).error.details.pointer;
}

test('each qlog facet gives the same page by CLI and MCP, once the file is gone', async () => {
  const [path, saved] = [scratch.path('trace.qlog'), scratch.path('qlog.json')];
  copyFileSync(fixture('qlog/aioquic-lossy-server.qlog'), path);
  await rea('inspect', path, 'qlog', '--record', 0, '--evidence-output', saved);
  const summary = (await inspect({ capture_path: path, format: 'qlog', record_ordinals: [0], detail: 'summary' }))
    .normalized_result;
  rmSync(path);

  expect(summary.qlog.counts).toMatchObject({ traces: 1, loss_declarations: 4 });
  const stream = { trace_index: 0, stream_id: '0', direction: 'sent' };
  const views = [
    { facet: 'traces' },
    ...['streams', 'loss-declarations', 'incomplete-records'].map((facet) => ({ facet, trace_index: 0 })),
    ...['contributions', 'ranges', 'final-sizes'].map((facet) => ({ facet, ...stream, limit: 3 })),
  ];
  for (const view of views) {
    const page = await fileView(saved, { kind: 'qlog', ...view });

    expect(page.normalized_result.facet).toBe(view.facet);
    expect(await retainedView(summary.parent_evidence_id, { kind: 'qlog', ...view })).toEqual(page);
  }

  const evidence = JSON.parse(readFileSync(saved, 'utf8'));
  expect(evidence.analysis_profile.clock.basis).toBe('unix-epoch-milliseconds');
  expect(await issueAfter(evidence, (capture) => delete capture.qlog)).toMatch(/\/qlog$/);
  expect(await issueAfter(evidence, (capture) => (capture.qlog.traces = 7))).toMatch(/\/qlog\/traces$/);
});

test("the CLI's protobuf flags and the MCP argument give the same Evidence, whose facts can be paged", async () => {
  const flags = ['--protobuf-schema', SCHEMA, '--protobuf-message', 'sample.api.Item', '--protobuf-framing', 'grpc'];
  const evidence = await reaJson(
    'inspect',
    CALLS,
    '--record',
    1,
    ...flags,
    '--protobuf-body-pointer',
    '/response/content',
  );
  const schema = { descriptor_set_path: SCHEMA, message_type: 'sample.api.Item' };
  const protobuf = { schema, framing: 'grpc', body_pointers: ['/response/content'] };
  const view = { kind: 'protobuf', collection: 'fields', schema_names: ['owner_name'], fields: ['schema_value'] };

  expect(await inspect({ capture_path: CALLS, record_ordinals: [1], protobuf })).toEqual(evidence);
  expect((await retainedView(evidence.evidence_id, view)).normalized_result.items).toMatchObject([
    { schema_value: 'first' },
  ]);
  expect((await retainedView(evidence.evidence_id, { kind: 'capture' })).normalized_result).toMatchObject({
    items: [{ protobuf: { bodies: 1, frames: 4 } }],
    protobuf_coverage: { status: 'complete' },
  });
  expect(await issueAfter(evidence, (capture) => (capture.records[0].protobuf = {}))).toMatch(/\/0\/protobuf\/bodies$/);
});

test('protobuf needs a selection, and a bad schema leaves the capture as partial Evidence', async () => {
  const protobuf = { schema: { descriptor_set_path: SCHEMA, message_type: 'Iten' } };
  const { error } = await inspect({ capture_path: CALLS, record_ordinals: [0], protobuf });

  expect((await inspect({ capture_path: CALLS, protobuf })).error.details.pointer).toBe('/record_ordinals');
  const relative = { schema: { ...protobuf.schema, descriptor_set_path: 'api.pb' } };
  expect((await inspect({ capture_path: CALLS, record_ordinals: [0], protobuf: relative })).error.message).toContain(
    'relative',
  );
  expect(error.code).toBe('invalid_request');
  expect((await retainedView(error.details.partial_evidence_id, { kind: 'summary' })).normalized_result).toMatchObject({
    retained_records: 1,
    protobuf_coverage: { status: 'partial', inspected_records: 0 },
  });
});

test('a whole inspection decodes nothing, but it and show still exclude what frames hide', async () => {
  const har = harOfAnswers(
    { body: frame(gzipSync('cookie: a=s3cret'), 0x81), type: 'application/grpc-web' },
    { body: base64Chunks(frame(field(1, 'hunter2'))), type: 'application/grpc-web-text' },
  );
  const capture_path = scratch.write('web.har', har);
  const capture = (await inspect({ capture_path, sensitive_values: ['hunter2'] })).normalized_result;

  expect(capture).not.toHaveProperty('protobuf_coverage');
  expect(capture.records.map((record: any) => record.binary_fields[0].state)).toEqual(['redacted', 'redacted']);
  expect((await mcp.call('show_record', { capture_path, ordinal: 0, body: 'response' })).body.state).toBe('redacted');
});

test('show prints the messages of a call and its status', async () => {
  const { stdout } = await rea('show', CALLS, 3, '--protobuf-schema', SCHEMA);

  expect(stdout).toContain(
    'gRPC, 1 message, sample.api.Item\nMessage 1, 49 bytes, compressed (gzip)\n  {\n    "id": "9",',
  );
  expect(stdout).toContain('gRPC status: 0 OK');
});

test('show keeps a negative zero in its JSON, and pages a long description over MCP', async () => {
  const path = scratch.write(
    'zero.har',
    harOfAnswers({ body: bytes(field(5, hex('0000000000000080')), field(8, 'x'.repeat(300))) }),
  );
  const shown = await reaJson('show', path, 0, '--protobuf-schema', SCHEMA, '--response-message', 'sample.api.Item');
  const part = async (body_offset: number) =>
    (await mcp.call('show_record', { capture_path: path, ordinal: 0, body_limit: 400, body_offset })).response.protobuf;
  const first = await part(0);

  expect(shown.response.protobuf.messages[0].json.packed_double).toEqual([-0]);
  expect(JSON.parse(first.json_text + (await part(first.next_offset)).json_text).messages[0].fields).toHaveLength(2);
});
