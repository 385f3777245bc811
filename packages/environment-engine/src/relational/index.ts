export { relationalEngine } from './engine.ts';
export { describeEntities } from './model/describe.ts';
export type { EntityDescription, RelationalModel } from './schemas.ts';
