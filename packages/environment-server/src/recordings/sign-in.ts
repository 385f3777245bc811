import type { Call } from '@rea/environment-engine';

export type SignInKind = 'login' | 'refresh' | 'logout';

const LOGOUT = /^(?:\w+[-_.])?(?:log|sign)[-_]?(?:out|off)(?:\.\w+)?$/;
const LOGIN = /^(?:\w+[-_.])?(?:(?:log|sign)[-_]?(?:in|on)|authenticate)(?:[-_]check)?(?:\.\w+)?$/;
const REFRESH = /refresh|renew/;
const AUTH_WORD = /(?:^|[^a-z])(?:o?auth(?:entication)?|tokens?|sessions?|jwt|(?:log|sign)[-_]?in)(?![a-z])/;
/** These send a password too, but change an account. */
const ACCOUNT_CHANGE =
  /regist|sign[-_]?up|reset|change|forgot|invit|(?:create|add|update|set)[-_](?:user|account|password)|(?:^|\/)(?:users|password)\/?$/;

const SENDS_PROOF = /(?:^|[&"[]|%5B)(?:\w*pass(?:word|wd|phrase)|pwd|grant_type)(?:\]|%5D)?(?:=|"\s*:|"\r\n)/i;
const SENDS_REFRESH_TOKEN = /refresh_?token/i;
const GRANTS_TOKEN = /"(?:(?:access|refresh|id|auth)[-_]?token|jwt)"\s*:/i;
const NAMES_TOKEN = /"(?:token|access)"\s*:/i;

export function isSignIn(kind: string): kind is SignInKind {
  return kind === 'login' || kind === 'refresh' || kind === 'logout';
}

/** One route can serve both, as an OAuth token endpoint does. */
export function loginOrRefresh({ body }: Call): SignInKind {
  return SENDS_REFRESH_TOKEN.test(body ?? '') ? 'refresh' : 'login';
}

/**
 * Whether a recorded call began, renewed or ended a user's session. A name alone is not enough where it could be an
 * entity's: `POST /sessions` may add a talk to a conference, and `POST /shifts/3/sign-out` is a write.
 */
export function signInKind(call: Call, answerText: string): SignInKind | undefined {
  const path = call.path.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase();
  const last = path.split('/').findLast(Boolean) ?? '';
  const namesItem = /\d/.test(path.replace(/\/(?:v\d[\w.]*|\d+\.\d+)|oauth2|auth0/g, ''));
  if (LOGOUT.test(last)) return namesItem && !AUTH_WORD.test(path) ? undefined : 'logout';
  if (call.method === 'DELETE') return /^_?session$/.test(last) ? 'logout' : undefined;
  if (call.method !== 'POST' || ACCOUNT_CHANGE.test(path)) return undefined;

  const grantsToken = GRANTS_TOKEN.test(answerText);
  const namesToken = grantsToken || NAMES_TOKEN.test(answerText);
  const proves = grantsToken || SENDS_PROOF.test(call.body ?? '');
  if (LOGIN.test(last)) return !namesItem || proves || namesToken ? 'login' : undefined;
  if (REFRESH.test(last))
    return grantsToken || (!namesItem && (namesToken || AUTH_WORD.test(path))) ? 'refresh' : undefined;
  return AUTH_WORD.test(path) && (proves || (last === 'token' && namesToken)) ? loginOrRefresh(call) : undefined;
}
