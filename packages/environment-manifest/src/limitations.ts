import type { ApiSurface } from '@rea/api-surface';
import { bodyText, type Recording } from '@rea/http-exchange';
import { isComparable, MOST_COMPARED_SEGMENTS, type Route } from './route.ts';
import type { TemplateRule } from './schemas.ts';

export const UNKNOWNS = [
  'The authorization model is not established by a capture.',
  'Response semantics are not established by a capture.',
  'State transitions are not established by a capture.',
];

function markedBodies({ operation, exchanges }: Recording): number {
  if (operation !== 'capture_browser_scenario') return 0;
  return exchanges.filter(({ response }) => bodyText(response?.body)?.includes('[REDACTED:')).length;
}

export function limitationsOf(
  parent: Recording,
  surface: ApiSurface,
  routes: readonly Route[],
  rules: readonly TemplateRule[],
): string[] {
  const unusable = surface.records.excluded.length;
  const compared = rules.some((rule) => rule.endsWith('variance'));
  const tooLong = compared ? routes.filter((route) => !isComparable(route)).length : 0;
  const marked = markedBodies(parent);
  return [
    routes.length === 0 && 'The capture holds no API: no request on its primary origin can be a tool.',
    unusable > 0 && `${unusable} retained record(s) have no usable request line, and are not represented.`,
    tooLong > 0 &&
      `${tooLong} route(s) of more than ${MOST_COMPARED_SEGMENTS} segments were not compared, and keep their grouped templates.`,
    marked > 0 && `${marked} response body(ies) hold redaction markers in place of the scenario's declared secrets.`,
    ...surface.limitations,
  ].filter((limitation) => limitation !== false);
}
