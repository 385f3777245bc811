import { hash, subtle } from 'node:crypto';

export function sha256(data: string | Uint8Array): string {
  return hash('sha256', data, 'hex');
}

/** Hashes on another thread, for a file that is decoded meanwhile. */
export async function sha256InBackground(data: Uint8Array): Promise<string> {
  return Buffer.from(await subtle.digest('SHA-256', data)).toString('hex');
}
