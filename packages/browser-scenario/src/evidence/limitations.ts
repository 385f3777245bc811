import type { KeptBody, ScenarioResult } from './schema.ts';

export function limitationsOf(result: Omit<ScenarioResult, 'limitations'>): string[] {
  const { transactions, blocked, stopped_at_step, total_steps } = result;
  const bodies = transactions.flatMap(({ request, response, messages }) =>
    [request, response ?? [], messages].flat().map(({ body }) => body),
  );
  const inState = (state: KeptBody['state']): number => bodies.filter((body) => body.state === state).length;
  const counts: [what: string, count: number][] = [
    ['Requests blocked because their origin is not allowed', blocked.reduce((sum, { requests }) => sum + requests, 0)],
    ['URLs that held a secret', transactions.filter(({ request }) => request.url_redacted).length],
    ['Binary bodies left out because they held a secret', inState('redacted')],
    ['Bodies left out for their size', inState('too-large')],
    ['Bodies that the browser did not give, such as those of redirects, uploads and streams', inState('unavailable')],
  ];
  return [
    ...(stopped_at_step === null
      ? []
      : [`The recording is partial: it stops at step ${stopped_at_step} of ${total_steps}.`]),
    ...counts.filter(([, count]) => count > 0).map(([what, count]) => `${what}: ${count}.`),
    'This is one visit with the cache and service workers off. Times are those at which the browser reported each event.',
    'Markers replace declared secrets, and tokens that a credential header carried. Anything else that is private stays: `rea sanitize` looks for more.',
  ];
}
