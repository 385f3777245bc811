import type { Figure } from '../figure.ts';
import { median, node } from '../processes.ts';
import { FIRST_ID, startCatalogue } from '../twin/catalogue.ts';
import { drive, requestText } from '../twin/load.ts';
import { type Running, startServer } from '../twin/servers.ts';

const READS = 30_000;
const TURNS = 11;

/** A bare server that sends what the twin sent for one item, headers included. */
async function startPeer(twin: Running): Promise<Running> {
  const answer = await fetch(`${twin.url}/api/books/${FIRST_ID}`);
  if (answer.headers.get('rea-source') !== 'state') throw new Error('The item was not answered from the state.');
  const headers = [...answer.headers].filter(([name]) => !['date', 'connection', 'keep-alive'].includes(name));
  const script = `
    const [headers, body] = ${JSON.stringify([Object.fromEntries(headers), await answer.text()])};
    const server = http.createServer((request, response) => response.writeHead(200, headers).end(body));
    server.listen(0, '127.0.0.1', () => console.log(JSON.stringify({ url: 'http://127.0.0.1:' + server.address().port })));`;
  return startServer(node('-e', script));
}

export default async function* twinReads(scratch: string): AsyncGenerator<Figure> {
  for (const entities of [100, 100_000]) {
    const twin = await startCatalogue(scratch, entities);
    const rates: [own: number, other: number][] = [];
    let peer: Running | undefined;
    try {
      peer = await startPeer(twin);
      // A prime step visits the items out of order.
      const read = (index: number): string =>
        requestText('GET', `/api/books/${FIRST_ID + ((index * 7919) % entities)}`, 'bench');
      while (rates.length < TURNS) rates.push([await drive(twin.url, READS, read), await drive(peer.url, READS, read)]);
    } finally {
      await Promise.all([twin.stop(), peer?.stop()]);
    }
    const [own, other] = [median(rates.map(([rate]) => rate)), median(rates.map(([, rate]) => rate))];
    yield {
      work: `Twin item reads, ${entities.toLocaleString('en-US')} entities`,
      value: own / other,
      unit: '× bare node:http',
      atLeast: 0.5,
      detail: `${own.toFixed(0)} a second against ${other.toFixed(0)}`,
    };
  }
}
