import {
  type CredentialFacts,
  excludeField,
  excludeSidecars,
  type JsonValue,
  replaceReported,
  type Reported,
} from '@rea/evidence-core';
import { withoutUserinfo } from '../recorded-url.ts';
import type { Header } from '../schemas.ts';
import { credentialFacts, isAuthorityHeader, isCredentialHeader, isUrlHeader } from './headers.ts';

const reason = 'transport-credential';

export function excludeCredential(holder: Reported, pointer: string, facts: CredentialFacts = {}): void {
  excludeField(holder, { pointer, reason, ...facts });
}

function replaceUrl(holder: Reported, pointer: string, url: string, safe: string | null): void {
  if (safe === url) return;
  if (safe === null) return excludeCredential(holder, pointer);
  replaceReported(holder, pointer, safe);
  excludeSidecars(holder, pointer);
  holder.redactions.push({ pointer, reason, scope: 'userinfo' });
}

/** Removes the userinfo of the URL at `pointer`. A value that is not text is excluded whole if it might hold some. */
export function excludeUserinfo(holder: Reported, pointer: string, url: JsonValue | undefined): void {
  if (typeof url === 'string') replaceUrl(holder, pointer, url, withoutUserinfo(url));
  else if (typeof url === 'object' && /\/\/[^/"]*@/.test(JSON.stringify(url))) excludeCredential(holder, pointer);
}

/** The same for a bare `user:password@host:port`. */
export function excludeAuthorityUserinfo(holder: Reported, pointer: string, authority: string): void {
  replaceUrl(holder, pointer, authority, authority.slice(authority.lastIndexOf('@') + 1));
}

/** Applies the credential rules to one header, whose value is at `pointer` and may be of any type. */
export function excludeHeaderCredential(
  holder: Reported,
  pointer: string,
  name: string,
  value: JsonValue | undefined,
): void {
  if (value === undefined) return;
  if (isCredentialHeader(name))
    excludeCredential(holder, pointer, typeof value === 'string' ? credentialFacts(name, value) : {});
  else if (isUrlHeader(name)) excludeUserinfo(holder, pointer, value);
  else if (typeof value === 'string' && isAuthorityHeader(name)) excludeAuthorityUserinfo(holder, pointer, value);
}

/** The header whose value at `pointer` is null, with whatever its redaction kept. */
export function excludedHeader(holder: Reported, pointer: string, name: string | null): Header {
  const { scheme, cookies } = holder.redactions.find((redaction) => redaction.pointer === pointer) ?? {};
  return { name, value: null, ...(scheme !== undefined && { scheme }), ...(cookies && { cookies }) };
}
