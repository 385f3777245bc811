import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Site } from './site.ts';

export const IMAP_PASSWORD = 'post-room-4821';

export const imapPort = (site: Site): number => site.port + 1000;

const imapSettings = (site: Site): string => `protocols = imap
listen = 127.0.0.1
ssl = no
base_dir = ${site.data}/dovecot
state_dir = ${site.data}/dovecot
log_path = /dev/stderr
mail_location = maildir:${site.data}/mail
passdb {
  driver = static
  args = password=${IMAP_PASSWORD}
}
userdb {
  driver = static
  args = uid=nobody gid=nogroup
}
service imap-login {
  inet_listener imap {
    port = ${imapPort(site)}
  }
}
`;

/** Starts an IMAP server of the site's own. Every name that logs in gets the Maildir at `mail` in the site's data. */
export function startDovecot(site: Site): void {
  execFileSync('chown', ['-R', 'nobody:nogroup', join(site.data, 'mail')]);
  writeFileSync(join(site.data, 'dovecot.conf'), imapSettings(site));
  site.serve('/usr/sbin/dovecot', ['-F', '-c', join(site.data, 'dovecot.conf')]);
}
