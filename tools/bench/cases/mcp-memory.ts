import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { Figure } from '../figure.ts';
import { rea, ROOT } from '../processes.ts';

const INSPECTIONS = 1000;

function residentMegabytes(pid: number | null): number {
  return (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) * 1024) / 1e6;
}

/** Each capture differs, so that each inspection retains new Evidence. */
export default async function* mcpMemory(scratch: string): AsyncGenerator<Figure> {
  const [command, ...args] = rea('mcp');
  const transport = new StdioClientTransport({ command, args });
  const client = new Client({ name: 'rea-bench', version: '1' });
  await client.connect(transport);
  const { log } = JSON.parse(readFileSync(join(ROOT, 'fixtures/sample.har'), 'utf8')) as {
    log: { entries: unknown[] };
  };
  const entries = Array.from({ length: 10 }, () => log.entries).flat();
  const capture_path = join(scratch, 'capture.har');
  let halfway = NaN;
  for (let done = 1; done <= INSPECTIONS; done++) {
    writeFileSync(capture_path, JSON.stringify({ log: { ...log, comment: String(done), entries } }));
    const reply = await client.callTool({
      name: 'inspect_web_network_capture',
      arguments: { capture_path, detail: 'summary' },
    });
    if (reply.isError) throw new Error(JSON.stringify(reply.structuredContent));
    if (done === INSPECTIONS / 2) halfway = residentMegabytes(transport.pid);
  }
  const final = residentMegabytes(transport.pid);
  await client.close();
  const detail = `${final.toFixed(0)} MB against ${halfway.toFixed(0)} MB`;
  yield {
    work: 'MCP server memory after 1,000 inspections',
    value: final / halfway,
    unit: '× after 500',
    atMost: 1.25,
    detail,
  };
}
