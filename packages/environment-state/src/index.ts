export { manifestEngine } from './engine.ts';
export { projectState } from './project.ts';
export type { EnvironmentState, StateView } from './schemas.ts';
