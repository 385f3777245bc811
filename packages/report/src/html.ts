import { hash } from 'node:crypto';
import { SCRIPT, STYLE } from './generated/assets.ts';
import { CHUNK_ROWS, type Detail, type PageData } from './page-data.ts';

const allowed = (source: string): string => `'sha256-${hash('sha256', source, 'base64')}'`;

/** Without a `<`, nothing in it can close its element or open another. */
function dataElement(id: string, value: unknown): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>\n`;
}

/** The page in pieces. Captured text is only ever JSON data, and the policy forbids every request and other script. */
export function* pageHtml(data: PageData, details: readonly Detail[] = []): Generator<string> {
  const policy = `default-src 'none'; script-src ${allowed(SCRIPT)}; style-src ${allowed(STYLE)}; img-src data:; base-uri 'none'; form-action 'none'`;
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>rea report</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
</head>
<body>
<noscript>This report draws itself with a script that it holds. It makes no request.</noscript>
`;
  yield dataElement('data', data);
  for (let first = 0; first < details.length; first += CHUNK_ROWS) {
    yield dataElement(`details-${first / CHUNK_ROWS}`, details.slice(first, first + CHUNK_ROWS));
  }
  yield `<script>${SCRIPT}</script>\n</body>\n</html>\n`;
}
