import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { on } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { projectWith, ROOT, run, SAMPLE } from './shell.ts';

async function checkTwin(rea: string): Promise<void> {
  const twin = spawn(rea, ['serve', SAMPLE, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    for await (const [printed] of on(twin.stdout, 'data', { signal: AbortSignal.timeout(60_000) })) {
      const url = /http:\/\/127\.0\.0\.1:\d+/.exec(String(printed))?.[0];
      if (url) return assert.equal((await fetch(`${url}/api/books/2`)).headers.get('rea-source'), 'state');
    }
  } finally {
    twin.kill();
  }
}

async function checkMcp(rea: string): Promise<void> {
  const client = new Client({ name: 'rea-install-check', version: '1' });
  await client.connect(new StdioClientTransport({ command: rea, args: ['mcp'] }));
  const reply = await client.callTool({ name: 'inspect_web_network_capture', arguments: { capture_path: SAMPLE } });
  await client.close();
  assert.ok('evidence_id' in (reply.structuredContent as object), JSON.stringify(reply));
}

async function checkInstalled(project: string): Promise<void> {
  const rea = join(project, 'node_modules/.bin/rea');
  assert.match(run(project, rea, 'inspect', SAMPLE), /Evidence +ev_/);
  await checkTwin(rea);
  await checkMcp(rea);
}

export async function checkCliTarball(scratch: string): Promise<void> {
  const tarball = run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim();
  await checkInstalled(projectWith(join(scratch, 'from-tarball'), join(scratch, tarball)));
}

/** Installs what is committed, not the working tree. */
export async function checkCliFromGit(scratch: string): Promise<void> {
  await checkInstalled(projectWith(join(scratch, 'from-git'), `git+${pathToFileURL(ROOT).href}`));
}
