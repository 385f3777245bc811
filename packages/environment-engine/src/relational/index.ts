export { relationalEngine } from './engine.ts';
export { describeEntities, type EntityDescription } from './model/describe.ts';
export type { RelationalModel } from './schemas.ts';
