import { once } from 'node:events';
import type { Twin } from '@rea/environment-server';
import { printableLine } from '@rea/evidence-core';
import type { Style, Terminal } from '../contract/terminal.ts';
import { paragraphs, table } from '../presentation/layout.ts';
import { coverageText } from './coverage-text.ts';

const LISTED_OPERATIONS = 20;

function summary({ url, mcpUrl, coverage }: Twin, style: Style): string {
  const addresses = [
    ...(mcpUrl?.startsWith(`${url}/`) ? [] : [['HTTP', url]]),
    ...(mcpUrl ? [['MCP', mcpUrl]] : []),
    ['Coverage', `${url}/__rea/coverage`],
  ];
  return paragraphs(
    `${style.bold(`The twin of ${printableLine(coverage.origin)} is at ${url}`)}\n${table(addresses, style)}`,
    coverageText(coverage, style, LISTED_OPERATIONS),
  );
}

/** Says where a twin is and what it serves, and closes it at an interrupt. */
export async function keepServing(twin: Twin, signal: AbortSignal, terminal: Terminal): Promise<number> {
  try {
    terminal.endProgress();
    if (terminal.json) await terminal.writeJson({ url: twin.url, mcp_url: twin.mcpUrl ?? null, ...twin.coverage });
    else await terminal.write(`${summary(twin, terminal.style)}\n`);
    if (!signal.aborted) await once(signal, 'abort');
    return 0;
  } finally {
    await twin.close();
  }
}
