import type { Rule } from './candidate.ts';

/** Part of every name that `ruleForName` knows, so that a long text is searched with one quick pattern. */
export const NAME_HINT =
  /pass|pw|token|secret|key|sess|sid|sig|srf|auth|cred|nonce|jwt|cookie|code|otp|hmac|saml|assert|bearer/gi;

/** Tokens that say where a list goes on, or that only tell two requests apart. */
const CURSOR =
  /(?:page|paging|pagination|next|prev|previous|continuation|continue|cursor|sync|skip|delta|resume|resumption|start|starting|scroll|marker|after|before|offset|forward|backward|change|idempotency|dedup|postman) ?tokens?$/;

/** The first pattern that matches a name's lower-case words decides. */
const RULES: [RegExp, Rule | undefined][] = [
  [CURSOR, undefined],
  [/^(?:(?:x|http|proxy|forwarded|original) )*authorization$/, { kind: 'authorization', proof: 'any' }],
  [/^(?:http )?(?:set )?cookie$/, { kind: 'cookie', proof: 'any' }],
  [
    /(?:csrf|xsrf)(?: ?middleware)? ?token$|(?:authenticity|request ?verification) ?token$/,
    { kind: 'csrf', proof: 'any' },
  ],
  [/(?:csrf|xsrf|wp ?nonce)$/, { kind: 'csrf', proof: 'word' }],
  // `forgot_password` and its like label a link or a message.
  [
    /\b(?:forgot|invalid|wrong|incorrect|enter|show|hide|has|is|use|requires?|change|reset|missing)\b.*(?:password|token|key)$/,
    { kind: 'token', proof: 'random' },
  ],
  [
    /(?:pass ?(?:word|wd|phrase|code)s?|pwd|(?:^|(?:user|db|admin|smtp|auth|new|old|login) )(?:pass|pw))(?: (?:confirm|confirmation|repeat|again|hash|new|old|current))?$/,
    { kind: 'password', proof: 'any' },
  ],
  [/\b(?:t?otp|(?:otp|mfa|fa|recovery|backup) codes?)$/, { kind: 'password', proof: 'word' }],
  [
    /(?:access|refresh|\bid|auth|api|bearer|session|security|private|secret) ?tokens?$/,
    { kind: 'token', proof: 'any' },
  ],
  [
    /token$|\b(?:jwt|bearer|code verifier|client assertion|saml ?response|(?:auth|authorization|device) code)$/,
    { kind: 'token', proof: 'word' },
  ],
  // `total_tokens` is a count.
  [/tokens$/, { kind: 'token', proof: 'opaque' }],
  [/(?:api|secret|private|access) ?keys?$|secret$|secret key base$/, { kind: 'api-key', proof: 'any' }],
  [
    /\b(?:app|application|auth|client|consumer|license|licence|subscription|encryption|signing|master|account|functions|shared|admin|service|developer) ?key$|secrets$/,
    { kind: 'api-key', proof: 'opaque' },
  ],
  [/(?:session|sess)(?: ?(?:id|key))?$|\bsid$/, { kind: 'session', proof: 'opaque' }],
  [/signature$|\b(?:sig|hmac)$/, { kind: 'signature', proof: 'opaque' }],
  [/\bsign$/, { kind: 'signature', proof: 'random' }],
  [/\b(?:auth|authentication|credentials?|auth string)$/, { kind: 'token', proof: 'random' }],
];

const LONGEST_NAME = 120;
const decided = new Map<string, Rule | undefined>();

/** `X-CSRFToken`, `user[api_key]` and `password2` become `x csrf token`, `user api key` and `password`. */
function wordsOf(name: string): string {
  return name
    .replace(/%5[bd]/gi, ' ')
    .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim();
}

/** What a name says of its value. An ambiguous name, such as `key`, `code` or `page_token`, says nothing. */
export function ruleForName(name: string): Rule | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  if (decided.has(name)) return decided.get(name);
  if (decided.size >= 10_000) decided.clear();
  const words = wordsOf(name);
  const rule = RULES.find(([pattern]) => pattern.test(words))?.[1];
  // A slice would keep the whole body that it came from alive.
  decided.set(Buffer.from(name).toString(), rule);
  return rule;
}

/** Whether a string in code only names something, as in `NEW_PASSWORD: "newPassword"` or `token: "END_OF_LINE"`. */
export function isLabel(name: string, value: string): boolean {
  if (value.length > LONGEST_NAME || /\d/.test(value)) return false;
  return wordsOf(name) === wordsOf(value) || /^[A-Z]+(?:_[A-Z]+)+$/.test(value);
}
