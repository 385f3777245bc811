// Bundles the page's script and style into two strings, which every report holds inline.
import { mkdirSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

function bundled(entry: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: 'es2022',
  });
  return JSON.stringify(outputFiles[0]?.text.trim());
}

mkdirSync('src/generated', { recursive: true });
writeFileSync(
  'src/generated/assets.ts',
  `// Written by generate/index.ts from src/page/.
export const SCRIPT: string = ${bundled('src/page/main.ts')};
export const STYLE: string = ${bundled('src/page/styles/index.css')};
`,
);
