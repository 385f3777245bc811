export { ToolAnswerSchema } from './agent/schema.ts';
export { BundleReportSchema } from './bundle/schema.ts';
export { CheckReportSchema } from './check/schema.ts';
export { LoggedCallSchema, TwinCoverageSchema } from './dispatch/schema.ts';
