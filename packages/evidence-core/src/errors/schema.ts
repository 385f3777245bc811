import { type Static, Type } from '@sinclair/typebox';
import { JsonObjectSchema, OneOf } from '../json/schema.ts';

const ErrorCodeSchema = OneOf([
  'invalid_request',
  'access_denied',
  'artifact_changed',
  'unsupported_target',
  'capability_unavailable',
  'resource_constraint',
  'provider_timeout',
  'cancelled',
  'evidence_integrity_mismatch',
  'cleanup_incomplete',
  'configuration_invalid',
  'execution_failure',
]);
export type ErrorCode = Static<typeof ErrorCodeSchema>;

export const ErrorReportSchema = Type.Object({
  code: ErrorCodeSchema,
  category: Type.String(),
  message: Type.String(),
  retryable: Type.Boolean(),
  remediation: Type.Object({ action: Type.String() }),
  details: Type.Optional(JsonObjectSchema),
});
export type ErrorReport = Static<typeof ErrorReportSchema>;
