export type { CheckReport } from './check/schema.ts';
export type { LoggedCall, TwinCoverage } from './dispatch/schema.ts';
export { serveEngine } from './start.ts';
export type { ServeOptions, Twin } from './twin.ts';
