import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Site } from './site.ts';

export const mongoUrl = (site: Site): string => `mongodb://127.0.0.1:${site.port + 3000}`;

/** Starts a MongoDB server of the site's own, from `mongodb/` in the install folder. */
export async function startMongo(site: Site): Promise<void> {
  const folder = join(site.data, 'mongo');
  const log = join(site.data, 'mongo.log');
  mkdirSync(folder, { recursive: true });
  rmSync(log, { force: true });
  const listening = ['--bind_ip=127.0.0.1', `--port=${new URL(mongoUrl(site)).port}`, '--nounixsocket'];
  site.serve(join(site.installed, 'mongodb/bin/mongod'), [...listening, `--dbpath=${folder}`, `--logpath=${log}`]);
  await site.waitUntil(() => /waiting for connections/i.test(readFileSync(log, 'utf8')));
}
