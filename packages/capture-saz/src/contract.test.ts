import { readFileSync } from 'node:fs';
import { sazFormat } from '@rea/capture-saz';
import { formatContract } from '@rea/test-kit/format-contract';
import { fixture } from '@rea/test-kit/scratch';

formatContract(sazFormat, {
  bytes: readFileSync(fixture('saz/library.saz')),
  records: 4,
  credentials: ['sample-bearer-5d1c', 'sample-cookie-83af'],
  marker: 'Ulysses',
});
