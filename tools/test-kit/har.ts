import { harFormat, readHar } from '@rea/capture-har';
import type { ReadOptions } from '@rea/evidence-core';
import { recording } from './recording.ts';

/** Changes the one entry of a valid HAR, or its log. */
export type Edit = (entry: any, log: any) => unknown;

/** Stands for a number that `JSON.stringify` could not spell. */
export const literal = (spelling: string) => `<literal ${spelling}>`;

export function harBytes(edit: Edit = () => undefined) {
  const har = recording().post('/books', { title: 'Dune' }, { id: 1 }).har();
  edit(har.log.entries[0], har.log);
  return Buffer.from(JSON.stringify(har).replace(/"<literal (.*?)>"/g, '$1'));
}

export const readEdited = (edit: Edit, options?: ReadOptions) => readHar(harBytes(edit), options);

/** The edited entry, read tolerantly. */
export const recordOf = async (edit: Edit, options?: ReadOptions): Promise<any> =>
  (await readEdited(edit, { validation: 'tolerant', ...options })).records[0];

export const exchangeOf = async (edit: Edit, options?: ReadOptions): Promise<any> =>
  harFormat.toExchange(await recordOf(edit, options));

export const base64Content = (bytes: string | Uint8Array, mimeType = 'application/octet-stream') => ({
  size: Buffer.byteLength(bytes),
  mimeType,
  text: Buffer.from(bytes).toString('base64'),
  encoding: 'base64',
});
