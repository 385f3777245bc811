import { type Evidence, ReaError } from '@rea/evidence-core';
import { RetainedEvidence } from './retained-evidence.ts';
import { launchDecoderHeap, type SettingValue } from './settings.ts';

/** What lasts from one operation to the next. A command's session ends with it, so it retains nothing. */
export class Session {
  readonly #retained: RetainedEvidence | undefined;
  readonly #launchHeap: SettingValue;
  #heap: SettingValue;

  constructor(environment: NodeJS.ProcessEnv, { retains }: { retains: boolean }) {
    this.#retained = retains ? new RetainedEvidence() : undefined;
    this.#heap = this.#launchHeap = launchDecoderHeap(environment);
  }

  get decoderHeap(): SettingValue {
    return this.#heap;
  }

  /** Undefined goes back to the value that the process started with. */
  setDecoderHeap(value: number | undefined): void {
    this.#heap = value === undefined ? this.#launchHeap : { value, source: 'session' };
  }

  /** `bytes` is the size of its JSON, where the caller knows it. */
  retain<Retained extends Evidence>(evidence: Retained, bytes?: number): Retained {
    this.#retained?.add(evidence, bytes ?? JSON.stringify(evidence).length);
    return evidence;
  }

  retained(id: string): Evidence {
    if (this.#retained) return this.#retained.get(id);
    const action = 'Save it with `rea inspect --evidence-output FILE`, and name that file as an evidence-file source.';
    throw new ReaError('invalid_request', 'Evidence is retained only within an MCP session.', action, {
      pointer: '/source/kind',
    });
  }
}
