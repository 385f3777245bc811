import type * as Crypto from 'node:crypto';

let loaded: typeof Crypto | undefined;

/** Loaded on first use. An import would load it for a stream that hashes nothing, and all of Web Crypto with it. */
export function nodeCrypto(): typeof Crypto {
  return (loaded ??= process.getBuiltinModule('node:crypto'));
}

export function sha256(data: string | Uint8Array): string {
  return nodeCrypto().hash('sha256', data, 'hex');
}
