import type { Figure } from '../figure.ts';
import { FIRST_ID, startCatalogue } from '../twin/catalogue.ts';
import { drive, requestText } from '../twin/load.ts';

const ENTITIES = 10_000;
const SESSIONS = 1000;
const WRITES_PER_SESSION = 10;
const CALLS = 1_000_000;

function create(index: number): string {
  const book = { title: `Arrival ${index}`, author: 'A. N. Other', pages: 120, tags: ['new'], in_print: true };
  return requestText('POST', '/api/books', `writer-${index % SESSIONS}`, JSON.stringify(book));
}

/** Reads come from ever new sessions. One call in fifty is a write, and one in a thousand a reset. */
function mixedCall(index: number): string {
  if (index % 1000 === 0) return requestText('POST', '/__rea/reset', `writer-${(index / 1000) % SESSIONS}`);
  if (index % 50 === 0) return create(index / 50);
  return requestText('GET', `/api/books/${FIRST_ID + (index % ENTITIES)}`, `reader-${index}`);
}

export default async function* twinMemory(scratch: string): AsyncGenerator<Figure> {
  const twin = await startCatalogue(scratch, ENTITIES);
  try {
    await drive(twin.url, SESSIONS * WRITES_PER_SESSION, create);
    const detail = `the whole process: 10,000 entities, and ${WRITES_PER_SESSION} creates in each session`;
    yield { work: 'Twin with 1,000 sessions', value: twin.residentMegabytes(), unit: 'MB', atMost: 300, detail };

    await drive(twin.url, CALLS / 2, mixedCall);
    const halfway = twin.residentMegabytes();
    await drive(twin.url, CALLS / 2, (index) => mixedCall(CALLS / 2 + index));
    const final = twin.residentMegabytes();
    yield {
      work: 'Twin memory after a million calls',
      value: final / halfway,
      unit: '× after 500,000',
      atMost: 1.25,
      detail: `${final.toFixed(0)} MB against ${halfway.toFixed(0)} MB`,
    };
  } finally {
    await twin.stop();
  }
}
