import type { SecretKind } from '../schemas.ts';
import type { Candidate } from './candidate.ts';

const PROVIDER_KEYS = [
  /(?:AKIA|ASIA)[A-Z\d]{16}\b/, // AWS
  /gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{30,}/,
  /gl(?:pat|rt|dt|ptt)-[\w-]{20,}/, // GitLab
  /xox[abeprs]-[A-Za-z\d-]{10,}|xapp-\d-[A-Za-z\d-]{10,}/, // Slack
  /[sr]k_(?:live|test)_[A-Za-z\d]{10,}|whsec_[A-Za-z\d]{20,}/, // Stripe
  /AIza[\w-]{35}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}/, // Google
  /sk-(?:ant|proj|svcacct|admin|or)-[\w-]{20,}|sk-[A-Za-z\d]{32,}/, // Anthropic, OpenAI
  /SG\.[\w-]{20,24}\.[\w-]{39,50}/, // SendGrid
  /SK[\da-f]{32}\b/, // Twilio
  /npm_[A-Za-z\d]{36}|pypi-AgE[\w-]{50,}|hf_[A-Za-z\d]{34,}|dckr_pat_[\w-]{20,}/,
  /shp(?:at|ca|pa|ss)_[\da-f]{32}|do[opr]_v1_[\da-f]{64}|hv[sb]\.[\w-]{24,}/, // Shopify, DigitalOcean, Vault
];

/** A signed token has three parts, and an encrypted one five. */
const JWT = /eyJ(?<!eyJ[\w-]{0,20}eyJ)[\w-]{7,2000}\.[\w-]*\.[\w-]*(?:\.[\w-]{8,}\.[\w-]{8,})?/;

/** A key that was cut short has no END line. In a JSON string its line breaks are escapes. */
const PRIVATE_KEY =
  /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:(?!-----)[^"<]){16,20000}-----END [A-Z\d ]{0,30}-----|(?:\s{1,4}[A-Za-z\d+/=]{16,}){1,400})/;

const KEYS = new RegExp(`\\b(?:${[JWT, ...PROVIDER_KEYS].map(({ source }) => source).join('|')})`, 'g');

/** Shapes whose secret is the first group, and a text that each needs, which is quicker to look for. */
const IN_CONTEXT: [string, RegExp, SecretKind][] = [
  ['PRIVATE KEY', new RegExp(`(${PRIVATE_KEY.source})`, 'g'), 'private-key'],
  ['Bearer ', /\bBearer ((?=[\w.~+/-]{0,200}\d)[\w.~+/-]{12,}=*)(?![\w.~+/=-]|%\w|\\[/u])/g, 'authorization'],
  ['hooks.slack.com', /hooks\.slack\.com\/services\/T\w+\/B\w+\/([\w-]{15,})/g, 'provider-key'],
  ['/api/webhooks/', /discord(?:app)?\.com\/api\/webhooks\/\d+\/([\w-]{15,})/g, 'provider-key'],
  ['api.telegram.org', /api\.telegram\.org\/bot\d+:([\w-]{15,})/g, 'provider-key'],
];

/** Finds the secrets that need no name. */
export function findByShape(text: string, found: Candidate[]): void {
  if (text.length < 16) return;
  KEYS.lastIndex = 0;
  for (let match; (match = KEYS.exec(text));) {
    const kind = match[0].startsWith('eyJ') ? 'jwt' : 'provider-key';
    found.push({ start: match.index, end: KEYS.lastIndex, kind, proof: 'any' });
  }
  for (const [needed, pattern, kind] of IN_CONTEXT) {
    if (!text.includes(needed)) continue;
    for (const { 0: whole, 1: secret = '', index } of text.matchAll(pattern)) {
      const end = index + whole.length;
      found.push({ start: end - secret.length, end, kind, proof: 'any' });
    }
  }
}
