import { type ByteSource, type DecodeOptions, openText, sniffMember, type TextStream } from '@rea/evidence-core';
import type { AttachmentReader } from './attachments.ts';

export interface OpenHar {
  text: TextStream;
  /** Only a zipped HAR has one. */
  readAttachment?: AttachmentReader;
}

async function isZip(source: ByteSource): Promise<boolean> {
  return (await source.read(0, 2)).toString('latin1') === 'PK';
}

export async function detectHar(source: ByteSource): Promise<boolean> {
  if (await isZip(source)) return (await import('./zipped.ts')).holdsHar(source);
  return (await sniffMember(source, ['log'])) !== undefined;
}

export async function openHar(source: ByteSource, options: DecodeOptions): Promise<OpenHar> {
  if (!(await isZip(source))) return { text: await openText(source, options) };
  const { openZippedHar } = await import('./zipped.ts');
  const { document, readAttachment } = await openZippedHar(source, options.inflatedBytes);
  const text = await openText(document, options);
  return { text: { ...text, subject: 'The HAR in the archive' }, readAttachment };
}
