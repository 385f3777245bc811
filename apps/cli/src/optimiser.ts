import { listenForBursts } from '@rea/evidence-core/internal';

/** The bytecode that a function runs between V8's looks at whether to optimise it. */
const BUDGET = { usual: 67_584, inBurst: 300_000 } as const;

/**
 * Node 20 optimises hundreds of a learner's functions that are about to run for the last time, which nearly doubles the
 * processor time of a twin's start. The setting is put back afterwards, since cached code fits only the usual flags.
 */
export function restrainOptimiserInBursts(): void {
  // Later releases have no such flag, and would say so on stderr.
  if (!process.versions.v8.startsWith('11.3.')) return;
  listenForBursts((moment) => {
    const budget = moment === 'start' ? BUDGET.inBurst : BUDGET.usual;
    process.getBuiltinModule('node:v8').setFlagsFromString(`--interrupt-budget=${budget}`);
  });
}
