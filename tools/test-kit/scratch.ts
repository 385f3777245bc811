import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const fixture = (name: string) => join(ROOT, 'fixtures', name);

/** A folder that is removed after the file's tests. Call it at the top of a test file. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'rea-test-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name: string) => join(folder, name);

  /** Writes text or bytes as they are, and anything else as JSON. */
  function write(name: string, content: unknown) {
    const isData = typeof content === 'string' || ArrayBuffer.isView(content);
    writeFileSync(path(name), isData ? (content as string) : JSON.stringify(content));
    return path(name);
  }

  return { folder, path, write };
}
