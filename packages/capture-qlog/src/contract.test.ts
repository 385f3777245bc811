import { formatContract } from '@rea/test-kit/format-contract';
import { event, qlogFile, qlogSequence, sent, streamFrame } from '@rea/test-kit/qlog';
import { qlogFormat } from './index.ts';

const headers = [
  { name: ':path', value: '/orders/blue-kettle' },
  { name: 'authorization', value: 'Bearer h3-secret' },
];
const events = [
  event('http:frame_created', { frame: { frame_type: 'headers', headers } }),
  sent({ frame_type: 'new_token', token: 'feedfacecafe' }),
  sent(streamFrame(0, 10)),
];
const sample = { records: 3, credentials: ['h3-secret', 'feedfacecafe'], marker: 'blue-kettle' };

describe('JSON', () => formatContract(qlogFormat, { ...sample, bytes: qlogFile(events) }));
describe('JSON-SEQ', () => formatContract(qlogFormat, { ...sample, bytes: qlogSequence(events) }));
