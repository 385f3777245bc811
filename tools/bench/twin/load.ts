import { connect } from 'node:net';

const CONNECTIONS = 32;

export function requestText(method: string, path: string, session: string, body = ''): string {
  const content = body && `content-type: application/json\r\ncontent-length: ${Buffer.byteLength(body)}\r\n`;
  return `${method} ${path} HTTP/1.1\r\nhost: 127.0.0.1\r\nrea-session: ${session}\r\n${content}\r\n${body}`;
}

/**
 * Sends `count` requests over kept-alive connections, one at a time on each, and gives the rate per second. It writes
 * to bare sockets, since Node's HTTP client is slower than either server and would hide the difference.
 */
export async function drive(url: string, count: number, request: (index: number) => string): Promise<number> {
  const { hostname, port } = new URL(url);
  const began = performance.now();
  let sent = 0;
  const run = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const socket = connect({ host: hostname, port: Number(port), noDelay: true });
      const next = (): unknown => (sent < count ? socket.write(request(sent++)) : socket.end());
      socket.on('connect', next).on('error', reject);
      socket.on('close', () => resolve());
      socket.on('data', (chunk) => {
        const opening = chunk.toString('latin1', 0, 10);
        if (opening === 'HTTP/1.1 2') next();
        else if (opening.startsWith('HTTP/')) socket.destroy(new Error(`A call failed:\n${chunk}`));
      });
    });
  await Promise.all(Array.from({ length: CONNECTIONS }, run));
  return (1000 * count) / (performance.now() - began);
}
