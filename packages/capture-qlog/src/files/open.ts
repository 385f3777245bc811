import { type ByteSource, MIB, openText, ReaError, sniffMember, type TextOptions } from '@rea/evidence-core';
import { containedFile } from './contained.ts';
import type { QlogFile } from './qlog-file.ts';
import { RECORD_SEPARATOR, sequentialFile } from './sequential.ts';

const HEAD_BYTES = 64 * 1024;
const HEADER_MEMBERS = ['qlog_version', 'qlog_format', 'file_schema'];

/** The start of the text, or nothing when it cannot be decoded: reading the file then says why. */
async function headOf(source: ByteSource): Promise<string> {
  let head = '';
  try {
    for await (const chunk of (await openText(source, { inflatedBytes: 16 * MIB })).chunks) {
      head += chunk.toString('latin1', 0, HEAD_BYTES);
      if (head.length >= HEAD_BYTES) break;
    }
  } catch (error) {
    if (!(error instanceof ReaError) || !['invalid_request', 'resource_constraint'].includes(error.code)) throw error;
  }
  return head;
}

const isSequence = (head: string): boolean => head.trimStart().charCodeAt(0) === RECORD_SEPARATOR;

export async function detectQlog(source: ByteSource): Promise<boolean> {
  const head = await headOf(source);
  if (isSequence(head)) return HEADER_MEMBERS.some((name) => head.includes(`"${name}"`));
  // Meeting a HAR's `log` first ends the search early.
  const member = await sniffMember(source, [...HEADER_MEMBERS, 'traces', 'log']);
  return member !== undefined && member !== 'log';
}

export async function openQlog(source: ByteSource, options: TextOptions): Promise<QlogFile> {
  const read = isSequence(await headOf(source)) ? sequentialFile : containedFile;
  return read(await openText(source, options));
}
