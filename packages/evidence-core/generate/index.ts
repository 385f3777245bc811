// Assembles the WebAssembly text into a module that holds its bytes, so that a bundle needs no file beside it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import wabt from 'wabt';

const SOURCE = 'src/strict-json/simd.wat';

const assembled = (await wabt()).parseWat(SOURCE, readFileSync(SOURCE, 'utf8'));
assembled.validate();
const base64 = Buffer.from(assembled.toBinary({}).buffer).toString('base64');
mkdirSync('src/generated', { recursive: true });
writeFileSync(
  'src/generated/simd.ts',
  `// Written by generate/index.ts from ${SOURCE}.\nexport const SIMD_BASE64: string = '${base64}';\n`,
);
