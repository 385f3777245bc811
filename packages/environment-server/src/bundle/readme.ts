import { printableLine } from '@rea/evidence-core';
import type { TwinCoverage } from '../dispatch/schema.ts';

/** Captured text as a code span, in which Markdown and HTML mean nothing. */
function code(text: string): string {
  return `\`${printableLine(text).replaceAll('`', '%60').replaceAll('|', '%7C')}\``;
}

export function bundleReadme({ name, origin, operations }: TwinCoverage): string {
  const rows = operations.map(
    ({ name: tool, method, path_template, served }) =>
      `| ${code(`${method} ${path_template}`)} | ${code(tool)} | ${served} |\n`,
  );
  return `# ${code(name)}

A stateful twin of ${code(origin)}, built by rea from a sanitized capture. To serve it from this folder:

\`\`\`sh
rea serve . --port 4010                  # give a client http://127.0.0.1:4010 as its base URL
rea serve . --port 4010 --mcp-port 4011  # and give an agent http://127.0.0.1:4011/mcp
\`\`\`

| File | Edit it to |
| --- | --- |
| \`manifest.json\` | rename the twin, or change the origins whose links point at it |
| \`model.json\` | correct a route or a rule |
| \`state.json\` | change the rows that it starts with |
| \`recordings.json\`, \`bodies/\` | change an answer that is replayed |

Editors check each file against its schema in \`schemas/\`. rea refuses a wrong edit with its file and pointer.

## Operations as built

| Route | Tool | Served from |
| --- | --- | --- |
${rows.join('')}`;
}
