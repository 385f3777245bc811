export { confirmFormat, detectFormat, requireFormat } from './detect.ts';
export { requireHttp, streamExchanges, withCapture } from './open.ts';
export { loadRecording, recordingOf } from './recording.ts';
export { RecordingKeeper } from './recording-keeper.ts';
