export { type AccumulatorOptions, ApiSurfaceAccumulator } from './accumulator.ts';
export { formatRuleOf } from './path-template.ts';
export { projectApiSurface } from './project.ts';
export { type RequestLine, requestLineOf } from './request-line.ts';
export type { ApiGroup, ApiSurface, ApiSurfaceView, FormatRule } from './schemas.ts';
