export type { Engine, Moment, Outcome } from './contract/engine.ts';
export type { Answer, Call, ExportedState, TwinOperation } from './contract/schema.ts';
export * from './plans/index.ts';
export * from './relational/index.ts';
