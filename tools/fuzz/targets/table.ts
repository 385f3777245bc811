import type { LoadTarget } from '../target.ts';
import { bundle } from './bundle.ts';
import { har, mitmproxy, protobuf, qlog, sanitize, saz, simd } from './readers.ts';
import { scenario } from './scenario.ts';
import { twin } from './twin.ts';

export const TARGETS: Record<string, LoadTarget> = {
  har,
  simd,
  saz,
  mitmproxy,
  qlog,
  protobuf,
  sanitize,
  scenario,
  bundle,
  twin,
};
