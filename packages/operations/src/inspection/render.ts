import { requireFormat } from '@rea/capture-formats';
import { type Capture, type Evidence, printableLine, SensitiveValues } from '@rea/evidence-core';
import { previewProtobuf, type ProtobufCoverage } from '@rea/protobuf-wire';
import { rowHeading, rowLine } from '../browsing/row-text.ts';
import type { Style } from '../contract/terminal.ts';
import { byteSize, type Cell, counted, paragraphs, table } from '../presentation/layout.ts';
import { redactionCounts } from '../views/summary.ts';
import type { InspectInput } from './input.ts';

const SHOWN_RECORDS = 20;
const SHOWN_DEVIATIONS = 8;

async function derivedFacts(capture: Capture): Promise<Cell[][]> {
  const qlog = capture.qlog === undefined ? undefined : (await import('@rea/capture-qlog')).summarizeQlog(capture);
  if (qlog) {
    const { traces, streams, loss_declarations } = qlog.counts;
    const counts = [
      counted(traces, 'trace'),
      counted(streams, 'stream direction'),
      counted(loss_declarations, 'loss declaration'),
    ];
    return [['QUIC', counts.join(', ')]];
  }
  const fields = capture.records.flatMap((record) => previewProtobuf(record)?.fields ?? []);
  if (fields.length === 0) return [];
  const { status } = capture.protobuf_coverage as ProtobufCoverage;
  return [
    [
      'Protobuf',
      `${counted(
        fields.reduce((sum, count) => sum + count),
        'field',
      )} in ${counted(fields.length, 'record')} (${status})`,
    ],
  ];
}

function facts({ evidence_id, normalized_result: capture }: Evidence<Capture>): Cell[][] {
  const { artifact, format, total_records, records } = capture;
  const excluded = redactionCounts(capture);
  const selection = records.length === total_records ? '' : `, ${records.length} selected`;
  const declared =
    excluded.explicit_sensitive_value > 0 ? `, ${counted(excluded.explicit_sensitive_value, 'declared value')}` : '';
  return [
    ['Capture', `${artifact.path || '(path excluded)'} (${format}, ${byteSize(artifact.bytes)})`],
    ['SHA-256', artifact.sha256],
    ['Evidence', evidence_id],
    ['Records', `${total_records}${selection}`],
    ['Excluded', `${counted(excluded.transport_credential, 'credential')}${declared}`],
  ];
}

function deviationsText({ deviations }: Capture, style: Style): string {
  if (deviations.length === 0) return '';
  const rows = deviations.slice(0, SHOWN_DEVIATIONS).map(({ count, kind, pointer }) => [count, kind, pointer]);
  const more = deviations.length > rows.length ? `\n… and ${deviations.length - rows.length} more` : '';
  return `${style.bold('Deviations from the format, admitted')}\n${table(rows, style)}${more}`;
}

async function recordsText(
  { format: id, records }: Capture,
  sensitive: SensitiveValues,
  style: Style,
): Promise<string> {
  const format = await requireFormat(id);
  const rows = records
    .slice(0, SHOWN_RECORDS)
    .map((record) => ({ ordinal: record.ordinal, ...format.headline(record) }));
  if (!rows[0]) return '';
  const more = records.length > rows.length ? [`… and ${records.length - rows.length} more`] : [];
  // A URL that is assembled from several fields can spell a declared value that none of them holds.
  const lines = rows.map((row) => rowLine(sensitive.inText(row.url ?? '') ? { ...row, url: null } : row, style));
  return [rowHeading(rows[0], style), ...lines, ...more].join('\n');
}

export async function renderInspection(
  evidence: Evidence<Capture>,
  input: InspectInput,
  style: Style,
): Promise<string> {
  const capture = evidence.normalized_result;
  const sensitive = new SensitiveValues(input.sensitive_values);
  const next = input.evidence_output
    ? `The Evidence was written to ${printableLine(input.evidence_output)}.`
    : '--json gives the Evidence. `rea list`, `rea show` and `rea api` browse the capture.';
  return paragraphs(
    table([...facts(evidence), ...(await derivedFacts(capture))], style),
    input.detail !== 'summary' && (await recordsText(capture, sensitive, style)),
    deviationsText(capture, style),
    !sensitive.inText(next) && style.dim(next),
  );
}
