import { identifier } from '../naming.ts';
import { atEachPosition, isLiteral, type Part, type Route, siblingsAt, template } from '../route.ts';
import { isPlural, isStopWord, isVersion, singular } from '../vocabulary.ts';

const rule = 'sibling-pair-variance';

function mayBeName(part: Part | undefined): boolean {
  return isLiteral(part) && !isStopWord(part) && !isVersion(part);
}

function hasPairAt({ parts }: Route, index: number): boolean {
  const next = parts[index + 2];
  return mayBeName(parts[index]) && mayBeName(parts[index + 1]) && isLiteral(next) && next !== '';
}

function templatePairs(routes: Route[], index: number): void {
  const candidates = routes.filter((route) => hasPairAt(route, index));
  for (const siblings of siblingsAt(candidates, index, 2)) {
    const plural = siblings[0]?.parts[index - 1];
    const varies = (at: number): boolean => new Set(siblings.map(({ parts }) => parts[at])).size > 1;
    if (siblings.length < 3 || !isLiteral(plural) || !isPlural(plural)) continue;
    if (!varies(index) || !varies(index + 1)) continue;
    const noun = singular(plural);
    for (const route of siblings) {
      template(route, index, { rule, name: identifier(`${noun}_namespace`) });
      template(route, index + 1, { rule, name: identifier(`${noun}_name`) });
    }
  }
}

/** Two segments that vary together under a plural, as in `/api/repos/{repo_namespace}/{repo_name}/issues`. */
export function siblingPairVariance(routes: Route[]): Route[] {
  return atEachPosition(routes, 2, templatePairs);
}
