/** A number to be written with exactly this spelling. */
export const spelled = (literal: string) => `<number ${literal}>`;

const json = (value: unknown) => JSON.stringify(value).replace(/"<number (.*?)>"/g, '$1');

export const event = (name: string, data: unknown = {}, time: unknown = 1767607200000.5) => ({ name, time, data });

export const streamFrame = (offset: unknown, length: unknown, more = {}) => ({
  ...{ frame_type: 'stream', stream_id: 0, offset, length, fin: false },
  ...more,
});

export const sent = (...frames: unknown[]) => event('transport:packet_sent', { frames });
export const received = (...frames: unknown[]) => event('transport:packet_received', { frames });

export const qlogDocument = (document: unknown) => Buffer.from(json(document));

/** As aioquic writes it, with one trace for each list of events. */
export function qlogFile(...traces: unknown[][]) {
  const trace = (events: unknown[]) => ({
    common_fields: { ODCID: 'c0ffee' },
    events,
    vantage_point: { type: 'client' },
  });
  return qlogDocument({ qlog_format: 'JSON', qlog_version: '0.3', traces: traces.map(trace) });
}

export function qlogSequence(events: unknown[], header = {}) {
  const records = [{ qlog_format: 'JSON-SEQ', qlog_version: '0.3', trace: {}, ...header }, ...events];
  return Buffer.from(records.map((record) => `\x1e${json(record)}\n`).join(''));
}
