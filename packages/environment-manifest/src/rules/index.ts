import { ReaError } from '@rea/evidence-core';
import type { Route } from '../route.ts';
import type { TemplateRule } from '../schemas.ts';
import { afterUidLiteral } from './after-uid-literal.ts';
import { opaqueToken } from './opaque-token.ts';
import { prefixVariance } from './prefix-variance.ts';
import { siblingPairVariance } from './sibling-pair-variance.ts';
import { siblingVariance } from './sibling-variance.ts';

/** In the order in which they run, whatever the order in which they were asked for. */
const RULES: Record<TemplateRule, (routes: Route[]) => Route[]> = {
  'after-uid-literal': afterUidLiteral,
  'opaque-token': opaqueToken,
  'sibling-pair-variance': siblingPairVariance,
  'sibling-variance': siblingVariance,
  'prefix-variance': prefixVariance,
};

export const TEMPLATE_RULES = Object.keys(RULES) as readonly TemplateRule[];

export function inRunningOrder(requested: readonly TemplateRule[]): TemplateRule[] {
  const rules = TEMPLATE_RULES.filter((rule) => requested.includes(rule));
  if (rules.length === requested.length) return rules;
  throw new ReaError(
    'invalid_request',
    'A template rule is repeated or not known.',
    `Name each at most once: ${TEMPLATE_RULES.join(', ')}.`,
    { pointer: '/view/template_rules' },
  );
}

export function applyRules(routes: Route[], rules: readonly TemplateRule[]): Route[] {
  return rules.reduce((current, rule) => RULES[rule](current), routes);
}
