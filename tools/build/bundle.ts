// Bundles the CLI into dist/. With --if-stale, does nothing when no source is newer than the bundle.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';

const CLI = 'dist/rea.js';
const ENTRIES: Record<string, string> = {
  rea: 'apps/cli/src/main.ts',
  'decoder-main': 'packages/operations/src/decoder/decoder-main.ts',
};

const projects = ['apps', 'packages'].flatMap((group) => readdirSync(group).map((name) => join(group, name)));

function isStale(): boolean {
  if (!existsSync(CLI)) return true;
  const built = statSync(CLI).mtimeMs;
  const sources = projects
    .flatMap((project) => [join(project, 'src'), join(project, 'generate')])
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)))
    .filter((file) => /\.(?:ts|css)$/.test(file) && !file.endsWith('.test.ts'));
  return [...sources, 'pnpm-lock.yaml'].some((file) => statSync(file).mtimeMs > built);
}

/** A package's `generate/index.ts` writes its `src/generated/`, which is not committed. */
function generateSources(): void {
  for (const cwd of projects.filter((project) => existsSync(join(project, 'generate/index.ts')))) {
    execFileSync(process.execPath, ['--import', 'tsx', 'generate/index.ts'], { cwd, stdio: ['ignore', 2, 2] });
  }
}

/** Importing a built-in module loads all of its lazy parts, such as Web Crypto and file streams. `require` does not. */
const requireBuiltins: Plugin = {
  name: 'require-builtins',
  setup(plugin) {
    plugin.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'builtin', sideEffects: false } : { path, external: true },
    );
    plugin.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

async function bundle(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  await build({
    entryPoints: ENTRIES,
    outdir: 'dist',
    bundle: true,
    splitting: true,
    minify: true,
    plugins: [requireBuiltins],
    format: 'esm',
    platform: 'node',
    target: 'node20',
    conditions: ['@rea/source'],
    mainFields: ['module', 'main'],
    external: ['@aws-sdk/client-s3', 'playwright-core'],
    banner: { js: "import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);" },
    logLevel: 'warning',
  });
  chmodSync(CLI, 0o755);
}

if (!process.argv.includes('--if-stale') || isStale()) {
  generateSources();
  await bundle();
}
