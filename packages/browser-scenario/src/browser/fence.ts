import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

export interface Fence {
  chromiumArguments: string[];
  close(): void;
}

/** The origin that decides whether a URL is allowed. A WebSocket has that of the page it could be served with. */
export function originOf(url: string): string {
  return URL.canParse(url) ? new URL(url.replace(/^ws/, 'http')).origin : 'null';
}

function bypassRules(origin: string): string[] {
  const { protocol, hostname, port } = new URL(origin);
  const rule = `${protocol}//${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`;
  return [rule, rule.replace(/^http/, 'ws')];
}

/**
 * Sends everything but the given origins to a proxy that hangs up. Request interception alone would let through
 * redirects, WebSockets, preconnects and the browser's own calls.
 */
export async function raiseFence(origins: readonly string[]): Promise<Fence> {
  const proxy = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  return {
    chromiumArguments: [
      `--proxy-server=http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
      // Without the first rule, Chromium reaches every loopback and link-local address directly.
      `--proxy-bypass-list=${['<-loopback>', ...origins.flatMap(bypassRules)].join(';')}`,
      '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
      '--webrtc-ip-handling-policy=disable_non_proxied_udp',
      '--disable-quic',
    ],
    close: () => void proxy.close(),
  };
}
