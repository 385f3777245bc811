// Apart from the index, because importing TypeBox costs more than reading a small capture.
export {
  ArtifactSchema,
  CaptureFactsSchema,
  CaptureRecordSchema,
  CaptureSchema,
  CredentialFactsSchema,
  HeadlineSchema,
  RecordLocationSchema,
  ValidationPolicySchema,
} from './capture/schema.ts';
export { checkShape, type ShapeIssue, shapeIssues } from './errors/check-shape.ts';
export { ErrorReportSchema } from './errors/schema.ts';
export { EvidenceIdSchema, EvidenceSchema } from './evidence/schema.ts';
export {
  CLOSED,
  CountSchema,
  JsonObjectSchema,
  JsonValueSchema,
  Nullable,
  OneOf,
  Sha256Schema,
  TextListSchema,
} from './json/schema.ts';
export { PageCoverageSchema, PageRequestSchema } from './views/schema.ts';
