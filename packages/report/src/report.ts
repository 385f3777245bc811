import { describeEntities, relationalEngine, type RelationalModel } from '@rea/environment-engine';
import type { Recording } from '@rea/http-exchange';
import { listEndpoints } from '@rea/openapi';
import type { TrafficLog } from './gathering/traffic-log.ts';
import { pageHtml } from './html.ts';
import type { Trace, Twin } from './page-data.ts';

interface Heading {
  title: string;
  /** Sentences for the page's notes. */
  notes: readonly string[];
}

function twinOf(model: RelationalModel): Twin {
  return {
    origin: model.origin,
    entities: describeEntities(model).map(({ places, ...entity }) => entity),
    operations: relationalEngine(model).operations.map(
      ({ method, path_template, effect, served, reason, hint, record_ordinals }) => ({
        method,
        path_template,
        effect,
        served,
        reason,
        hint,
        calls: record_ordinals.length,
      }),
    ),
  };
}

/** The report of an HTTP capture, as pieces of HTML. It shows what it is given, so give it sanitized data. */
export function trafficReport(
  { log, recording, model }: { log: TrafficLog; recording: Recording; model: RelationalModel },
  { title, notes, secrets }: Heading & { secrets: number },
): Iterable<string> {
  const traffic = { rows: log.rows, endpoints: listEndpoints(recording, model), twin: twinOf(model) };
  const figures = Object.entries({
    requests: log.rows.length,
    failed: log.rows.filter(({ status }) => status === null || status >= 400).length,
    endpoints: traffic.endpoints.length,
    'entity types': traffic.twin.entities.length,
    'secrets removed': secrets,
  });
  return pageHtml(
    { title, figures, notes: [...notes, ...log.notes(), ...recording.limitations, ...model.limitations], traffic },
    log.details,
  );
}

/** The report of a QUIC log, as pieces of HTML. */
export function traceReport(traces: Trace[], { title, notes, events }: Heading & { events: number }): Iterable<string> {
  const figures = Object.entries({
    events,
    streams: traces.reduce((sum, { streams }) => sum + new Set(streams.map(({ id }) => id)).size, 0),
    'declared losses': traces.reduce((sum, { lossTimes }) => sum + lossTimes.length, 0),
  });
  return pageHtml({ title, figures, notes: [...notes], traces });
}
