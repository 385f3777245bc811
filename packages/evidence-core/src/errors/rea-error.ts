import type { JsonObject } from '../json/value.ts';
import type { ErrorCode, ErrorReport } from './schema.ts';

const CATEGORIES: Record<ErrorCode, string> = {
  invalid_request: 'invalid_input',
  access_denied: 'unavailable',
  artifact_changed: 'integrity_mismatch',
  unsupported_target: 'unsupported',
  capability_unavailable: 'unavailable',
  resource_constraint: 'resource_constraint',
  provider_timeout: 'timeout',
  cancelled: 'cancelled',
  evidence_integrity_mismatch: 'integrity_mismatch',
  cleanup_incomplete: 'execution_failure',
  configuration_invalid: 'configuration',
  execution_failure: 'execution_failure',
};

const RETRYABLE: readonly ErrorCode[] = ['artifact_changed', 'provider_timeout', 'cancelled', 'cleanup_incomplete'];

/**
 * The one error that rea throws. `message` gives the cause and the place, and `action` the remedy. Neither quotes
 * captured content. The place also goes in `details`, as `pointer`, `byte_offset` or `member`.
 */
export class ReaError extends Error {
  override readonly name = 'ReaError';
  readonly code: ErrorCode;
  readonly category: string;
  readonly retryable: boolean;
  readonly remediation: { action: string };
  readonly details: JsonObject | undefined;

  constructor(code: ErrorCode, message: string, action: string, details?: JsonObject) {
    super(message);
    this.code = code;
    this.category = CATEGORIES[code];
    this.retryable = RETRYABLE.includes(code);
    this.remediation = { action };
    this.details = details;
  }

  static fromReport({ code, message, remediation, details }: ErrorReport): ReaError {
    return new ReaError(code, message, remediation.action, details);
  }

  withDetails(details: JsonObject): ReaError {
    return new ReaError(this.code, this.message, this.remediation.action, { ...this.details, ...details });
  }

  toJSON(): ErrorReport {
    const { code, category, message, retryable, remediation, details } = this;
    return { code, category, message, retryable, remediation, ...(details && { details }) };
  }
}

export function cancelledError(): ReaError {
  return new ReaError('cancelled', 'The operation was cancelled.', 'Run it again to get a result.');
}

export function throwIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw cancelledError();
}

/** The `code` of a Node system error, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

/** Types whatever was thrown. A foreign error's message is left out, since it may quote the capture. */
export function toReaError(error: unknown): ReaError {
  if (error instanceof ReaError) return error;
  const name = String((error as Error | null | undefined)?.name ?? 'Error');
  if (name === 'AbortError') return cancelledError();
  if (process.env.REA_DEBUG) console.error(error);
  const cause = systemCode(error) ?? name;
  const action = 'This is a fault in rea. Run again with REA_DEBUG=1 for a stack trace, and report it.';
  return new ReaError('execution_failure', `rea failed unexpectedly (${cause}).`, action, { cause });
}
