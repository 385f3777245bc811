import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Site } from './site.ts';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

export const postgresPort = (site: Site): number => site.port + 1000;
export const postgresUrl = (site: Site): string => `postgres://postgres@127.0.0.1:${postgresPort(site)}/postgres`;

/** PostgreSQL refuses to run as root. */
function account(): { uid: number; gid: number } | undefined {
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
}

export function runSql(site: Site, input: string | Buffer): void {
  execFileSync('psql', ['--quiet', '--set=ON_ERROR_STOP=1', postgresUrl(site)], { input, stdio: 'pipe' });
}

/** Starts a database server of the site's own, in the site's data. */
export async function startPostgres(site: Site): Promise<void> {
  const programs = join(DEBIAN_VERSIONS, readdirSync(DEBIAN_VERSIONS).at(-1) ?? '', 'bin');
  const folder = join(site.data, 'postgres');
  const owner = account();
  if (!existsSync(folder)) {
    mkdirSync(folder);
    if (owner) chownSync(folder, owner.uid, owner.gid);
    const flags = ['--no-sync', '--auth=trust', '--username=postgres', '--locale=C.UTF-8'];
    execFileSync(join(programs, 'initdb'), [...flags, folder], { ...owner, cwd: folder, stdio: 'pipe' });
  }
  const flags = ['-D', folder, '-F', '-h', '127.0.0.1', '-p', String(postgresPort(site)), '-k', ''];
  site.serve(join(programs, 'postgres'), flags, owner, 'SIGINT');
  await site.waitUntil(() => execFileSync('pg_isready', ['-d', postgresUrl(site)]));
}
