// Compiles the HAR schemas ahead of time, since compiling them at each start costs over 100 ms.
import { mkdirSync, writeFileSync } from 'node:fs';
import { _, Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { FORMATS } from '../src/validation/formats.ts';
import { correctedSchema } from './corrected-schema.ts';

const ajv = new Ajv({
  allErrors: true,
  messages: false,
  strict: false,
  formats: FORMATS,
  schemas: { validateEntry: correctedSchema('entry'), validateContainer: correctedSchema('har') },
  code: { source: true, esm: true, lines: true, formats: _`FORMATS` },
});

const HEADER = `// @ts-nocheck
// Written by generate/index.ts from har-schema 2.0.0 (ISC licence, copyright 2015 Ahmad Nassri).
import { FORMATS } from '../validation/formats.ts';
function withError(errors, instancePath, keyword, params) {
  (errors ??= []).push({ instancePath, keyword, params });
  return errors;
}
`;

/** ajv spends seven lines on each possible error. They are most of the code, which is parsed at every start. */
const ERROR_REPORT =
  /const (err\d+) = \{instancePath(?::(.*))?,schemaPath:"[^"]*",keyword:("\w+"),params:(.*)\};\nif\(vErrors === null\)\{\nvErrors = \[\1\];\n\}\nelse \{\nvErrors\.push\(\1\);\n\}/g;

function shortened(code: string): string {
  return code.replace(
    ERROR_REPORT,
    (_report, _name, path = 'instancePath', keyword, params) =>
      `vErrors = withError(vErrors, ${path}, ${keyword}, ${params});`,
  );
}

const code = standalone.default(ajv, { validateEntry: 'validateEntry', validateContainer: 'validateContainer' });
mkdirSync('src/generated', { recursive: true });
writeFileSync('src/generated/validators.ts', HEADER + shortened(code));
