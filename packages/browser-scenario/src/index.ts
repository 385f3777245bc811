export { findBrowser } from './browser/find.ts';
export { captureScenario, type ScenarioOptions } from './capture-scenario.ts';
export { scenarioFormat } from './evidence/format.ts';
export { scenarioRecording } from './evidence/recording.ts';
export type { ScenarioResult } from './evidence/schema.ts';
export type { Scenario } from './scenario/schema.ts';
