import { hash } from 'node:crypto';
import { closeSync, openSync, writeSync } from 'node:fs';

/** Tokens share a long opening, as JWTs and a provider's keys do. */
const secret = (kind: string, index: number): string =>
  `acme-production-${kind}-${hash('sha256', `${kind}${index}`, 'base64url')}`;

function entry(index: number): object {
  const common = { httpVersion: 'HTTP/2', cookies: [], headersSize: -1, bodySize: -1 };
  const body = {
    id: index,
    next_access_token: secret('bearer', index + 1),
    echo: secret('cookie', index >> 1),
    note: 'lorem ipsum '.repeat(100),
  };
  const text = JSON.stringify(body);
  const headers = [
    { name: 'authorization', value: `Bearer ${secret('bearer', index)}` },
    { name: 'cookie', value: `lang=en; sid=${secret('cookie', index)}` },
  ];
  return {
    startedDateTime: new Date(Date.UTC(2026, 0, 1) + index).toISOString(),
    time: 1,
    request: {
      method: 'GET',
      url: `https://shop.example/files/${secret('bearer', index)}`,
      headers,
      queryString: [],
      ...common,
    },
    response: {
      status: 200,
      statusText: 'OK',
      headers: [],
      content: { size: text.length, mimeType: 'application/json', text },
      redirectURL: '',
      ...common,
    },
    cache: {},
    timings: { send: 0, wait: 1, receive: 0 },
  };
}

/** Writes a HAR of about this size in which each entry has two new secrets and a new path. 1 GiB has a million secrets. */
export function writeManySecrets(path: string, mebibytes: number): void {
  const file = openSync(path, 'w');
  let written = writeSync(
    file,
    '{"log":{"version":"1.2","creator":{"name":"many-secrets","version":"1"},"entries":[\n',
  );
  for (let index = 0; written < mebibytes * 2 ** 20; index++) {
    written += writeSync(file, (index > 0 ? ',\n' : '') + JSON.stringify(entry(index)));
  }
  writeSync(file, '\n]}}\n');
  closeSync(file);
}
