import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import type { Site } from './site.ts';

export const PASSWORD = 'recording-password';

/** Its paths are relative to the site's data, so that a copy uses its own. */
const SETTINGS = `[database]
connection = sqlite:///keystone.db
[fernet_tokens]
key_repository = keys
[fernet_receipts]
key_repository = keys
[identity]
password_hash_rounds = 4
`;

/** Starts OpenStack's identity service in the site's data, with one account, `admin`. */
export async function startKeystone(site: Site, port = site.port, bootstrap: string[] = []): Promise<void> {
  const env = { OS_KEYSTONE_CONFIG_DIR: site.data };
  const configuration = join(site.data, 'keystone.conf');
  if (!existsSync(configuration)) {
    writeFileSync(configuration, SETTINGS);
    const { uid, gid } = userInfo();
    const owner = [`--keystone-user=${uid}`, `--keystone-group=${gid}`];
    for (const command of [
      ['db_sync'],
      ['fernet_setup', ...owner],
      ['bootstrap', `--bootstrap-password=${PASSWORD}`, ...bootstrap],
    ]) {
      execFileSync('keystone-manage', ['--config-file', configuration, ...command], { cwd: site.data, stdio: 'pipe' });
    }
    // Otherwise a read that it leaves open can lock out the next write.
    const sql = "import sqlite3; sqlite3.connect('keystone.db').execute('pragma journal_mode=wal')";
    execFileSync('/usr/bin/python3', ['-c', sql], { cwd: site.data });
  }
  site.serve('keystone-wsgi-public', ['--host=127.0.0.1', `--port=${port}`], { env });
  await site.waitUntil(async () => (await fetch(`http://127.0.0.1:${port}/v3`)).ok);
}
