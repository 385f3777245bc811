import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import {
  bytesSource,
  canonicalJson,
  type CaptureFormat,
  type CaptureRecord,
  LIMITS,
  openSource,
  readCapture,
  type ReadOptions,
  streamCapture,
  streamSource,
} from '@rea/evidence-core';
import { CaptureSchema, HeadlineSchema, shapeIssues } from '@rea/evidence-core/schemas';
import { exchangeHeadline, holdsHttp } from '@rea/http-exchange';
import { HttpExchangeSchema } from '@rea/http-exchange/schemas';
import { scratchFolder } from './scratch.ts';

export interface FormatSample {
  /** A valid capture of at least three records. Without its last three bytes it must be refused. */
  bytes: Uint8Array;
  records: number;
  /** Transport credentials that the capture holds. */
  credentials: string[];
  /** Text in some record that is no credential, and so is kept unless it is declared. */
  marker: string;
}

export async function collect<Item>(items: AsyncIterable<Item>) {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** The error that a promise must be rejected with. */
export const refusal = (promise: Promise<unknown>): Promise<any> =>
  promise.then(
    () => Promise.reject(new Error('It was not refused.')),
    (error) => error,
  );

/** All that a reader of a result could see: its JSON, and the bytes of its sidecars. */
export function visibleText(result: unknown) {
  const json = JSON.stringify(result);
  const sidecars = [...json.matchAll(/"content_base64":"([^"]*)"/g)].map(([, data]) => Buffer.from(data!, 'base64'));
  return [json, ...sidecars].join('\n');
}

/** What every format promises. Call it at the top of a test file. */
export function formatContract(format: CaptureFormat, sample: FormatSample) {
  const scratch = scratchFolder();
  const bytes = Buffer.from(sample.bytes);
  const path = scratch.write('contract-sample', bytes);
  const read = (options?: ReadOptions) => readCapture(format, path, options);

  describe(`${format.id} keeps the format contract`, () => {
    test('it detects its own content, and no other', async () => {
      const others = ['', 'plain text', '{"format_version":1,"normalized_result":{}}', '\0\x01\x02', 'PK\x03\x04'];

      expect(await format.detect(bytesSource(bytes))).toBe(true);
      for (const other of others) expect(await format.detect(bytesSource(Buffer.from(other)))).toBe(false);
    });

    test('a read names its file, fits the schema, keeps the order and changes nothing', async () => {
      const capture = await read();

      expect(shapeIssues(CaptureSchema, capture)).toEqual([]);
      const sha256 = createHash('sha256').update(bytes).digest('hex');
      expect(capture.artifact).toEqual({ path, sha256, bytes: bytes.length });
      expect(capture).toMatchObject({ format: format.id, total_records: sample.records });
      expect(capture.records.map(({ ordinal }) => ordinal)).toEqual([...Array(sample.records).keys()]);
      expect(readFileSync(path).equals(bytes)).toBe(true);
    });

    test('every read gives the same canonical JSON, and so the same Evidence id', async () => {
      const first = canonicalJson(await read());

      expect(canonicalJson(await read())).toBe(first);
      expect(canonicalJson(JSON.parse(JSON.stringify(await read())))).toBe(first);
    });

    test('a stream gives the records of a read, from a path or from bytes', async () => {
      const { records } = await read();

      expect(await collect(streamCapture(format, path))).toEqual(records);
      expect(await collect(streamCapture(format, bytes))).toEqual(records);
    });

    test('a stream for exchanges gives the same headlines and exchanges', async () => {
      const { records } = await read();
      const lean = await collect(streamSource(format, bytesSource(bytes), {}, 'exchanges'));

      expect(lean.map(format.headline)).toEqual(records.map(format.headline));
      if (!holdsHttp(format)) return;
      expect(lean.map(format.toExchange)).toEqual(records.map(format.toExchange));
      for (const record of records.filter(format.toExchange)) {
        expect(format.headline(record)).toMatchObject(exchangeHeadline(format.toExchange(record)));
      }
    });

    test('a selection keeps the order asked for, and the original ordinals', async () => {
      const { records } = await read();

      expect(await read({ recordOrdinals: [2, 0] })).toMatchObject({
        total_records: sample.records,
        records: [records[2], records[0]],
      });
      expect((await read({ recordOrdinals: [] })).records).toEqual([]);
    });

    test.each([[[0, 0]], [[sample.records]], [[-1]], [[0.5]]])(
      'the selection %j is refused',
      async (recordOrdinals) => {
        const error = await refusal(read({ recordOrdinals }));

        expect(error).toMatchObject({ code: 'invalid_request', details: { pointer: '/record_ordinals' } });
      },
    );

    test('credentials are excluded, and other text is kept', async () => {
      const text = visibleText(await read());

      expect(sample.credentials.filter((credential) => text.includes(credential))).toEqual([]);
      expect(text).toContain(sample.marker);
    });

    test('a declared value is excluded everywhere, and its redaction is noted', async () => {
      const options = { sensitiveValues: [sample.marker, 'contract-sample'] };
      const capture = await read(options);

      expect(visibleText(capture)).not.toContain(sample.marker);
      expect(capture.artifact.path).toBe('');
      expect(capture.records.flatMap(({ redactions }) => redactions.map(({ reason }) => reason))).toContain(
        'explicit-sensitive-value',
      );
      expect(await collect(streamCapture(format, path, options))).toEqual(capture.records);
    });

    test.each([[[]], [[sample.marker]], [['e']], [['/', '1']]])(
      'headlines and exchanges fit their schemas when %j is declared',
      async (sensitiveValues) => {
        const issues = (record: CaptureRecord) => {
          const exchange = holdsHttp(format) && format.toExchange(record);
          const ofExchange = exchange ? shapeIssues(HttpExchangeSchema, exchange) : [];
          return [...shapeIssues(HeadlineSchema, format.headline(record)), ...ofExchange];
        };

        expect((await read({ sensitiveValues })).records.flatMap(issues)).toEqual([]);
      },
    );

    test.each([
      ['empty', Buffer.alloc(0)],
      ['binary', Buffer.from([0, 0xff, 0x80, 7, 0xfe, 0, 1, 2])],
      ['cut short', bytes.subarray(0, -3)],
    ])('a file that is %s is refused whatever is selected, and nothing is quoted', async (_, broken) => {
      const error = await refusal(readCapture(format, broken, { recordOrdinals: [] }));

      expect(error.code).toBe('invalid_request');
      expect(error.remediation.action).not.toBe('');
      const report = JSON.stringify(error);
      expect([...sample.credentials, sample.marker].filter((text) => report.includes(text))).toEqual([]);
    });

    test('a missing file and a symbolic link are refused', async () => {
      symlinkSync(path, scratch.path('link'));

      for (const name of ['missing', 'link']) {
        expect((await refusal(readCapture(format, scratch.path(name)))).code).toBe('invalid_request');
      }
    });

    test('a file past the budget is refused, with the commands that stream', async () => {
      const oversized = scratch.write('oversized', bytes);
      truncateSync(oversized, LIMITS.captureBytes + 1);
      const error = await refusal(readCapture(format, oversized));

      expect(error).toMatchObject({ code: 'invalid_request', details: { pointer: '/capture_path' } });
      expect(error.remediation.action).toContain('rea list');
    });

    test('a file that changes once it is open is refused', async () => {
      const source = await openSource(scratch.write('changing', bytes));
      appendFileSync(source.path, ' ');
      const error = await refusal(collect(streamSource(format, source, {}, 'evidence')));
      await source.close();

      expect(error).toMatchObject({ code: 'artifact_changed', retryable: true });
    });

    test('a cancelled read or stream stops', async () => {
      const controller = new AbortController();
      const stream = streamCapture(format, path, { signal: controller.signal });
      await stream.next();
      controller.abort();

      expect((await refusal(stream.next())).code).toBe('cancelled');
      expect((await refusal(read({ signal: controller.signal }))).code).toBe('cancelled');
    });
  });
}
