import { withCapture } from '@rea/capture-formats';
import { printableJson, streamSource } from '@rea/evidence-core';
import { CLOSED } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { CapturePathSchema } from '../contract/inputs.ts';
import { type Context, defineOperation } from '../contract/operation.ts';
import type { Style, Terminal } from '../contract/terminal.ts';
import { clipped } from '../presentation/layout.ts';
import { compileFilters, FiltersSchema } from './filters.ts';
import { type Row, rowHeading, rowLine } from './row-text.ts';

const PAGE = { rows: 50, mostRows: 1000, urlLength: 2048 } as const;
const BATCH_LENGTH = 2 ** 14;

const QuerySchema = Type.Object({ capture_path: CapturePathSchema, ...FiltersSchema.properties });

const ToolSchema = Type.Object(
  {
    ...QuerySchema.properties,
    offset: Type.Optional(
      Type.Integer({ minimum: 0, description: 'Matching rows to skip. Pass the last next_offset.' }),
    ),
    limit: Type.Optional(Type.Integer({ minimum: 1, maximum: PAGE.mostRows, description: `${PAGE.rows} by default.` })),
  },
  CLOSED,
);

const CommandSchema = Type.Object(
  {
    ...QuerySchema.properties,
    limit: Type.Optional(Type.Integer({ minimum: 1 })),
    ndjson: Type.Optional(Type.Boolean()),
  },
  CLOSED,
);

/** Gives `take` each matching row, until it answers false. */
function eachRow(
  query: Static<typeof QuerySchema>,
  { signal, progress }: Context,
  take: (row: Row) => boolean | Promise<boolean>,
): Promise<void> {
  return withCapture(query.capture_path, { signal }, async (format, source) => {
    const matches = compileFilters(query, format);
    for await (const record of streamSource(format, source, { signal }, query.search ? 'exchanges' : 'headlines')) {
      if (record.ordinal % 1000 === 0) progress(`${record.ordinal} records read`);
      const headline = format.headline(record);
      if (matches(headline, record) && !(await take({ ordinal: record.ordinal, ...headline }))) return;
    }
  });
}

interface Listing {
  row(row: Row, first: boolean, style: Style): string;
  /** What follows the last row, and what stands for no rows. */
  end: string;
  empty: string;
}

const asJson = (row: Row): string => printableJson(JSON.stringify(row));

const LISTINGS = {
  text: {
    row: (row, first, style) => `${first ? `${rowHeading(row, style)}\n` : ''}${rowLine(row, style)}\n`,
    end: '',
    empty: '',
  },
  json: { row: (row, first) => `${first ? '[' : ','}\n${asJson(row)}`, end: '\n]\n', empty: '[]\n' },
  ndjson: { row: (row) => `${asJson(row)}\n`, end: '', empty: '' },
} satisfies Record<string, Listing>;

async function printRows(
  { limit = Infinity, ndjson, ...query }: Static<typeof CommandSchema>,
  context: Context,
  terminal: Terminal,
): Promise<number> {
  const listing: Listing = LISTINGS[ndjson ? 'ndjson' : terminal.json ? 'json' : 'text'];
  let rows = 0;
  let batch = '';
  try {
    await eachRow(query, context, async (row) => {
      batch += listing.row(row, rows++ === 0, terminal.style);
      if (terminal.interactive || batch.length >= BATCH_LENGTH) {
        const full = batch;
        batch = '';
        await terminal.write(full);
      }
      return rows < limit;
    });
  } finally {
    // Rows that were read before a failure stay valid output.
    if (rows > 0) await terminal.write(batch + listing.end);
  }
  if (rows > 0) return 0;
  if (listing === LISTINGS.text) terminal.warn('No records to list.');
  else await terminal.write(listing.empty);
  return 0;
}

export const list = defineOperation({
  description:
    'Lists the records of a capture of any size, a page at a time, with credentials excluded. Narrow it with the ' +
    'filters, pass coverage.next_offset as offset for the next page, and read one record with show_record.',
  readOnly: true,
  input: ToolSchema,
  commandInput: CommandSchema,
  async run({ offset = 0, limit = PAGE.rows, ...query }, context) {
    const items: Row[] = [];
    let matched = 0;
    await eachRow(query, context, (row) => {
      if (matched >= offset && items.length < limit)
        items.push({ ...row, url: row.url && clipped(row.url, PAGE.urlLength) });
      return ++matched <= offset + limit;
    });
    const exhausted = matched <= offset + limit;
    // The total is known only once the end was reached.
    return {
      items,
      coverage: {
        examined: items.length,
        total: exhausted ? matched : null,
        next_offset: exhausted ? null : offset + limit,
        exhausted,
      },
    };
  },
  command: printRows,
});
