import { type Headline, printableLine } from '@rea/evidence-core';
import { mediaType } from '@rea/http-exchange';
import type { Style } from '../contract/terminal.ts';
import { byteSize, clipped, duration, statusColour } from '../presentation/layout.ts';

export type Row = Headline & { ordinal: number };

const URL_LENGTH = 200;

/** Rows are printed as they are read, so the columns have fixed widths. */
function columns(ordinal: string, method: string, status: string, type: string, size: string, time: string): string {
  return `${ordinal.padStart(5)}  ${method.padEnd(7)}  ${status}  ${type.padEnd(12)}  ${size.padStart(9)}  ${time.padStart(7)}  `;
}

function eventColumns(ordinal: string, time: string): string {
  return `${ordinal.padStart(5)}  ${time.padStart(18)}  `;
}

function isEvent(row: Row): boolean {
  return row.time !== undefined;
}

function shortType(contentType: string | null): string {
  const subtype = mediaType(contentType)?.split('/')[1];
  return subtype ? clipped(subtype.replace(/^x-|^.*\+(?=json$)/, ''), 12) : '-';
}

export function rowHeading(first: Row, style: Style): string {
  return style.dim(
    isEvent(first)
      ? `${eventColumns('#', 'TIME')}EVENT`
      : `${columns('#', 'METHOD', 'STATUS', 'TYPE', 'SIZE', 'TIME')}URL`,
  );
}

export function rowLine(row: Row, style: Style): string {
  if (isEvent(row))
    return eventColumns(String(row.ordinal), row.time?.toFixed(3) ?? '-') + printableLine(row.name ?? '-');
  const { ordinal, method, name, status, content_type, response_bytes, duration_ms, url } = row;
  const start = columns(
    String(ordinal),
    printableLine(clipped(method ?? name ?? '-', 16)),
    statusColour(status, style)(String(status ?? '-').padStart(6)),
    shortType(content_type),
    response_bytes === null ? '-' : byteSize(response_bytes),
    duration_ms === null ? '-' : duration(duration_ms),
  );
  return start + printableLine(clipped(url ?? '-', URL_LENGTH));
}
