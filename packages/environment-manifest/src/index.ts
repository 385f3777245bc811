export { projectManifest } from './project.ts';
export { TEMPLATE_RULES } from './rules/index.ts';
export type { Manifest, ManifestView, TemplateRule, Tool, ToolSelection } from './schemas.ts';
