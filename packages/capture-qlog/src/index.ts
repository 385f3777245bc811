export type { QlogFacts, QlogStream, QlogTrace } from './facts/schema.ts';
export { qlogFormat, readQlog, streamQlog } from './format.ts';
export { projectQlog, type QlogPage, type QlogSummary, summarizeQlog } from './view/project.ts';
export type { QlogView } from './view/schema.ts';
