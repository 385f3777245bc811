import type { Candidate, Rule, Span } from './candidate.ts';
import { findAuthorization, findCookies, findInUserinfo } from './credentials.ts';
import { ruleForName } from './names.ts';

/** Proposes a value that its name marks as secret. Credential headers keep their structure. */
export function proposeValue(text: string, value: Span, name: string, rule: Rule, found: Candidate[]): void {
  if (rule.kind === 'authorization') return findAuthorization(text, value, rule, found);
  const head = text.slice(value.start, Math.min(value.end, value.start + 200));
  if (rule.kind === 'cookie') {
    if (head.includes('=')) findCookies(text, value, name, rule.proof, found);
    else found.push({ ...value, kind: 'cookie', proof: rule.proof === 'any' ? 'opaque' : rule.proof });
    return;
  }
  const scheme = /^Bearer +/i.exec(head)?.[0] ?? '';
  found.push({ start: value.start + scheme.length, end: value.end, ...rule });
}

/** Finds what the name of a header, parameter or member says about its whole value. */
export function findInField(name: string, value: string, found: Candidate[]): void {
  const whole = { start: 0, end: value.length };
  const rule = ruleForName(name);
  if (rule?.kind === 'cookie') findCookies(value, whole, name, rule.proof, found);
  else if (rule) proposeValue(value, whole, name, rule, found);
  else if (value.includes('@') && /^(?:host|:authority)$/i.test(name)) {
    findInUserinfo(value.slice(0, value.lastIndexOf('@')), 0, found);
  }
}
