import type { Answer, Call } from '../../packages/environment-engine/src/index.ts';
import { type GeneratedApplication, RECORDED_MS } from './generate.ts';

export interface Miss {
  /** Its place among the fresh calls. */
  index: number;
  call: Call;
  faults: string[];
}

const isContainer = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const show = (value: unknown): string => JSON.stringify(value)?.slice(0, 80) ?? 'nothing';
const formOf = (id: string): string => id.replace(/[\da-z]/gi, 'x');

/** A clock that the twin set: of the right form, and not left from before the recording. */
function isNewClock(real: unknown, served: unknown): boolean {
  if (typeof served === 'number') return typeof real === 'number' && served * 1000 >= RECORDED_MS && served < real * 2;
  const hasForm = typeof served === 'string' && formOf(served) === formOf(String(real));
  return hasForm && Date.parse(served) >= RECORDED_MS;
}

/** Compares a twin's answers with the application's, and remembers which of its ids stands for which. */
class Judge {
  readonly #twinIds = new Map<string, string>();

  constructor(readonly application: GeneratedApplication) {}

  /** The call as a client of the twin would send it. */
  translated(call: Call): Call {
    const translate = (text: string): string => [...this.#twinIds].reduce((done, ids) => done.replaceAll(...ids), text);
    return {
      ...call,
      path: translate(call.path),
      query: translate(call.query),
      body: call.body && translate(call.body),
    };
  }

  faults(real: Answer, served: Answer | undefined): string[] {
    if (served?.status !== real.status) return [`status: ${show(served?.status)}, expected ${real.status}`];
    const headers = Object.keys(real.headers).flatMap((name) =>
      this.#value(real.headers[name], served.headers[name], name),
    );
    return [...headers, ...this.#value(real.body, served.body, 'body')];
  }

  #value(real: unknown, served: unknown, at: string): string[] {
    if (isContainer(real) && isContainer(served) && Array.isArray(real) === Array.isArray(served)) {
      if (Array.isArray(real) && real.length !== served.length)
        return [`${at}: ${served.length} items, expected ${real.length}`];
      const names = new Set([...Object.keys(real), ...Object.keys(served)]);
      return [...names].flatMap((name) => this.#value(real[name], served[name], `${at}/${name}`));
    }
    return this.#matches(real, served) ? [] : [`${at}: ${show(served)}, expected ${show(real)}`];
  }

  #matches(real: unknown, served: unknown): boolean {
    const { ids, clocks } = this.application.unpredictable;
    if ((typeof real === 'string' || typeof real === 'number') && clocks.has(real)) return isNewClock(real, served);
    if (typeof real !== 'string' || !ids.has(real)) return real === served;
    if (!this.#twinIds.has(real) && typeof served === 'string' && this.#isNewId(real, served))
      this.#twinIds.set(real, served);
    return this.#twinIds.has(real) && this.#twinIds.get(real) === served;
  }

  #isNewId(real: string, served: string): boolean {
    const isTaken =
      [...this.#twinIds.values()].includes(served) || JSON.stringify(this.application.recording).includes(served);
    return formOf(served) === formOf(real) && !isTaken;
  }
}

/**
 * Sends the fresh calls in order, and gives those that the twin answered differently: in status, in a total header, or
 * anywhere in the body, an error's included. A random id must be new, of the right form and used consistently.
 */
export function missesOf(application: GeneratedApplication, ask: (call: Call) => Answer | undefined): Miss[] {
  const judge = new Judge(application);
  return application.fresh.flatMap(({ call: original, answer }, index) => {
    const call = judge.translated(original);
    const faults = judge.faults(answer, ask(call));
    return faults.length > 0 ? { index, call, faults } : [];
  });
}
