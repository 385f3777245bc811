import { event, qlogFile, sent } from '@rea/test-kit/qlog';
import { readQlog } from '../index.ts';

const S = '5ec2e7';
const recordOf = async (logged: object) => (await readQlog(qlogFile([logged]))).records[0]!;
const http = (name: string, value: unknown) =>
  event('http:frame_parsed', { frame: { frame_type: 'headers', headers: [{ name, value }] } });

test.each([
  ...['Authorization', 'proxy-authorization', 'cookie', 'set-cookie'].map((name) => http(name, `a=${S}`)),
  http('cookie', [S]),
  http('location', `https://me:${S}@app.test/`),
  http(':authority', `me:${S}@app.test`),
  event('http3:frame_created', {
    frame: { header_fields: [{ name: 'cookie', value: S }], raw: { data: S } },
    raw: { data: S },
  }),
  event('h3:frame_created', {
    frame: { headers: [{ name_bytes: Buffer.from('cookie').toString('hex'), value_bytes: S }] },
  }),
  event('http:frame_created', { frame: { headers: { cookie: S } } }),
  event('qpack:headers_decoded', { headers: [['cookie', S]] }),
  event('transport:parameters_set', { stateless_reset_token: S, preferred_address: { stateless_reset_token: S } }),
  sent({ frame_type: 'new_connection_id', reset_token: S }),
  sent({ frame_type: 'new_connection_id', stateless_reset_token: { data: S } }),
  sent({ frame_type: 'new_token', token: { raw: { data: S } }, raw: { data: S } }),
  event('recovery:packet_lost', { frames: [{ frame_type: 'new_token', token: S }] }),
  event('quic:packet_sent', { header: { token: { data: S } } }),
  event('security:key_updated', { key_type: 'client_1rtt_secret', new: S }),
])('a credential is excluded from $name (%#)', async (logged) => {
  const record = await recordOf(logged);

  expect(JSON.stringify(record)).not.toContain(S);
  expect(record.redactions[0]!.reason).toBe('transport-credential');
});

test.each([
  http(':path', `/a?token=${S}`),
  http('x-api-key', S),
  event('http:frame_parsed', { frame: { headers: [null, 7, { name_bytes: { toString: S } }] } }),
  event('vendor:note', { reset_token: S, frame: { headers: [{ name: 'cookie', value: S }] } }),
  sent({ frame_type: 'vendor', token: S }),
])('what only looks like one is kept in $name (%#)', async (logged) => {
  expect(await recordOf(logged)).toMatchObject({ reported: logged, redactions: [] });
});

test('an excluded authorization keeps its scheme', async () => {
  expect((await recordOf(http('authorization', `Bearer ${S}`))).redactions).toEqual([
    { pointer: '/data/frame/headers/0/value', reason: 'transport-credential', scheme: 'Bearer' },
  ]);
});
