import type { HttpExchange, HttpMessage, Recording } from '../../packages/http-exchange/src/index.ts';
import { type Dialect, drawDialect } from './dialect.ts';
import { Random } from './random.ts';
import { freshVisit } from './scripts/fresh.ts';
import { learningVisit } from './scripts/learning.ts';
import { seedRows } from './scripts/seed.ts';
import { Store } from './store.ts';
import { SUBJECTS } from './subject.ts';
import { type Exchange, Visit } from './visit.ts';
import { spellClock } from './wire/response.ts';

const ORIGIN = 'http://generated.test';
const SEEDED_MS = Date.parse('2026-02-01T08:00:00Z');
export const RECORDED_MS = Date.parse('2026-03-02T09:00:00Z');
const FRESH_MS = Date.parse('2026-03-02T15:00:00Z');

export interface GeneratedApplication {
  dialect: Dialect;
  /** What to learn from. */
  recording: Recording;
  /** Calls that begin at the recording's starting state, with the application's answers. */
  fresh: Exchange[];
  /** The values in those answers that no twin could predict. */
  unpredictable: { ids: Set<string>; clocks: Set<string | number> };
}

export interface GenerateOptions {
  /** Traits to fix instead of drawing them, to look at one alone. */
  dialect?: Partial<Dialect>;
  /** Another run of the fresh calls gets other random ids and later clocks. */
  run?: number;
}

function message(contentType: string | null, others: Record<string, string>, text: string | null): HttpMessage {
  const headers = Object.entries({ ...others, ...(contentType && { 'content-type': contentType }) });
  return {
    http_version: 'HTTP/1.1',
    headers: headers.map(([name, value]) => ({ name, value })),
    trailers: [],
    content_type: contentType ? { state: 'present', value: contentType } : { state: 'absent' },
    body:
      text === null ? { state: 'absent' } : { state: 'present', form: 'text', data: text, pointer: '', codings: [] },
  };
}

function recorded({ atMs, call, answer }: Exchange, ordinal: number): HttpExchange {
  const text = JSON.stringify(answer.body) ?? '';
  return {
    ordinal,
    started: new Date(atMs).toISOString(),
    duration_ms: 20,
    request: {
      method: call.method,
      url: { state: 'present', value: `${ORIGIN}${call.path}${call.query && `?${call.query}`}` },
      ...message(call.headers['content-type'] ?? null, {}, call.body),
    },
    response: {
      status: answer.status,
      status_text: '',
      size: Buffer.byteLength(text),
      ...message(answer.content_type, answer.headers, text),
    },
    websocket: [],
    error: null,
    limitations: [],
  };
}

function recordingOf({ exchanges }: Visit): Recording {
  return {
    operation: 'inspect_web_network_capture',
    artifact: { path: '', sha256: null, bytes: 0 },
    total_records: exchanges.length,
    retained_records: exchanges.length,
    exchanges: exchanges.map(recorded),
    limitations: [],
  };
}

export function generateApplication(seed: number, { run = 0, ...options }: GenerateOptions = {}): GeneratedApplication {
  const random = new Random(`application ${seed}`);
  const dialect = { ...drawDialect(random), ...options.dialect };
  const subject = random.pick(SUBJECTS);

  function visited(script: (visit: Visit) => void, name: string, startMs: number): Visit {
    const store = new Store(dialect, subject, new Random(`ids ${seed}`), SEEDED_MS);
    seedRows(store, new Random(`rows ${seed}`));
    store.random = new Random(`${name} ${seed}`);
    store.nowMs = startMs;
    const visit = new Visit(store);
    script(visit);
    return visit;
  }

  const fresh = visited(freshVisit, `fresh ${run}`, FRESH_MS + run * 60_000);
  const idsAreCounted = dialect.ids === 'integer' || dialect.ids === 'digits';
  return {
    dialect,
    recording: recordingOf(visited(learningVisit, 'learning', RECORDED_MS)),
    fresh: fresh.exchanges,
    unpredictable: {
      ids: new Set(idsAreCounted ? [] : fresh.createdIds.map(String)),
      clocks: new Set(fresh.exchanges.map(({ atMs }) => spellClock(fresh.store, atMs))),
    },
  };
}
