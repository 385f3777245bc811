import { ReaError, systemCode } from '../errors/rea-error.ts';

export function symlinkError(path: string): ReaError {
  const details = { path, reason: 'symlink' };
  return new ReaError(
    'invalid_request',
    `${path} is a symbolic link.`,
    'Give the path of the file it points to.',
    details,
  );
}

export function changedError(path: string, reason: string): ReaError {
  const action = 'Wait until nothing writes to the file, then try again.';
  return new ReaError('artifact_changed', `${path} changed while it was read.`, action, { path, reason });
}

/** Types a failed read or write of `path`. */
export function fileError(error: unknown, path: string, access: 'read' | 'write'): ReaError {
  if (error instanceof ReaError) return error;
  const code = systemCode(error) ?? 'UNKNOWN';
  const details = { path, system_code: code };
  const failed = `${path} cannot be ${access === 'read' ? 'read' : 'written'}`;
  switch (code) {
    case 'ENOENT':
    case 'ENOTDIR':
      return access === 'read'
        ? new ReaError('invalid_request', `${path} does not exist.`, 'Check the path.', details)
        : new ReaError('invalid_request', `${failed}: its folder does not exist.`, 'Create the folder first.', details);
    case 'ELOOP':
      return symlinkError(path);
    case 'EISDIR':
    case 'ENAMETOOLONG':
    case 'ERR_INVALID_ARG_VALUE':
      return new ReaError(
        'invalid_request',
        `${failed}: it does not name a file (${code}).`,
        'Give the path of a file.',
        details,
      );
    case 'EEXIST':
      return new ReaError(
        'invalid_request',
        `${path} already exists.`,
        'Choose another path, or allow overwriting.',
        details,
      );
    case 'EACCES':
    case 'EPERM':
    case 'EROFS':
      return new ReaError(
        'access_denied',
        `${failed}: permission denied (${code}).`,
        `Give this user ${access} access to the file and its folders.`,
        details,
      );
    case 'ENOSPC':
    case 'EDQUOT':
    case 'EFBIG':
      return new ReaError(
        'resource_constraint',
        `${failed}: there is no room for it (${code}).`,
        'Free some space, or write to another disk.',
        details,
      );
    default:
      return new ReaError('execution_failure', `${failed} (${code}).`, 'Check the disk, then try again.', details);
  }
}
