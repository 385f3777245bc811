import type { ApiGroup } from '@rea/api-surface';
import { type HttpExchange, readBody } from '@rea/http-exchange';
import type { ExcludedGroup } from './schemas.ts';
import { isJsonLike, isPageOrAssetPath, isPageOrAssetType, isWriteMethod } from './vocabulary.ts';

/** Enough for an empty body in any coding. */
const EMPTY_BODY_CHARACTERS = 128;

function answeredWithoutBody({ response }: HttpExchange): boolean {
  if (response?.status == null) return false;
  const { body, status, size } = response;
  if (body.state === 'absent') return status === 204 || status === 205 || size === 0;
  if (body.state !== 'present' || body.data.length > EMPTY_BODY_CHARACTERS) return false;
  const read = readBody(body, 1);
  return read.state === 'present' && read.bytes.length === 0;
}

/** Why a group is no tool of the application at `origin`, or undefined when it is one. */
export function exclusionOf(
  group: ApiGroup,
  records: readonly HttpExchange[],
  origin: string | null,
): ExcludedGroup['reason'] | undefined {
  const { method, path_template: path, content_types: types } = group;
  if (group.origin !== origin) return 'other-origin';
  if (/^\/apis?\//.test(path) || types.some(isJsonLike)) return undefined;
  if (isWriteMethod(method) && records.some(answeredWithoutBody)) return undefined;
  return types.some(isPageOrAssetType) || isPageOrAssetPath(path) ? 'ui-page-or-asset' : 'non-json';
}
