import type { CaptureFormat } from '@rea/evidence-core';

/** Every format, in the order that detection tries them. Each is loaded only when it is needed. */
const FORMATS: Record<string, () => Promise<CaptureFormat>> = {
  har: async () => (await import('@rea/capture-har')).harFormat,
  mitmproxy: async () => (await import('@rea/capture-mitmproxy')).mitmproxyFormat,
  saz: async () => (await import('@rea/capture-saz')).sazFormat,
  qlog: async () => (await import('@rea/capture-qlog')).qlogFormat,
  scenario: async () => (await import('@rea/browser-scenario')).scenarioFormat,
};

export const FORMAT_IDS: readonly string[] = Object.keys(FORMATS);

export function loadFormat(id: string): Promise<CaptureFormat> | undefined {
  return Object.hasOwn(FORMATS, id) ? FORMATS[id]?.() : undefined;
}
