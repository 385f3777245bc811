export { planEngine } from './engine.ts';
export type { PlanModel } from './schemas.ts';
