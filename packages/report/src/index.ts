export { TrafficLog } from './gathering/traffic-log.ts';
export type { Trace } from './page-data.ts';
export { traceReport, trafficReport } from './report.ts';
