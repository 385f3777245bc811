export { Budget, LIMITS, mebibytes, MIB } from './budgets.ts';
export type { CaptureFormat, DecodeOptions, Decoding } from './capture/format.ts';
export {
  assembleCapture,
  decodeSnapshot,
  readCapture,
  type ReadOptions,
  streamCapture,
  type StreamOptions,
  streamSource,
} from './capture/read.ts';
export type {
  Artifact,
  BinaryField,
  Capture,
  CaptureFacts,
  CaptureRecord,
  Container,
  CookieFact,
  CredentialFacts,
  Deviation,
  Headline,
  NumericLiteral,
  RecordLocation,
  Redaction,
  Reported,
  ValidationPolicy,
} from './capture/schema.ts';
export { checkSelection, ordinalOutOfRange } from './capture/selection.ts';
export { excludeField, excludeSidecars, replaceReported, retainedBytes, wasExcluded } from './capture/sidecars.ts';
export { sha256 } from './digest.ts';
export { cancelledError, ReaError, systemCode, throwIfCancelled, toReaError } from './errors/rea-error.ts';
export type { ErrorCode, ErrorReport } from './errors/schema.ts';
export type { Confidence, Evidence } from './evidence/schema.ts';
export { EVIDENCE_FORMAT_VERSION, evidenceIdOf, sealEvidence } from './evidence/seal.ts';
export { type ByteSource, bytesSource, type CaptureInput, openSource } from './files/byte-source.ts';
export { fileError } from './files/file-errors.ts';
export { CAPTURE_LIMIT, readCaptureBytes, readWhole, type SizeLimit } from './files/read-whole.ts';
export { checkOutputPath, writeAtomically } from './files/write-atomically.ts';
export { canonicalJson } from './json/canonical.ts';
export { childPointer, isWithin, pointerSteps, valueAt } from './json/pointer.ts';
export { getMember, isJsonObject, type JsonObject, type JsonValue, nestsDeeperThan, setMember } from './json/value.ts';
export { excludeFromError } from './redaction/exclude-from-error.ts';
export { SensitiveValues } from './redaction/sensitive-values.ts';
export * from './strict-json/index.ts';
export { byCodePoint } from './text/order.ts';
export { printableJson, printableLine, printableText } from './text/printable.ts';
export { pageOf, type Projection } from './views/page.ts';
export type { PageCoverage, PageRequest } from './views/schema.ts';
