import { isLiteral, merged, type Route, template } from '../route.ts';
import { isVersion } from '../vocabulary.ts';

function isToken(segment: string): boolean {
  return /^[a-z\d]{12,}$/.test(segment) && /[a-z]/.test(segment) && /\d/.test(segment) && !isVersion(segment);
}

/** A long run of lower-case letters and digits, which is an id even when it was seen once. */
export function opaqueToken(routes: Route[]): Route[] {
  for (const route of routes) {
    route.parts.forEach((part, index) => {
      if (isLiteral(part) && isToken(part)) template(route, index, { rule: 'opaque-token', name: 'uid' });
    });
  }
  return merged(routes);
}
