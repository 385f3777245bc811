import { readFileSync } from 'node:fs';
import { formatContract } from '@rea/test-kit/format-contract';
import { fixture } from '@rea/test-kit/scratch';
import { harFormat } from './index.ts';

formatContract(harFormat, {
  bytes: readFileSync(fixture('sample.har')),
  records: 16,
  credentials: ['demo-token-not-a-real-credential', 'demo-session-not-a-real-cookie'],
  marker: 'Frankenstein',
});
