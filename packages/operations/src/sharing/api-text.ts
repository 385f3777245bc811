import { printableLine } from '@rea/evidence-core';
import type { Endpoint } from '@rea/openapi';
import type { Style } from '../contract/terminal.ts';
import { type Cell, clipped, counted, paragraphs, table } from '../presentation/layout.ts';
import type { ApiMap } from './api.ts';

function cells({
  method,
  path_template,
  record_count,
  statuses,
  effect,
  entity,
  query_parameter_names,
}: Endpoint): Cell[] {
  return [
    method,
    clipped(path_template, 100),
    record_count,
    statuses.join(' '),
    entity === null ? '' : `${effect} ${entity}`,
    clipped(query_parameter_names.join(' '), 50),
  ];
}

export function apiText({ endpoints, limitations, openapi }: ApiMap, style: Style): string {
  const origins = new Map<string, Cell[][]>();
  for (const endpoint of endpoints) {
    if (!origins.has(endpoint.origin)) origins.set(endpoint.origin, []);
    origins.get(endpoint.origin)?.push(cells(endpoint));
  }
  const tables = [...origins].map(([origin, rows]) => {
    const heading = [
      'method',
      'path',
      'calls',
      'statuses',
      rows.some((row) => row[4]) ? 'does' : '',
      rows.some((row) => row[5]) ? 'query' : '',
    ];
    return `${style.bold(printableLine(origin))}\n${table(rows, style, heading)}`;
  });
  const calls = endpoints.reduce((sum, { record_count }) => sum + record_count, 0);
  return paragraphs(
    tables.join('\n\n'),
    [
      `${counted(endpoints.length, 'endpoint')}, ${counted(calls, 'call')}.`,
      ...limitations.map((line) => style.dim(printableLine(line))),
    ].join('\n'),
    openapi && `Wrote ${style.bold(printableLine(openapi.path))}.`,
  );
}
