import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The HAR, SAZ and mitmproxy files in some folders, at any depth. */
export function capturesIn(folders: readonly string[]): string[] {
  return folders
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
    .filter((path) => /\.(?:har|har\.zip|saz|mitm)$/.test(path))
    .sort();
}
