export type { BundleOptions } from './bundle/build.ts';
export { buildBundle } from './bundle/index.ts';
export type { BundleReport } from './bundle/schema.ts';
export { type CheckOptions, checkTwin } from './check/check.ts';
export type { CheckReport } from './check/schema.ts';
export type { LoggedCall, TwinCoverage } from './dispatch/schema.ts';
export type { TwinSource } from './sources/open.ts';
export { serveEngine, startTwin, type TwinOptions } from './start.ts';
export type { ServeOptions, Twin } from './twin.ts';
