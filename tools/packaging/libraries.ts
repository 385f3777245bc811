import assert from 'node:assert/strict';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Manifest, manifestIn, projectWith, ROOT, run } from './shell.ts';

/** The packages whose job includes serving MCP. */
const SERVES_MCP = ['@rea/environment-server', '@rea/operations'];

const libraries = readdirSync(join(ROOT, 'packages')).map((folder) => manifestIn(join(ROOT, 'packages', folder)));

function withSiblings(library: Manifest): Manifest[] {
  const siblings = libraries.filter(({ name }) => name in (library.dependencies ?? {}));
  return [...new Set([library, ...siblings.flatMap(withSiblings)])];
}

function checkLibrary(library: Manifest, scratch: string): void {
  const tarballs = withSiblings(library).map(({ name, version }) =>
    join(scratch, `${name.slice(1).replace('/', '-')}-${version}.tgz`),
  );
  const project = projectWith(join(scratch, library.name), ...tarballs, '@types/node@20');
  const imports = Object.keys(library.exports).map(
    (path, index) => `export * as entry${index} from '${library.name}${path.slice(1)}';\n`,
  );
  for (const file of ['use.js', 'use.ts']) writeFileSync(join(project, file), imports.join(''));
  run(project, process.execPath, 'use.js');
  run(project, join(ROOT, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'use.ts');
  const brings = (name: string): boolean => existsSync(join(project, 'node_modules', name));
  assert.ok(!brings('commander'), `${library.name} brings the CLI's parser`);
  assert.equal(
    brings('@modelcontextprotocol/sdk'),
    SERVES_MCP.includes(library.name),
    `${library.name} and the MCP SDK`,
  );
}

/** Installs each library's tarball, with its siblings', in an empty project. There it must import and type-check. */
export async function checkLibraries(scratch: string): Promise<void> {
  // Unlike npm, pnpm rewrites workspace ranges as it packs.
  run(
    ROOT,
    'npx',
    '--yes',
    manifestIn(ROOT).packageManager,
    '--filter',
    './packages/*',
    'pack',
    '--pack-destination',
    scratch,
  );
  for (const library of libraries) checkLibrary(library, scratch);
}
