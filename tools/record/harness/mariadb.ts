import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Site } from './site.ts';

export const mariadbSocket = (site: Site): string => join(site.data, 'mysql.sock');

export function runMariadb(site: Site, input: string | Buffer): void {
  execFileSync('mariadb', [`--socket=${mariadbSocket(site)}`], { input, stdio: 'pipe' });
}

/** Starts a database server of the site's own, in the site's data, which answers on a socket only. */
export async function startMariadb(site: Site, database: string): Promise<void> {
  const folder = join(site.data, 'mysql');
  const flags = ['--no-defaults', '--user=root', `--datadir=${folder}`];
  if (!existsSync(folder)) execFileSync('mariadb-install-db', flags, { stdio: 'pipe' });
  site.serve('mariadbd', [...flags, `--socket=${mariadbSocket(site)}`, '--skip-networking']);
  await site.waitUntil(() => {
    runMariadb(site, `create database if not exists ${database} character set utf8mb4`);
    return true;
  });
}
