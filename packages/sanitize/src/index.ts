export type { SanitizeOptions } from './passes.ts';
export { findSecrets, type RecordingOptions, sanitizeCapture, sanitizeRecording } from './sanitize.ts';
export type { SanitizeSummary } from './schemas.ts';
