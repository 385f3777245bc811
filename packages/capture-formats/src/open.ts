import {
  type ByteSource,
  type CaptureFormat,
  type CaptureInput,
  openSource,
  ReaError,
  type StreamOptions,
  streamSource,
} from '@rea/evidence-core';
import { holdsHttp, type HttpCaptureFormat, type HttpExchange } from '@rea/http-exchange';
import { detectFormat } from './detect.ts';

/** Opens a capture of any size, detects its format, and closes it when `use` has ended. */
export async function withCapture<Result>(
  input: CaptureInput,
  { signal }: Pick<StreamOptions, 'signal'>,
  use: (format: CaptureFormat, source: ByteSource) => Promise<Result>,
): Promise<Result> {
  const source = await openSource(input, signal);
  try {
    return await use(await detectFormat(source), source);
  } finally {
    await source.close();
  }
}

export function requireHttp(format: CaptureFormat): HttpCaptureFormat {
  if (holdsHttp(format)) return format;
  const action = 'Use a HAR, SAZ or mitmproxy capture. `rea list` and `rea inspect` read this one.';
  const details = { format: format.id, reason: 'no_http_exchanges' };
  throw new ReaError('unsupported_target', `This is ${format.title}, which holds no HTTP exchanges.`, action, details);
}

/** The HTTP exchanges of a capture of any size, with credentials excluded. It can throw after it has yielded. */
export async function* streamExchanges(
  input: CaptureInput,
  options: StreamOptions = {},
): AsyncGenerator<HttpExchange, void> {
  const source = await openSource(input, options.signal);
  try {
    const format = requireHttp(await detectFormat(source));
    for await (const record of streamSource(format, source, options, 'exchanges')) {
      const exchange = format.toExchange(record);
      if (exchange) yield exchange;
    }
  } finally {
    await source.close();
  }
}
