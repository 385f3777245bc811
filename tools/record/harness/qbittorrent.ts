import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Site } from './site.ts';
import { requireIsolation } from './torrents.ts';

const settings = (port: number): string => String.raw`
[LegalNotice]
Accepted=true
[BitTorrent]
Session\DHTEnabled=false
Session\LSDEnabled=false
Session\PeXEnabled=false
Session\InterfaceAddress=127.0.0.1
Session\Port=${port + 1000}
[Network]
PortForwardingEnabled=false
[Preferences]
Connection\ResolvePeerCountries=false
WebUI\Address=127.0.0.1
WebUI\Port=${port}
WebUI\LocalHostAuth=false
WebUI\UseUPnP=false
`;

/** Starts a qBittorrent of the site's own, which asks for no login. */
export async function startQbittorrent(site: Site, port: number = site.port): Promise<void> {
  requireIsolation();
  const folder = join(site.data, 'qBittorrent/config');
  if (!existsSync(folder)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'qBittorrent.conf'), settings(port));
  }
  site.serve('qbittorrent-nox', [`--profile=${site.data}`]);
  await site.waitUntil(async () => (await fetch(`http://127.0.0.1:${port}/api/v2/app/version`)).ok);
}
