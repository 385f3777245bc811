export { ScenarioResultSchema } from './evidence/schema.ts';
export { ScenarioSchema } from './scenario/schema.ts';
