import { link, lstat, open, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { nodeCrypto } from '../digest.ts';
import { ReaError, throwIfCancelled } from '../errors/rea-error.ts';
import { fileError } from './file-errors.ts';

type Piece = string | Uint8Array;

export interface WriteOptions {
  /** Whether an existing file may be replaced. */
  overwrite: boolean;
  /** Files that are being read, and that must not be replaced under any name. */
  inputs?: readonly string[];
  signal?: AbortSignal | undefined;
}

/** Refuses an output that is one of the inputs, or that is no regular file. Call it before long work. */
export async function checkOutputPath(path: string, inputs: readonly string[] = []): Promise<void> {
  const output = await stat(path, { bigint: true }).catch(() => undefined);
  if (!output) return;
  for (const input of inputs) {
    const read = await stat(input, { bigint: true }).catch(() => undefined);
    if (read?.dev === output.dev && read.ino === output.ino) {
      const action = 'Choose another output path: rea never changes a capture.';
      throw new ReaError('invalid_request', `The output ${path} is the input file.`, action, { path });
    }
  }
  if (!(await lstat(path)).isFile()) {
    const action = 'Give the path of a file, not of a folder, link or device.';
    throw new ReaError('invalid_request', `The output ${path} is not a regular file.`, action, { path });
  }
}

/** A new name in the same folder, from which a rename is atomic. */
export function temporaryBeside(path: string): string {
  return join(dirname(path), `.rea-${nodeCrypto().randomBytes(6).toString('hex')}.tmp`);
}

/** Writes a file that appears whole or not at all, and gives its absolute path and size. */
export async function writeAtomically(
  target: string,
  content: Piece | Iterable<Piece> | AsyncIterable<Piece>,
  { overwrite, inputs, signal }: WriteOptions,
): Promise<{ path: string; bytes: number }> {
  const path = resolve(target);
  await checkOutputPath(path, inputs);
  const typed = (error: unknown): never => {
    throw fileError(error, path, 'write');
  };
  // The content can take minutes to make. The link below refuses a file that appears meanwhile.
  if (!overwrite && (await lstat(path).catch(() => undefined))) typed({ code: 'EEXIST' });
  const temporary = temporaryBeside(path);
  const file = await open(temporary, 'wx').catch(typed);
  try {
    for await (const piece of typeof content === 'string' || ArrayBuffer.isView(content) ? [content] : content) {
      throwIfCancelled(signal);
      await file.writeFile(piece).catch(typed);
    }
    const { size } = await file.stat();
    await file.close().catch(typed);
    throwIfCancelled(signal);
    // A link fails where a rename would replace.
    await (overwrite ? rename(temporary, path) : link(temporary, path)).catch(typed);
    return { path, bytes: size };
  } finally {
    await file.close().catch(() => undefined);
    await rm(temporary, { force: true });
  }
}
