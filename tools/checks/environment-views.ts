// Projects the manifest, state and coverage of every capture in some folders, twice. Each must give the same bytes both
// times, and fail only with a typed error. It prints no captured data.
//
// Usage: tsx --conditions=@rea/source tools/checks/environment-views.ts FOLDER...
import { loadRecording } from '../../packages/capture-formats/src/index.ts';
import { projectCoverage } from '../../packages/coverage/src/index.ts';
import { projectManifest, TEMPLATE_RULES } from '../../packages/environment-manifest/src/index.ts';
import { projectState } from '../../packages/environment-state/src/index.ts';
import { ReaError } from '../../packages/evidence-core/src/index.ts';
import type { Recording } from '../../packages/http-exchange/src/index.ts';
import { capturesIn } from './captures.ts';

function viewsOf(recording: Recording): string {
  const withRules = { template_rules: [...TEMPLATE_RULES] };
  const manifests = [projectManifest(recording), projectManifest(recording, withRules)];
  return JSON.stringify([...manifests, projectState(recording), projectCoverage(recording, withRules)]);
}

/** Each run reads the file anew, so that nothing is shared between the two. */
async function run(path: string): Promise<string> {
  try {
    return viewsOf(await loadRecording(path));
  } catch (error) {
    if (error instanceof ReaError && error.code !== 'execution_failure') return error.code;
    throw error;
  }
}

const paths = capturesIn(process.argv.slice(2));
let [refused, failed] = [0, 0];
for (const path of paths) {
  try {
    const first = await run(path);
    if (first !== (await run(path))) throw new Error('The runs differ.');
    refused += Number(!first.startsWith('['));
  } catch {
    failed++;
    console.log(`${path}: fail`);
  }
}
console.log(`${paths.length - failed} of ${paths.length} captures pass (${refused} with a typed refusal)`);
process.exitCode = failed > 0 || refused === paths.length ? 1 : 0;
