export { projectCoverage } from './project.ts';
export type { Coverage, CoverageView } from './schemas.ts';
