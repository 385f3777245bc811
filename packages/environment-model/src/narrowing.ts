/** Each attempt is a whole run of the learner. */
const MOST_ATTEMPTS = 24;

/**
 * Makes what it can of parts that fail together: it halves each run of them that fails, until the parts at fault are
 * alone or the attempts are used up. `left` are the parts that the result lacks.
 */
export function withoutFailing<Part, Result>(
  parts: readonly Part[],
  make: (some: readonly Part[]) => Result,
): { result: Result | undefined; left: Part[] } {
  const kept: Part[] = [];
  let result: Result | undefined;
  const pending = halves(parts);
  for (const [attempt, some] of pending.entries()) {
    if (attempt === MOST_ATTEMPTS) break;
    try {
      result = make([...kept, ...some]);
      kept.push(...some);
    } catch {
      pending.push(...halves(some));
    }
  }
  return { result, left: parts.filter((part) => !kept.includes(part)) };
}

function halves<Part>(parts: readonly Part[]): Part[][] {
  const middle = Math.ceil(parts.length / 2);
  return parts.length > 1 ? [parts.slice(0, middle), parts.slice(middle)] : [];
}
