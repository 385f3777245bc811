// Bundles the CLI into dist/. With --if-stale, does nothing when no source is newer than the bundle.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fillCodeCache } from './code-cache.ts';
import { CLI, writePrograms } from './programs.ts';

const projects = ['apps', 'packages'].flatMap((group) => readdirSync(group).map((name) => join(group, name)));

function isStale(): boolean {
  if (!existsSync(CLI)) return true;
  const built = statSync(CLI).mtimeMs;
  const sources = projects
    .flatMap((project) => [join(project, 'src'), join(project, 'generate')])
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)))
    .filter((file) => /\.(?:ts|css|wat)$/.test(file) && !file.endsWith('.test.ts'));
  return [...sources, 'pnpm-lock.yaml'].some((file) => statSync(file).mtimeMs > built);
}

/** A package's `generate/index.ts` writes its `src/generated/`, which is not committed. */
function generateSources(): void {
  for (const cwd of projects.filter((project) => existsSync(join(project, 'generate/index.ts')))) {
    execFileSync(process.execPath, ['--import', 'tsx', 'generate/index.ts'], { cwd, stdio: ['ignore', 2, 2] });
  }
}

if (!process.argv.includes('--if-stale') || isStale()) {
  generateSources();
  rmSync('dist', { recursive: true, force: true });
  await writePrograms();
  fillCodeCache();
}
