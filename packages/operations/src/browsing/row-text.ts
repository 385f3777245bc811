import { type Headline, printableLine } from '@rea/evidence-core';
import { mediaType } from '@rea/http-exchange';
import type { Style } from '../contract/terminal.ts';
import { byteSize, clipped, duration, statusColour } from '../presentation/layout.ts';

export type Row = Headline & { ordinal: number };

const URL_LENGTH = 200;

/** A method longer than its heading takes the room that a status leaves beside it. */
const METHOD_AND_STATUS = 15;
const METHOD_LENGTH = 11;

/** Rows are printed as they are read, so the columns have fixed widths. */
function columns(ordinal: string, methodAndStatus: string, type: string, size: string, time: string): string {
  return `${ordinal.padStart(5)}  ${methodAndStatus}  ${type.padEnd(12)}  ${size.padStart(9)}  ${time.padStart(7)}  `;
}

function methodAndStatus({ method, name, status }: Row, style: Style): string {
  const code = String(status ?? '-');
  const label = `${clipped(printableLine(method ?? name ?? '-'), METHOD_LENGTH)} `;
  return label.padEnd(METHOD_AND_STATUS - code.length) + statusColour(status, style)(code);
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
      : `${columns('#', 'METHOD   STATUS', 'TYPE', 'SIZE', 'TIME')}URL`,
  );
}

export function rowLine(row: Row, style: Style): string {
  if (isEvent(row))
    return eventColumns(String(row.ordinal), row.time?.toFixed(3) ?? '-') + printableLine(row.name ?? '-');
  const { ordinal, content_type, response_bytes, duration_ms, url } = row;
  const start = columns(
    String(ordinal),
    methodAndStatus(row, style),
    shortType(content_type),
    response_bytes === null ? '-' : byteSize(response_bytes),
    duration_ms === null ? '-' : duration(duration_ms),
  );
  return start + printableLine(clipped(url ?? '-', URL_LENGTH));
}
