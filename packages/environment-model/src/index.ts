export { learnModel, type LearnOptions } from './learn.ts';
export type { ModelResult, ModelView } from './schemas.ts';
export { projectModel } from './view/project.ts';
