import { execFileSync } from 'node:child_process';
import type { Site } from './site.ts';

export const redisPort = (site: Site): number => site.port + 2000;

/** Starts a Redis server of the site's own, which saves into the site's data when it stops. */
export async function startRedis(site: Site): Promise<void> {
  const port = String(redisPort(site));
  site.serve('redis-server', ['--bind', '127.0.0.1', '--port', port, '--dir', site.data]);
  await site.waitUntil(() => execFileSync('redis-cli', ['-p', port, 'ping'], { stdio: 'pipe' }).includes('PONG'));
}
