import { readFileSync } from 'node:fs';
import { mitmproxyFormat } from '@rea/capture-mitmproxy';
import { formatContract } from '@rea/test-kit/format-contract';
import { fixture } from '@rea/test-kit/scratch';

const recorded = ['json-api', 'modified-backup', 'proxyauth', 'tcp-udp'];

formatContract(mitmproxyFormat, {
  bytes: Buffer.concat(recorded.map((name) => readFileSync(fixture(`mitmproxy/${name}.mitm`)))),
  records: 15,
  credentials: [
    'api-bearer-3f9d27c1e8a0',
    'api-cookie-b60e4a93d17f',
    'set-cookie-7c41e09ab25d',
    'referer-pass-a47d10',
    'before-edit-8a2f5c07e3b1',
    'backup-only-d94c61f0b2',
    'proxy-pass-71be09c4',
  ],
  marker: 'query-text-is-kept',
});
