import { isLiteral, merged, type Route, template } from '../route.ts';
import { isStopWord } from '../vocabulary.ts';

/** The segment after a literal `uid`, as in `/dashboards/uid/{uid}`. */
export function afterUidLiteral(routes: Route[]): Route[] {
  for (const route of routes) {
    route.parts.forEach((part, index) => {
      if (route.parts[index - 1] !== 'uid' || !isLiteral(part) || isStopWord(part)) return;
      template(route, index, { rule: 'after-uid-literal', name: 'uid' });
    });
  }
  return merged(routes);
}
